#include "formats/common/mw-format.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

gboolean
mw_format_suits_name (const MwFormat *format, const char *path)
{
  g_return_val_if_fail (format != NULL, FALSE);

  const char *dot = path != NULL ? strrchr (path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot + 1, format->extension) == 0;
}

gboolean
mw_format_adapt_recipe (const MwFormat *format, MwRecipe *recipe, GError **error)
{
  g_return_val_if_fail (format != NULL && recipe != NULL, FALSE);

  recipe->rule = format->rule;
  recipe->has_rooms = format->has_rooms;
  recipe->has_costs |= format->holds_costs;
  recipe->is_corner_to_corner = format->is_corner_to_corner;
  if (format->has_rooms && (recipe->rows % 2 == 0 || recipe->columns % 2 == 0))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a format of rooms needs an odd number of rows and of columns"));
  return TRUE;
}

static const char *
find_loss (const MwFormat *format, const MwMaze *maze)
{
  if (mw_grid_has_costs (maze->grid) && !format->holds_costs)
    return _ ("the costs would be lost: in this format every cell costs 1");
  return format->find_loss (maze);
}

gboolean
mw_format_check (const MwFormat *format, const MwMaze *mazes, guint count, GError **error)
{
  g_return_val_if_fail (format != NULL && mazes != NULL, FALSE);

  if (count > 1 && !format->holds_many)
    return mw_fail (error, MW_ERROR_LOSS,
                    _ ("this format holds one maze, so all but the first would be lost"));

  for (guint i = 0; i < count; i++)
    {
      const char *loss = find_loss (format, &mazes[i]);

      if (loss != NULL && count > 1)
        return mw_fail (error, MW_ERROR_LOSS, _ ("maze %u: %s"), i + 1, loss);
      if (loss != NULL)
        return mw_fail (error, MW_ERROR_LOSS, "%s", loss);
    }
  return TRUE;
}

char *
mw_format_describe_rule_change (const MwFormat *format, const MwMaze *mazes, guint count,
                                const char *(*name_rule) (MwRule rule))
{
  g_return_val_if_fail (format != NULL && mazes != NULL, NULL);

  for (guint i = 0; i < count; i++)
    {
      MwRule rule = format->get_written_rule != NULL ? format->get_written_rule (&mazes[i]) : format->rule;

      if (rule != mazes[i].rule)
        return g_strdup_printf (_ ("the rule changes from %s to %s, which is how this format is read"),
                                name_rule (mazes[i].rule), name_rule (rule));
    }
  return NULL;
}

gboolean
mw_format_write (const MwFormat *format, FILE *stream, const MwMaze *mazes, guint count,
                 const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (format != NULL && mazes != NULL, FALSE);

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
