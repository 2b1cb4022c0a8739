/* A run: one algorithm at work on one maze, stopped between two steps.
 *
 * Everything that changes is in memory that the run owns, so a run can be copied, and runs are
 * deterministic, so a copy goes on just as the original would. One thread at a time may advance a run. */
#pragma once

#include "core/mw-progress.h"
#include "core/mw-random.h"
#include "search/mw-algorithm.h"
#include "search/mw-cells.h"
#include "search/mw-heuristic.h"
#include "search/mw-neighbour-table.h"
#include "search/mw-state.h"
#include "search/mw-tiles.h"

typedef enum
{
  MW_RESULT_RUNNING,
  MW_RESULT_FOUND,
  MW_RESULT_NO_PATH,
  MW_RESULT_GAVE_UP,   /* there is a path, but not for this solver */
  MW_RESULT_CARVED,    /* a generator has joined all the rooms */
  MW_RESULT_NO_MEMORY, /* mw_run_advance() reports this as an error */
} MwResult;

typedef struct
{
  const MwAlgorithm *algorithm;
  MwOrder order;
  MwHeuristic heuristic;
  MwTurning turning;     /* for a solver that counts turns, unless the maze has its own */
  gboolean keep_detours; /* backtrack reports its stack as it stands */
  gboolean counts_rooms; /* `visited` leaves out doorways, which takes about twice the time */
  GBytes *script;        /* for a replay; the run keeps a reference */
  MwRandom random;       /* for a generator: where its random numbers begin, */
  gboolean has_border;   /* and whether a wall runs round its rooms */
} MwRunOptions;

#define MW_RUN_OPTIONS(chosen)                                                                               \
  ((MwRunOptions){ .algorithm = (chosen),                                                                    \
                   .order = MW_ORDER_CLOCKWISE,                                                              \
                   .heuristic = MW_USUAL_HEURISTIC,                                                          \
                   .turning = MW_USUAL_TURNING })

/* The figures of a run. The moves, the turns and the cost are those of the path, once one is found. */
typedef struct
{
  MwResult result;
  MwCount steps;
  MwCount visited;
  MwCount peak_frontier;
  MwCount moves;
  MwCost cost;
  MwCell goal;
  MwCount degrees; /* that its turns add up to */
} MwTally;

/* Anyone may read a run. Only its algorithm changes it. */
struct MwRun
{
  MwMaze maze;
  MwRunOptions options;
  MwScale scale; /* of all its costs */
  MwTally tally;

  /* The last step. */
  MwCell current;
  MwDirection heading; /* of its move; MW_N_DIRECTIONS if it was not a move */
  MwDirection
      back; /* the side of the current cell through which that move came in; see mw_run_get_way_in() */
  MwDirection facing;      /* of a wall follower before that move; else MW_N_DIRECTIONS */
  gboolean is_on_the_spot; /* it has a heading, but did not move */
  MwCost g;                /* of the current cell, if it came from an open list */
  MwCost h;
  MwRemark reason;    /* the remark that sums it up */
  MwLineStep line;    /* all zero, unless the run is from mw_run_dup_line() */
  gboolean has_texts; /* in its notes */
  gsize entries;      /* in the algorithm's structure */
  MwCell path_end;    /* the marked path leads back from here to the start */
  MwCells cells;
  gssize band;             /* the cells in one of the grid; a step finds that sooner here */
  MwTiles touched;         /* empty until mw_run_watch() is called */
  MwNeighbourTable *table; /* or NULL */
  gboolean goes_by_table;  /* only within a fast loop */
  MwRandom random;
  gboolean measuring;          /* only the cost is wanted, and the run will be restarted */
  struct MwListener *listener; /* only while mw_run_dup_line() is at work */
  MwState state;
};

/* Returns a run at step 0. Fails if the maze lacks an end, the solver does not apply, or memory is short. */
MwRun *mw_run_new (const MwMaze *maze, const MwRunOptions *options, GError **error);

/* Returns a run that has ended. */
MwRun *mw_run_solve (const MwMaze *maze, const MwRunOptions *options, const MwProgress *progress,
                     GError **error);

/* The copy is not watched, whether or not @run is. */
MwRun *mw_run_copy (const MwRun *run, GError **error);
void mw_run_free (MwRun *run);

/* Takes @max_steps steps, or fewer if the run ends. Fails only when memory runs out. */
gboolean mw_run_advance (MwRun *run, MwCount max_steps, GError **error);

/* Goes on to @step, or to the end, in stretches between which @progress can cancel. */
gboolean mw_run_advance_to (MwRun *run, MwCount step, const MwProgress *progress, GError **error);

/* The bytes that a copy would take. */
gsize mw_run_get_size (const MwRun *run);

/* From now on, sets the byte in `touched` of each tile that changes. All of them begin set. */
void mw_run_watch (MwRun *run);

/* For the `start` of a solver, before it marks any cell: see mw-neighbour-table.h. */
void mw_run_make_table (MwRun *run);

/* Fills in entries of the solver's structure. @first + @count must not be more than `entries`. */
void mw_run_list (const MwRun *run, gsize first, gsize count, MwEntry *entries);

/* Looks for @cell, with @heading unless that is MW_N_DIRECTIONS, among the first @most entries of a stack, a
 * queue or an open list. Returns its place, from 1, or 0. MW_FEW_ENTRIES can be searched within a frame. */
#define MW_FEW_ENTRIES 2000
gsize mw_run_find_entry (const MwRun *run, MwCell cell, MwDirection heading, gsize most, MwEntry *entry);

/* Finds the least cost between two open cells of @maze, whose own ends play no part. The result is in
 * the tally of *@run, which is NULL at first and is then reused: after the first, a query costs only
 * what it searches. @options must give least cost. */
gboolean mw_run_measure (MwRun **run, const MwMaze *maze, const MwRunOptions *options, MwCell start,
                         MwCell goal, GError **error);

/* "found", "no-path" or "gave-up". */
const char *mw_result_get_id (MwResult result);

/* The index of the line of pseudocode on which @remark is made, or -1. */
int mw_run_find_line (const MwRun *run, MwRemark remark);
/* That of the one line to light: the line that the run is at, or the one that sums up its last step. */
int mw_run_get_lit_line (const MwRun *run);

/* @maze as a run with @options sees it: turns count only for a solver that counts them. It borrows all. */
MwMaze mw_run_options_apply (const MwRunOptions *options, const MwMaze *maze);

/* Whether a run with @options can be made on @maze. The error says why not. */
gboolean mw_run_options_check (const MwRunOptions *options, const MwMaze *maze, GError **error);

/* Whether a run with @options is certain to find a path of least cost through @maze. */
gboolean mw_run_options_give_least_cost (const MwRunOptions *options, const MwMaze *maze);

MW_INLINE gboolean
mw_run_is_over (const MwRun *run)
{
  return run->tally.result != MW_RESULT_RUNNING;
}

/* Whether it has been stopped inside its last step, from where it cannot go on. */
MW_INLINE gboolean
mw_run_is_within_step (const MwRun *run)
{
  return run->line.number < run->line.total;
}

/* The cells that have been cut out of its stack to make its path. */
MW_INLINE MwCount
mw_run_count_cut (const MwRun *run)
{
  gboolean has_cut = run->options.algorithm->traits & MW_TRAIT_CUTS_DETOURS && run->tally.moves > 0;

  return has_cut ? run->entries - 1 - run->tally.moves : 0;
}

MW_INLINE MwMark
mw_run_get_mark (const MwRun *run, MwCell cell)
{
  return mw_cells_get_mark (&run->cells, cell);
}

MW_INLINE MwDirection
mw_run_get_way_back (const MwRun *run, MwCell cell)
{
  return mw_cells_get_way_back (&run->cells, cell);
}

MW_INLINE gboolean
mw_run_is_goal (const MwRun *run, MwCell cell)
{
  return G_UNLIKELY (mw_cells_is_goal (&run->cells, cell));
}

/* The neighbour of @cell on its way back. */
MW_INLINE MwCell
mw_run_get_previous (const MwRun *run, MwCell cell)
{
  return mw_maze_follow (&run->maze, cell, mw_run_get_way_back (run, cell));
}

/* The pose that @cell shows. */
MW_INLINE MwPose
mw_run_get_pose (const MwRun *run, MwCell cell)
{
  return (MwPose){ cell, mw_run_get_way_back (run, cell) };
}

/* The heading of @pose, or MW_N_DIRECTIONS for a start whose heading is free. */
MW_INLINE MwDirection
mw_run_get_heading (const MwRun *run, MwPose pose)
{
  return pose.cell == run->maze.start ? mw_turning_get_facing (run->maze.turning)
                                      : mw_maze_get_way_back (&run->maze, pose.cell, pose.back);
}

/* If the last step was a move: the side of the current cell through which it came in. Among squares that
 * follows from the heading. Among rings it does not, since two cells can lead into one with the same heading.
 */
MW_INLINE MwDirection
mw_run_get_way_in (const MwRun *run)
{
  return run->maze.shape != NULL ? run->back : mw_direction_opposite (run->heading);
}

MW_INLINE MwPose
mw_run_get_current_pose (const MwRun *run)
{
  gboolean has_own_way = run->maze.turning.counts && run->current != run->maze.start;

  return has_own_way ? (MwPose){ run->current, mw_run_get_way_in (run) }
                     : mw_run_get_pose (run, run->current);
}

/* Poses are numbered from 0 up to this. Where turns do not count, each cell has just one. */
MW_INLINE gsize
mw_run_count_poses (const MwRun *run)
{
  return run->cells.size * (run->maze.turning.counts ? mw_rule_count_sides (run->maze.rule) : 1);
}

MW_INLINE guint32
mw_run_number_pose (const MwRun *run, MwPose pose)
{
  int n_sides = mw_rule_count_sides (run->maze.rule);

  return run->maze.turning.counts ? pose.cell * n_sides + pose.back * n_sides / MW_N_DIRECTIONS : pose.cell;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRun, mw_run_free)
