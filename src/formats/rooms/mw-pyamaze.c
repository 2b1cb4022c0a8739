/* The format `pyamaze`: a line `"(row, column)",E,W,N,S` for each room. It counts from 1, and 1 is open. */

#include "formats/rooms/mw-rooms.h"
#include "solvers/mw-solvers.h"

/* A title may stand above the header. */
#define SURVEYED_LINES 5

static const MwRoomLine room_line = { "( # # ) # # # #",
                                      { MW_EAST_WALL, MW_WEST_WALL, MW_NORTH_WALL, MW_SOUTH_WALL },
                                      0 };

static gboolean
is_header (const MwLine *line)
{
  return mw_line_match (line, "cell e w n s", NULL, NULL);
}

static gboolean
read_room (const MwLine *line, MwCoordinates *place, guint *walls)
{
  if (!mw_room_line_read (&room_line, line, place, walls))
    return FALSE;
  *place = (MwCoordinates){ place->row - 1, place->column - 1 };
  return TRUE;
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  MwLine line;

  for (int i = 0; i < SURVEYED_LINES && mw_preview_next_filled (&preview, &line); i++)
    if (is_header (&line) || read_room (&line, &(MwCoordinates){ 0 }, &(guint){ 0 }))
      return TRUE;
  return FALSE;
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
      else if (mw_line_match (&line, "(*", NULL, NULL))
        mw_diagnostics_error (reader->diagnostics, &line, 0,
                              _ ("this room is garbled: expected “%s”, where each wall is 0 or 1"),
                              "(row, column),E,W,N,S");
      else if (!is_header (&line))
        mw_reader_skip (reader, &line);
    }
  if (!mw_room_list_build (&list, reader, &draft))
    return;
  mw_room_list_respell_flags (&list, reader, &room_line);
  mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_use_corner_rooms);
}

const MwFormat mw_format_pyamaze = {
  .id = "pyamaze",
  .title = N_ ("a list of rooms from pyamaze"),
  .guide = N_ ("A line for each room, with 1 for an open side. The way is from the bottom-right room to the "
               "top-left one."),
  .example = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0",
  .extension = "csv",
  .wall_title = N_ ("listed for each room"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .recognition = MW_BY_HEADER,
  .detect = detect,
  .read = read_file,
};
