#include "core/mw-text.h"

gboolean
mw_text_is_visible (gunichar character)
{
  return g_unichar_isgraph (character) && !g_unichar_isspace (character);
}

char *
mw_text_make_safe (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *safe = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR || mw_text_is_visible (character))
        g_string_append_unichar (safe, character);
      else
        g_string_append_unichar (safe, character == '\t' ? ' ' : MW_REPLACEMENT_CHARACTER);
    }
  return g_string_free (safe, FALSE);
}

static gboolean
can_show (gunichar character, MwTextUse use)
{
  GUnicodeType type = g_unichar_type (character);

  if (use == MW_TEXT_FOR_SCREEN)
    return mw_text_is_visible (character) || type == G_UNICODE_SPACE_SEPARATOR || character == 0x200c
           || character == 0x200d;
  return use == MW_TEXT_FOR_JSON
         || (type != G_UNICODE_CONTROL && type != G_UNICODE_LINE_SEPARATOR
             && type != G_UNICODE_PARAGRAPH_SEPARATOR && character != 0x202d && character != 0x202e);
}

char *
mw_text_escape (const char *text, MwTextUse use)
{
  GString *escaped = g_string_new (NULL);

  for (const char *at = text; *at != '\0';)
    {
      gunichar character = g_utf8_get_char_validated (at, -1);
      gboolean looks_escaped =
          *at == '\\' && at[1] == 'x' && g_ascii_isxdigit (at[2]) && g_ascii_isxdigit (at[3]);

      if (g_unichar_validate (character) && can_show (character, use) && !looks_escaped)
        {
          g_string_append_unichar (escaped, character);
          at = g_utf8_next_char (at);
        }
      else
        g_string_append_printf (escaped, "\\x%02x", (guchar) *at++);
    }
  return g_string_free (escaped, FALSE);
}

char *
mw_text_name_character (gunichar character)
{
  char text[8] = { 0 };

  if (!mw_text_is_visible (character) || g_unichar_iszerowidth (character))
    return g_strdup_printf ("U+%04X", character);

  g_unichar_to_utf8 (character, text);
  /* Outside ASCII, a character may look just like the one that was meant. */
  return character < 0x80 ? g_strdup_printf ("“%s”", text)
                          : g_strdup_printf ("“%s” (U+%04X)", text, character);
}

int
mw_text_get_width (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (!g_unichar_iszerowidth (character))
        width += g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}
