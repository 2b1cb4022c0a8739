/* People differ on whether true is a wall or a way, and on which way their lists and their axes run. The
 * rooms themselves tell: walls run round the edge, and neighbours agree about the wall between them. */

#include "formats/rooms/mw-room-objects.h"

#include "formats/readings/mw-placings.h"
#include "formats/rooms/mw-rooms.h"

/* In the order of the bits of MwWalls. */
#define SIDES "nesw"

typedef struct
{
  const MwFact *sides[4];
  MwCoordinates place; /* as it says itself, or else as it stands in its lists */
  gboolean is_placed;
  MwMeaning end; /* if it says that it is one */
} Object;

typedef enum
{
  TRANSPOSED = 1,
  UPSIDE_DOWN = 2,
  TRUE_IS_OPEN = 4,
  N_WAYS = 8
} Way;

typedef struct
{
  GArray *objects; /* of Object */
  MwCoordinates first;
  MwCoordinates size;
} Rooms;

static void
add_if_room (GArray *objects, const Object *object)
{
  if (object->sides[0] != NULL && object->sides[1] != NULL && object->sides[2] != NULL
      && object->sides[3] != NULL)
    g_array_append_vals (objects, object, 1);
}

static GArray *
find_objects (const GArray *facts, gint64 *width)
{
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (Object));
  const char *item = NULL;
  Object object = { 0 };

  for (guint i = 0; i < facts->len; i++)
    {
      const MwFact *fact = &g_array_index (facts, MwFact, i);
      MwNameRole role = mw_symbol_is_number (fact->symbol) && !fact->is_remark
                            ? mw_convention_read_name (fact->name)
                            : (MwNameRole){ 0 };

      if (role.is_size && (g_ascii_tolower (*fact->name) == 'w' || g_ascii_tolower (*fact->name) == 'c'))
        *width = fact->symbol;
      if (fact->item == NULL)
        continue;
      if (fact->item != item)
        {
          add_if_room (objects, &object);
          object = (Object){ 0 };
          item = fact->item;
        }
      if (role.side != 0 && fact->symbol <= 1)
        object.sides[strchr (SIDES, role.side) - SIDES] = fact;
      else if (mw_meaning_is_end (role.meaning) && role.axis == 0 && fact->symbol == 1)
        object.end = role.meaning;
      else if (role.axis != 0)
        *(role.axis == 'r' || role.axis == 'y' ? &object.place.row : &object.place.column) = fact->symbol;
      object.is_placed |= role.side == 0 && role.axis != 0;
    }
  add_if_room (objects, &object);
  return objects;
}

/* Each list is a row, unless there is only one list and the file gives a @width. */
static void
place_objects (Rooms *rooms, gint64 width)
{
  Object *all = (Object *) rooms->objects->data;
  gboolean is_one_list = all[0].sides[0]->list == all[rooms->objects->len - 1].sides[0]->list;
  MwCoordinates next = { 0, 0 }, last = { 0, 0 };

  rooms->first = (MwCoordinates){ G_MAXINT, G_MAXINT };
  for (guint i = 0; i < rooms->objects->len; i++, next.column++)
    {
      if (i > 0 && (is_one_list ? next.column == width : all[i].sides[0]->list != all[i - 1].sides[0]->list))
        next = (MwCoordinates){ next.row + 1, 0 };
      all[i].place = all[i].is_placed ? all[i].place : next;
      rooms->first = (MwCoordinates){ MIN (rooms->first.row, all[i].place.row),
                                      MIN (rooms->first.column, all[i].place.column) };
      last = (MwCoordinates){ MAX (last.row, all[i].place.row), MAX (last.column, all[i].place.column) };
    }
  rooms->size = (MwCoordinates){ last.row - rooms->first.row + 1, last.column - rooms->first.column + 1 };
}

static MwCoordinates
get_size (const Rooms *rooms, Way way)
{
  return way & TRANSPOSED ? (MwCoordinates){ rooms->size.column, rooms->size.row } : rooms->size;
}

static MwCoordinates
turn (const Rooms *rooms, MwCoordinates place, Way way)
{
  MwCoordinates at = { place.row - rooms->first.row, place.column - rooms->first.column };

  at = way & TRANSPOSED ? (MwCoordinates){ at.column, at.row } : at;
  return (MwCoordinates){ way & UPSIDE_DOWN ? get_size (rooms, way).row - 1 - at.row : at.row, at.column };
}

static guint
get_walls (const Object *object, Way way)
{
  guint walls = 0;

  for (int side = 0; side < 4; side++)
    walls |= object->sides[side]->symbol << side;
  return way & TRUE_IS_OPEN ? walls ^ MW_ALL_WALLS : walls;
}

/* The way in which the most rooms on the edge have a wall on the outside. */
static Way
choose_way (const Rooms *rooms)
{
  Way best = 0;
  int most = 0;

  for (Way way = 0; way < N_WAYS; way++)
    {
      MwCoordinates size = get_size (rooms, way);
      int count = 0;

      for (guint i = 0; i < rooms->objects->len; i++)
        {
          const Object *object = &g_array_index (rooms->objects, Object, i);
          MwCoordinates at = turn (rooms, object->place, way);
          guint outside = (at.row == 0) * MW_NORTH_WALL | (at.column == size.column - 1) * MW_EAST_WALL
                          | (at.row == size.row - 1) * MW_SOUTH_WALL | (at.column == 0) * MW_WEST_WALL;

          count += __builtin_popcount (outside & get_walls (object, way));
        }
      best = count > most ? way : best;
      most = MAX (most, count);
    }
  return best;
}

static void
respell (const MwReader *reader, const Rooms *rooms, const MwRoomList *list, Way way)
{
  for (guint i = 0, walls; mw_reader_get_edited (reader) != NULL && i < list->rooms->len; i++)
    for (int side = 0; side < 4
                       && mw_room_is_edited (&g_array_index (list->rooms, MwRoom, i),
                                             mw_reader_get_edited (reader), &walls);
         side++)
      {
        static const char *const words[][2] = { { "0", "1" }, { "false", "true" }, { "False", "True" } };
        const MwFact *fact = g_array_index (rooms->objects, Object, i).sides[side];
        int style = g_ascii_isupper (*fact->line.text) ? 2 : g_ascii_islower (*fact->line.text);

        mw_reader_replace (reader, &fact->line, 0, fact->length,
                           words[style][(walls >> side & 1) != ((way & TRUE_IS_OPEN) != 0)]);
      }
}

static void
set_end (MwDraft *draft, MwMeaning end, MwCoordinates room)
{
  MwCell cell = mw_grid_cell (draft->maze.grid, 2 * (int) room.row + 1, 2 * (int) room.column + 1);

  if (end == MW_MEANING_START)
    draft->maze.start = cell;
  else
    mw_maze_set_goals (&draft->maze, &cell, 1);
  *(end == MW_MEANING_START ? &draft->origins.start : &draft->origins.goal) = MW_ORIGIN_HEADER;
}

/* The ends count rooms, along the same axes as the rooms do. */
static void
place_ends (MwReader *reader, const Rooms *rooms, Way way, GArray *facts, MwDraft *draft)
{
  MwTable table = { .columns = MW_MAX_SIDE, .facts = facts };
  g_autoptr (GArray) placings = mw_placings_list (&table, FALSE);
  const MwPlacing *placing = &g_array_index (placings, MwPlacing, 0);

  for (guint i = 0; i < placing->ends->len; i++)
    {
      const MwGivenEnd *end = mw_placing_get_end (placing, i);
      MwPosition given = mw_placing_locate (placing, end);
      gboolean follows_lists = g_array_index (rooms->objects, Object, 0).is_placed
                               || !(end->is_in_order || placing->is_column_first);
      MwCoordinates at =
          turn (rooms, (MwCoordinates){ given.row, given.column }, follows_lists ? way : way & UPSIDE_DOWN);

      if (!mw_grid_contains (draft->maze.grid, 2 * at.row + 1, 2 * at.column + 1))
        mw_diagnostics_error (reader->diagnostics, &end->numbers[0]->line, 0,
                              _ ("this room is outside the maze"));
      else
        set_end (draft, end->meaning, at);
    }
  for (guint i = 0; i < rooms->objects->len; i++)
    {
      const Object *object = &g_array_index (rooms->objects, Object, i);

      if (object->end != MW_MEANING_UNKNOWN)
        set_end (draft, object->end, turn (rooms, object->place, way));
    }
}

gboolean
mw_room_objects_read (MwReader *reader, GArray *facts, MwPreview text)
{
  g_return_val_if_fail (reader != NULL && facts != NULL, FALSE);

  gint64 width = 0;
  g_autoptr (GArray) objects = find_objects (facts, &width);
  g_auto (MwRoomList) list = mw_room_list_new (text);
  g_auto (MwDraft) draft = { 0 };
  Rooms rooms = { objects };

  if (objects->len < 2)
    return FALSE;
  place_objects (&rooms, width);

  Way way = choose_way (&rooms);
  for (guint i = 0; i < objects->len && !mw_reader_has_said_enough (reader); i++)
    {
      const Object *object = &g_array_index (objects, Object, i);

      mw_room_list_add (&list, reader, turn (&rooms, object->place, way), get_walls (object, way),
                        object->sides[0]->item);
    }
  if (!mw_room_list_build (&list, reader, &draft))
    return TRUE;
  respell (reader, &rooms, &list, way);
  place_ends (reader, &rooms, way, facts, &draft);
  reader->file->wall_name = g_strdup (way & TRUE_IS_OPEN ? "false" : "true");
  mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_infer_for_rooms);
  return TRUE;
}
