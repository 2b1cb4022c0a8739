#include "formats/mw-format.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwFormat *const formats[] = {
  &mw_format_png,   &mw_format_entrance, &mw_format_movingai,
  &mw_format_lines, &mw_format_digits,   &mw_format_grid,
};

const MwFormat *
mw_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

const MwFormat *
mw_format_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      if (g_ascii_strcasecmp (id, formats[i]->id) == 0)
        return formats[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", formats[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no format “%s”; the formats are %s"), id, ids->str);
  return NULL;
}

gboolean
mw_format_check (const MwFormat *format, const MwMaze *mazes, guint count, GError **error)
{
  if (count > 1 && !format->holds_many)
    return mw_fail (error, MW_ERROR_LOSS,
                    _ ("the format %s holds one maze, so all but the first would be lost"), format->id);

  for (guint i = 0; i < count; i++)
    {
      const char *loss = format->find_loss (&mazes[i]);

      if (loss != NULL && count > 1)
        return mw_fail (error, MW_ERROR_LOSS, _ ("maze %u: %s"), i + 1, loss);
      if (loss != NULL)
        return mw_fail (error, MW_ERROR_LOSS, "%s", loss);
    }
  return TRUE;
}

char *
mw_format_describe_rule_change (const MwFormat *format, const MwMaze *mazes, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      MwRule rule = format->get_written_rule != NULL ? format->get_written_rule (&mazes[i]) : format->rule;

      if (rule != mazes[i].rule)
        return g_strdup_printf (_ ("the rule changes from %s to %s, which is how the format %s is read"),
                                mw_rule_get_id (mazes[i].rule), mw_rule_get_id (rule), format->id);
    }
  return NULL;
}

gboolean
mw_format_write (const MwFormat *format, FILE *stream, const MwMaze *mazes, guint count,
                 const MwProgress *progress, GError **error)
{
  MwProgress part = mw_progress_for_part (progress);

  if (count == 1 || !format->holds_many)
    return format->write (stream, mazes, progress, error);

  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        fputc ('\n', stream);
      if (!mw_progress_report (progress, (double) i / count, error)
          || !format->write (stream, &mazes[i], &part, error))
        return FALSE;
    }
  return TRUE;
}
