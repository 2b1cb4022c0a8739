#include "solvers/mw-wall-follower.h"

#include "solvers/mw-walker.h"

typedef struct
{
  MwHand hand;
  MwDirection back;  /* where the sweep at the current cell begins */
  MwDirection next;  /* the move that it arrives at */
  MwCell first_cell; /* where the walker met the wall; MW_NO_CELL until then */
  MwDirection first_move;
} Follower;

MW_SOLVER_STATE (Follower)

/* Returns MW_N_DIRECTIONS for a cell with no way out. */
MW_INLINE MwDirection
sweep (MwMoves moves, MwDirection back, MwHand hand)
{
  for (int turn = 1; turn <= MW_N_DIRECTIONS; turn++)
    if (mw_moves_has (moves, mw_direction_turn (back, turn * hand)))
      return mw_direction_turn (back, turn * hand);
  return MW_N_DIRECTIONS;
}

/* Puts the hand on a wall beside the current cell or, if there is none, heads north. */
static void
look_for_wall (MwRun *run)
{
  Follower *follower = get_state (run);
  MwMoves walls = ~mw_grid_get_neighbours (run->maze.grid, run->current) & MW_MOVES_STRAIGHT;

  if (walls == 0)
    {
      follower->next = MW_NORTH;
      return;
    }

  follower->back = mw_maze_find_way_out (&run->maze, run->current);
  if (follower->back == MW_N_DIRECTIONS)
    follower->back = mw_moves_take (&walls);
  follower->next = sweep (mw_maze_get_moves (&run->maze, run->current), follower->back, follower->hand);
  follower->first_cell = run->current;
  follower->first_move = follower->next;
}

MW_INLINE MwReason
get_reason (const Follower *follower)
{
  MwDirection swept = mw_direction_turn (0, ((int) follower->next - (int) follower->back) * follower->hand);

  if (follower->first_cell == MW_NO_CELL)
    return MW_REASON_SEEK_WALL;
  if (swept == 0)
    return MW_REASON_TURN_BACK;
  return swept < 4 ? MW_REASON_TURN_TO_HAND : swept == 4 ? MW_REASON_STRAIGHT_ON : MW_REASON_TURN_FROM_HAND;
}

MW_INLINE void
step (MwRun *run)
{
  Follower *follower = get_state (run);

  mw_walker_go (run, follower->next, get_reason (follower));
  if (mw_run_is_goal (run, run->current))
    mw_run_finish (run, run->current);
  else if (follower->first_cell == MW_NO_CELL)
    look_for_wall (run);
  else
    {
      follower->back = mw_direction_opposite (follower->next);
      follower->next = sweep (mw_maze_get_moves (&run->maze, run->current), follower->back, follower->hand);
      if (run->current == follower->first_cell && follower->next == follower->first_move)
        mw_run_give_up (run);
    }
}

gboolean
mw_wall_follower_start (MwRun *run, MwHand hand)
{
  Follower *follower = get_state (run);

  follower->hand = hand;
  mw_walker_start (run);
  look_for_wall (run);
  run->heading = follower->first_cell != MW_NO_CELL ? mw_direction_opposite (follower->back) : MW_NORTH;
  if (follower->next == MW_N_DIRECTIONS)
    run->tally.result = MW_RESULT_NO_PATH;
  return TRUE;
}

void
mw_wall_follower_advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}
