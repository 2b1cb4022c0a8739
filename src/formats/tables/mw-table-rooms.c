#include "formats/tables/mw-table-rooms.h"

#include "formats/rooms/mw-rooms.h"

/* Fewer could agree by chance. */
#define LEAST_ROOMS 12
#define LEAST_KINDS 5

/* The bit for a side of one room, and for a side of the next, among 4 by 4 such pairs. */
#define PAIR(own, next) (1U << (4 * (own) + (next)))

static MwValue
get_value (const MwCellTable *table, guint row, guint column)
{
  return mw_cell_table_get_value (table, mw_cell_table_get (table, row, column));
}

gboolean
mw_cells_are_maz (const MwCellTable *table, MwCellRow row)
{
  g_return_val_if_fail (table != NULL, FALSE);

  MwValue highest = 0;

  for (guint i = 0; mw_maz_get_side (row.length) > 0 && i < row.length; i++)
    highest =
        MAX (highest, mw_cell_table_get_value (table, g_array_index (table->cells, MwSpan, row.first + i)));
  return highest > 9 && highest <= MW_ALL_WALLS;
}

static guint
find_agreeing (MwValue walls, MwValue next)
{
  guint pairs = 0;

  for (int own = 0; own < 4; own++)
    for (int other = 0; other < 4; other++)
      pairs |= own != other && (walls >> own & 1) == (next >> other & 1) ? PAIR (own, other) : 0;
  return pairs;
}

/* Finds the pairs of bits that agree everywhere. */
static gboolean
compare_neighbours (const MwCellTable *table, guint *across, guint *down)
{
  guint rows = table->rows->len, columns = rows > 1 ? mw_cell_table_get_row (table, 0)->length : 0, kinds = 0;

  *across = *down = G_MAXUINT;
  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      {
        MwValue walls = mw_cell_table_get_row (table, row)->length == columns ? get_value (table, row, column)
                                                                              : MW_VALUE_WORD;

        if (walls > MW_ALL_WALLS || *across == 0 || *down == 0)
          return FALSE;
        kinds |= 1U << walls;
        *across &= column > 0 ? find_agreeing (get_value (table, row, column - 1), walls) : G_MAXUINT;
        *down &= row > 0 ? find_agreeing (get_value (table, row - 1, column), walls) : G_MAXUINT;
      }
  return *across != 0 && *down != 0 && columns > 1 && rows * columns >= LEAST_ROOMS
         && __builtin_popcount (kinds) >= LEAST_KINDS && kinds >> 10 != 0;
}

gboolean
mw_cell_table_has_wall_bits (const MwCellTable *table)
{
  g_return_val_if_fail (table != NULL, FALSE);

  return compare_neighbours (table, &(guint){ 0 }, &(guint){ 0 });
}

static void
respell (const MwReader *reader, const MwCellTable *table, const MwRoomList *list)
{
  const MwMaze *edited = mw_reader_get_edited (reader);
  guint width = mw_cell_table_get_row (table, 0)->length;

  for (guint i = 0, walls; edited != NULL && width > 0 && i < list->rooms->len; i++)
    if (mw_room_is_edited (&g_array_index (list->rooms, MwRoom, i), edited, &walls))
      {
        MwSpan cell = mw_cell_table_get (table, i / width, i % width);
        g_autofree char *text = g_strdup_printf (cell.length > 2 ? "0x%02X" : "%u", walls);

        mw_patch_add (reader->changes->patch, 0, cell.offset, cell.length, text);
      }
}

gboolean
mw_cell_table_read_rooms (const MwCellTable *table, MwReader *reader)
{
  g_return_val_if_fail (table != NULL && reader != NULL, FALSE);

  guint width = mw_cell_table_get_row (table, 0)->length, across, down;
  gboolean is_maz = table->rows->len == 1 && mw_cells_are_maz (table, *mw_cell_table_get_row (table, 0));

  if (!is_maz && !compare_neighbours (table, &across, &down))
    return FALSE;

  /* An array `maze[x][y]` has the order of a .maz file, in which a row of the table goes north. */
  gboolean goes_north = is_maz || (across & PAIR (0, 2) && down & PAIR (1, 3));
  if (!goes_north && !(across & PAIR (1, 3) && down & PAIR (2, 0)))
    {
      mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                           _ ("these numbers look like the walls of rooms, but not as north 1, east 2, south "
                              "4 and west 8; they were read as cells"));
      return FALSE;
    }

  g_auto (MwRoomList) list = mw_room_list_new (table->text);
  g_auto (MwDraft) draft = { 0 };
  guint side = is_maz ? mw_maz_get_side (width) : width;
  for (guint i = 0; side > 0 && i < table->rows->len * width && !mw_reader_has_said_enough (reader); i++)
    mw_room_list_add (&list, reader,
                      goes_north ? (MwCoordinates){ i % side, i / side }
                                 : (MwCoordinates){ i / side, i % side },
                      get_value (table, i / width, i % width),
                      table->text.at + mw_cell_table_get (table, i / width, i % width).offset);
  if (goes_north)
    mw_room_list_turn_over (&list);
  if (mw_room_list_build (&list, reader, &draft))
    {
      respell (reader, table, &list);
      mw_reader_finish (reader, &draft, MW_RULE_4, is_maz ? mw_ends_use_centre : mw_ends_use_rooms);
    }
  return TRUE;
}
