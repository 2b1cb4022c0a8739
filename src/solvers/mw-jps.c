/* Jump point search (Harabor and Grastien), in the form that cuts no corners.
 *
 * Across open ground many paths cost the same. This is A* over just those that make their diagonal
 * moves first, and such a path only turns at the corner of a wall. So in place of each neighbour, a cell
 * offers the next place in each direction where a turn could be needed, however far off that is.
 *
 * One step takes one jump point from the open list. Memory: that of A*, and half a byte a cell. */

#include "solvers/mw-best-first.h"
#include "solvers/mw-stops.h"

enum
{
  STOPS = MW_BEST_FIRST_SPARE,
  JUMPS
};

typedef struct
{
  MwCell from;
  MwCell to;
} Jump;

/* Both jumps return the moves to the next jump point, or 0 if a wall comes first. */
MW_INLINE int
jump_straight (const MwGrid *grid, const MwStops *stops, MwCell cell, MwPosition at, MwDirection direction)
{
  int distance = mw_stops_scan (stops, at, direction);

  return mw_grid_is_open (grid, cell + distance * grid->offsets[direction]) ? distance : 0;
}

MW_INLINE int
jump_diagonally (const MwRun *run, const MwStops *stops, const MwTaken *from, MwDirection direction)
{
  const MwGrid *grid = run->maze.grid;
  MwDirection left = mw_direction_turn (direction, -1);
  MwDirection right = mw_direction_turn (direction, 1);
  MwCell cell = from->cell;
  MwPosition at = from->at;

  for (int distance = 1;; distance++)
    {
      cell += grid->offsets[direction];
      at.row += mw_direction_rows (direction);
      at.column += mw_direction_columns (direction);

      int to_left = mw_stops_scan (stops, at, left);
      int to_right = mw_stops_scan (stops, at, right);
      if (mw_run_is_goal (run, cell) || mw_grid_is_open (grid, cell + to_left * grid->offsets[left])
          || mw_grid_is_open (grid, cell + to_right * grid->offsets[right]))
        return distance;
      /* Both scans ended on a wall; one of a single move means that it is beside this cell. */
      if (to_left == 1 || to_right == 1 || !mw_grid_is_open (grid, cell + grid->offsets[direction]))
        return 0;
    }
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

MW_INLINE void
offer (MwRun *run, const MwTaken *from, MwDirection direction, int distance)
{
  if (!mw_best_first_offer (run, from, direction, distance) || run->measuring)
    return;

  Jump *jump = mw_buffer_extend (&run->buffers[JUMPS], sizeof *jump);
  if (jump != NULL)
    *jump = (Jump){ from->cell, from->cell + distance * run->maze.grid->offsets[direction] };
  else
    run->tally.result = MW_RESULT_NO_MEMORY;
}

/* Gives a way back to the cells that the path's jumps passed over. A jump may cross a point that was
 * reached by a longer way, so only the list of jumps tells where it began. The best jump to a point is
 * the last one there, and comes before any from it. */
static void
fill_jumps (MwRun *run, MwCell cell)
{
  const Jump *jumps = run->buffers[JUMPS].data;

  for (gsize i = run->buffers[JUMPS].size / sizeof *jumps; i > 0; i--)
    if (jumps[i - 1].to == cell)
      {
        MwDirection heading = mw_direction_opposite (mw_run_get_way_back (run, cell));

        while ((cell = mw_run_get_previous (run, cell)) != jumps[i - 1].from)
          mw_run_reach (run, cell, MW_MARK_PATH, heading);
      }
}

MW_INLINE void
step (MwRun *run)
{
  MwStops stops = mw_stops_view (&run->buffers[STOPS], run->maze.grid);
  MwTaken taken;

  if (!mw_best_first_take (run, &taken))
    {
      fill_jumps (run, taken.cell);
      mw_best_first_finish (run, &taken);
      return;
    }

  MwMoves moves = get_onward_moves (run, taken.cell);
  /* Unrolled, each jump is compiled for its own direction. */
#pragma GCC unroll 8
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction++)
    if (mw_moves_has (moves, direction))
      {
        int distance = mw_direction_is_diagonal (direction)
                           ? jump_diagonally (run, &stops, &taken, direction)
                           : jump_straight (run->maze.grid, &stops, taken.cell, taken.at, direction);

        if (distance > 0)
          offer (run, &taken, direction, distance);
      }
  mw_best_first_settle (run);
}

static void
stop_at_goals (MwRun *run)
{
  MwStops stops = mw_stops_view (&run->buffers[STOPS], run->maze.grid);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  for (gsize i = 0; i < n_goals; i++)
    mw_stops_set_goal (&stops, run->maze.grid, goals[i], TRUE);
}

static gboolean
start (MwRun *run)
{
  if (!mw_stops_build (&run->buffers[STOPS], run->maze.grid))
    return FALSE;
  stop_at_goals (run);
  return mw_best_first_start (run, MW_RANK_F);
}

static gboolean
restart (MwRun *run, MwCell old_goal)
{
  MwStops stops = mw_stops_view (&run->buffers[STOPS], run->maze.grid);

  mw_stops_set_goal (&stops, run->maze.grid, old_goal, FALSE);
  stop_at_goals (run);
  return mw_best_first_restart (run, old_goal);
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

const MwSolver mw_solver_jps = {
  .id = "jps",
  .title = N_ ("Jump points"),
  .idea = N_ ("A* that jumps across open ground, and stops only where a path might have to turn."),
  .promise = N_ ("Always finds a path of least cost."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_LEAST_COST | MW_SOLVER_OCTILE_ONLY,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .start = start,
  .advance = advance,
  .list = mw_best_first_list,
  .restart = restart,
};
