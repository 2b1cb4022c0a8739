/* The format `num` of the mms simulator: a line `X Y N E S W` for each room, with Y growing upwards. */

#include "formats/rooms/mw-rooms.h"
#include "io/mw-output.h"
#include "solvers/mw-solvers.h"

#define SURVEYED_LINES 64
#define FEW_ROOMS 8

/* The longest line that is written. */
#define LINE_LENGTH 20

static const MwRoomLine room_line = { "# # # # # #",
                                      { MW_NORTH_WALL, MW_EAST_WALL, MW_SOUTH_WALL, MW_WEST_WALL },
                                      1 };

static gboolean
read_room (const MwLine *line, MwCoordinates *place, guint *walls)
{
  if (!mw_room_line_read (&room_line, line, place, walls))
    return FALSE;
  *place = (MwCoordinates){ place->column, place->row };
  return TRUE;
}

/* Up to four rooms are also rows of 0 and 1. They are rooms if they fill a rectangle with a wall round it. */
static gboolean
is_tiny_maze (const MwCoordinates *places, const guint *walls, int count, MwCoordinates last)
{
  guint seen = 0;

  for (int i = 0; i < count; i++)
    {
      guint edge = (places[i].row == last.row) * MW_NORTH_WALL
                   | (places[i].column == last.column) * MW_EAST_WALL | (places[i].row == 0) * MW_SOUTH_WALL
                   | (places[i].column == 0) * MW_WEST_WALL;
      guint bit = 1U << (2 * places[i].row + places[i].column);

      if ((walls[i] & edge) != edge || seen & bit)
        return FALSE;
      seen |= bit;
    }
  return count == (last.row + 1) * (last.column + 1);
}

static int
count_repeated (const MwCoordinates *places, int count)
{
  int repeated = 0;

  for (int i = 0; i < count; i++)
    {
      int first = 0;

      while (places[first].row != places[i].row || places[first].column != places[i].column)
        first++;
      repeated += first < i;
    }
  return repeated;
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  MwCoordinates places[SURVEYED_LINES], last = { 0 };
  guint walls[SURVEYED_LINES];
  int count = 0, others = 0;
  gboolean has_size = FALSE, has_zero = FALSE;

  for (MwLine line; count + others < SURVEYED_LINES && mw_preview_next_filled (&preview, &line);)
    if (read_room (&line, &places[count], &walls[count]))
      {
        last = (MwCoordinates){ MAX (last.row, places[count].row), MAX (last.column, places[count].column) };
        has_zero |= walls[count++] != MW_ALL_WALLS;
      }
    else if (++others > 3 + count)
      return FALSE;
    else
      has_size |= mw_line_read_size (&line, (gint64[2]){ 0 }) > 0;
  if (MAX (last.row, last.column) <= 1)
    return !has_size && is_tiny_maze (places, walls, count, last);
  /* Six columns of cells name the same few rooms again and again. Those of a numbered sheet, or of a very
   * small one, fill only half of a rectangle. */
  gboolean is_full = 4 * (gint64) count >= 3 * (last.row + 1) * (last.column + 1);
  return 8 * count_repeated (places, count) <= count && (is_full || (last.row > 1 && count >= FEW_ROOMS))
         && has_zero && count > 2 * others && !has_size;
}

static void
read_file (MwReader *reader)
{
  g_auto (MwRoomList) list = mw_room_list_new (mw_source_take_all (reader->source));
  g_auto (MwDraft) draft = { 0 };
  MwPreview rest = list.text;

  for (MwLine line; !mw_reader_has_said_enough (reader) && mw_preview_next_filled (&rest, &line);)
    {
      MwCoordinates place;
      guint walls;

      if (read_room (&line, &place, &walls))
        mw_room_list_add (&list, reader, place, walls, line.text);
      else if (mw_line_match (&line, "#*", &(gint64){ 0 }, NULL))
        mw_diagnostics_error (reader->diagnostics, &line, 0,
                              _ ("this room is garbled: expected “%s”, where each wall is 0 or 1"),
                              "X Y N E S W");
      else
        mw_reader_skip (reader, &line);
    }
  mw_room_list_turn_over (&list);
  if (!mw_room_list_build (&list, reader, &draft))
    return;
  mw_room_list_respell_flags (&list, reader, &room_line);
  mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_use_centre);
}

static const char *
check_size (const MwGrid *grid)
{
  const char *trouble = mw_format_check_rooms_size (grid);

  return trouble != NULL
             ? trouble
             : mw_format_check_text_size ((gint64) (grid->rows / 2) * (grid->columns / 2) * LINE_LENGTH);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  int rows = (maze->grid->rows - 1) / 2, columns = (maze->grid->columns - 1) / 2;

  for (int x = 0; x < columns; x++)
    {
      for (int y = 0; y < rows; y++)
        {
          guint walls = mw_rooms_get_contest_walls (maze->grid, rows - 1 - y, x);

          fprintf (stream, "%d %d %d %d %d %d\n", x, y, (walls & room_line.sides[0]) != 0,
                   (walls & room_line.sides[1]) != 0, (walls & room_line.sides[2]) != 0,
                   (walls & room_line.sides[3]) != 0);
        }
      if (!mw_output_continue (stream, progress, (double) x / columns, error))
        return FALSE;
    }
  return TRUE;
}

const MwFormat mw_format_num = {
  .id = "num",
  .title = N_ ("a list of rooms for mms (.num)"),
  .guide = N_ ("A line for each room: X, Y from the bottom, and 1 for a wall to the north, east, south and "
               "west. The way is from the bottom-left room to the centre."),
  .example = "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 0 1",
  .extension = "num",
  .wall_title = N_ ("listed for each room"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .is_for_contests = TRUE,
  .detect = detect,
  .read = read_file,
  .check_size = check_size,
  .find_loss = mw_rooms_find_contest_loss,
  .write = write_maze,
};
