#include "answers/mw-walk.h"

MwWalk
mw_walk_new (MwKey *key, const MwAnswerOptions *options, MwKind kind)
{
  return (MwWalk){ .key = key,
                   .options = options,
                   .finding = { .kind = kind, .verdict = MW_VERDICT_VALID },
                   .cell = key->maze.start,
                   .scale = mw_scale_for_maze (&key->maze),
                   .base = MAX (options->base, 0) };
}

void
mw_walk_clear (MwWalk *walk)
{
  mw_finding_clear (&walk->finding);
  g_clear_pointer (&walk->visited, mw_grid_unref);
  g_clear_pointer (&walk->expected_walk, mw_expected_walk_free);
  mw_buffer_clear (&walk->script);
}

/* A fault of the move that is being made. */
static MwFault
place_fault (const MwWalk *walk, MwCell cell)
{
  return (MwFault){ .line = walk->line, .move = walk->number, .cell = cell };
}

/* The position of @cell in the answer's own count. */
static MwPosition
count_as_answer (const MwWalk *walk, MwCell cell)
{
  MwPosition at = mw_grid_position (walk->key->maze.grid, cell);

  return (MwPosition){ at.row + walk->base, at.column + walk->base };
}

static MwDirection
find_direction (const MwWalk *walk, MwCell cell)
{
  MwPosition from = count_as_answer (walk, walk->cell);
  MwPosition to = count_as_answer (walk, cell);

  return mw_direction_of (to.row - from.row, to.column - from.column);
}

static void
stand_on (MwWalk *walk, MwCell cell)
{
  walk->cell = cell;
  if (walk->visited != NULL)
    mw_grid_set_open (walk->visited, cell, TRUE);
  if (!walk->options->keeps_script)
    return;

  MwCell *last = mw_buffer_extend (&walk->script, sizeof cell);
  if (last != NULL)
    *last = cell;
  else
    mw_finding_abort (&walk->finding, NULL);
}

gboolean
mw_walk_begin (MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;
  const MwRunOptions *as = &walk->options->as;
  gboolean is_frames = walk->finding.kind == MW_KIND_FRAMES;

  if (walk->has_begun)
    return !mw_finding_has_fault (&walk->finding);
  walk->has_begun = TRUE;

  g_autoptr (GError) error = NULL;
  if (((is_frames || as->algorithm != NULL)
       && (walk->visited = mw_grid_new (maze->grid->rows, maze->grid->columns, &error)) == NULL)
      || (as->algorithm != NULL
          && (walk->expected_walk = mw_expected_walk_new (walk->key, as, is_frames, &error)) == NULL))
    mw_finding_abort (&walk->finding, error);
  else if (!mw_grid_is_open (maze->grid, maze->start))
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place_fault (walk, maze->start),
                     _ ("the start is in a wall, so there is no path"));
  else
    stand_on (walk, maze->start);
  return !mw_finding_has_fault (&walk->finding);
}

static void
refuse_to_stray (MwWalk *walk, MwCell cell, MwCell expected)
{
  const char *solver = walk->options->as.algorithm->id;
  MwFault place = place_fault (walk, cell);
  MwPosition at = count_as_answer (walk, walk->cell);

  if (expected == MW_NO_CELL)
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("move %llu goes on from row %d, column %d, where %s has stopped"), walk->number,
                     at.row, at.column, solver);
  else if (find_direction (walk, cell) != MW_N_DIRECTIONS
           && find_direction (walk, expected) != MW_N_DIRECTIONS)
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("at row %d, column %d, %s goes %s; move %llu of this answer goes %s"), at.row,
                     at.column, solver, mw_direction_get_name (find_direction (walk, expected)), walk->number,
                     mw_direction_get_name (find_direction (walk, cell)));
  else
    {
      MwPosition own = count_as_answer (walk, cell);

      at = count_as_answer (walk, expected);
      mw_finding_fail (
          &walk->finding, MW_VERDICT_WRONG, place,
          _ ("%s visits row %d, column %d next; move %llu of this answer goes to row %d, column %d"), solver,
          at.row, at.column, walk->number, own.row, own.column);
    }
}

/* @direction is MW_N_DIRECTIONS for a jump. */
static void
arrive (MwWalk *walk, MwCell cell, MwDirection direction)
{
  gboolean is_jump = direction == MW_N_DIRECTIONS;
  MwCell expected;

  if (walk->expected_walk != NULL
      && !mw_expected_walk_follow (walk->expected_walk, cell, walk->visited, is_jump, &expected))
    {
      refuse_to_stray (walk, cell, expected);
      return;
    }
  walk->finding.moves++;
  walk->finding.cost +=
      mw_scale_get_move_cost (walk->scale, &walk->key->maze, is_jump ? MW_NORTH : direction, cell);
  stand_on (walk, cell);
}

static void
refuse_move (MwWalk *walk, MwDirection direction)
{
  const MwMaze *maze = &walk->key->maze;
  MwPosition at = mw_grid_position (maze->grid, walk->cell);
  MwCell cell = walk->cell + maze->grid->offsets[direction];
  const char *format = _ ("move %llu goes %s from row %d, column %d across the corner of a wall");

  if (!mw_grid_contains (maze->grid, at.row + mw_direction_rows (direction),
                         at.column + mw_direction_columns (direction)))
    {
      format = _ ("move %llu goes %s from row %d, column %d out of the maze");
      cell = walk->cell;
    }
  else if (!mw_grid_is_open (maze->grid, cell))
    format = _ ("move %llu goes %s from row %d, column %d into a wall");
  else if (maze->rule == MW_RULE_4)
    format = _ ("move %llu goes %s from row %d, column %d, but diagonal moves are not allowed");
  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place_fault (walk, cell), format, walk->number,
                   mw_direction_get_name (direction), at.row + walk->base, at.column + walk->base);
}

static gboolean
is_legal (const MwWalk *walk, MwDirection direction)
{
  return mw_moves_has (mw_maze_get_moves (&walk->key->maze, walk->cell), direction);
}

void
mw_walk_extend (MwWalk *walk, MwDirection direction)
{
  if (!mw_walk_begin (walk))
    return;
  if (is_legal (walk, direction))
    arrive (walk, walk->cell + walk->key->maze.grid->offsets[direction], direction);
  else
    refuse_move (walk, direction);
}

void
mw_walk_move (MwWalk *walk, MwDirection direction)
{
  walk->number += mw_walk_begin (walk);
  mw_walk_extend (walk, direction);
}

void
mw_walk_refuse_jump (MwWalk *walk, gint64 row, gint64 column)
{
  const MwGrid *grid = walk->key->maze.grid;
  MwPosition at = mw_grid_position (grid, walk->cell);
  MwDirection direction = mw_direction_of (row - at.row, column - at.column);
  MwCell cell =
      mw_grid_contains (grid, row, column) ? mw_grid_cell (grid, (int) row, (int) column) : walk->cell;

  walk->number++;
  if (direction != MW_N_DIRECTIONS)
    refuse_move (walk, direction);
  else
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place_fault (walk, cell),
                     _ ("move %llu jumps from row %d, column %d to row %lld, column %lld"), walk->number,
                     at.row + walk->base, at.column + walk->base, (long long) row + walk->base,
                     (long long) column + walk->base);
}

gboolean
mw_walk_can_appear (const MwWalk *walk, MwCell cell)
{
  return mw_grid_is_open (walk->visited, cell)
         || (mw_maze_get_moves (&walk->key->maze, cell) & mw_grid_get_neighbours (walk->visited, cell)) != 0;
}

void
mw_walk_appear (MwWalk *walk, MwCell cell)
{
  if (!mw_walk_begin (walk) || cell == walk->cell)
    return;

  MwDirection direction = find_direction (walk, cell);
  MwPosition at = mw_grid_position (walk->key->maze.grid, cell);

  if (is_legal (walk, direction))
    mw_walk_move (walk, direction);
  else if (mw_walk_can_appear (walk, cell))
    {
      walk->number++;
      arrive (walk, cell, MW_N_DIRECTIONS);
    }
  else
    mw_walk_refuse_jump (walk, at.row, at.column);
}

void
mw_walk_go_to (MwWalk *walk, gint64 row, gint64 column)
{
  const MwGrid *grid = walk->key->maze.grid;
  MwPosition at = mw_grid_position (grid, walk->cell);
  MwDirection direction = mw_direction_of (row - at.row, column - at.column);

  if (!mw_walk_begin (walk) || (row == at.row && column == at.column))
    return;
  /* A list of a solver's visits jumps, and the solver vouches for each jump. */
  if (walk->expected_walk != NULL && mw_grid_contains (grid, row, column)
      && mw_grid_is_open_at (grid, (int) row, (int) column)
      && !mw_grid_is_open_at (walk->visited, (int) row, (int) column))
    mw_walk_appear (walk, mw_grid_cell (grid, (int) row, (int) column));
  else if (direction != MW_N_DIRECTIONS)
    mw_walk_move (walk, direction);
  else
    mw_walk_refuse_jump (walk, row, column);
}

MwDirection
mw_walk_find_goal (const MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;

  for (MwMoves moves = mw_maze_get_moves (maze, walk->cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);

      if (mw_maze_is_goal (maze, walk->cell + maze->grid->offsets[direction]))
        return direction;
    }
  return MW_N_DIRECTIONS;
}

gboolean
mw_walk_has_arrived (const MwWalk *walk)
{
  return walk->has_begun && !mw_finding_has_fault (&walk->finding)
         && mw_maze_is_goal (&walk->key->maze, walk->cell);
}

MwFinding
mw_walk_finish (MwWalk *walk, gboolean must_arrive)
{
  MwPosition at = count_as_answer (walk, walk->cell);
  MwFault place = { .line = walk->line, .move = walk->number + 1, .cell = walk->cell };

  if (mw_walk_begin (walk) && must_arrive)
    {
      if (!mw_walk_has_arrived (walk))
        mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                         _ ("it stops short at row %d, column %d, which is not a goal"), at.row, at.column);
      else if (walk->expected_walk != NULL && !mw_expected_walk_is_done (walk->expected_walk, walk->visited))
        mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                         _ ("it stops at row %d, column %d, where %s goes on"), at.row, at.column,
                         walk->options->as.algorithm->id);
      else if (walk->options->shortest)
        mw_finding_demand_shortest (&walk->finding, walk->key, walk->line, walk->finding.cost);
    }
  mw_finding_take_script (&walk->finding, &walk->script);

  MwFinding finding = walk->finding;
  walk->finding = (MwFinding){ 0 };
  return finding;
}
