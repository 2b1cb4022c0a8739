/* Trémaux's method: chalk each passage as you walk it.
 *
 * The walker takes a passage with no chalk. If that leads to a cell where it has been, it turns round
 * at once; where every passage has chalk, it leaves by the one that first brought it there. No passage
 * is walked more than twice. Unlike backtracking, it cannot see whether a cell was visited without
 * going there. One step is one move. */

#include "search/mw-walker.h"

typedef struct
{
  MwBuffer chalk;   /* a byte for each cell: the MwMoves whose passages have chalk */
  MwDirection back; /* the passage that it last came through */
} Tremaux;

enum
{
  NEW_PASSAGE = MW_FIRST_OWN_REMARK,
  MET_OWN_TRAIL,
  LEAVE_LOOP,
  BACK_UP,
  ON_TRAIL,
  OFF_TRAIL,
  CHALK,
  NO_CHALK
};

static const char *const sentences[MW_N_REMARKS] = {
  [NEW_PASSAGE] = N_ ("Moved {direction} to {cell}: the passage from {from} had no chalk."),
  [MET_OWN_TRAIL] =
      N_ ("Moved {direction} to {cell} by a passage with no chalk, but it has been here before."),
  [LEAVE_LOOP] = N_ ("Backed up {direction} to {cell}: the passage to {from} only closed a loop."),
  [BACK_UP] = N_ ("Backed up {direction} to {cell}: every passage from {from} had chalk."),
  [ON_TRAIL] = N_ ("It has just come to a cell where it had been before."),
  [OFF_TRAIL] = N_ ("It has not just met its own trail."),
  [CHALK] = N_ ("The passage to the {side} has chalk."),
  [NO_CHALK] = N_ ("The passage to the {side} has no chalk."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("stand on the start"), MW_ON_START },
  { 0, N_ ("while there is a way left to try:"), MW_ON_STEP },
  { 1, N_ ("if it has just met its own trail:"), MW_ON (ON_TRAIL) | MW_ON (OFF_TRAIL) },
  { 2, N_ ("turn round, and go back"), MW_ON (LEAVE_LOOP) },
  { 1, N_ ("else if a passage has no chalk:"), MW_ON_LOOK | MW_ON (CHALK) | MW_ON (NO_CHALK) },
  { 2, N_ ("chalk it, and go through"), MW_ON (NEW_PASSAGE) | MW_ON (MET_OWN_TRAIL) },
  { 1, N_ ("else: leave the way it first came"), MW_ON (BACK_UP) },
  { 1, N_ ("if it is on a goal: return its path"), MW_ON_GOAL_TEST },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE MwMoves
get_unchalked (const Tremaux *self, const MwRun *run)
{
  const guint8 *chalk = self->chalk.data;

  return mw_maze_get_moves (&run->maze, run->current) & ~chalk[run->current];
}

MW_INLINE void
take_passage (Tremaux *self, MwRun *run, MwDirection direction)
{
  guint8 *chalk = self->chalk.data;
  MwMove move = mw_run_get_move (run, run->current, direction);

  chalk[move.from] |= 1u << move.direction;
  chalk[move.to] |= 1u << move.back;
  self->back = move.back;
  if (mw_run_get_mark (run, move.to) == MW_MARK_NONE)
    mw_walker_go (run, direction, NEW_PASSAGE);
  else
    mw_walker_move (run, direction, MET_OWN_TRAIL);
}

MW_INLINE gboolean
is_exhausted (const Tremaux *self, const MwRun *run)
{
  return run->path_end == run->maze.start && get_unchalked (self, run) == 0;
}

/* It looks at each side in turn, up to the first passage that has no chalk. */
MW_INLINE void
tell_of_passages (const MwRun *run, MwMoves unchalked)
{
  for (MwMoves sides = mw_moves_up_to_first (unchalked); mw_run_is_heard (run) && sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);

      if (mw_moves_has (mw_maze_get_moves (&run->maze, run->current), side))
        mw_tell (run, mw_moves_has (unchalked, side) ? NO_CHALK : CHALK,
                 mw_maze_follow (&run->maze, run->current, side), side);
      else
        mw_tell_looks (run, run->current, 1u << side);
    }
}

MW_INLINE void
step (Tremaux *self, MwRun *run)
{
  MwMoves unchalked = get_unchalked (self, run);

  mw_tell (run, run->reason == MET_OWN_TRAIL ? ON_TRAIL : OFF_TRAIL);
  if (run->reason == MET_OWN_TRAIL)
    mw_walker_move (run, self->back, LEAVE_LOOP);
  else
    {
      tell_of_passages (run, unchalked);
      if (unchalked != 0)
        take_passage (self, run, mw_moves_take (&unchalked));
      else
        mw_walker_back_up (run, BACK_UP);
    }
  mw_tell (run, run->reason);

  if (!mw_run_finish_if_goal (run, run->current) && is_exhausted (self, run))
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE (Tremaux)

static gboolean
start (MwRun *run)
{
  Tremaux *self = run->state.data;

  mw_state_own (&run->state, &self->chalk);
  if (!mw_buffer_allocate_dense (&self->chalk, mw_maze_get_span (&run->maze)))
    return FALSE;
  mw_walker_start (run);
  if (is_exhausted (self, run))
    mw_run_fail (run);
  return TRUE;
}

const MwAlgorithm mw_solver_tremaux = {
  .id = "tremaux",
  .title = N_ ("Trémaux"),
  .idea = N_ ("Chalks each passage that it walks, and turns round when it meets its own trail."),
  .promise = N_ ("Finds a path whenever there is one, and walks no passage more than twice."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Tremaux),
  .start = start,
  .advance = advance,
};
