/* Dijkstra's algorithm for a robot that needs time to turn.
 *
 * What the next move costs now depends on how the robot came into its cell. So the search is not over cells
 * but over poses: a cell and a heading. A cell can be taken several times, once for each heading, since a
 * dearer way in may save a turn on the way out. One step takes one pose. */

#include "search/mw-poses.h"

typedef struct
{
  MwPoses open;
} Turning;

enum
{
  LOWEST_G = MW_FIRST_OWN_REMARK,
  FREE_START,
  BACK_AT_START,
  ENTERED,
  NOT_ENTERED
};

static const char *const sentences[MW_N_REMARKS] = {
  [LOWEST_G] =
      N_ ("Took {cell}, heading {direction}, from the open list: nothing was cheaper to reach, at g = {g}."),
  [FREE_START] = N_ ("Took the start, {cell}, from the open list. Its first heading is free."),
  [BACK_AT_START] = N_ ("The neighbour to the {side}, {neighbour}, is the start."),
  [ENTERED] = N_ ("The neighbour to the {side}, {neighbour}, has been visited with that heading already."),
  [NOT_ENTERED] = N_ ("The neighbour to the {side}, {neighbour}, has not been visited with that heading."),
  [MW_REMARK_SUM] = N_ ("With the turn and the move, {neighbour} has g = {g} + {turn} + {cost} = {new_g}."),
  [MW_REMARK_OPENED] = N_ ("Added {neighbour}, heading {side}, to the open list with g = {new_g}."),
  [MW_REMARK_LOWERED] = N_ ("For {neighbour}, heading {side}, g falls from {old_g} to {new_g}."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open the start, with g = 0"), MW_ON_START },
  { 0, N_ ("while the open list is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the pose with the lowest g"), MW_ON (LOWEST_G) | MW_ON (FREE_START) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each next pose not yet visited:"),
    MW_ON_LOOK | MW_ON (BACK_AT_START) | MW_ON (ENTERED) | MW_ON (NOT_ENTERED) },
  { 2, N_ ("g = this g + the turn + the move"), MW_ON (MW_REMARK_SUM) },
  { 2, N_ ("if that is its lowest g so far:"), MW_ON_G_TEST },
  { 3, N_ ("open it, with this pose as parent"), MW_ON_OPENING },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE gboolean
is_still_to_visit (const Turning *self, const MwRun *run, MwMove move)
{
  gboolean is_closed = mw_poses_is_closed (&self->open, run, (MwPose){ move.to, move.back });

  mw_tell (run,
           move.to == run->maze.start ? BACK_AT_START
           : is_closed                ? ENTERED
                                      : NOT_ENTERED,
           move.to, move.direction);
  return !is_closed;
}

/* The g that @move leads to, from the current cell and heading. */
MW_INLINE MwCost
add_turn_and_move (const MwRun *run, MwMove move)
{
  guint degrees = mw_maze_measure_turn (&run->maze, move.from, mw_run_get_way_in (run), move.direction);
  MwCost turn = mw_scale_get_turn_cost (run->scale, &run->maze, degrees);

  mw_tell (run, MW_REMARK_SUM, move.to, move.direction, run->g + turn + move.cost, .turn = turn);
  return run->g + turn + move.cost;
}

MW_INLINE void
step (Turning *self, MwRun *run)
{
  mw_poses_take_best (&self->open, run);
  run->reason = run->heading != MW_N_DIRECTIONS ? LOWEST_G : FREE_START;
  mw_tell (run, run->reason);
  if (mw_run_finish_if_goal (run, run->current))
    {
      mw_poses_lay_path (&self->open, run);
      return;
    }

  MW_FOR_EACH_OPEN_SIDE (move, run, run->current)
    if (is_still_to_visit (self, run, move))
      {
        MwPose next = { move.to, move.back };
        MwCost g = add_turn_and_move (run, move);

        if (mw_poses_is_better (&self->open, run, next, g))
          mw_poses_put (&self->open, run, next, g);
      }

  if (mw_poses_is_empty (&self->open))
    mw_run_fail (run);
}

/* Its time goes into the heap, so a fast loop would gain little. */
MW_DEFINE_SLOW_DRIVE

static gboolean
start (MwRun *run)
{
  Turning *self = run->state.data;

  return mw_poses_init (&self->open, run);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Turning *self = run->state.data;

  mw_poses_list (&self->open, run, first, count, entries);
}

static MwDirection
get_parent_back (const MwRun *run, MwPose pose)
{
  const Turning *self = run->state.data;

  return mw_poses_get_parent_back (&self->open, run, pose);
}

const MwAlgorithm mw_solver_turning = {
  .id = "turning",
  .title = N_ ("Turning"),
  .idea = N_ ("Dijkstra’s algorithm for a robot that needs time to turn. It searches over poses: a cell and "
              "a heading."),
  .promise = N_ ("Always finds a path of least cost, with its turns counted in."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_USES_G | MW_TRAIT_TURNS,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .max_cells = MW_MAX_POSED_CELLS,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Turning),
  .start = start,
  .advance = drive_slowly,
  .list = list,
  .get_parent_back = get_parent_back,
};
