/* One step is half a room, a turn or a collision, with all that the mouse then sees and draws.
 *
 * Its line is that of the run in progress, from where it last left the start. At the end it is its best run.
 */

#include "mice/mw-mouse-replay.h"

#include "search/mw-walker.h"

/* Times are places in the script. To clear all cells only notes the time, since a mouse may do so at each
 * step. */
typedef struct
{
  gsize colour;
  gsize text;
} Times;

typedef struct
{
  MwNote note;
  Times drawn;
} Drawing;

typedef struct
{
  gsize next;
  MwBuffer drawings; /* one for each cell */
  Times cleared;
  MwBuffer trail; /* these three are of MwCell */
  MwBuffer best_run;
  MwBuffer yardstick;
} Replay;

static const char *const sentences[MW_N_REMARKS] = {
  [MW_FIRST_OWN_REMARK + MW_ACTION_MOVE] = N_ ("The mouse moves {direction} to {cell}."),
  [MW_FIRST_OWN_REMARK + MW_ACTION_TURN] = N_ ("The mouse turns to face {direction}."),
  [MW_FIRST_OWN_REMARK + MW_ACTION_COLLIDE] = N_ ("The mouse runs into a wall, facing {direction}."),
  [MW_FIRST_OWN_REMARK + MW_ACTION_RESET] = N_ ("The mouse is put back on the start."),
};

static const MwCodeLine no_code[] = { { 0 } };

/* NULL at the end. */
static const MwMouseAction *
peek (const Replay *self, const MwRun *run)
{
  gsize size;
  const MwMouseAction *actions = g_bytes_get_data (run->options.script, &size);

  return self->next < size / sizeof *actions ? &actions[self->next] : NULL;
}

static void
draw (Replay *self, const MwMouseAction *action)
{
  Drawing *drawing = (Drawing *) self->drawings.data + action->cell;
  Times *times = action->cell != MW_NO_CELL ? &drawing->drawn : &self->cleared;

  drawing->note.is_known |= action->type == MW_ACTION_SEE_WALL;
  if (action->type == MW_ACTION_SET_WALL || action->type == MW_ACTION_CLEAR_WALL)
    drawing->note.is_believed = action->type == MW_ACTION_SET_WALL;
  else if (action->type == MW_ACTION_COLOUR)
    {
      drawing->note.colour = *action->text;
      times->colour = self->next;
    }
  else if (action->type == MW_ACTION_WRITE)
    {
      memcpy (drawing->note.text, action->text, sizeof action->text);
      times->text = self->next;
    }
}

/* Each of these returns FALSE if memory ran out. */
static gboolean
extend (MwBuffer *route, MwCell cell)
{
  MwCell *end = mw_buffer_extend (route, sizeof cell);

  if (end != NULL)
    *end = cell;
  return end != NULL;
}

static gboolean
note_route (Replay *self, const MwMouseAction *action)
{
  if (action->type == MW_ACTION_YARDSTICK)
    return extend (&self->yardstick, action->cell);
  if (action->type != MW_ACTION_BEST_RUN)
    return TRUE;
  mw_buffer_clear (&self->best_run);
  return mw_buffer_copy (&self->best_run, &self->trail);
}

static gboolean
look_and_draw (Replay *self, MwRun *run)
{
  const MwMouseAction *action;

  for (; (action = peek (self, run)) != NULL && action->type > MW_ACTION_RESET; self->next++)
    {
      if (!note_route (self, action))
        return FALSE;
      draw (self, action);
      run->has_texts |= action->type == MW_ACTION_WRITE;
    }
  if (action == NULL)
    run->tally.result = MW_RESULT_GAVE_UP;
  return TRUE;
}

static gboolean
go_to (Replay *self, MwRun *run, MwCell cell)
{
  run->current = cell;
  mw_run_count_visit (run, cell, mw_run_get_mark (run, cell) == MW_MARK_NONE);
  mw_run_set_mark (run, cell, MW_MARK_VISITED);
  return extend (&self->trail, cell);
}

static void
step (Replay *self, MwRun *run)
{
  const MwMouseAction *action = peek (self, run);
  gboolean moves = action->type == MW_ACTION_MOVE || action->type == MW_ACTION_RESET;

  self->next++;
  /* The first cell of the trail is always the start. */
  if (action->type == MW_ACTION_RESET || (moves && run->current == run->maze.start))
    self->trail.size = sizeof (MwCell);
  run->heading = action->heading;
  run->is_on_the_spot = action->type != MW_ACTION_MOVE;
  run->reason = MW_FIRST_OWN_REMARK + action->type;
  if ((moves && !go_to (self, run, action->cell)) || !look_and_draw (self, run))
    run->tally.result = MW_RESULT_NO_MEMORY;
}

MW_DEFINE_ADVANCE (Replay)

static gboolean
start (MwRun *run)
{
  Replay *self = run->state.data;

  mw_state_own (&run->state, &self->drawings);
  mw_state_own (&run->state, &self->trail);
  mw_state_own (&run->state, &self->best_run);
  mw_state_own (&run->state, &self->yardstick);
  run->heading = MW_NORTH;
  run->is_on_the_spot = TRUE;
  return mw_buffer_allocate (&self->drawings, run->cells.size * sizeof (Drawing))
         && go_to (self, run, run->maze.start) && look_and_draw (self, run);
}

static const MwBuffer *
get_route (const MwRun *run, MwMouseRoute route)
{
  const Replay *self = run->state.data;

  if (route == MW_ROUTE_BEST_POSSIBLE)
    return &self->yardstick;
  return mw_run_is_over (run) && self->best_run.size > 0 ? &self->best_run : &self->trail;
}

static MwNote
get_note (const MwRun *run, MwCell cell)
{
  const Replay *self = run->state.data;
  const Drawing *drawing = (const Drawing *) self->drawings.data + cell;
  MwNote note = drawing->note;
  MwPosition at = mw_grid_position (run->maze.grid, cell);

  if (drawing->drawn.colour < self->cleared.colour)
    note.colour = 0;
  if (drawing->drawn.text < self->cleared.text)
    *note.text = '\0';
  note.is_known |=
      note.is_believed || (at.row % 2 == 0 && at.column % 2 == 0) || mw_grid_is_on_edge (run->maze.grid, at);
  return note;
}

const MwAlgorithm mw_mouse_replay = {
  .id = "mouse",
  .title = N_ ("Mouse"),
  .idea = N_ ("Does what the mouse did."),
  .promise = N_ ("Walls that it has not met are faint."),
  .traits = MW_TRAIT_REPLAYS,
  .marks = 1u << MW_MARK_VISITED,
  .code = no_code,
  .sentences = sentences,
  .state_size = sizeof (Replay),
  .start = start,
  .advance = advance,
  .get_note = get_note,
  .get_route = get_route,
};
