#include "formats/rooms/mw-rooms.h"

/* Beside the walls of a room, while they are collected. */
#define IS_LISTED 16

MwRoomList
mw_room_list_new (MwPreview text)
{
  return (MwRoomList){ text, g_array_new (FALSE, FALSE, sizeof (MwRoom)) };
}

void
mw_room_list_clear (MwRoomList *list)
{
  g_return_if_fail (list != NULL);

  g_clear_pointer (&list->rooms, g_array_unref);
}

void
mw_room_list_add (MwRoomList *list, MwReader *reader, MwCoordinates place, guint walls, const char *at)
{
  g_return_if_fail (list != NULL && reader != NULL);

  if (MIN (place.row, place.column) < 0 || MAX (place.row, place.column) >= MW_MAX_ROOMS_A_SIDE)
    {
      mw_reader_report (reader, MW_ERROR_IN_FILE, list->text, at,
                        _ ("this room is outside the limit of 14,999 rooms a side"));
      return;
    }

  MwRoom room = { (guint16) place.row, (guint16) place.column, walls, at != NULL ? at - list->text.at : 0 };
  g_array_append_val (list->rooms, room);
  list->rows = MAX (list->rows, room.row + 1);
  list->columns = MAX (list->columns, room.column + 1);
}

static MwRoom *
get_room (const MwRoomList *list, guint index)
{
  return &g_array_index (list->rooms, MwRoom, index);
}

void
mw_room_list_turn_over (MwRoomList *list)
{
  g_return_if_fail (list != NULL);

  for (guint i = 0; i < list->rooms->len; i++)
    get_room (list, i)->row = list->rows - 1 - get_room (list, i)->row;
}

static void
refuse_room (const MwRoomList *list, MwReader *reader, const MwRoom *room, const char *message)
{
  if (list->text.at != NULL)
    mw_reader_report (reader, MW_ERROR_IN_FILE, list->text, list->text.at + room->offset, message);
  else
    mw_diagnostics_error (reader->diagnostics, NULL, 0, _ ("byte %u: %s"),
                          (guint) (room - get_room (list, 0)), message);
}

/* Each inner wall is stored twice, once by each of its rooms. */
static void
check_neighbours (const MwRoomList *list, MwReader *reader, const guint8 *walls)
{
  for (guint i = 0; i < list->rooms->len && !mw_reader_has_said_enough (reader); i++)
    {
      const MwRoom *room = get_room (list, i);
      const guint8 *own = &walls[(gsize) room->row * list->columns + room->column];

      if (room->column > 0 && !(*own & MW_WEST_WALL) != !(own[-1] & MW_EAST_WALL))
        refuse_room (list, reader, room,
                     _ ("this room and the one to its west disagree about the wall between them"));
      if (room->row > 0 && !(*own & MW_NORTH_WALL) != !(own[-list->columns] & MW_SOUTH_WALL))
        refuse_room (list, reader, room,
                     _ ("this room and the one to its north disagree about the wall between them"));
    }
}

static void
carve (MwGrid *grid, const MwRoom *room)
{
  MwCell cell = mw_grid_cell (grid, 2 * room->row + 1, 2 * room->column + 1);

  mw_grid_set_open (grid, cell, TRUE);
  mw_grid_set_open (grid, mw_grid_step (grid, cell, MW_NORTH), !(room->walls & MW_NORTH_WALL));
  mw_grid_set_open (grid, mw_grid_step (grid, cell, MW_EAST), !(room->walls & MW_EAST_WALL));
  mw_grid_set_open (grid, mw_grid_step (grid, cell, MW_SOUTH), !(room->walls & MW_SOUTH_WALL));
  mw_grid_set_open (grid, mw_grid_step (grid, cell, MW_WEST), !(room->walls & MW_WEST_WALL));
}

gboolean
mw_room_list_build (const MwRoomList *list, MwReader *reader, MwDraft *draft)
{
  g_return_val_if_fail (list != NULL && reader != NULL && draft != NULL, FALSE);

  gsize area = (gsize) list->rows * list->columns;

  if (area == 0 || mw_diagnostics_have_errors (reader->diagnostics))
    return FALSE;
  if (list->rooms->len < area)
    {
      mw_diagnostics_error (reader->diagnostics, NULL, 0,
                            _ ("rooms are missing: found %u, where %d by %d make %llu"), list->rooms->len,
                            list->rows, list->columns, (MwCount) area);
      return FALSE;
    }

  g_autofree guint8 *walls = g_new0 (guint8, area);
  for (guint i = 0; i < list->rooms->len && !mw_reader_has_said_enough (reader); i++)
    {
      const MwRoom *room = get_room (list, i);
      guint8 *own = &walls[(gsize) room->row * list->columns + room->column];

      if (*own & IS_LISTED)
        refuse_room (list, reader, room, _ ("this room is listed twice"));
      *own = room->walls | IS_LISTED;
    }
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    check_neighbours (list, reader, walls);
  if (mw_diagnostics_have_errors (reader->diagnostics)
      || !mw_reader_grow (reader, draft, 2 * list->rows + 1, 2 * list->columns + 1))
    return FALSE;
  for (guint i = 0; i < list->rooms->len; i++)
    carve (draft->maze.grid, get_room (list, i));
  draft->maze.has_rooms = TRUE;

  int open;
  mw_grid_count_edge (draft->maze.grid, &open);
  if (open > 0)
    mw_diagnostics_warn (reader->diagnostics, NULL, 0, _ ("the wall round the edge has a gap"));
  return TRUE;
}

static guint
get_walls (const MwGrid *grid, int row, int column)
{
  MwCell cell = mw_grid_cell (grid, 2 * row + 1, 2 * column + 1);

  return !mw_grid_is_open (grid, mw_grid_step (grid, cell, MW_NORTH)) * MW_NORTH_WALL
         | !mw_grid_is_open (grid, mw_grid_step (grid, cell, MW_EAST)) * MW_EAST_WALL
         | !mw_grid_is_open (grid, mw_grid_step (grid, cell, MW_SOUTH)) * MW_SOUTH_WALL
         | !mw_grid_is_open (grid, mw_grid_step (grid, cell, MW_WEST)) * MW_WEST_WALL;
}

gboolean
mw_room_is_edited (const MwRoom *room, const MwMaze *edited, guint *walls)
{
  g_return_val_if_fail (room != NULL && edited != NULL && walls != NULL, FALSE);

  *walls = get_walls (edited->grid, room->row, room->column);
  return *walls != room->walls;
}

gboolean
mw_room_line_read (const MwRoomLine *kind, const MwLine *line, MwCoordinates *place, guint *walls)
{
  g_return_val_if_fail (kind != NULL && place != NULL && walls != NULL, FALSE);

  gint64 numbers[6];

  if (!mw_line_match (line, kind->pattern, numbers, NULL))
    return FALSE;
  *place = (MwCoordinates){ numbers[0], numbers[1] };
  *walls = 0;
  for (int i = 0; i < 4; i++)
    if (numbers[2 + i] == kind->wall)
      *walls |= kind->sides[i];
    else if (numbers[2 + i] != 1 - kind->wall)
      return FALSE;
  return MIN (numbers[0], numbers[1]) >= 0;
}

void
mw_room_list_respell_flags (const MwRoomList *list, const MwReader *reader, const MwRoomLine *kind)
{
  g_return_if_fail (list != NULL && kind != NULL);

  for (guint i = 0, walls; reader->changes != NULL && i < list->rooms->len; i++)
    if (mw_room_is_edited (get_room (list, i), mw_reader_get_edited (reader), &walls))
      {
        const char *text = list->text.at + get_room (list, i)->offset;
        MwLine rest = { text, list->text.end - text };

        for (int side = 0; side < 4; side++)
          mw_patch_add (reader->changes->patch, 0,
                        get_room (list, i)->offset + mw_line_find_number (&rest, 2 + side), 1,
                        ((walls & kind->sides[side]) != 0) == kind->wall ? "1" : "0");
      }
}

guint
mw_rooms_get_contest_walls (const MwGrid *grid, int row, int column)
{
  g_return_val_if_fail (grid != NULL, 0);

  return get_walls (grid, row, column) | (row == 0) * MW_NORTH_WALL
         | (column == (grid->columns - 1) / 2 - 1) * MW_EAST_WALL
         | (row == (grid->rows - 1) / 2 - 1) * MW_SOUTH_WALL | (column == 0) * MW_WEST_WALL;
}

const char *
mw_rooms_find_contest_loss (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  const char *loss = mw_format_find_rooms_loss (maze->grid);
  int open;

  mw_grid_count_edge (maze->grid, &open);
  if (loss == NULL && open > 0)
    return _ ("the openings would be lost: in this format the edge is closed");
  if (loss == NULL && !mw_ends_are_inferred (maze, mw_ends_use_centre))
    return _ ("the ends would change: in this format the way is from the bottom-left room to the centre");
  return loss;
}
