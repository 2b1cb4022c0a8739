#include "generators/mw-lattice.h"
#include "solvers/mw-run.h"

static const MwGenerator *const generators[] = {
  &mw_generator_backtracker, &mw_generator_prim,  &mw_generator_kruskal,
  &mw_generator_wilson,      &mw_generator_eller, &mw_generator_division,
};

const MwGenerator *
mw_generator_get (guint index)
{
  return index < G_N_ELEMENTS (generators) ? generators[index] : NULL;
}

const MwGenerator *
mw_generator_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    {
      if (g_ascii_strcasecmp (id, generators[i]->id) == 0)
        return generators[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", generators[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no algorithm “%s”; the algorithms are %s"), id, ids->str);
  return NULL;
}

/* Searches from the first room to the last. */
static MwRun *
search (const MwLattice *lattice, GError **error)
{
  g_auto (MwMaze) maze = { .grid = mw_grid_ref (lattice->grid), .start = mw_lattice_get_cell (lattice, 0) };
  MwCell last = mw_lattice_get_cell (lattice, mw_lattice_count (lattice) - 1);

  mw_maze_set_goals (&maze, &last, 1);
  return mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), lattice->progress, error);
}

/* Walls up a passage of the one path or, if there is only one room, that room. A diagonal move only
 * ever joins two passages of the same room, so this cuts the maze in two under every rule. */
static gboolean
cut_path (MwLattice *lattice, GError **error)
{
  g_autoptr (MwRun) run = search (lattice, error);

  if (run == NULL)
    return FALSE;

  MwCell cell = run->tally.goal;
  guint32 passages = run->tally.moves / 2;
  for (guint32 back = passages > 0 ? 2 * mw_random_below (lattice->random, passages) + 1 : 0; back > 0;
       back--)
    cell = mw_run_get_previous (run, cell);
  mw_grid_set_open (lattice->grid, cell, FALSE);
  return TRUE;
}

/* If @halves is given, it has marked one half of a maze that is cut in two, and no loop joins them. */
static gboolean
open_dead_ends (MwLattice *lattice, guint percentage, const MwRun *halves, GError **error)
{
  for (MwRoom room = 0; room < mw_lattice_count (lattice); room++)
    {
      MwCell cell = mw_lattice_get_cell (lattice, room);
      MwMoves open = mw_grid_get_neighbours (lattice->grid, cell) & MW_MOVES_STRAIGHT;
      MwMoves walls = mw_lattice_get_sides (lattice, room) & ~open;

      if (!mw_lattice_continue (lattice, error))
        return FALSE;
      if (__builtin_popcount (open) != 1 || mw_random_below (lattice->random, 100) >= percentage)
        continue;
      for (MwMoves sides = walls; halves != NULL && sides != 0;)
        {
          MwDirection side = mw_moves_take (&sides);

          if (mw_run_get_mark (halves, cell)
              != mw_run_get_mark (halves, cell + 2 * lattice->grid->offsets[side]))
            walls &= ~(1u << side);
        }
      if (walls != 0)
        mw_lattice_join (lattice, room, mw_lattice_pick (lattice, walls));
    }
  return TRUE;
}

static gboolean
carve (MwLattice *lattice, const MwRecipe *recipe, GError **error)
{
  g_autoptr (MwRun) halves = NULL;

  if (!recipe->generator->carve (lattice, error))
    return FALSE;
  /* A lone room is joined to nothing. */
  mw_lattice_carve (lattice, 0);
  if (recipe->unsolvable && !cut_path (lattice, error))
    return FALSE;
  if (recipe->loops == 0)
    return TRUE;
  if (recipe->unsolvable && (halves = search (lattice, error)) == NULL)
    return FALSE;
  return open_dead_ends (lattice, recipe->loops, halves, error);
}

/* The goal is in the last column, and the way to it leads along @row from the last room. */
static void
open_ends (MwMaze *maze, MwPosition start, int row, int from_column)
{
  MwCell goal = mw_grid_cell (maze->grid, row, maze->grid->columns - 1);

  maze->start = mw_grid_cell (maze->grid, start.row, start.column);
  mw_grid_set_open (maze->grid, maze->start, TRUE);
  for (MwCell cell = mw_grid_cell (maze->grid, row, from_column); cell <= goal; cell++)
    mw_grid_set_open (maze->grid, cell, TRUE);
  mw_maze_set_goals (maze, &goal, 1);
}

gboolean
mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
             GError **error)
{
  /* The format digits leaves out the wall round the maze, which puts rooms in its corners. */
  int border = recipe->format == &mw_format_digits;

  if (recipe->format == &mw_format_lines && (recipe->rows % 2 == 0 || recipe->columns % 2 == 0))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the format lines needs an odd number of rows and of columns"));

  g_autoptr (MwGrid) grid = mw_grid_new (recipe->rows + 2 * border, recipe->columns + 2 * border, error);
  if (grid == NULL)
    return FALSE;

  MwLattice lattice = { grid, (grid->rows - 1) / 2, (grid->columns - 1) / 2, random, progress };
  if (!carve (&lattice, recipe, error))
    return FALSE;

  MwPosition last = mw_grid_position (grid, mw_lattice_get_cell (&lattice, mw_lattice_count (&lattice) - 1));
  maze->rule = recipe->format->rule;
  maze->grid = border ? mw_grid_extract (grid, (MwPosition){ 1, 1 }, recipe->rows, recipe->columns, error)
                      : mw_grid_ref (grid);
  if (maze->grid == NULL)
    return FALSE;
  if (border)
    open_ends (maze, (MwPosition){ 0, 0 }, recipe->rows - 1, last.column - 1);
  else
    open_ends (maze, (MwPosition){ 1, 0 }, last.row, last.column + 1);
  return TRUE;
}
