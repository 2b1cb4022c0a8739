/* The cell (2, 1) may count from 0 or from 1, give the row or the column first, and name a room or a cell,
 * and the list may run in either direction. Each combination is one reading. The first cell of the list rules
 * out most of them, since it must be at or beside an end, and the rest are all followed. */
#include "answers/readings/mw-cell-reading.h"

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

static MwPlace
locate (const MwRouteReading *reading, const MwCellEvent *cell)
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
choose_way (MwRouteReading *reading, guint way, const MwCellEvent *cell)
{
  MwWalk *walk = &reading->walk;
  const MwAnswerOptions *options = walk->key->options;

  walk->base = options->base < 0 ? (way & FROM_1) != 0 : options->base;
  walk->names_rooms = (way & ROOMS) != 0;
  walk->stride = way & ROOMS ? 2 : 1;
  reading->is_xy = options->xy || way & SWAPPED;
  reading->is_numbered = (way & NUMBERED) != 0;
  reading->is_upward = (way & UPWARD) != 0;
  reading->rarity = __builtin_popcount (way & ~(FROM_1 | ROOMS));
  return way == 0
         || !(options->exact || (way & FROM_1 && options->base >= 0)
              || (way & ROOMS && !walk->key->maze.has_rooms)
              || (way & SWAPPED && (options->xy || cell->is_labelled)) || (way & NUMBERED && cell->count < 3)
              || (way & UPWARD && !reading->is_xy));
}

/* Whether @place names @end. A room stands for an opening in its wall. */
static gboolean
names (const MwWalk *walk, MwPlace place, MwCell end)
{
  const MwGrid *grid = walk->key->maze.grid;
  MwPosition at = mw_grid_position (grid, walk->names_rooms ? mw_grid_get_room_cell (grid, end) : end);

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
    if (mw_maze_is_goal (&walk->key->maze, mw_grid_step (grid, cell, way))
        && names (walk, place, mw_grid_step (grid, cell, way)))
      return mw_grid_step (grid, cell, way);
  return mw_maze_is_goal (&walk->key->maze, cell) ? cell : MW_NO_CELL;
}

gboolean
mw_cell_can_begin (MwKey *key, const MwCellEvent *cell, gboolean or_goal)
{
  MwRouteReading reading = mw_route_reading_new (key, MW_KIND_CELLS, 0);

  /* Only micromice count from the bottom so often that it may part a list in two. */
  for (guint way = 0; way < N_WAYS; way++)
    if ((way & (UPWARD | ROOMS)) != UPWARD && choose_way (&reading, way, cell)
        && (names (&reading.walk, locate (&reading, cell), key->maze.start)
            || (or_goal && find_goal (&reading.walk, locate (&reading, cell)) != MW_NO_CELL)))
      return TRUE;
  return FALSE;
}

/* A list of the cells between the two ends may run backwards too. It then begins next to a goal. */
static void
add_from_before_goal (GArray *readings, MwRouteReading reading, MwPlace place)
{
  const MwMaze *maze = &reading.walk.key->maze;
  gsize count;
  const MwCell *goal = mw_maze_get_goals (maze, &count);

  if (count != 1 || mw_walk_find_move (&reading.walk, *goal, place) == MW_N_DIRECTIONS)
    return;
  reading.walk.is_reversed = reading.omits_goal = TRUE;
  reading.walk.cell = *goal;
  reading.rarity++;
  g_array_append_val (readings, reading);
}

void
mw_cell_readings_add (GArray *readings, MwKey *key, const MwEvent *event)
{
  for (guint way = 0; way < N_WAYS; way++)
    {
      MwRouteReading reading = mw_route_reading_new (key, MW_KIND_CELLS, event->line);

      if (!choose_way (&reading, way, &event->cell))
        continue;

      MwPlace place = locate (&reading, &event->cell);
      MwCell goal = find_goal (&reading.walk, place);
      gboolean is_start = names (&reading.walk, place, key->maze.start);

      reading.walk.is_reversed = !is_start && goal != MW_NO_CELL;
      reading.walk.cell = reading.walk.is_reversed ? goal : key->maze.start;
      reading.omits_start = !is_start && goal == MW_NO_CELL;
      reading.rarity += reading.omits_start;
      if (!reading.omits_start
          || (!key->options->exact
              && mw_walk_find_move (&reading.walk, key->maze.start, place) != MW_N_DIRECTIONS))
        g_array_append_val (readings, reading);
      if (reading.omits_start && !key->options->exact)
        add_from_before_goal (readings, reading, place);
    }
  if (readings->len > 0)
    return;

  MwRouteReading reading = mw_route_reading_new (key, MW_KIND_CELLS, event->line);
  choose_way (&reading, 0, &event->cell);

  MwPosition start = mw_walk_name_cell (&reading.walk, key->maze.start);
  MwPlace place = locate (&reading, &event->cell);

  reading.walk.claimed = place;
  mw_finding_fail (
      &reading.walk.finding, MW_VERDICT_WRONG, (MwFault){ .line = event->line, .cell = key->maze.start },
      _ ("it begins at row %lld, column %lld, but the start is row %d, column %d, counted from %d"),
      (long long) place.row + reading.walk.base, (long long) place.column + reading.walk.base, start.row,
      start.column, reading.walk.base);
  reading.walk.has_begun = reading.begins_elsewhere = TRUE;
  g_array_append_val (readings, reading);
}

/* Holds a direction that was @said against the move that it would be meant for under @meaning. */
static void
compare (MwRouteReading *reading, MwMeant meaning, MwDirection said, MwDirection move)
{
  MwWalk *walk = &reading->walk;
  gboolean may_be_true = FALSE;

  if (said == MW_N_DIRECTIONS || move == MW_N_DIRECTIONS)
    return;
  reading->is_refuted[meaning] |= said != move;
  reading->is_opposite_refuted[meaning] |= said != mw_direction_opposite (move);
  for (MwMeant other = 0; other < MW_N_MEANT; other++)
    may_be_true |= !reading->is_refuted[other] || (walk->is_reversed && !reading->is_opposite_refuted[other]);
  if (may_be_true || mw_finding_has_fault (&walk->finding))
    return;
  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG,
                   (MwFault){ .line = walk->line, .move = walk->number, .cell = walk->cell },
                   _ ("move %llu goes %s, but the direction beside it says %s"), walk->number,
                   mw_direction_get_name (move), mw_direction_get_name (said));
  walk->is_search = FALSE;
  walk->has_jumped = TRUE;
}

void
mw_cell_reading_follow (MwRouteReading *reading, const MwCellEvent *cell, MwMoveRole role)
{
  MwWalk *walk = &reading->walk;
  MwPlace place = locate (reading, cell);
  MwCount number = walk->number;

  if (role == MW_ROLE_BACK && !mw_walk_has_arrived (walk))
    mw_walk_back_up (walk, cell->count > 0 ? &place : NULL);
  else if (role == MW_ROLE_STEP
           || (role == MW_ROLE_ARRIVAL
               && (walk->back_line != 0 || mw_walk_find_move (walk, walk->cell, place) != MW_N_DIRECTIONS)))
    mw_walk_go_to (walk, place);

  /* The textbooks add the direction onward as a number, clockwise from north. */
  reading->onward = cell->count == 3 && !reading->is_numbered
                        ? MIN ((guint) cell->numbers[2], MW_N_DIRECTIONS)
                        : MW_N_DIRECTIONS;
  if (walk->number == number)
    return;
  compare (reading, MW_MEANS_MOVE_AFTER, reading->said[1], walk->heading);
  compare (reading, MW_MEANS_MOVE_BETWEEN, reading->said[0], walk->heading);
  reading->said[1] = reading->said[0];
  reading->said[0] = MW_N_DIRECTIONS;
}

void
mw_cell_reading_check (MwRouteReading *reading, const MwDirectionEvent *move)
{
  /* It belongs to the cell on its own line, so not to a move that has nothing to do with that. */
  MwMeant remote = move->follows_cell ? MW_MEANS_MOVE_AFTER : MW_MEANS_MOVE_BEFORE;

  reading->is_refuted[remote] = TRUE;
  reading->is_opposite_refuted[remote] = TRUE;
  reading->said[0] = move->direction;
  compare (reading, MW_MEANS_MOVE_BEFORE, move->direction, reading->walk.heading);
}

void
mw_cell_reading_end (MwRouteReading *reading)
{
  MwWalk *walk = &reading->walk;
  MwPlace start = mw_place_of (walk->key->maze.grid, walk->key->maze.start);
  MwDirection last = mw_walk_find_end (walk);

  if (reading->omits_goal && mw_walk_has_arrived (walk) && !walk->key->options->omits_goal)
    mw_finding_fail (&walk->finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = walk->line },
                     _ ("it runs back to the start from a cell next to the goal; if that will do, say so "
                        "with --omits-goal"));
  if (!mw_walk_begin (walk) || mw_walk_is_at_end (walk))
    return;

  /* Who follows parents back from the goal often stops before the start, which has none. */
  if (walk->is_reversed && mw_walk_find_move (walk, walk->cell, start) != MW_N_DIRECTIONS)
    {
      reading->omits_start = !names (walk, walk->claimed, walk->key->maze.start);
      mw_walk_go_to (walk, start);
    }
  /* Who leaves out the start may list only the cells between the two ends. */
  else if (last != MW_N_DIRECTIONS && !mw_walk_leave_last_room (walk)
           && (last == reading->onward || (reading->omits_start && !walk->is_reversed && walk->number > 1)
               || (last == reading->said[0] && !reading->is_refuted[MW_MEANS_MOVE_BETWEEN])))
    mw_walk_move (walk, last);
}
