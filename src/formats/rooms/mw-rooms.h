/* What the formats share that list the walls of each room. */
#pragma once

#include "formats/common/mw-respelling.h"

/* The bits are those of a .maz file. */
typedef enum
{
  MW_NORTH_WALL = 1,
  MW_EAST_WALL = 2,
  MW_SOUTH_WALL = 4,
  MW_WEST_WALL = 8,
  MW_ALL_WALLS = 15
} MwWalls;

#define MW_MAX_ROOMS_A_SIDE ((MW_MAX_SIDE - 1) / 2)

typedef struct
{
  guint16 row;
  guint16 column;
  guint8 walls;
  guint32 offset; /* in the text, of where it is written */
} MwRoom;

typedef struct
{
  MwPreview text; /* empty for a binary file */
  GArray *rooms;  /* of MwRoom, in any order */
  int rows;
  int columns;
} MwRoomList;

MwRoomList mw_room_list_new (MwPreview text);
void mw_room_list_clear (MwRoomList *list);

/* Adds the room that is written at @at. Reports one that is past the limit. */
void mw_room_list_add (MwRoomList *list, MwReader *reader, MwCoordinates place, guint walls, const char *at);

/* For the formats that count rows from the bottom. */
void mw_room_list_turn_over (MwRoomList *list);

/* Makes the grid of @draft. Fails, and reports why, unless each room is there once and agrees with the next.
 */
gboolean mw_room_list_build (const MwRoomList *list, MwReader *reader, MwDraft *draft);

/* Whether @room has other walls in the @edited maze, and which. */
gboolean mw_room_is_edited (const MwRoom *room, const MwMaze *edited, guint *walls);

/* How a line gives a room: by two numbers, and then a flag of 0 or 1 for each of four sides. */
typedef struct
{
  const char *pattern; /* for mw_line_match() */
  MwWalls sides[4];
  int wall; /* the flag that means one */
} MwRoomLine;

/* Gives the two numbers as they stand, in @place. */
gboolean mw_room_line_read (const MwRoomLine *kind, const MwLine *line, MwCoordinates *place, guint *walls);

/* Puts the changes into the flags of such lines. */
void mw_room_list_respell_flags (const MwRoomList *list, const MwReader *reader, const MwRoomLine *kind);

/* The walls that a micromouse would find round a room of @grid: the edge is always closed. */
guint mw_rooms_get_contest_walls (const MwGrid *grid, int row, int column);

/* What a format would lose of @maze that has rooms, a closed edge, and the ends of a contest. */
const char *mw_rooms_find_contest_loss (const MwMaze *maze);

/* The rooms on a side of a .maz file of @count bytes, or 0 if there is no such file. */
static inline guint
mw_maz_get_side (gsize count)
{
  return count == 256 ? 16 : count == 1024 ? 32 : 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRoomList, mw_room_list_clear)
