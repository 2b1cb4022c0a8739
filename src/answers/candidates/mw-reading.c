#include "answers/candidates/mw-reading.h"

#include "core/mw-position.h"

/* Each way to read cells is a set of these. */
enum
{
  FROM_1 = 1 << 0,
  ROOMS = 1 << 1,
  SWAPPED = 1 << 2,
  NUMBERED = 1 << 3,
  UPWARD = 1 << 4,
  N_WAYS = 1 << 5,
};

#define ALL_DOUBTS 077u
#define FORWARD_DOUBTS 07u

static MwReading
new_reading (MwKey *key, MwKind kind, guint64 line)
{
  MwReading reading = { mw_walk_new (key, kind), .said = { MW_N_DIRECTIONS, MW_N_DIRECTIONS },
                        .onward = MW_N_DIRECTIONS };

  reading.walk.line = line;
  return reading;
}

/* Cells */

static MwPlace
locate (const MwReading *reading, const MwCellEvent *cell)
{
  const MwWalk *walk = &reading->walk;
  const gint32 *numbers = cell->numbers + (reading->is_numbered && cell->count == 3);
  gboolean is_xy = reading->is_xy && !cell->is_labelled;
  MwPlace place = { numbers[is_xy] - walk->base, numbers[!is_xy] - walk->base };

  place = walk->names_rooms ? (MwPlace){ 2 * place.row + 1, 2 * place.column + 1 } : place;
  place.row = reading->is_upward ? walk->key->maze.grid->rows - 1 - place.row : place.row;
  return place;
}

/* Sets @reading up for one way. Returns FALSE if the options or the maze rule that out. */
static gboolean
choose_way (MwReading *reading, guint way, const MwCellEvent *cell)
{
  MwWalk *walk = &reading->walk;
  const MwAnswerOptions *options = walk->key->options;

  walk->base = options->base < 0 ? (way & FROM_1) != 0 : options->base;
  walk->names_rooms = (way & ROOMS) != 0;
  walk->stride = way & ROOMS ? 2 : 1;
  reading->is_xy = options->xy || way & SWAPPED;
  reading->is_numbered = (way & NUMBERED) != 0;
  reading->is_upward = (way & UPWARD) != 0;
  reading->oddity = __builtin_popcount (way & ~(FROM_1 | ROOMS));
  return way == 0
         || !(options->exact || (way & FROM_1 && options->base >= 0)
              || (way & ROOMS && !walk->key->maze.has_rooms)
              || (way & SWAPPED && (options->xy || cell->is_labelled)) || (way & NUMBERED && cell->count < 3)
              || (way & UPWARD && !(way & ROOMS && reading->is_xy)));
}

/* Whether @place names @end. A room stands for an opening in its wall. */
static gboolean
names (const MwWalk *walk, MwPlace place, MwCell end)
{
  const MwGrid *grid = walk->key->maze.grid;
  MwPosition at = mw_grid_position (grid, end), room = mw_position_to_room (grid, at);

  at = walk->names_rooms ? (MwPosition){ 2 * room.row + 1, 2 * room.column + 1 } : at;
  return place.row == at.row && place.column == at.column;
}

static MwCell
find_goal (const MwWalk *walk, MwPlace place)
{
  const MwGrid *grid = walk->key->maze.grid;

  if (!mw_grid_contains (grid, place.row, place.column) || walk->key->options->exact)
    return MW_NO_CELL;

  MwCell cell = mw_grid_cell (grid, (int) place.row, (int) place.column);
  for (MwDirection way = 0; way < MW_N_DIRECTIONS && !mw_maze_is_goal (&walk->key->maze, cell); way += 2)
    if (mw_maze_is_goal (&walk->key->maze, cell + grid->offsets[way])
        && names (walk, place, cell + grid->offsets[way]))
      return cell + grid->offsets[way];
  return mw_maze_is_goal (&walk->key->maze, cell) ? cell : MW_NO_CELL;
}

gboolean
mw_readings_can_begin (MwKey *key, const MwCellEvent *cell, gboolean or_goal)
{
  MwReading reading = new_reading (key, MW_KIND_CELLS, 0);

  for (guint way = 0; way < N_WAYS; way++)
    if (choose_way (&reading, way, cell)
        && (names (&reading.walk, locate (&reading, cell), key->maze.start)
            || (or_goal && find_goal (&reading.walk, locate (&reading, cell)) != MW_NO_CELL)))
      return TRUE;
  return FALSE;
}

static void
add_for_cells (GArray *readings, MwKey *key, const MwEvent *event)
{
  for (guint way = 0; way < N_WAYS; way++)
    {
      MwReading reading = new_reading (key, MW_KIND_CELLS, event->line);

      if (!choose_way (&reading, way, &event->cell))
        continue;

      MwPlace place = locate (&reading, &event->cell);
      MwCell goal = find_goal (&reading.walk, place);
      gboolean is_start = names (&reading.walk, place, key->maze.start);

      reading.walk.is_reversed = !is_start && goal != MW_NO_CELL;
      reading.walk.cell = reading.walk.is_reversed ? goal : key->maze.start;
      reading.omits_start = !is_start && goal == MW_NO_CELL;
      reading.oddity += reading.omits_start;
      if (!reading.omits_start
          || (!key->options->exact
              && mw_walk_find_move (&reading.walk, key->maze.start, place) != MW_N_DIRECTIONS))
        g_array_append_val (readings, reading);
    }
  if (readings->len > 0)
    return;

  MwReading reading = new_reading (key, MW_KIND_CELLS, event->line);
  choose_way (&reading, 0, &event->cell);

  MwPosition start = mw_walk_name_cell (&reading.walk, key->maze.start);
  MwPlace place = reading.walk.ghost = locate (&reading, &event->cell);
  mw_finding_fail (
      &reading.walk.finding, MW_VERDICT_WRONG, (MwFault){ .line = event->line, .cell = key->maze.start },
      _ ("it begins at row %lld, column %lld, but the start is row %d, column %d, counted from %d"),
      (long long) place.row + reading.walk.base, (long long) place.column + reading.walk.base, start.row,
      start.column, reading.walk.base);
  reading.walk.has_begun = TRUE;
  g_array_append_val (readings, reading);
}

/* Holds a direction that was @said against the move that it would be meant for under @meaning. */
static void
compare (MwReading *reading, guint meaning, MwDirection said, MwDirection move)
{
  MwWalk *walk = &reading->walk;
  guint all = walk->is_reversed ? ALL_DOUBTS : FORWARD_DOUBTS;

  if (said == MW_N_DIRECTIONS || move == MW_N_DIRECTIONS)
    return;
  reading->doubts |= ((guint) (said != move) | (guint) (said != mw_direction_opposite (move)) << 3)
                     << meaning;
  if ((reading->doubts & all) != all || mw_finding_has_fault (&walk->finding))
    return;
  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG,
                   (MwFault){ .line = walk->line, .move = walk->number, .cell = walk->cell },
                   _ ("move %llu goes %s, but the direction beside it says %s"), walk->number,
                   mw_direction_get_name (move), mw_direction_get_name (said));
  walk->is_search = FALSE;
  walk->has_jumped = TRUE;
}

static void
follow_cell (MwReading *reading, const MwCellEvent *cell)
{
  MwWalk *walk = &reading->walk;
  MwPlace place = locate (reading, cell);
  MwCount number = walk->number;

  if (cell->role == MW_ROLE_BACK && !mw_walk_has_arrived (walk))
    mw_walk_back_up (walk, cell->count > 0 ? &place : NULL);
  else if (cell->role == MW_ROLE_STEP
           || (cell->role == MW_ROLE_ARRIVAL
               && (walk->is_backing || mw_walk_find_move (walk, walk->cell, place) != MW_N_DIRECTIONS)))
    mw_walk_go_to (walk, place);

  /* The textbooks add the direction onward as a number, clockwise from north. */
  reading->onward = cell->count == 3 && !reading->is_numbered
                        ? MIN ((guint) cell->numbers[2], MW_N_DIRECTIONS)
                        : MW_N_DIRECTIONS;
  if (walk->number == number)
    return;
  compare (reading, 2, reading->said[1], walk->heading);
  compare (reading, 0, reading->said[0], walk->heading);
  reading->said[1] = reading->said[0];
  reading->said[0] = MW_N_DIRECTIONS;
}

/* Directions */

static void
add_for_directions (GArray *readings, MwKey *key, guint64 line, MwKind kind, int turns)
{
  const MwMaze *maze = &key->maze;
  MwDirection way_out = mw_maze_find_way_out (maze, maze->start);
  MwDirection inward = way_out != MW_N_DIRECTIONS ? mw_direction_opposite (way_out) : MW_NORTH;

  /* Among rooms, a move goes from room to room, perhaps from behind the entrance; or from cell to cell. */
  for (int way = 0; way < (maze->has_rooms ? 3 : 1); way++)
    for (int ignores = 0; ignores < 2; ignores++)
      {
        MwReading reading = new_reading (key, kind, line);

        reading.walk.stride = maze->has_rooms && way < 2 ? 2 : 1;
        reading.walk.is_reversed = kind == MW_KIND_COMPASS && turns > 0;
        reading.walk.cell = reading.walk.is_reversed ? *mw_maze_get_goals (maze, &(gsize){ 0 }) : maze->start;
        reading.facing = reading.first_facing = key->options->facing != MW_N_DIRECTIONS
                                                    ? key->options->facing
                                                    : mw_direction_turn (inward, 2 * turns);
        reading.ignores_loose_counts = !ignores;
        reading.oddity = (way == 2) + 2 * (turns > 0);
        if (way == 1 && (way_out == MW_N_DIRECTIONS || reading.walk.is_reversed))
          continue;
        if (way == 1)
          mw_walk_extend (&reading.walk, inward);
        g_array_append_val (readings, reading);
      }
}

static gboolean
follow_direction (MwReading *reading, const MwDirectionEvent *move)
{
  MwWalk *walk = &reading->walk;
  const MwGrid *grid = walk->key->maze.grid;
  gint32 count = move->is_count_loose && reading->ignores_loose_counts ? 1 : move->count;
  MwDirection direction = move->direction;

  if (walk->finding.kind == MW_KIND_TURNS && move->can_be_turn)
    {
      reading->facing = mw_direction_turn (reading->facing, (direction == MW_EAST ? 2 : -2) * (count % 4));
      return TRUE;
    }
  if (walk->finding.kind == MW_KIND_TURNS && direction != MW_N_DIRECTIONS)
    {
      reading->facing = direction;
      return move->is_turn || walk->key->options->kind == MW_KIND_TURNS;
    }
  if (walk->finding.kind == MW_KIND_COMPASS && (direction == MW_N_DIRECTIONS || move->is_turn))
    return move->is_turn || walk->key->options->kind == MW_KIND_COMPASS;

  /* No count can matter beyond the edge of the maze. */
  direction = direction == MW_N_DIRECTIONS ? reading->facing : direction;
  for (count = MIN (count, MAX (grid->rows, grid->columns));
       count > 0 && (count == 1 || mw_walk_begin (walk) || count < 16); count--)
    if (move->is_pair && walk->key->maze.rule == MW_RULE_4)
      {
        mw_walk_move (walk, mw_direction_of (mw_direction_rows (direction), 0));
        mw_walk_move (walk, mw_direction_of (0, mw_direction_columns (direction)));
      }
    else
      mw_walk_move (walk, direction);
  return TRUE;
}

void
mw_readings_add (GArray *readings, MwKey *key, const MwEvent *event)
{
  MwKind kind = key->options->kind;

  if (event->type == MW_EVENT_CELL)
    {
      add_for_cells (readings, key, event);
      return;
    }
  for (int reversed = 0; kind != MW_KIND_TURNS && reversed <= (mw_maze_count_goals (&key->maze) == 1);
       reversed++)
    add_for_directions (readings, key, event->line, MW_KIND_COMPASS, reversed);
  for (int turns = 0; kind != MW_KIND_COMPASS && turns < (key->options->facing == MW_N_DIRECTIONS ? 4 : 1);
       turns++)
    add_for_directions (readings, key, event->line, MW_KIND_TURNS, turns);
}

gboolean
mw_reading_follow (MwReading *reading, const MwEvent *event)
{
  reading->walk.line =
      event->type == MW_EVENT_CELL && event->cell.count == 0 ? reading->walk.line : event->line;
  if (event->type == MW_EVENT_CELL)
    follow_cell (reading, &event->cell);
  else if (!event->move.is_beside_cell)
    return follow_direction (reading, &event->move);
  else
    {
      reading->doubts |= 011u << (event->move.follows_cell ? 2 : 1);
      compare (reading, 1, reading->said[0] = event->move.direction, reading->walk.heading);
    }
  return TRUE;
}

void
mw_reading_end (MwReading *reading)
{
  MwWalk *walk = &reading->walk;
  const MwGrid *grid = walk->key->maze.grid;
  MwDirection last = mw_walk_find_end (walk);

  if (!mw_walk_begin (walk) || mw_walk_is_at_end (walk))
    return;

  /* Who follows parents back from the goal often stops before the start, which has none. */
  if (walk->is_reversed && walk->finding.kind == MW_KIND_CELLS
      && mw_walk_find_move (walk, walk->cell, mw_place_of (grid, walk->key->maze.start)) != MW_N_DIRECTIONS)
    {
      reading->omits_start = !names (walk, walk->ghost, walk->key->maze.start);
      mw_walk_go_to (walk, mw_place_of (grid, walk->key->maze.start));
    }
  else if (last == MW_N_DIRECTIONS)
    return;
  else if (walk->stride == 2
           && mw_grid_is_on_edge (grid, mw_grid_position (grid, walk->cell + grid->offsets[last])))
    mw_walk_extend (walk, last);
  else if (last == reading->onward || (last == reading->said[0] && (reading->doubts & 1) == 0))
    mw_walk_move (walk, last);
}

char *
mw_reading_describe (const MwReading *reading)
{
  const MwWalk *walk = &reading->walk;
  gboolean has_cells = walk->finding.kind == MW_KIND_CELLS;
  g_autofree char *facing =
      g_strdup_printf (_ ("facing %s at first"), mw_direction_get_name (reading->first_facing));
  const char *parts[] = {
    !has_cells        ? NULL
    : walk->base == 0 ? _ ("counting from 0")
                      : _ ("counting from 1"),
    !has_cells       ? NULL
    : reading->is_xy ? _ ("columns first")
                     : _ ("rows first"),
    reading->is_upward ? _ ("rows from the bottom") : NULL,
    reading->is_numbered ? _ ("each cell after its number") : NULL,
    walk->finding.kind == MW_KIND_TURNS ? facing : NULL,
    walk->stride == 2 ? _ ("from room to room")
    : has_cells       ? NULL
                      : _ ("from cell to cell"),
    walk->is_reversed ? _ ("from the goal back to the start") : NULL,
    reading->omits_start ? _ ("the start left out") : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", parts[i]);
  return g_string_free (text, FALSE);
}
