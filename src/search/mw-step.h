/* What the author of an algorithm works with: the words of a step, and the driver that repeats it. */
#pragma once

#include <glib/gi18n.h>

#include "search/mw-run.h"

/* Defines the function @name, which repeats `step (State *self, MwRun *run)` under @fixed_rule.
 *
 * It works on local copies of the run and of the state, which the compiler can keep in registers. It would
 * have to load the originals again after each store to a cell's byte, because C lets such a store change
 * anything. */
#define MW_DEFINE_DRIVE(name, State, fixed_rule)                                                             \
  G_GNUC_NO_INLINE static void name (MwRun *run, MwCount max_steps)                                          \
  {                                                                                                          \
    State self = *(State *) run->state.data;                                                                 \
    MwRun local = *run;                                                                                      \
    MwCount left = max_steps;                                                                                \
                                                                                                             \
    local.maze.rule = fixed_rule;                                                                            \
    local.tally.result = MW_RESULT_RUNNING;                                                                  \
    do                                                                                                       \
      step (&self, &local);                                                                                  \
    while (G_LIKELY (!mw_run_is_over (&local)) && --left > 0);                                               \
    local.tally.steps += max_steps - left + mw_run_is_over (&local);                                         \
    *run = local;                                                                                            \
    *(State *) run->state.data = self;                                                                       \
  }

/* The driver: it defines `advance` for a file that has a `step`. Each rule gets a loop of its own, in which
 * the rule is a constant and the code for the other rules falls away. */
#define MW_DEFINE_ADVANCE(State)                                                                             \
  MW_DEFINE_DRIVE (drive_4, State, MW_RULE_4)                                                                \
  MW_DEFINE_DRIVE (drive_8, State, MW_RULE_8)                                                                \
  MW_DEFINE_DRIVE (drive_octile, State, MW_RULE_OCTILE)                                                      \
  static void advance (MwRun *run, MwCount max_steps)                                                        \
  {                                                                                                          \
    if (run->maze.rule == MW_RULE_4)                                                                         \
      drive_4 (run, max_steps);                                                                              \
    else if (run->maze.rule == MW_RULE_8)                                                                    \
      drive_8 (run, max_steps);                                                                              \
    else                                                                                                     \
      drive_octile (run, max_steps);                                                                         \
  }

MW_INLINE void
mw_run_set_mark (MwRun *run, MwCell cell, MwMark mark)
{
  mw_cells_set_mark (&run->cells, cell, mark);
}

/* Marks @cell, and makes its parent the cell from which a move in @direction led to it. */
MW_INLINE void
mw_run_reach (MwRun *run, MwCell cell, MwMark mark, MwDirection direction)
{
  mw_cells_reach (&run->cells, cell, mark, direction);
}

/* Makes @cell the current one, and gives it @mark. */
MW_INLINE void
mw_run_visit (MwRun *run, MwCell cell, MwMark mark, MwReason reason)
{
  run->current = cell;
  run->reason = reason;
  run->n_offered = 0;
  run->tally.visited++;
  mw_run_set_mark (run, cell, mark);
}

/* The same for a cell from an open list, with the figures that it was chosen by. */
MW_INLINE void
mw_run_close (MwRun *run, MwCell cell, MwCost g, MwCost h, MwReason reason)
{
  mw_run_visit (run, cell, MW_MARK_VISITED, reason);
  run->g = g;
  run->h = h;
}

MW_INLINE gboolean
mw_run_is_closed (const MwRun *run, MwCell cell)
{
  return mw_run_get_mark (run, cell) == MW_MARK_VISITED;
}

/* Ends the run on @goal. Its path is the one that the parents lead along from there to the start. */
MW_INLINE void
mw_run_finish (MwRun *run, MwCell goal)
{
  run->tally.result = MW_RESULT_FOUND;
  run->tally.goal = goal;
}

/* Ends the run without a path, unless it has ended already. */
MW_INLINE void
mw_run_fail (MwRun *run)
{
  if (!mw_run_is_over (run))
    run->tally.result = MW_RESULT_NO_PATH;
}

MW_INLINE void
mw_run_fail_for_memory (MwRun *run)
{
  run->tally.result = MW_RESULT_NO_MEMORY;
}

/* Records the size of the stack, queue or open list. */
MW_INLINE void
mw_run_set_entries (MwRun *run, gsize entries)
{
  run->entries = entries;
  if (G_UNLIKELY (entries > run->tally.peak_frontier))
    run->tally.peak_frontier = entries;
}

/* A watched run notices changes near the current cell. A step must announce any other. */
MW_INLINE void
mw_run_touch (MwRun *run, MwCell cell)
{
  if (G_UNLIKELY (run->touched.data != NULL))
    mw_tiles_touch (run->touched, run->maze.grid, cell);
}
