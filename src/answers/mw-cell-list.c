#include "answers/mw-cell-list.h"

static gint64
get_row (const MwAnswerOptions *options, const MwListedCell *cell)
{
  return cell->numbers[options->xy && !cell->is_labelled];
}

static gint64
get_column (const MwAnswerOptions *options, const MwListedCell *cell)
{
  return cell->numbers[!(options->xy && !cell->is_labelled)];
}

/* The count in which @cell is the start, or -1. */
static int
find_base (const MwAnswerOptions *options, const MwMaze *maze, const MwListedCell *cell)
{
  MwPosition start = mw_grid_position (maze->grid, maze->start);

  for (int base = 0; base <= 1; base++)
    if (options->base != !base && get_row (options, cell) == start.row + base
        && get_column (options, cell) == start.column + base)
      return base;
  return -1;
}

gboolean
mw_cell_list_is_start (const MwAnswerOptions *options, const MwMaze *maze, const MwListedCell *cell)
{
  return find_base (options, maze, cell) >= 0;
}

gboolean
mw_cell_list_is_near (const MwCellList *list, const MwListedCell *cell)
{
  const MwWalk *walk = &list->walk;
  MwPosition at = mw_grid_position (walk->key->maze.grid, walk->cell);

  return ABS (get_row (walk->options, cell) - walk->base - at.row) <= 1
         && ABS (get_column (walk->options, cell) - walk->base - at.column) <= 1;
}

static void
begin (MwCellList *list, const MwListedCell *cell)
{
  MwWalk *walk = &list->walk;
  const MwMaze *maze = &walk->key->maze;
  MwPosition start = mw_grid_position (maze->grid, maze->start);
  int base = find_base (walk->options, maze, cell);

  if (base < 0 && list->has_announced_start)
    base = find_base (walk->options, maze, &list->announced_start);
  if (base >= 0)
    walk->base = base;
  else
    mw_finding_fail (
        &walk->finding, MW_VERDICT_WRONG, (MwFault){ .line = walk->line, .cell = maze->start },
        _ ("it begins at row %lld, column %lld, but the start is row %d, column %d, counted from %d"),
        (long long) get_row (walk->options, cell), (long long) get_column (walk->options, cell),
        start.row + walk->base, start.column + walk->base, walk->base);
}

void
mw_cell_list_add (MwCellList *list, const MwListedCell *cell, guint64 line)
{
  MwWalk *walk = &list->walk;

  if (cell->named == MW_NAMED_START && list->count == 0)
    {
      list->has_announced_start = TRUE;
      list->announced_start = *cell;
    }
  if (cell->named != MW_NAMED_STEP
      && !(cell->named == MW_NAMED_ARRIVAL && list->count > 0 && mw_cell_list_is_near (list, cell)))
    return;

  walk->line = line;
  if (list->count++ == 0)
    begin (list, cell);
  mw_walk_go_to (walk, get_row (walk->options, cell) - walk->base,
                 get_column (walk->options, cell) - walk->base);
  list->onward = cell->onward;
}

static gboolean
points_at_goal (const MwCellList *list)
{
  const MwWalk *walk = &list->walk;
  const MwMaze *maze = &walk->key->maze;

  return list->count > 0 && !mw_finding_has_fault (&walk->finding) && !mw_walk_has_arrived (walk)
         && list->onward != MW_N_DIRECTIONS
         && mw_maze_is_goal (maze, walk->cell + maze->grid->offsets[list->onward]);
}

gboolean
mw_cell_list_has_arrived (const MwCellList *list)
{
  return mw_walk_has_arrived (&list->walk) || points_at_goal (list);
}

void
mw_cell_list_end (MwCellList *list)
{
  if (points_at_goal (list))
    mw_walk_move (&list->walk, list->onward);
}
