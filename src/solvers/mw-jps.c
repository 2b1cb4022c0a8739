/* Jump point search (Harabor and Grastien), in the form that cuts no corners.
 *
 * Across open ground many paths cost the same. This is A* over just those that make their diagonal
 * moves first, and such a path only turns at the corner of a wall. So in place of each neighbour, a cell
 * offers the next place in each direction where a turn could be needed, however far off that is.
 * One step takes one such jump point. */

#include "search/mw-jump-cache.h"
#include "search/mw-open-list.h"
#include "search/mw-stops.h"

typedef struct
{
  MwOpenList open;
  MwEstimator estimator;
  MwBuffer stops;
  MwBuffer jumps;    /* of guint16: for each cell, the moves back to its parent. Empty while measuring */
  MwJumpCache cache; /* only while measuring */
} Jps;

enum
{
  LOWEST_F = MW_FIRST_OWN_REMARK,
  WORTH_TRYING,
  NO_POINT,
  CLOSED_POINT
};

static const char *const sentences[MW_N_REMARKS] = {
  [LOWEST_F] = N_ ("Took {cell} from the open list: no cell had a lower f = g + h = {g} + {h} = {f}."),
  [WORTH_TRYING] = N_ ("A shortest path may go on to the {side}."),
  [NO_POINT] = N_ ("The jump to the {side} ends at a wall, and passes no corner or goal."),
  [CLOSED_POINT] = N_ ("The jump stops at {neighbour}, which has been visited already."),
  [MW_REMARK_SUM] = N_ ("The jump stops at {neighbour}, with g = {g} + {cost} = {new_g}."),
  [MW_REMARK_OPENED] = N_ ("Added {neighbour} to the open list with f = {new_g} + {new_h} = {new_f}, and "
                           "this cell as its parent."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open the start, with g = 0"), MW_ON_START },
  { 0, N_ ("while the open list is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the cell with the lowest f"), MW_ON (LOWEST_F) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each direction worth trying:"), MW_ON (WORTH_TRYING) },
  { 2, N_ ("jump to the next corner or goal"),
    MW_ON (NO_POINT) | MW_ON (CLOSED_POINT) | MW_ON (MW_REMARK_SUM) },
  { 2, N_ ("if that is its lowest g so far:"), MW_ON_G_TEST },
  { 3, N_ ("open it, with this cell as parent"), MW_ON_OPENING },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE MwJump
jump_straight (const MwStops *stops, MwPosition at, MwDirection direction)
{
  int moves = mw_stops_scan (stops, at, direction);

  return (MwJump){ moves, mw_stops_is_open (stops, at, direction, moves) };
}

/* It stops where one of the two straight jumps beside it finds a point. */
MW_INLINE MwJump
jump_diagonally (const MwRun *run, const MwStops *stops, MwPosition at, MwDirection direction)
{
  for (int moves = 1;; moves++)
    {
      at = mw_position_move (at, direction, 1);

      MwJump left = jump_straight (stops, at, mw_direction_turn (direction, -1));
      MwJump right = jump_straight (stops, at, mw_direction_turn (direction, 1));
      if (left.is_point || right.is_point
          || mw_run_is_goal (run, mw_grid_cell (run->maze.grid, at.row, at.column)))
        return (MwJump){ moves, TRUE };
      /* Both ended on a wall; a single move means that it is beside this cell. */
      if (left.moves == 1 || right.moves == 1 || !mw_stops_is_open (stops, at, direction, 1))
        return (MwJump){ moves, FALSE };
    }
}

/* Returns the moves to the next jump point, or 0 if a wall comes first. */
MW_INLINE int
find_point (Jps *self, const MwRun *run, MwPosition at, MwDirection direction)
{
  MwStops stops = mw_stops_view (&self->stops, run->maze.grid);
  MwJump jump;

  if (!mw_direction_is_diagonal (direction))
    jump = jump_straight (&stops, at, direction);
  else if (!mw_jump_cache_find (&self->cache, at, direction, &jump))
    {
      jump = jump_diagonally (run, &stops, at, direction);
      mw_jump_cache_keep (&self->cache, at, direction, jump);
    }
  return jump.is_point ? jump.moves : 0;
}

/* The directions in which a path that makes its diagonal moves first can go on from @cell. */
MW_INLINE MwMoves
get_onward_moves (const MwRun *run, MwCell cell)
{
  MwMoves open = mw_grid_get_neighbours (run->maze.grid, cell);
  MwDirection heading = mw_direction_opposite (mw_run_get_way_back (run, cell));
  MwMoves onward = cell == run->maze.start ? MW_MOVES_ALL : 1u << heading;

  for (int side = -1; side <= 1; side += 2)
    if (mw_direction_is_diagonal (heading))
      onward |= 1u << mw_direction_turn (heading, side);
    else if (!mw_moves_has (open, mw_direction_turn (heading, 3 * side)))
      onward |= 1u << mw_direction_turn (heading, side) | 1u << mw_direction_turn (heading, 2 * side);
  return onward & mw_rule_filter (MW_RULE_OCTILE, open);
}

/* A straight line of @length moves, as if it were one. */
MW_INLINE MwMove
get_line (const MwRun *run, MwOpenCell from, MwDirection direction, int length)
{
  MwMove line = mw_run_get_move (run, from.cell, direction);

  line.at = mw_position_move (from.at, direction, length);
  line.to = mw_grid_cell (run->maze.grid, line.at.row, line.at.column);
  line.cost *= length;
  return line;
}

/* Jumps in @direction, and opens the point that it lands on if this is the best way there so far. */
MW_INLINE void
offer_jump (Jps *self, MwRun *run, MwOpenCell from, MwDirection direction)
{
  int length = find_point (self, run, from.at, direction);
  MwMove jump = get_line (run, from, direction, length);

  mw_tell (run, WORTH_TRYING, mw_maze_follow (&run->maze, from.cell, direction), direction);
  if (length == 0 || mw_run_is_closed (run, jump.to))
    {
      mw_tell (run, length == 0 ? NO_POINT : CLOSED_POINT, length == 0 ? MW_NO_CELL : jump.to, direction);
      return;
    }

  MwCost g = mw_run_add_move (run, jump);
  MwEstimate h = mw_estimator_estimate (&self->estimator, &run->maze, jump.at);
  if (!mw_open_list_is_better (&self->open, run, jump, g, h))
    return;

  if (!run->measuring)
    ((guint16 *) self->jumps.data)[jump.to] = length;
  mw_run_touch (run, jump.to);
  mw_open_list_put (&self->open, run, jump, g, h);
}

/* Gives a parent to each cell that the path's jumps passed over. */
MW_INLINE void
fill_in_path (Jps *self, MwRun *run, MwCell cell)
{
  guint16 *jumps = self->jumps.data;

  for (; cell != run->maze.start; cell = mw_run_get_previous (run, cell))
    if (jumps[cell] > 1)
      {
        MwCell passed = mw_run_get_previous (run, cell);

        mw_cells_reach (&run->cells, passed, MW_MARK_PATH, mw_run_get_way_back (run, cell));
        jumps[passed] = jumps[cell] - 1;
        jumps[cell] = 1;
      }
}

MW_INLINE void
step (Jps *self, MwRun *run)
{
  MwOpenCell best = mw_open_list_take_best (&self->open, run);
  MwCost best_h = mw_estimator_estimate (&self->estimator, &run->maze, best.at).cost;

  mw_run_close (run, best.cell, best.priority - best_h, best_h, LOWEST_F);
  if (mw_run_finish_if_goal (run, best.cell))
    {
      if (!run->measuring)
        fill_in_path (self, run, best.cell);
      return;
    }

  MwMoves onward = get_onward_moves (run, best.cell);
  /* Unrolled, each jump is compiled for its own direction. */
#pragma GCC unroll 8
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction++)
    if (mw_moves_has (onward, direction))
      offer_jump (self, run, best, direction);

  if (mw_open_list_is_empty (&self->open))
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE (Jps)

/* Makes every jump stop on a goal, and every estimate aim at one. */
static void
aim_at_goals (Jps *self, const MwRun *run)
{
  MwStops stops = mw_stops_view (&self->stops, run->maze.grid);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  for (gsize i = 0; i < n_goals; i++)
    mw_stops_set_goal (&stops, run->maze.grid, goals[i], TRUE);
  self->cache.goal = mw_maze_get_position (&run->maze, *goals);
  mw_estimator_init (&self->estimator, &run->maze, MW_USUAL_HEURISTIC);
}

static gboolean
start (MwRun *run)
{
  Jps *self = run->state.data;

  mw_state_own (&run->state, &self->stops);
  mw_state_own (&run->state, &self->jumps);
  mw_state_own (&run->state, &self->cache.slots);
  if (!mw_stops_build (&self->stops, run->maze.grid)
      || !(run->measuring ? mw_jump_cache_init (&self->cache)
                          : mw_buffer_allocate (&self->jumps, run->cells.size * sizeof (guint16))))
    return FALSE;
  aim_at_goals (self, run);
  return mw_open_list_init (&self->open, run, &self->estimator);
}

static gboolean
restart (MwRun *run, MwCell old_goal)
{
  Jps *self = run->state.data;
  MwStops stops = mw_stops_view (&self->stops, run->maze.grid);

  mw_stops_set_goal (&stops, run->maze.grid, old_goal, FALSE);
  aim_at_goals (self, run);
  return mw_open_list_restart (&self->open, run, &self->estimator);
}

static int
get_jump (const MwRun *run, MwCell cell)
{
  const Jps *self = run->state.data;

  return ((const guint16 *) self->jumps.data)[cell];
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Jps *self = run->state.data;

  mw_open_list_list (&self->open, run, &self->estimator, first, count, entries);
}

const MwAlgorithm mw_solver_jps = {
  .id = "jps",
  .title = N_ ("Jump points"),
  .idea = N_ ("A* that jumps across open ground, and stops only where a path might have to turn."),
  .promise = N_ ("Always finds a path of least cost."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_LEAST_COST | MW_TRAIT_USES_G | MW_TRAIT_USES_H | MW_TRAIT_JUMPS
            | MW_TRAIT_SQUARES,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Jps),
  .start = start,
  .advance = advance,
  .list = list,
  .restart = restart,
  .get_jump = get_jump,
};
