#include "answers/readings/mw-loop.h"

/* To back out of dead ends never takes more than twice as many moves as there are cells to pass. */
gboolean
mw_walk_is_endless (const MwWalk *walk)
{
  return walk->n_idle > 2 * walk->n_visited + 8;
}

/* The first step from which the cells repeat to the end. Sets *@period to the steps of one round. */
static gsize
find_loop (MwSteps steps, gsize *period)
{
  gsize best = steps.count - 1;

  *period = 0;
  for (gsize length = 1; 2 * length <= steps.count; length++)
    {
      gsize first = steps.count - length;

      while (first > 0 && steps.at[first - 1].cell == steps.at[first - 1 + length].cell)
        first--;
      /* A way back out of a dead end repeats a little too, so the longest repetition is the loop. */
      if (steps.count - first >= 2 * length && first < best)
        {
          best = first;
          *period = length;
        }
      if (best < steps.count / 2)
        break;
    }
  return best;
}

void
mw_walk_refuse_loop (MwWalk *walk)
{
  MwSteps steps = mw_walk_get_steps (walk);
  gsize period, first = find_loop (steps, &period);
  MwPosition at = mw_walk_name_cell (walk, steps.at[first].cell);
  MwFault place = { .line = steps.at[first + (period > 0)].line,
                    .move = mw_walk_get_number (walk, first + 1),
                    .cell = steps.at[first].cell };

  walk->finding.is_endless = TRUE;
  if (period == 0)
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("it is in an endless loop round row %d, column %d"), at.row, at.column);
  else
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("at move %llu, from row %d, column %d, it begins an endless loop of %llu moves"),
                     place.move, at.row, at.column,
                     mw_walk_get_number (walk, first + period) - mw_walk_get_number (walk, first));
  walk->script.size = (first + period + 1) * sizeof (MwScriptStep);
}
