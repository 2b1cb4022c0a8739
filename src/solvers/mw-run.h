/* A run: one solver at work on one maze, stopped between two steps.
 *
 * Everything that changes is in the struct or in its buffers, so a run can be copied, and runs are
 * deterministic, so a copy goes on just as the original would. One thread at a time may advance a run. */
#pragma once

#include "core/mw-progress.h"
#include "solvers/mw-solver.h"

typedef enum
{
  MW_RESULT_RUNNING,
  MW_RESULT_FOUND,
  MW_RESULT_NO_PATH,
  MW_RESULT_GAVE_UP,   /* there is a path, but not for this solver */
  MW_RESULT_NO_MEMORY, /* mw_run_advance() reports this as an error */
} MwResult;

/* What a solver has made of a cell. */
typedef enum
{
  MW_MARK_NONE,
  MW_MARK_FILLED,   /* ruled out without being walked */
  MW_MARK_DEAD_END, /* walked, and left again */
  MW_MARK_VISITED,
  MW_MARK_FAR_VISITED, /* by the search that comes from the goal */
  MW_MARK_FRONTIER,    /* found, and waiting for its turn */
  MW_MARK_FAR_FRONTIER,
  MW_MARK_PATH,
  MW_N_MARKS,
} MwMark;

/* Why the last step was taken. */
typedef enum
{
  MW_REASON_START,
  MW_REASON_SEEK_WALL,
  MW_REASON_TURN_TO_HAND,
  MW_REASON_STRAIGHT_ON,
  MW_REASON_TURN_FROM_HAND,
  MW_REASON_TURN_BACK,
  MW_REASON_FIRST_UNVISITED,
  MW_REASON_BACK_UP,
  MW_REASON_NEW_PASSAGE,
  MW_REASON_MET_OWN_TRAIL,
  MW_REASON_LEAVE_LOOP,
  MW_REASON_FILL,
  MW_REASON_SCAN,
  MW_REASON_OLDEST,
  MW_REASON_OLDEST_FROM_GOAL,
  MW_REASON_LOWEST_G,
  MW_REASON_LOWEST_H,
  MW_REASON_LOWEST_F,
  MW_REASON_ANSWER,
} MwReason;

/* A run has a byte for each cell: a direction, a mark and two flags. */
#define MW_CELL_WAY_BACK 0x07 /* towards the cell that this one was reached from */
#define MW_CELL_MARK 0x38
#define MW_CELL_MARK_SHIFT 3
#define MW_CELL_SPARE 0x40 /* for the solver's own use */
#define MW_CELL_GOAL 0x80

/* Changes are recorded for square tiles of this many cells a side. */
#define MW_TILE_SHIFT 6
#define MW_TILE_SIDE (1 << MW_TILE_SHIFT)

typedef struct
{
  const MwSolver *solver;
  MwOrder order;
  gboolean keep_detours; /* backtrack reports its stack as it stands */
  GBytes *script;        /* of MwCell, for mw_solver_replay; the run keeps a reference */
} MwRunOptions;

#define MW_RUN_OPTIONS(chosen) ((MwRunOptions){ .solver = (chosen), .order = MW_ORDER_CLOCKWISE })

/* The figures of a run. The moves and the cost are those of the path, once one is found. */
typedef struct
{
  MwResult result;
  MwCount steps;
  MwCount visited;
  MwCount peak_frontier;
  MwCount moves;
  MwCost cost;
  MwCell goal;
} MwTally;

/* Anyone may read the first group of fields. The rest belongs to the solver. */
struct MwRun
{
  MwMaze maze;
  MwRunOptions options;
  MwTally tally;
  MwCell current;
  MwDirection heading; /* of the last move; MW_N_DIRECTIONS if the step was not a move */
  MwReason reason;
  gsize entries;    /* in the solver's structure */
  MwCell path_end;  /* the marked path leads back from here to the start */
  MwBuffer cells;   /* the byte for each cell */
  MwBuffer touched; /* a byte for each tile, once mw_run_watch() is called */

  gboolean measuring; /* only the cost is wanted, and the run will be restarted */
  MwBuffer buffers[6];
  guint64 state[40];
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

/* Fills in entries of the solver's structure. @first + @count must not be more than `entries`. */
void mw_run_list (const MwRun *run, gsize first, gsize count, MwEntry *entries);

/* Fills the empty @path with the MwCell of each cell of the path that was found, from the start. */
gboolean mw_run_dup_path (const MwRun *run, MwBuffer *path, GError **error);

/* Finds the least cost between two open cells of @maze, whose own ends play no part. The result is in
 * the tally of *@run, which is NULL at first and is then reused: after the first, a query costs only
 * what it searches. @solver must give least cost. */
gboolean mw_run_measure (MwRun **run, const MwMaze *maze, const MwSolver *solver, MwCell start, MwCell goal,
                         GError **error);

/* "found", "no-path" or "gave-up". */
const char *mw_result_get_id (MwResult result);

static inline gboolean
mw_run_is_over (const MwRun *run)
{
  return run->tally.result != MW_RESULT_RUNNING;
}

static inline guint8
mw_run_get_byte (const MwRun *run, MwCell cell)
{
  return ((const guint8 *) run->cells.data)[cell];
}

static inline MwMark
mw_run_get_mark (const MwRun *run, MwCell cell)
{
  return (mw_run_get_byte (run, cell) & MW_CELL_MARK) >> MW_CELL_MARK_SHIFT;
}

static inline MwDirection
mw_run_get_way_back (const MwRun *run, MwCell cell)
{
  return mw_run_get_byte (run, cell) & MW_CELL_WAY_BACK;
}

/* The cell that @cell was reached from. */
static inline MwCell
mw_run_get_previous (const MwRun *run, MwCell cell)
{
  return cell + run->maze.grid->offsets[mw_run_get_way_back (run, cell)];
}

static inline int
mw_tiles_across (int cells)
{
  return (cells + MW_TILE_SIDE - 1) >> MW_TILE_SHIFT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRun, mw_run_free)
