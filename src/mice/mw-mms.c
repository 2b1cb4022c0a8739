#include "mice/mw-mms.h"

#include "core/mw-position.h"
#include "mice/mw-course.h"

#define COLOURS "kbacgorwyBCAGORVY"
#define MOST_WORDS 4

typedef struct
{
  MwMms *mms;
  GString *replies;
  const char *line;
  char **words; /* after the name */
  guint n_words;
  int variant; /* from the table of commands */
} Call;

static MwCell
get_room (const MwMms *mms)
{
  return mw_course_get_room (&mms->maze, mms->cell);
}

static void
see_room (MwMms *mms)
{
  mms->rooms_seen += !mw_grid_is_open (mms->seen, get_room (mms));
  mw_grid_set_open (mms->seen, get_room (mms), TRUE);
}

gboolean
mw_mms_init (MwMms *mms, const MwMaze *course, GError **error)
{
  *mms = (MwMms){ mw_maze_copy (course), course->start, MW_NORTH,
                  .runs = g_array_new (FALSE, FALSE, sizeof (MwMouseRun)),
                  .seen = mw_grid_new (course->grid->rows, course->grid->columns, error) };
  if (mms->seen != NULL)
    see_room (mms);
  return mms->seen != NULL;
}

void
mw_mms_clear (MwMms *mms)
{
  mw_maze_clear (&mms->maze);
  g_clear_pointer (&mms->seen, mw_grid_unref);
  g_clear_pointer (&mms->runs, g_array_unref);
  g_clear_pointer (&mms->recording, mw_recording_free);
}

static void
record (const MwMms *mms, MwMouseActionType type, MwCell cell, const char *text)
{
  if (mms->recording != NULL)
    mw_recording_add (mms->recording, (MwMouseAction){ cell, type, mms->heading }, text);
}

static gboolean
reply (const Call *call, const char *text)
{
  g_string_append_c (g_string_append (call->replies, text), '\n');
  return TRUE;
}

static gboolean
reply_number (const Call *call, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return reply (call, g_ascii_formatd (text, sizeof text, "%g", value));
}

static gboolean
read_number (const char *word, gint64 *number)
{
  return g_ascii_string_to_signed (word, 10, G_MININT32, G_MAXINT32, number, NULL);
}

/* 1 if there is none, and 0 if it is no number. */
static gint64
read_count (const Call *call)
{
  gint64 count = 1;

  return call->n_words == 0 || read_number (call->words[0], &count) ? count : 0;
}

/* Questions */

static gboolean
tell_size (const Call *call)
{
  const MwGrid *grid = call->mms->maze.grid;
  int rooms = (call->variant ? grid->rows : grid->columns) / 2;

  return reply_number (call, rooms);
}

static gboolean
sense_wall (const Call *call)
{
  MwMms *mms = call->mms;
  MwDirection side = mw_direction_turn (mms->heading, call->variant);
  MwCell cell = mw_grid_step (mms->maze.grid, mms->cell, side);

  for (gint64 count = read_count (call); count > 1 && mw_grid_is_open (mms->maze.grid, cell); count--)
    cell = mw_grid_step (mms->maze.grid, cell, side);
  if (!mw_grid_is_open (mms->maze.grid, cell))
    record (mms, MW_ACTION_SEE_WALL, cell, "");
  return reply (call, mw_grid_is_open (mms->maze.grid, cell) ? "false" : "true");
}

static gboolean
tell_reset (const Call *call)
{
  call->mms->n_polls += !call->mms->is_reset_pressed;
  return reply (call, call->mms->is_reset_pressed ? "true" : "false");
}

static gboolean
tell_statistic (const Call *call)
{
  double value;

  return mw_score_look_up (&call->mms->score, call->words[0], &value) && reply_number (call, value);
}

/* Moves */

static MwCell
look_ahead (const MwMms *mms)
{
  return mw_grid_step (mms->maze.grid, mms->cell, mms->heading);
}

static void
count_move (MwMms *mms)
{
  mms->n_moves++;
  mms->n_polls = 0;
}

/* Brings the last entry in the list of runs up to date, if that run is still going on. */
static void
note_run (MwMms *mms, gboolean is_on_goal)
{
  if (!mms->score.is_running)
    return;

  MwMouseRun *run = &g_array_index (mms->runs, MwMouseRun, mms->runs->len - 1);
  *run = (MwMouseRun){ mms->score.current, is_on_goal, run->first_step, mw_mms_count_steps (mms) };
}

static void
begin_move (MwMms *mms, gint64 half_steps)
{
  gboolean begins_run = get_room (mms) == mms->maze.start;

  if (begins_run)
    g_array_append_vals (mms->runs, &(MwMouseRun){ .first_step = mw_mms_count_steps (mms) }, 1);
  mw_score_move (&mms->score, (double) half_steps, begins_run);
}

static void
end_move (MwMms *mms)
{
  MwCell room = get_room (mms);
  gboolean is_on_goal = mw_maze_is_goal (&mms->maze, room);

  mms->has_reached |= is_on_goal;
  mms->has_stopped_in_centre |= mw_grid_is_centre (mms->maze.grid, mw_grid_position (mms->maze.grid, room));
  note_run (mms, is_on_goal);
  if (mw_score_stop (&mms->score, room == mms->maze.start, is_on_goal))
    record (mms, MW_ACTION_BEST_RUN, mms->cell, "");
}

static gboolean
move (const Call *call)
{
  MwMms *mms = call->mms;
  gint64 wanted = read_count (call) * call->variant, done = 0;

  count_move (mms);
  for (; done < wanted && mw_grid_is_open (mms->maze.grid, look_ahead (mms)); done++)
    {
      MwCell room = get_room (mms);

      if (done == 0)
        begin_move (mms, wanted);
      mms->cell = look_ahead (mms);
      mms->rooms_moved += get_room (mms) != room;
      see_room (mms);
      record (mms, MW_ACTION_MOVE, mms->cell, "");
    }
  if (done > 0)
    end_move (mms);
  if (done < wanted)
    {
      mms->collisions++;
      mms->is_reset_pressed |= mms->resets_on_crash;
      record (mms, MW_ACTION_COLLIDE, mms->cell, "");
      record (mms, MW_ACTION_SEE_WALL, look_ahead (mms), "");
    }
  return reply (call, wanted > 0 && done == wanted ? "ack" : "crash");
}

static gboolean
turn (const Call *call)
{
  MwMms *mms = call->mms;

  count_move (mms);
  mms->heading = mw_direction_turn (mms->heading, call->variant);
  mw_score_turn (&mms->score);
  record (mms, MW_ACTION_TURN, mms->cell, "");
  note_run (mms, FALSE);
  return reply (call, "ack");
}

static gboolean
reset (const Call *call)
{
  MwMms *mms = call->mms;

  count_move (mms);
  mms->cell = mms->maze.start;
  mms->heading = MW_NORTH;
  mms->is_reset_pressed = FALSE;
  mw_score_reset (&mms->score);
  record (mms, MW_ACTION_RESET, mms->cell, "");
  return reply (call, "ack");
}

/* Drawing */

/* Reads X and Y. *@room is MW_NO_CELL if that is outside the maze, which is no mistake. */
static gboolean
read_room (const Call *call, MwCell *room)
{
  const MwGrid *grid = call->mms->maze.grid;
  gint64 x, y;

  if (!read_number (call->words[0], &x) || !read_number (call->words[1], &y))
    return FALSE;

  gint64 row = grid->rows - 2 - 2 * y, column = 2 * x + 1;
  *room = mw_grid_contains (grid, row, column) ? mw_grid_cell (grid, (int) row, (int) column) : MW_NO_CELL;
  return TRUE;
}

static gboolean
is_letter_of (const char *word, const char *letters)
{
  return strlen (word) == 1 && strchr (letters, *word) != NULL;
}

static gboolean
draw_wall (const Call *call)
{
  MwCell room;

  if (!read_room (call, &room) || !is_letter_of (call->words[2], "nesw"))
    return FALSE;
  if (room != MW_NO_CELL)
    record (call->mms, call->variant,
            mw_grid_step (call->mms->maze.grid, room, mw_direction_parse (call->words[2])), "");
  return TRUE;
}

/* Sets or clears a colour or a text: in one room, or with no words in all. */
static gboolean
draw (const Call *call)
{
  MwCell room = MW_NO_CELL;
  const char *text = call->n_words > 2 ? call->line + (call->words[2] - call->words[-1]) : "";

  if ((call->n_words > 0 && !read_room (call, &room))
      || (call->variant == MW_ACTION_COLOUR && call->n_words > 2 && !is_letter_of (call->words[2], COLOURS)))
    return FALSE;
  if (call->n_words == 0 || room != MW_NO_CELL)
    record (call->mms, call->variant, room, text);
  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*obey) (const Call *call);
  int variant;
  guint8 least_words;
  guint8 most_words;
} commands[] = {
  { "wallFront", sense_wall, 0, 0, 1 },
  { "wallLeft", sense_wall, -2, 0, 1 },
  { "wallRight", sense_wall, 2, 0, 1 },
  { "wallBack", sense_wall, 4, 0, 1 },
  { "wallFrontLeft", sense_wall, -1, 0, 1 },
  { "wallFrontRight", sense_wall, 1, 0, 1 },
  { "wallBackLeft", sense_wall, -3, 0, 1 },
  { "wallBackRight", sense_wall, 3, 0, 1 },
  { "moveForward", move, 2, 0, 1 },
  { "moveForwardHalf", move, 1, 0, 1 },
  { "turnLeft", turn, -2 },
  { "turnLeft90", turn, -2 },
  { "turnLeft45", turn, -1 },
  { "turnRight", turn, 2 },
  { "turnRight90", turn, 2 },
  { "turnRight45", turn, 1 },
  { "setWall", draw_wall, MW_ACTION_SET_WALL, 3, 3 },
  { "clearWall", draw_wall, MW_ACTION_CLEAR_WALL, 3, 3 },
  { "setColor", draw, MW_ACTION_COLOUR, 3, 3 },
  { "clearColor", draw, MW_ACTION_COLOUR, 2, 2 },
  { "clearAllColor", draw, MW_ACTION_COLOUR },
  { "setText", draw, MW_ACTION_WRITE, 2, MOST_WORDS },
  { "clearText", draw, MW_ACTION_WRITE, 2, 2 },
  { "clearAllText", draw, MW_ACTION_WRITE },
  { "mazeWidth", tell_size, FALSE },
  { "mazeHeight", tell_size, TRUE },
  { "wasReset", tell_reset },
  { "ackReset", reset },
  { "getStat", tell_statistic, 0, 1, 1 },
};

gboolean
mw_mms_obey (MwMms *mms, const char *line, GString *replies)
{
  g_return_val_if_fail (mms->seen != NULL && line != NULL, FALSE);

  g_autofree char *copy = g_strdup (line += strspn (line, " "));
  char *words[1 + MOST_WORDS], *rest = NULL;
  guint count = 0;

  while (count < G_N_ELEMENTS (words)
         && (words[count] = strtok_r (count == 0 ? copy : NULL, " ", &rest)) != NULL)
    count++;
  for (gsize i = 0; count > 0 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (words[0], commands[i].name))
      return count > commands[i].least_words && count <= commands[i].most_words + 1u
             && commands[i].obey (&(Call){ mms, replies, line, words + 1, count - 1, commands[i].variant });
  return FALSE;
}
