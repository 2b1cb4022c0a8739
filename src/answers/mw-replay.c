/* One step goes to the next cell of the script. */

#include "answers/mw-replay.h"

#include "search/mw-walker.h"

typedef struct
{
  gsize next;
} Replay;

enum
{
  MOVE = MW_FIRST_OWN_REMARK,
  JUMP
};

static const char *const sentences[MW_N_REMARKS] = {
  [MOVE] = N_ ("The answer moves {direction} to {cell}."),
  [JUMP] = N_ ("The answer jumps to {cell}."),
};

static const char *const own_sentences[MW_N_REMARKS] = {
  [MOVE] = N_ ("You went {direction} to {cell}."),
};

static const MwCodeLine no_code[] = { { 0 } };

static MwCell
read_cell (Replay *self, const MwRun *run)
{
  const MwScriptStep *script = g_bytes_get_data (run->options.script, NULL);

  return script[self->next++].cell;
}

static void
end_with_script (const Replay *self, MwRun *run)
{
  if (self->next < g_bytes_get_size (run->options.script) / sizeof (MwScriptStep))
    return;
  if (mw_run_is_goal (run, run->path_end))
    mw_run_finish (run, run->path_end);
  else
    run->tally.result = MW_RESULT_GAVE_UP;
}

static void
step (Replay *self, MwRun *run)
{
  MwCell cell = read_cell (self, run);
  /* Among squares, an answer may have made a move that is not legal. */
  MwDirection direction = run->maze.shape != NULL
                              ? mw_maze_find_move (&run->maze, run->path_end, cell)
                              : mw_grid_find_direction (run->maze.grid, run->path_end, cell);

  if (direction != MW_N_DIRECTIONS)
    {
      run->current = run->path_end;
      mw_walker_go (run, direction, MOVE);
    }
  else
    {
      /* Frames may jump to any cell beside a visited one. The path does not follow. */
      run->current = cell;
      run->heading = MW_N_DIRECTIONS;
      run->reason = JUMP;
      if (mw_run_get_mark (run, cell) == MW_MARK_NONE)
        {
          mw_run_set_mark (run, cell, MW_MARK_VISITED);
          mw_run_count_visit (run, cell, TRUE);
        }
    }
  end_with_script (self, run);
}

MW_DEFINE_ADVANCE (Replay)

static gboolean
start (MwRun *run)
{
  Replay *self = run->state.data;

  /* A script begins on the start. */
  read_cell (self, run);
  mw_walker_start (run);
  end_with_script (self, run);
  return TRUE;
}

const MwAlgorithm mw_replay = {
  .id = "answer",
  .title = N_ ("Answer"),
  .idea = N_ ("Makes the moves of the answer that was checked."),
  .promise = N_ ("Stops at the first fault, if there is one."),
  .traits = MW_TRAIT_REPLAYS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_VISITED),
  .code = no_code,
  .sentences = sentences,
  .state_size = sizeof (Replay),
  .start = start,
  .advance = advance,
};

const MwAlgorithm mw_replay_by_hand = {
  .id = "walk",
  .title = N_ ("Your walk"),
  .idea = N_ ("You choose each move. To take moves back, step back, and then walk on from there."),
  .promise = N_ ("Its path is your walk without the dead ends and loops."),
  .traits = MW_TRAIT_REPLAYS | MW_TRAIT_BY_HAND,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .code = no_code,
  .sentences = own_sentences,
  .state_size = sizeof (Replay),
  .start = start,
  .advance = advance,
};
