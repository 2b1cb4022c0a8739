/* The format `maz`: a byte for each room of a micromouse maze, up the left column first. */

#include "core/mw-error.h"
#include "formats/rooms/mw-rooms.h"
#include "solvers/mw-solvers.h"

static gboolean
detect (MwReader *reader)
{
  gsize size;
  const guint8 *bytes = mw_source_peek (reader->source, &size);
  gboolean is_blank = TRUE;

  for (gsize i = 0; mw_maz_get_side (size) > 0 && i < size; i++)
    {
      if (bytes[i] > MW_ALL_WALLS)
        return FALSE;
      is_blank &= g_ascii_isspace (bytes[i]);
    }
  return !is_blank;
}

static void
read_file (MwReader *reader)
{
  g_auto (MwRoomList) list = mw_room_list_new ((MwPreview){ 0 });
  gsize size;
  const guint8 *bytes = mw_source_peek (reader->source, &size);
  g_auto (MwDraft) draft = { 0 };
  guint side = detect (reader) ? mw_maz_get_side (size) : 0;

  if (side == 0)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("a binary .maz file is 256 or 1,024 bytes, each below 16, and this is not"));
  for (guint i = 0; i < side * side; i++)
    mw_room_list_add (&list, reader, (MwCoordinates){ i % side, i / side }, bytes[i], NULL);
  mw_room_list_turn_over (&list);
  if (mw_room_list_build (&list, reader, &draft))
    mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_use_centre);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  int side = maze->grid->rows / 2;

  for (int column = 0; column < side; column++)
    for (int row = side - 1; row >= 0; row--)
      fputc ((int) mw_rooms_get_contest_walls (maze->grid, row, column), stream);
  return TRUE;
}

static const char *
check_size (const MwGrid *grid)
{
  return grid->rows == grid->columns && (grid->rows == 33 || grid->rows == 65)
             ? NULL
             : _ ("this format holds only 16 by 16 or 32 by 32 rooms, which are 33 or 65 cells a side");
}

const MwFormat mw_format_maz = {
  .id = "maz",
  .title = N_ ("a binary micromouse maze (.maz)"),
  .guide = N_ (
      "A byte for each of 16 by 16 or 32 by 32 rooms. The way is from the bottom-left room to the centre."),
  .extension = "maz",
  .wall_title = N_ ("listed for each room"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .is_for_contests = TRUE,
  .is_binary = TRUE,
  .recognition = MW_BY_BYTES,
  .detect = detect,
  .read = read_file,
  .check_size = check_size,
  .find_loss = mw_rooms_find_contest_loss,
  .write = write_maze,
};
