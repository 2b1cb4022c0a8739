/* What the author of a solver works with. */
#pragma once

#include <glib/gi18n.h>

#include "solvers/mw-run.h"

/* For a step and its parts, which must melt into the loop that drives them. */
#define MW_INLINE static inline __attribute__ ((always_inline))

/* Declares the struct in which a solver keeps its variables. It is copied byte for byte, so it holds no
 * pointers; what is large goes in the run's buffers. */
#define MW_SOLVER_STATE(Type)                                                                                \
  G_STATIC_ASSERT (sizeof (Type) <= sizeof ((MwRun *) NULL)->state);                                         \
  MW_INLINE Type *get_state (const MwRun *run) { return (Type *) run->state; }

#define MW_MARKS(a, b) (1u << MW_MARK_PATH | 1u << (a) | 1u << (b))

/* The driver. @step is known where this is inlined, so the loop makes no call. */
MW_INLINE void
mw_run_drive (MwRun *run, MwCount max_steps, void (*step) (MwRun *run))
{
  MwCount left = max_steps;

  for (; left > 0 && !mw_run_is_over (run); left--)
    step (run);
  run->tally.steps += max_steps - left;
}

/* Ends the run on @goal, and marks the path that the ways back lead along from there to the start. */
void mw_run_finish (MwRun *run, MwCell goal);

/* Ends a run that cannot go on, with a search to learn whether any other solver could. */
void mw_run_give_up (MwRun *run);

void mw_run_touch_tile (MwRun *run, MwCell cell);

/* The driver notices changes to the current cell and its neighbours. A step must announce any other. */
MW_INLINE void
mw_run_touch (MwRun *run, MwCell cell)
{
  if (run->touched.data != NULL)
    mw_run_touch_tile (run, cell);
}

/* In a large maze each row is far from the next in memory, and to wait for one takes longer than ten
 * steps. This asks early for those that a search at @byte may come to. */
MW_INLINE void
mw_run_fetch_ahead (const guint8 *byte, gssize stride)
{
  /* The addresses may lie outside the cells, which a prefetch ignores. */
  __builtin_prefetch ((const void *) ((guintptr) byte - 5 * stride));
  __builtin_prefetch ((const void *) ((guintptr) byte + 5 * stride));
}

MW_INLINE gboolean
mw_run_is_goal (const MwRun *run, MwCell cell)
{
  return (mw_run_get_byte (run, cell) & MW_CELL_GOAL) != 0;
}

MW_INLINE void
mw_run_set_mark (MwRun *run, MwCell cell, MwMark mark)
{
  guint8 *byte = (guint8 *) run->cells.data + cell;

  *byte = (*byte & ~MW_CELL_MARK) | mark << MW_CELL_MARK_SHIFT;
}

/* Marks @cell as reached by a move in @direction. */
MW_INLINE void
mw_run_reach (MwRun *run, MwCell cell, MwMark mark, MwDirection direction)
{
  guint8 *byte = (guint8 *) run->cells.data + cell;

  *byte = (*byte & MW_CELL_GOAL) | mark << MW_CELL_MARK_SHIFT | mw_direction_opposite (direction);
}

/* The legal moves from @cell to cells that have no mark. */
MW_INLINE MwMoves
mw_run_get_fresh_moves (const MwRun *run, MwCell cell)
{
  MwMoves fresh = 0;

  for (MwMoves moves = mw_maze_get_moves (&run->maze, cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);

      fresh |= (MwMoves) (mw_run_get_mark (run, cell + run->maze.grid->offsets[direction]) == MW_MARK_NONE)
               << direction;
    }
  return fresh;
}

/* Records the size of a stack, queue or open list. */
MW_INLINE void
mw_run_set_frontier (MwRun *run, gsize entries)
{
  run->entries = entries;
  run->tally.peak_frontier = MAX (run->tally.peak_frontier, entries);
}
