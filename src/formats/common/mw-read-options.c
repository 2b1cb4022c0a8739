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

gboolean
mw_end_option_parse (MwEndOption *end, const char *text, GError **error)
{
  g_return_val_if_fail (end != NULL, FALSE);

  MwLine line = { text, text != NULL ? strlen (text) : 0, 0 };
  gint64 numbers[2];

  if (line.length == 0)
    *end = (MwEndOption){ 0 };
  else if (is_one_character (text) && mw_text_is_visible (g_utf8_get_char (text)))
    *end = (MwEndOption){ .mark = g_utf8_get_char (text) };
  else if (mw_line_match (&line, "# #", numbers, NULL) || mw_line_match (&line, "( # # )", numbers, NULL))
    *end = (MwEndOption){ .has_position = TRUE, .row = numbers[0], .column = numbers[1] };
  else
    return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is neither ROW,COLUMN nor one character"), text);
  return TRUE;
}

gboolean
mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open, GError **error)
{
  g_return_val_if_fail (options != NULL, FALSE);

  gboolean has_wall = wall != NULL && *wall != '\0';

  if (has_wall && (!is_one_character (wall) || !mw_text_is_visible (g_utf8_get_char (wall))))
    return mw_fail (error, MW_ERROR_INVALID, _ ("the wall must be one visible character, not “%s”"), wall);
  if (open != NULL
      && (!g_utf8_validate (open, -1, NULL) || g_utf8_strlen (open, -1) >= (glong) sizeof options->open / 4))
    return mw_fail (error, MW_ERROR_INVALID, _ ("at most 11 characters can be named as open"));
  options->wall = has_wall ? g_utf8_get_char (wall) : 0;
  g_strlcpy (options->open, open != NULL ? open : "", sizeof options->open);
  return TRUE;
}
