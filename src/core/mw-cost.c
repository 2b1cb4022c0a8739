#include "core/mw-cost.h"

/* The fractions 1/1, 3/2, 7/5, 17/12 and so on are the best approximations of √2: no fraction with a smaller
 * denominator lies between one of them and √2. With this one, two paths compare exactly as their true costs
 * do while their diagonals cost less than 1,311,738,121, which is more than the largest maze has cells. */
#define FINEST_SCALE ((MwScale){ 1311738121, 1855077841 })

/* A path may use half of the range. The other half is room for an estimate. */
#define MAX_PATH_COST (G_MAXUINT64 / 2)

/* The finest scale in which a path of @length, all by diagonals, fits. It steps back through the fractions.
 */
static MwScale
fit_scale (guint64 length)
{
  MwScale scale = FINEST_SCALE;

  while (scale.root_two > MAX_PATH_COST / length)
    scale = (MwScale){ scale.root_two - scale.one, 2 * scale.one - scale.root_two };
  return scale;
}

MwScale
mw_scale_for_maze (const MwMaze *maze)
{
  g_return_val_if_fail (maze->grid != NULL, FINEST_SCALE);

  const MwGrid *grid = maze->grid;
  /* No path costs more than entering every cell, and turning round in each. */
  guint64 n_cells = (guint64) grid->rows * grid->columns;

  /* No move of a shape costs √2, but its turns come in thirds of 45°. */
  if (maze->turning.counts && maze->shape != NULL)
    return (MwScale){ (MwCost) 3 * MW_TURN_PARTS, (MwCost) (G_SQRT2 * 3 * MW_TURN_PARTS) };
  if (maze->turning.counts)
    {
      MwScale scale =
          fit_scale (n_cells * (grid->highest_cost + 2 * maze->turning.hundredths / 100 + 1) * MW_TURN_PARTS);

      return (MwScale){ scale.one * MW_TURN_PARTS, scale.root_two * MW_TURN_PARTS };
    }
  if (!mw_grid_has_costs (grid))
    return FINEST_SCALE;
  if (maze->rule != MW_RULE_OCTILE)
    return (MwScale){ 1 << MW_WHOLE_COST_SHIFT, (MwCost) (G_SQRT2 * (1 << MW_WHOLE_COST_SHIFT)) };
  return fit_scale (n_cells * grid->highest_cost);
}

double
mw_scale_to_double (MwScale scale, MwCost cost)
{
  g_return_val_if_fail (scale.one > 0, 0);

  MwCost whole = cost / scale.one;

  return (double) whole + (double) (cost % scale.one) / (double) scale.one;
}

char *
mw_scale_to_string (MwScale scale, MwCost cost)
{
  g_return_val_if_fail (scale.one > 0, NULL);

  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, mw_scale_is_whole (scale, cost) ? "%.0f" : "%.4f",
                                    mw_scale_to_double (scale, cost)));
}
