/* The walk stands on a cell, and keeps the trail that led there. Each move of the answer is tried against the
 * maze, and the first that is not allowed becomes the fault. An answer may also back out of a dead end, with
 * or without saying so, and then the trail is retraced. */
#include "answers/readings/mw-walk.h"

#include "core/mw-position.h"

/* A script that is wanted is cut off after this many steps, and four for each cell. Any other is only to find
 * a loop in, and is cut off sooner. */
#define SPARE_STEPS (1 << 22)
#define LOOP_STEPS (1 << 18)

MwWalk
mw_walk_new (MwKey *key, MwAnswerKind kind)
{
  return (MwWalk){ .stride = 1,
                   .base = MAX (key->options->base, 0),
                   .key = key,
                   .finding = { .kind = kind, .verdict = MW_VERDICT_VALID },
                   .cell = key->maze.start,
                   .scale = mw_scale_for_maze (&key->maze),
                   .heading = MW_N_DIRECTIONS,
                   .claimed = mw_place_of (key->maze.grid, key->maze.start),
                   .is_search = TRUE };
}

void
mw_walk_clear (MwWalk *walk)
{
  mw_finding_clear (&walk->finding);
  g_clear_pointer (&walk->visited, mw_grid_unref);
  g_clear_pointer (&walk->on_trail, mw_grid_unref);
  mw_buffer_clear (&walk->numbers);
  mw_buffer_clear (&walk->trail);
  mw_buffer_clear (&walk->script);
}

/* The cell at @place if it is open, else MW_NO_CELL. */
static MwCell
find_open (const MwWalk *walk, MwPlace place)
{
  const MwGrid *grid = walk->key->maze.grid;

  return mw_grid_contains (grid, place.row, place.column)
                 && mw_grid_is_open_at (grid, (int) place.row, (int) place.column)
             ? mw_grid_cell (grid, (int) place.row, (int) place.column)
             : MW_NO_CELL;
}

MwPosition
mw_walk_name_cell (const MwWalk *walk, MwCell cell)
{
  MwPosition at = mw_grid_position (walk->key->maze.grid, cell);

  at = walk->names_rooms ? mw_position_to_room (walk->key->maze.grid, at) : at;
  return (MwPosition){ at.row + walk->base, at.column + walk->base };
}

MwDirection
mw_walk_find_direction (const MwWalk *walk, MwPlace from, MwPlace to)
{
  gint64 down = to.row - from.row, across = to.column - from.column;

  return walk->stride == 2 && ABS (down + across) == 2 && down * across == 0
             ? mw_direction_of (down / 2, across / 2)
             : mw_direction_of (down, across);
}

MwDirection
mw_walk_find_move (const MwWalk *walk, MwCell from, MwPlace place)
{
  const MwMaze *maze = &walk->key->maze;
  MwDirection direction = mw_walk_find_direction (walk, mw_place_of (maze->grid, from), place);

  return mw_moves_has (mw_maze_get_moves (maze, from), direction) && find_open (walk, place) != MW_NO_CELL
             ? direction
             : MW_N_DIRECTIONS;
}

static MwScriptStep *
get_top (const MwWalk *walk)
{
  return (MwScriptStep *) ((guint8 *) walk->trail.data + walk->trail.size) - 1;
}

static void
append (MwWalk *walk, MwBuffer *steps)
{
  MwScriptStep *step = mw_buffer_extend (steps, sizeof *step);

  if (step != NULL)
    *step = (MwScriptStep){ walk->cell, (guint32) walk->line };
  else
    mw_finding_abort (&walk->finding, NULL);
}

static void
record (MwWalk *walk)
{
  const MwAnswerOptions *options = walk->key->options;
  gboolean is_wanted = options->keeps_script || options->as.algorithm != NULL;

  if (walk->script.size / sizeof (MwScriptStep)
      >= (is_wanted ? SPARE_STEPS + 4 * mw_grid_get_span (walk->visited) : LOOP_STEPS))
    return;
  append (walk, &walk->script);

  guint32 *number = walk->stride == 2 ? mw_buffer_extend (&walk->numbers, sizeof *number) : NULL;
  if (number != NULL)
    *number = (guint32) walk->number;
}

MwCount
mw_walk_get_number (const MwWalk *walk, gsize index)
{
  if (index >= walk->script.size / sizeof (MwScriptStep))
    return walk->number + 1;
  return index < walk->numbers.size / sizeof (guint32) ? ((const guint32 *) walk->numbers.data)[index]
                                                       : index;
}

static void
stand_on (MwWalk *walk, MwCell cell)
{
  gboolean is_new = !mw_grid_is_open (walk->visited, cell);

  walk->cell = cell;
  walk->claimed = mw_place_of (walk->visited, cell);
  walk->n_visited += is_new;
  walk->n_idle = is_new ? 0 : walk->n_idle + 1;
  mw_grid_set_open (walk->visited, cell, TRUE);
  if (!mw_grid_is_open (walk->on_trail, cell))
    append (walk, &walk->trail);
  else
    for (; get_top (walk)->cell != cell; walk->trail.size -= sizeof (MwScriptStep))
      mw_grid_set_open (walk->on_trail, get_top (walk)->cell, FALSE);
  mw_grid_set_open (walk->on_trail, cell, TRUE);
  record (walk);
}

/* A fault of the move that is being made. */
static MwFault
place_fault (const MwWalk *walk, MwCell cell)
{
  return (MwFault){ .line = walk->line, .move = walk->number, .cell = cell };
}

gboolean
mw_walk_begin (MwWalk *walk)
{
  if (walk->has_begun)
    return !mw_finding_has_fault (&walk->finding);
  walk->has_begun = TRUE;

  const MwGrid *grid = walk->key->maze.grid;
  g_autoptr (GError) error = NULL;
  if ((walk->on_trail = mw_grid_new (grid->rows, grid->columns, &error)) == NULL
      || (walk->visited = mw_grid_new (grid->rows, grid->columns, &error)) == NULL)
    mw_finding_abort (&walk->finding, error);
  else if (!mw_grid_is_open (grid, walk->cell))
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place_fault (walk, walk->cell),
                     _ ("the start is in a wall, so there is no path"));
  else
    stand_on (walk, walk->cell);
  return !mw_finding_has_fault (&walk->finding);
}

/* @direction is MW_N_DIRECTIONS for a jump. */
static void
arrive (MwWalk *walk, MwCell cell, MwDirection direction)
{
  const MwMaze *maze = &walk->key->maze;
  gboolean is_jump = direction == MW_N_DIRECTIONS;
  /* A route from the goal ends with the turn that it would begin with. That is added when it is turned round.
   */
  MwDirection before =
      walk->finding.moves == 0 && !walk->is_reversed ? mw_turning_get_facing (maze->turning) : walk->heading;

  if (!is_jump)
    walk->finding.cost += mw_scale_get_turn_cost (walk->scale, maze, mw_turn_measure (before, direction));
  walk->heading = direction;
  walk->has_jumped |= is_jump;
  walk->has_visits |= is_jump;
  walk->finding.moves++;
  walk->finding.cost += mw_scale_get_move_cost (walk->scale, maze, is_jump ? MW_NORTH : direction, cell);
  stand_on (walk, cell);
}

static void
refuse_move (MwWalk *walk, MwDirection direction)
{
  const MwMaze *maze = &walk->key->maze;
  MwPosition at = mw_walk_name_cell (walk, walk->cell);
  MwCell cell = mw_grid_step (maze->grid, walk->cell, direction);
  const char *format = _ ("move %llu goes %s from row %d, column %d across the corner of a wall");

  if (!mw_grid_contains (maze->grid, walk->claimed.row + mw_direction_rows (direction),
                         walk->claimed.column + mw_direction_columns (direction)))
    {
      format = _ ("move %llu goes %s from row %d, column %d out of the maze");
      cell = walk->cell;
    }
  else if (!mw_grid_is_open (maze->grid, cell))
    format = _ ("move %llu goes %s from row %d, column %d into a wall");
  else if (maze->rule == MW_RULE_4)
    format = _ ("move %llu goes %s from row %d, column %d, but diagonal moves are not allowed");
  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place_fault (walk, cell), format, walk->number,
                   mw_direction_get_name (direction), at.row, at.column);
}

static void
refuse_jump (MwWalk *walk, MwPlace to)
{
  MwPosition at = mw_walk_name_cell (walk, walk->cell);
  int size = walk->names_rooms ? 2 : 1;

  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG,
                   place_fault (walk, find_open (walk, to) != MW_NO_CELL ? find_open (walk, to) : walk->cell),
                   _ ("move %llu jumps from row %d, column %d to row %lld, column %lld"), walk->number,
                   at.row, at.column, (long long) (to.row - size + 1) / size + walk->base,
                   (long long) (to.column - size + 1) / size + walk->base);
}

static void
go_after_fault (MwWalk *walk, MwPlace place)
{
  MwCell cell = find_open (walk, place);

  walk->n_after_fault++;
  walk->n_blocked += cell == MW_NO_CELL;
  walk->has_jumped |= ABS (place.row - walk->claimed.row) > walk->stride
                      || ABS (place.column - walk->claimed.column) > walk->stride;
  walk->is_search &= cell != MW_NO_CELL && walk->visited != NULL && mw_walk_can_appear (walk, cell);
  if (walk->is_search)
    mw_grid_set_open (walk->visited, cell, TRUE);
  walk->claimed = place;
}

void
mw_walk_extend (MwWalk *walk, MwDirection direction)
{
  const MwMaze *maze = &walk->key->maze;

  if (mw_walk_begin (walk) && mw_moves_has (mw_maze_get_moves (maze, walk->cell), direction))
    {
      arrive (walk, mw_grid_step (maze->grid, walk->cell, direction), direction);
      return;
    }
  if (!mw_finding_has_fault (&walk->finding))
    refuse_move (walk, direction);
  go_after_fault (walk, (MwPlace){ walk->claimed.row + mw_direction_rows (direction),
                                   walk->claimed.column + mw_direction_columns (direction) });
}

void
mw_walk_move (MwWalk *walk, MwDirection direction)
{
  walk->number += mw_walk_begin (walk);
  mw_walk_extend (walk, direction);

  gboolean is_in_doorway = walk->claimed.row % 2 == 0 || walk->claimed.column % 2 == 0;
  if (walk->stride == 2 && is_in_doorway && !mw_walk_is_at_end (walk))
    mw_walk_extend (walk, direction);
}

/* Retraces the trail by one move. */
static void
retreat (MwWalk *walk)
{
  mw_walk_move (walk, mw_walk_find_direction (walk, walk->claimed,
                                              mw_place_of (walk->visited, get_top (walk)[-1].cell)));
}

static gboolean
can_retreat (const MwWalk *walk)
{
  return !mw_finding_has_fault (&walk->finding) && !walk->has_jumped
         && walk->trail.size > sizeof (MwScriptStep);
}

/* Backs up to the last cell of the trail that is next to @place, if there is one. */
static void
retreat_towards (MwWalk *walk, MwPlace place)
{
  const MwScriptStep *fork = get_top (walk);

  while (fork > (MwScriptStep *) walk->trail.data
         && mw_walk_find_move (walk, fork->cell, place) == MW_N_DIRECTIONS)
    fork--;
  if (mw_walk_find_move (walk, fork->cell, place) != MW_N_DIRECTIONS)
    while (can_retreat (walk) && get_top (walk) > fork)
      retreat (walk);
}

/* Goes to @cell, which touches one that has been visited, without saying how. */
static void
jump (MwWalk *walk, MwCell cell)
{
  walk->number++;
  arrive (walk, cell, MW_N_DIRECTIONS);
}

void
mw_walk_go_to (MwWalk *walk, MwPlace place)
{
  gboolean is_sound = mw_walk_begin (walk);

  if (place.row == walk->claimed.row && place.column == walk->claimed.column)
    {
      walk->n_idle++;
      return;
    }
  if (walk->back_line != 0 && can_retreat (walk))
    {
      guint64 line = walk->line;

      walk->line = walk->back_line;
      retreat_towards (walk, place);
      walk->line = line;
    }
  walk->back_line = 0;

  MwDirection direction = mw_walk_find_direction (walk, walk->claimed, place);
  MwCell cell = find_open (walk, place);

  /* A list of a solver's visits jumps. Each jump is held to that solver at the end. */
  if (is_sound && walk->key->options->as.algorithm != NULL && !walk->is_free && !walk->is_reversed
      && cell != MW_NO_CELL && !mw_grid_is_open (walk->visited, cell)
      && mw_walk_find_move (walk, walk->cell, place) == MW_N_DIRECTIONS && mw_walk_can_appear (walk, cell))
    jump (walk, cell);
  else if (direction == MW_N_DIRECTIONS)
    {
      walk->number += is_sound;
      refuse_jump (walk, place);
      go_after_fault (walk, place);
    }
  else
    {
      walk->number += is_sound;
      mw_walk_extend (walk, direction);
      if (mw_walk_find_direction (walk, walk->claimed, place) == direction)
        mw_walk_extend (walk, direction);
    }
}

void
mw_walk_back_up (MwWalk *walk, const MwPlace *place)
{
  MwCell cell = place != NULL ? find_open (walk, *place) : MW_NO_CELL;

  if (place != NULL
      && (!mw_walk_begin (walk) || cell == MW_NO_CELL || !mw_grid_is_open (walk->visited, cell)))
    mw_walk_go_to (walk, *place);
  else if (place != NULL && mw_grid_is_open (walk->on_trail, cell))
    while (can_retreat (walk) && walk->cell != cell && mw_grid_is_open (walk->on_trail, cell))
      retreat (walk);
  walk->back_line = walk->line;
}

gboolean
mw_walk_can_appear (const MwWalk *walk, MwCell cell)
{
  const MwMaze *maze = &walk->key->maze;
  MwMoves moves = mw_maze_get_moves (maze, cell);
  gboolean touches =
      mw_grid_is_open (walk->visited, cell) || (moves & mw_grid_get_neighbours (walk->visited, cell)) != 0;

  for (moves &= walk->stride == 2 ? MW_MOVES_STRAIGHT : 0; moves != 0 && !touches;)
    touches = mw_grid_is_open (walk->visited, mw_grid_step_twice (maze->grid, cell, mw_moves_take (&moves)));
  return touches;
}

void
mw_walk_appear (MwWalk *walk, MwCell cell)
{
  MwPlace place = mw_place_of (walk->key->maze.grid, cell);

  if (!mw_walk_begin (walk) || cell == walk->cell)
    return;
  if (mw_walk_find_move (walk, walk->cell, place) != MW_N_DIRECTIONS || !mw_walk_can_appear (walk, cell))
    mw_walk_go_to (walk, place);
  else
    jump (walk, cell);
}

static gboolean
is_end (const MwWalk *walk, MwCell cell)
{
  return walk->is_reversed ? cell == walk->key->maze.start : mw_maze_is_goal (&walk->key->maze, cell);
}

MwDirection
mw_walk_find_end (const MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;

  for (MwMoves moves = mw_maze_get_moves (maze, walk->cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);

      if (is_end (walk, mw_grid_step (maze->grid, walk->cell, direction)))
        return direction;
    }
  return MW_N_DIRECTIONS;
}

gboolean
mw_walk_is_at_end (const MwWalk *walk)
{
  return walk->has_begun && is_end (walk, find_open (walk, walk->claimed));
}

gboolean
mw_walk_leave_last_room (MwWalk *walk)
{
  const MwGrid *grid = walk->key->maze.grid;
  MwDirection last = mw_walk_find_end (walk);
  gboolean leaves =
      mw_walk_begin (walk) && walk->stride == 2 && last != MW_N_DIRECTIONS && !mw_walk_is_at_end (walk)
      && mw_grid_is_on_edge (grid, mw_grid_position (grid, mw_grid_step (grid, walk->cell, last)));

  if (leaves)
    mw_walk_extend (walk, last);
  return leaves;
}
