/* What the author of an algorithm works with: the words of a step, and the driver that repeats it. */
#pragma once

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "search/mw-listener.h"

/* Defines the function @name, which repeats `step (State *self, MwRun *run)` under @fixed_rule.
 *
 * It works on local copies of the run and of the state, which the compiler can keep in registers. It would
 * have to load the originals again after each store to a cell's byte, because C lets such a store change
 * anything. It also tells the compiler that the cells are plain squares, and that nobody is listening,
 * so that the code for shapes and every remark fall away. */
#define MW_DEFINE_DRIVE(name, State, fixed_rule, by_table)                                                   \
  G_GNUC_NO_INLINE static void name (MwRun *run, MwCount max_steps)                                          \
  {                                                                                                          \
    State self = *(State *) run->state.data;                                                                 \
    MwRun local = *run;                                                                                      \
    MwCount left = max_steps;                                                                                \
                                                                                                             \
    local.maze.rule = fixed_rule;                                                                            \
    local.maze.shape = NULL;                                                                                 \
    local.maze.mask = NULL;                                                                                  \
    local.goes_by_table = by_table;                                                                          \
    local.listener = NULL;                                                                                   \
    local.options.counts_rooms = FALSE;                                                                      \
    local.tally.result = MW_RESULT_RUNNING;                                                                  \
    do                                                                                                       \
      step (&self, &local);                                                                                  \
    while (G_LIKELY (!mw_run_is_over (&local)) && --left > 0);                                               \
    local.tally.steps += max_steps - left + mw_run_is_over (&local);                                         \
    local.goes_by_table = FALSE;                                                                             \
    *run = local;                                                                                            \
    *(State *) run->state.data = self;                                                                       \
  }

/* The same step once more, on the run itself, so that a listener finds that just as it stands at each remark.
 * It also serves for the other shapes, and to count rooms, which the fast loops do not stop for. */
#define MW_DEFINE_SLOW_DRIVE                                                                                 \
  static void drive_slowly (MwRun *run, MwCount max_steps)                                                   \
  {                                                                                                          \
    for (; max_steps > 0 && !mw_run_is_over (run); max_steps--, run->tally.steps++)                          \
      step (run->state.data, run);                                                                           \
  }

/* Each rule gets a loop of its own, in which the rule is a constant and the code for the others falls away.
 */
#define MW_DEFINE_FAST_DRIVE(name, State, by_table)                                                          \
  MW_DEFINE_DRIVE (name##_4, State, MW_RULE_4, by_table)                                                     \
  MW_DEFINE_DRIVE (name##_8, State, MW_RULE_8, by_table)                                                     \
  MW_DEFINE_DRIVE (name##_octile, State, MW_RULE_OCTILE, by_table)                                           \
  static void name (MwRun *run, MwCount max_steps)                                                           \
  {                                                                                                          \
    if (run->maze.rule == MW_RULE_4)                                                                         \
      name##_4 (run, max_steps);                                                                             \
    else if (run->maze.rule == MW_RULE_8)                                                                    \
      name##_8 (run, max_steps);                                                                             \
    else                                                                                                     \
      name##_octile (run, max_steps);                                                                        \
  }

#define MW_DEFINE_DRIVES(State, may_have_table)                                                              \
  MW_DEFINE_SLOW_DRIVE                                                                                       \
  MW_DEFINE_FAST_DRIVE (drive, State, FALSE)                                                                 \
  MW_DEFINE_FAST_DRIVE (drive_by_table, State, TRUE)                                                         \
  static void advance (MwRun *run, MwCount max_steps)                                                        \
  {                                                                                                          \
    if (!mw_run_can_go_fast (run) || run->options.counts_rooms)                                              \
      drive_slowly (run, max_steps);                                                                         \
    else if ((may_have_table) && run->table != NULL)                                                         \
      drive_by_table (run, max_steps);                                                                       \
    else                                                                                                     \
      drive (run, max_steps);                                                                                \
  }

/* The driver: it defines `advance` for a file that has a `step`. The second is for a solver that may have
 * called mw_run_make_table(). */
#define MW_DEFINE_ADVANCE(State) MW_DEFINE_DRIVES (State, FALSE)
#define MW_DEFINE_ADVANCE_WITH_TABLE(State) MW_DEFINE_DRIVES (State, TRUE)

MW_INLINE gboolean
mw_run_is_heard (const MwRun *run)
{
  return run->listener != NULL;
}

MW_INLINE gboolean
mw_run_can_go_fast (const MwRun *run)
{
  return !mw_run_is_heard (run) && run->maze.mask == NULL;
}

/* Makes a remark: `mw_tell (run, MW_REMARK_QUEUED, neighbour)`. What follows @run fills in an MwLineStep. The
 * run may be copied there and then, so its list must agree with its count of entries. */
#define mw_tell(run, ...)                                                                                    \
  (mw_run_is_heard (run) ? mw_listener_hear ((run)->listener, (MwLineStep){ __VA_ARGS__ }) : (void) 0)

/* Says what lies on each of @sides of @cell. */
MW_INLINE void
mw_tell_looks (const MwRun *run, MwCell cell, MwMoves sides)
{
  if (mw_run_is_heard (run))
    mw_listener_hear_looks (run->listener, cell, sides);
}

/* The sides clockwise up to the first of @moves; all of them if there is none. */
MW_INLINE MwMoves
mw_moves_up_to_first (MwMoves moves)
{
  return (moves ^ (moves - 1)) & MW_MOVES_ALL;
}

MW_INLINE void
mw_run_set_mark (MwRun *run, MwCell cell, MwMark mark)
{
  mw_cells_set_mark (&run->cells, cell, mark);
}

/* A move from a cell to its neighbour. */
typedef struct
{
  MwCell from;
  MwDirection direction; /* the exit that it takes */
  MwCell to;
  MwDirection back; /* the exit of `to` that leads back */
  MwPosition at;    /* of `to` */
  MwCost cost;

  /* A move that is by table may lead to a wall or an old cell, and then comes to nothing. */
  gboolean is_by_table;
  guint8 *byte;        /* of `to`, */
  guint8 next_byte;    /* and what reaching it makes of that */
  gboolean ends_group; /* if so, */
  MwNewGroup group;    /* these are the new ones among the moves of its group */
} MwMove;

MW_INLINE MwMove
mw_run_get_move (const MwRun *run, MwCell from, MwDirection exit)
{
  const MwMaze *maze = &run->maze;
  MwCell to = mw_maze_follow (maze, from, exit);

  return (MwMove){ from,
                   exit,
                   to,
                   mw_maze_get_way_back (maze, from, exit),
                   mw_maze_get_position (maze, to),
                   mw_maze_get_cost (maze, run->scale, from, exit) };
}

/* Marks the cell that @move leads to, and makes the one that it comes from its parent. */
MW_INLINE void
mw_run_reach (MwRun *run, MwMove move, MwMark mark)
{
  if (move.is_by_table)
    *move.byte = move.next_byte;
  else
    mw_cells_reach (&run->cells, move.to, mark, move.back);
  mw_tell (run, MW_REMARK_PARENT, move.to);
}

/* Says how @g compares with the one that the @neighbour on that @side has. */
MW_INLINE void
mw_tell_of_g (const MwRun *run, MwCell neighbour, MwDirection side, MwCost g, gboolean is_first,
              gboolean is_lower)
{
  mw_tell (run,
           is_first   ? MW_REMARK_FIRST_G
           : is_lower ? MW_REMARK_LOWER_G
                      : MW_REMARK_NO_LOWER_G,
           neighbour, side, g);
}

/* Counts @cell as visited, if it @is_new. */
MW_INLINE void
mw_run_count_visit (MwRun *run, MwCell cell, gboolean is_new)
{
  run->tally.visited += is_new && (!run->options.counts_rooms || mw_measure_counts_cell (&run->maze, cell));
}

/* Makes @cell the current one, and gives it @mark. */
MW_INLINE void
mw_run_visit (MwRun *run, MwCell cell, MwMark mark, MwRemark reason)
{
  run->current = cell;
  run->reason = reason;
  mw_run_count_visit (run, cell, TRUE);
  /* By table, the cell is known to come from the frontier. */
  if (run->goes_by_table)
    mw_cells_change_mark (&run->cells, cell, MW_MARK_FRONTIER, mark);
  else
    mw_run_set_mark (run, cell, mark);
  mw_tell (run, reason);
}

/* The same for a cell from an open list, with the figures that it was chosen by. */
MW_INLINE void
mw_run_close (MwRun *run, MwCell cell, MwCost g, MwCost h, MwRemark reason)
{
  run->g = g;
  run->h = h;
  mw_run_visit (run, cell, MW_MARK_VISITED, reason);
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

/* Does so if @cell is a goal, and returns whether it is. */
MW_INLINE gboolean
mw_run_finish_if_goal (MwRun *run, MwCell cell)
{
  gboolean is_goal = mw_run_is_goal (run, cell);

  if (is_goal)
    mw_run_finish (run, cell);
  mw_tell (run, is_goal ? MW_REMARK_GOAL : MW_REMARK_NO_GOAL);
  return is_goal;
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
