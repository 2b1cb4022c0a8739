/* The format `hex`: a hexadecimal digit for the walls of each room, and then the entry and the exit as `x,y`.
 */

#include "formats/rooms/mw-rooms.h"
#include "solvers/mw-solvers.h"

/* Enough to tell the format by. */
#define SURVEYED_LINES 16
#define SURVEYED_ROOMS 256

#define DIGITS "0123456789ABCDEFabcdef"

typedef struct
{
  int rows;
  int tests; /* the sides that should be wall because they are on the edge, or that a neighbour has too */
  int passed;
  gboolean has_letter;
  int above_one; /* digits; a picture of 0 and 1 has only its marks, such as F for the finish */
} Survey;

static MwLine
unindent (MwLine line)
{
  for (; line.length > 0 && g_ascii_isspace (*line.text); line.length--)
    line.text++;
  return line;
}

static gboolean
is_row (const MwLine *line)
{
  MwLine start = { line->text, MIN (line->length, SURVEYED_ROOMS) };

  return line->length > 0 && 4 * mw_line_count (&start, DIGITS) >= 3 * (int) start.length
         && mw_line_count (&start, " \t,;") == 0;
}

static gboolean
read_end (const MwLine *line, gint64 xy[2])
{
  return mw_line_count (line, " \t,;") > 0
         && (mw_line_match (line, "# #", xy, NULL) || mw_line_match (line, "( # # )", xy, NULL));
}

static void
test (Survey *survey, int walls, MwWalls side, int neighbour, MwWalls facing)
{
  survey->tests++;
  survey->passed += walls >= 0 && neighbour >= 0 && !(walls & side) == !(neighbour & facing);
}

static void
survey_row (Survey *survey, const MwLine *line, const MwLine *above)
{
  for (gsize i = 0; i < MIN (line->length, SURVEYED_ROOMS); i++)
    {
      int walls = g_ascii_xdigit_value (line->text[i]);

      test (survey, walls, MW_WEST_WALL, i > 0 ? g_ascii_xdigit_value (line->text[i - 1]) : MW_ALL_WALLS,
            MW_EAST_WALL);
      test (survey, walls, MW_NORTH_WALL,
            i < above->length ? g_ascii_xdigit_value (above->text[i]) : MW_ALL_WALLS, MW_SOUTH_WALL);
      survey->has_letter |= walls > 9;
      survey->above_one += walls > 1;
    }
  survey->rows++;
}

/* Other mazes have only such digits too, but their neighbours do not agree about walls. */
static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  Survey survey = { 0 };
  MwLine above = { 0 };
  int others = 0, ends = 0;

  for (MwLine line; others < SURVEYED_LINES && ends < 2 && mw_preview_next_filled (&preview, &line);)
    {
      line = unindent (line);
      if (!is_row (&line))
        {
          ends += survey.rows > 0 && read_end (&line, (gint64[2]){ 0 });
          others++;
        }
      else if (survey.rows < SURVEYED_LINES)
        survey_row (&survey, &line, &above);
      else if (!survey.has_letter)
        return FALSE;
      above = is_row (&line) ? line : above;
    }
  return survey.has_letter && 8 * survey.above_one > survey.tests
         && 100 * survey.passed >= (ends == 2 ? 60 : 85) * survey.tests && (ends > 0 || survey.tests >= 8);
}

static void
read_row (MwReader *reader, MwRoomList *list, const MwLine *whole, int row)
{
  MwLine line = unindent (*whole);

  if (row > 0 && (int) line.length != list->columns && mw_line_count (&line, DIGITS) == (int) line.length)
    {
      mw_reader_refuse_length (reader, whole, MIN (whole->length, (gsize) list->columns), (int) line.length,
                               list->columns);
      return;
    }
  for (const char *at = line.text; at < line.text + line.length && !mw_reader_has_said_enough (reader);
       at = g_utf8_next_char (at))
    if (g_ascii_isxdigit (*at))
      mw_room_list_add (list, reader, (MwCoordinates){ row, at - line.text }, g_ascii_xdigit_value (*at), at);
    else
      mw_reader_refuse_character (reader, whole, at - whole->text, _ ("a hexadecimal digit"));
}

static void
respell_number (const MwReader *reader, const MwRoomList *list, const MwLine *line, int index, int value)
{
  /* The rooms are named by their place in the whole text, and so must this be. */
  MwLine rest = { list->text.at, line->text + line->length - list->text.at };
  gsize first = line->text - rest.text + mw_line_find_number (line, index);

  mw_reader_respell_digits (reader, &rest, first, value);
}

static MwCell
find_end (MwReader *reader, const MwRoomList *list, const MwGrid *grid, const MwLine *line, MwCell edited)
{
  gint64 xy[2] = { 0 };

  read_end (line, xy);
  if (edited != MW_NO_CELL)
    {
      respell_number (reader, list, line, 0, mw_grid_position (grid, edited).column / 2);
      respell_number (reader, list, line, 1, mw_grid_position (grid, edited).row / 2);
    }
  if (xy[0] >= 0 && xy[0] < list->columns && xy[1] >= 0 && xy[1] < list->rows)
    return mw_grid_cell (grid, 2 * (int) xy[1] + 1, 2 * (int) xy[0] + 1);
  mw_diagnostics_error (reader->diagnostics, line, 0, _ ("this room is outside the maze"));
  mw_diagnostics_advise (reader->diagnostics,
                         _ ("this line gives the column and then the row, both counted from 0"));
  return MW_NO_CELL;
}

static void
respell_rooms (const MwReader *reader, const MwRoomList *list)
{
  gboolean is_lower_case =
      reader->changes != NULL
      && mw_line_count (&(MwLine){ list->text.at, list->text.end - list->text.at }, "BCDF") == 0;

  for (guint i = 0, walls; reader->changes != NULL && i < list->rooms->len; i++)
    {
      const MwRoom *room = &g_array_index (list->rooms, MwRoom, i);

      if (mw_room_is_edited (room, mw_reader_get_edited (reader), &walls))
        mw_patch_add (reader->changes->patch, 0, room->offset, 1,
                      (char[]){ is_lower_case ? g_ascii_tolower (DIGITS[walls]) : DIGITS[walls], '\0' });
    }
}

static void
place_ends (MwReader *reader, const MwRoomList *list, MwDraft *draft, const MwLine ends[2])
{
  const MwMaze *edited = mw_reader_get_edited (reader);
  MwCell goal = edited != NULL ? *mw_maze_get_goals (edited, &(gsize){ 0 }) : MW_NO_CELL;

  draft->maze.start =
      find_end (reader, list, draft->maze.grid, &ends[0], edited != NULL ? edited->start : MW_NO_CELL);
  goal = find_end (reader, list, draft->maze.grid, &ends[1], goal);
  mw_maze_set_goals (&draft->maze, &goal, goal != MW_NO_CELL);
  draft->origins = (MwOrigins){ MW_ORIGIN_HEADER, MW_ORIGIN_HEADER };
}

static void
read_file (MwReader *reader)
{
  g_auto (MwRoomList) list = mw_room_list_new (mw_source_take_all (reader->source));
  g_auto (MwDraft) draft = { 0 };
  MwPreview rest = list.text;
  MwLine ends[2];
  int n_rows = 0, n_ends = 0;

  for (MwLine line; !mw_reader_has_said_enough (reader) && mw_preview_next_filled (&rest, &line);)
    {
      MwLine bare = unindent (line);

      if (n_rows > 0 && n_ends < 2 && read_end (&bare, (gint64[2]){ 0 }))
        ends[n_ends++] = line;
      else if (n_ends == 0 && is_row (&bare))
        read_row (reader, &list, &line, n_rows++);
      /* The last line is the author's path. */
      else if (n_ends < 2 || mw_line_count (&bare, "NESWnesw") < (int) bare.length)
        mw_reader_skip (reader, &line);
    }
  if (n_ends == 1)
    mw_diagnostics_error (reader->diagnostics, &ends[0], 0,
                          _ ("found one room here, where the entry and the exit were expected"));
  if (!mw_room_list_build (&list, reader, &draft))
    return;
  respell_rooms (reader, &list);
  if (n_ends == 2)
    place_ends (reader, &list, &draft, ends);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_use_rooms);
}

const MwFormat mw_format_hex = {
  .id = "hex",
  .title = N_ ("a hexadecimal digit for each room"),
  .guide = N_ ("A wall to the north adds 1, to the east 2, to the south 4 and to the west 8. Below the rooms "
               "stand the entry and the exit, column first."),
  .example = "953\nC7E\n\n0,1\n2,1",
  .extension = "txt",
  .wall_title = N_ ("listed for each room"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .detect = detect,
  .read = read_file,
};
