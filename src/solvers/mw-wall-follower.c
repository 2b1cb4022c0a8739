/* Following a wall, with the right hand or the left.
 *
 * At each cell the walker sweeps round the directions, beginning next to the way back, and takes the
 * first legal move; the way back itself comes last. Every move thus has one successor and one
 * predecessor, so a walk that meets no goal must come round to its first move again, and stops there.
 * One step is one move. */

#include "search/mw-walker.h"
#include "solvers/mw-bfs.h"

/* The value is the sense of the sweep: 1 is clockwise. */
typedef enum
{
  RIGHT_HAND = -1,
  LEFT_HAND = 1,
} Hand;

typedef struct
{
  Hand hand;
  MwDirection back;  /* where the sweep at the current cell begins */
  MwDirection next;  /* the move that it arrives at */
  MwCell first_cell; /* where the walker met the wall; MW_NO_CELL until then */
  MwDirection first_move;
} Follower;

enum
{
  SEEK_WALL = MW_FIRST_OWN_REMARK,
  TURN_TO_HAND,
  STRAIGHT_ON,
  TURN_FROM_HAND,
  TURN_BACK,
  FOLLOWS,
  HAND_CLOSED,
  AHEAD_CLOSED,
  OTHER_CLOSED,
  HAND_OPEN,
  AHEAD_OPEN,
  OTHER_OPEN,
  ALL_CLOSED,
  MOVE
};

/* These are the same for either hand. */
#define SHARED_SENTENCES                                                                                     \
  [SEEK_WALL] = N_ ("Moved {direction} to {cell}: there was no wall to follow at {from}."),                  \
  [FOLLOWS] = N_ ("It has a wall to follow, and is not about to repeat its first move."),                    \
  [HAND_CLOSED] = CLOSED, [AHEAD_CLOSED] = CLOSED, [OTHER_CLOSED] = CLOSED, [HAND_OPEN] = TURNS,             \
  [OTHER_OPEN] = TURNS, [AHEAD_OPEN] = N_ ("The way ahead, to the {side}, is open, so it keeps straight."),  \
  [ALL_CLOSED] = N_ ("Every other way is closed, so it turns back to the {side}."),                          \
  [MOVE] = N_ ("Moved {direction} to {cell}."),                                                              \
  [MW_REMARK_FAILS] = N_ ("It is about to repeat its first move, so it gives up.")
#define CLOSED N_ ("The way to the {side} is closed.")
#define TURNS N_ ("The way to the {side} is open, so it turns that way.")

static const char *const right_sentences[MW_N_REMARKS] = {
  SHARED_SENTENCES,
  [TURN_TO_HAND] = N_ ("Facing {facing} at {from}, it found the right open. So it turned right, to {cell}."),
  [STRAIGHT_ON] =
      N_ ("Facing {facing} at {from}, it had a wall on the right and none ahead. So it went on to {cell}."),
  [TURN_FROM_HAND] =
      N_ ("Facing {facing} at {from}, it had walls on the right and ahead. So it turned left, to {cell}."),
  [TURN_BACK] = N_ ("Facing {facing} at {from}, it was in a dead end. So it turned back, to {cell}."),
};

static const MwCodeLine right_code[] = {
  { 0, N_ ("walk north until there is a wall"), MW_ON_START | MW_ON (SEEK_WALL) },
  { 0, N_ ("until it would repeat its first move:"), MW_ON (FOLLOWS) },
  { 1, N_ ("if the right is open: turn right"),
    MW_ON (HAND_CLOSED) | MW_ON (HAND_OPEN) | MW_ON (TURN_TO_HAND) },
  { 1, N_ ("else if ahead is open: keep straight"),
    MW_ON (AHEAD_CLOSED) | MW_ON (AHEAD_OPEN) | MW_ON (STRAIGHT_ON) },
  { 1, N_ ("else if the left is open: turn left"),
    MW_ON (OTHER_CLOSED) | MW_ON (OTHER_OPEN) | MW_ON (TURN_FROM_HAND) },
  { 1, N_ ("else: turn back"), MW_ON (ALL_CLOSED) | MW_ON (TURN_BACK) },
  { 1, N_ ("move one cell forward"), MW_ON (MOVE) },
  { 1, N_ ("if it is on a goal: return its path"), MW_ON_GOAL_TEST },
  { 0, N_ ("give up"), MW_ON_FAILURE },
  { 0 },
};

static const char *const left_sentences[MW_N_REMARKS] = {
  SHARED_SENTENCES,
  [TURN_TO_HAND] = N_ ("Facing {facing} at {from}, it found the left open. So it turned left, to {cell}."),
  [STRAIGHT_ON] =
      N_ ("Facing {facing} at {from}, it had a wall on the left and none ahead. So it went on to {cell}."),
  [TURN_FROM_HAND] =
      N_ ("Facing {facing} at {from}, it had walls on the left and ahead. So it turned right, to {cell}."),
  [TURN_BACK] = N_ ("Facing {facing} at {from}, it was in a dead end. So it turned back, to {cell}."),
};

static const MwCodeLine left_code[] = {
  { 0, N_ ("walk north until there is a wall"), MW_ON_START | MW_ON (SEEK_WALL) },
  { 0, N_ ("until it would repeat its first move:"), MW_ON (FOLLOWS) },
  { 1, N_ ("if the left is open: turn left"),
    MW_ON (HAND_CLOSED) | MW_ON (HAND_OPEN) | MW_ON (TURN_TO_HAND) },
  { 1, N_ ("else if ahead is open: keep straight"),
    MW_ON (AHEAD_CLOSED) | MW_ON (AHEAD_OPEN) | MW_ON (STRAIGHT_ON) },
  { 1, N_ ("else if the right is open: turn right"),
    MW_ON (OTHER_CLOSED) | MW_ON (OTHER_OPEN) | MW_ON (TURN_FROM_HAND) },
  { 1, N_ ("else: turn back"), MW_ON (ALL_CLOSED) | MW_ON (TURN_BACK) },
  { 1, N_ ("move one cell forward"), MW_ON (MOVE) },
  { 1, N_ ("if it is on a goal: return its path"), MW_ON_GOAL_TEST },
  { 0, N_ ("give up"), MW_ON_FAILURE },
  { 0 },
};

/* Returns MW_N_DIRECTIONS for a cell with no way out. */
MW_INLINE MwDirection
sweep (MwMoves moves, MwDirection back, Hand hand)
{
  for (int turn = 1; turn <= MW_N_DIRECTIONS; turn++)
    if (mw_moves_has (moves, mw_direction_turn (back, turn * hand)))
      return mw_direction_turn (back, turn * hand);
  return MW_N_DIRECTIONS;
}

/* Puts the hand on a wall beside the current cell or, if there is none, makes for the first exit: north. */
MW_INLINE void
look_for_wall (Follower *self, const MwRun *run)
{
  MwMoves walls = mw_maze_get_walls (&run->maze, run->current);
  MwMoves moves = mw_maze_get_moves (&run->maze, run->current);

  if (walls == 0)
    {
      self->next = mw_moves_take (&moves);
      self->back = mw_direction_turn (self->next, MW_HALF_TURN);
      return;
    }

  self->back = mw_maze_find_way_out (&run->maze, run->current);
  if (self->back == MW_N_DIRECTIONS)
    self->back = mw_moves_take (&walls);
  self->next = sweep (moves, self->back, self->hand);
  self->first_cell = run->current;
  self->first_move = self->next;
}

/* How far the sweep had to go says which way the walker turns: half a circle is straight on. */
MW_INLINE MwRemark
get_reason (const Follower *self)
{
  MwDirection swept = mw_direction_turn (0, ((int) self->next - (int) self->back) * self->hand);

  if (self->first_cell == MW_NO_CELL)
    return SEEK_WALL;
  if (swept == 0)
    return TURN_BACK;
  return swept < MW_HALF_TURN ? TURN_TO_HAND : swept == MW_HALF_TURN ? STRAIGHT_ON : TURN_FROM_HAND;
}

/* The walker cannot tell whether some other solver would find a path. A breadth-first search can. */
static MwResult
find_why_stuck (MwMaze maze)
{
  g_autoptr (MwRun) search = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);

  if (search == NULL)
    return MW_RESULT_NO_MEMORY;
  return search->tally.result == MW_RESULT_FOUND ? MW_RESULT_GAVE_UP : MW_RESULT_NO_PATH;
}

/* Says what the sweep met on its way from the way back round to the next move. */
MW_INLINE void
tell_of_sweep (const Follower *self, const MwRun *run)
{
  mw_tell (run, FOLLOWS);
  for (int turn = 1; turn <= MW_N_DIRECTIONS; turn++)
    {
      MwDirection side = mw_direction_turn (self->back, turn * self->hand);

      if (!mw_moves_has (mw_maze_get_exits (&run->maze, run->current), side))
        continue;

      MwMove move = mw_run_get_move (run, run->current, side);
      MwCell neighbour = mw_maze_leads_out (&run->maze, move.from, move.direction) ? MW_NO_CELL : move.to;

      if (move.direction == self->next)
        {
          mw_tell (run,
                   turn < MW_HALF_TURN      ? HAND_OPEN
                   : turn == MW_HALF_TURN   ? AHEAD_OPEN
                   : turn < MW_N_DIRECTIONS ? OTHER_OPEN
                                            : ALL_CLOSED,
                   neighbour, move.direction);
          return;
        }
      mw_tell (run,
               turn < MW_HALF_TURN    ? HAND_CLOSED
               : turn == MW_HALF_TURN ? AHEAD_CLOSED
                                      : OTHER_CLOSED,
               neighbour, move.direction);
    }
}

MW_INLINE void
step (Follower *self, MwRun *run)
{
  MwDirection back = mw_maze_get_way_back (&run->maze, run->current, self->next);

  if (mw_run_is_heard (run) && self->first_cell != MW_NO_CELL)
    tell_of_sweep (self, run);
  run->facing = mw_direction_turn (self->back, MW_HALF_TURN);
  mw_walker_go (run, self->next, get_reason (self));
  mw_tell (run, run->reason == SEEK_WALL ? SEEK_WALL : MOVE);
  if (mw_run_finish_if_goal (run, run->current))
    return;

  if (self->first_cell == MW_NO_CELL)
    look_for_wall (self, run);
  else
    {
      self->back = back;
      self->next = sweep (mw_maze_get_moves (&run->maze, run->current), self->back, self->hand);
      if (run->current == self->first_cell && self->next == self->first_move)
        run->tally.result = find_why_stuck (run->maze);
    }
}

MW_DEFINE_ADVANCE (Follower)

static gboolean
start (MwRun *run, Hand hand)
{
  Follower *self = run->state.data;

  self->hand = hand;
  mw_walker_start (run);
  look_for_wall (self, run);
  run->heading = mw_direction_turn (self->back, MW_HALF_TURN);
  if (self->next == MW_N_DIRECTIONS)
    mw_run_fail (run);
  return TRUE;
}

static gboolean
right_start (MwRun *run)
{
  return start (run, RIGHT_HAND);
}

static gboolean
left_start (MwRun *run)
{
  return start (run, LEFT_HAND);
}

const MwAlgorithm mw_solver_right_hand = {
  .id = "right-hand",
  .title = N_ ("Right hand"),
  .idea = N_ ("Keeps one hand on the wall to its right."),
  .promise = N_ ("Finds the exit when start and exit are on the edge; not always the shortest way."),
  .traits = MW_TRAIT_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .code = right_code,
  .sentences = right_sentences,
  .state_size = sizeof (Follower),
  .start = right_start,
  .advance = advance,
};

const MwAlgorithm mw_solver_left_hand = {
  .id = "left-hand",
  .title = N_ ("Left hand"),
  .idea = N_ ("Keeps one hand on the wall to its left."),
  .promise = N_ ("Finds the exit when start and exit are on the edge; not always the shortest way."),
  .traits = MW_TRAIT_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .code = left_code,
  .sentences = left_sentences,
  .state_size = sizeof (Follower),
  .start = left_start,
  .advance = advance,
};
