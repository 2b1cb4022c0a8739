#include "formats/common/mw-read-options.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-text.h"
#include "io/mw-line.h"

static gboolean
is_one_character (const char *text)
{
  return g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1;
}

static gboolean
add_position (MwEndOption *end, const char *text)
{
  MwLine line = { text, strlen (text) };
  gint64 numbers[2];

  if (end->count == MW_MAX_CHOSEN_GOALS
      || !(mw_line_match (&line, "# #", numbers, NULL) || mw_line_match (&line, "( # # )", numbers, NULL)))
    return FALSE;
  end->positions[end->count++] = (MwCoordinates){ numbers[0], numbers[1] };
  return TRUE;
}

static gboolean
add_positions (MwEndOption *end, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ";", -1);

  /* "1;2" is one position. */
  if (add_position (end, text))
    return TRUE;
  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0' && !add_position (end, *part))
      return FALSE;
  return end->count > 0;
}

gboolean
mw_end_option_parse (MwEndOption *end, const char *text, GError **error)
{
  g_return_val_if_fail (end != NULL, FALSE);

  *end = (MwEndOption){ .in_rooms = text != NULL && g_ascii_strncasecmp (text, "room", 4) == 0 };
  if (text == NULL || *text == '\0')
    return TRUE;
  if (is_one_character (text) && mw_text_is_visible (g_utf8_get_char (text)))
    end->mark = g_utf8_get_char (text);
  else if (!add_positions (end, end->in_rooms ? text + 4 : text))
    return end->count == MW_MAX_CHOSEN_GOALS
               ? mw_fail (error, MW_ERROR_INVALID, _ ("at most 64 goals can be given by position"))
               : mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is neither ROW,COLUMN nor one character"), text);
  return TRUE;
}

char *
mw_end_option_to_string (const MwEndOption *end)
{
  g_return_val_if_fail (end != NULL, NULL);

  GString *text = g_string_new (NULL);

  if (end->mark != 0)
    g_string_append_unichar (text, end->mark);
  for (guint i = 0; i < end->count; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, i > 0 ? ";" : "",
                            end->positions[i].row, end->positions[i].column);
  return g_string_free (text, FALSE);
}

MwReadOptions
mw_read_options_keep_characters (const MwReadOptions *options)
{
  g_return_val_if_fail (options != NULL, (MwReadOptions){ 0 });

  MwReadOptions kept = { options->format, options->wall, options->shade, .start.mark = options->start.mark,
                         .goal.mark = options->goal.mark };

  g_strlcpy (kept.open, options->open, sizeof kept.open);
  return kept;
}

gboolean
mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open, GError **error)
{
  g_return_val_if_fail (options != NULL, FALSE);

  options->shade = wall == NULL                              ? MW_SHADE_UNKNOWN
                   : g_ascii_strcasecmp (wall, "dark") == 0  ? MW_SHADE_DARK
                   : g_ascii_strcasecmp (wall, "light") == 0 ? MW_SHADE_LIGHT
                                                             : MW_SHADE_UNKNOWN;

  gboolean has_wall = wall != NULL && *wall != '\0' && options->shade == MW_SHADE_UNKNOWN;

  if (has_wall && (!is_one_character (wall) || !mw_text_is_visible (g_utf8_get_char (wall))))
    return mw_fail (error, MW_ERROR_INVALID, _ ("the wall must be one visible character, not “%s”"), wall);
  if (open != NULL
      && (!g_utf8_validate (open, -1, NULL) || g_utf8_strlen (open, -1) >= (glong) sizeof options->open / 4))
    return mw_fail (error, MW_ERROR_INVALID, _ ("at most 11 characters can be named as open"));
  options->wall = has_wall ? g_utf8_get_char (wall) : 0;
  g_strlcpy (options->open, open != NULL ? open : "", sizeof options->open);
  return TRUE;
}
