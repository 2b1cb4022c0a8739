#include "generators/common/mw-recipe.h"

#include "core/mw-error.h"
#include "generators/common/mw-contest.h"
#include "generators/common/mw-lattice.h"
#include "generators/common/mw-terrain.h"
#include "solvers/mw-bfs.h"

/* Steps between two reports of progress. */
#define STRETCH (1 << 18)

gboolean
mw_recipe_prepare (const MwRecipe *recipe, MwRandom random, MwMaze *maze, MwRunOptions *options,
                   GError **error)
{
  g_return_val_if_fail (MIN (recipe->rows, recipe->columns) >= MW_MIN_GENERATED_SIDE
                            && MAX (recipe->rows, recipe->columns) <= MW_MAX_SIDE,
                        FALSE);

  if (recipe->unsolvable && recipe->generator->traits & MW_TRAIT_LEAVES_OPEN)
    return mw_fail (error, MW_ERROR_INVALID, _ ("an empty grid always has a path"));

  *options = MW_RUN_OPTIONS (recipe->generator);
  options->random = random;
  options->has_border = !recipe->is_corner_to_corner;
  *maze = (MwMaze){ .grid = mw_grid_new (recipe->rows, recipe->columns, error),
                    .rule = recipe->rule,
                    .has_rooms = recipe->has_rooms };
  return maze->grid != NULL;
}

static MwRun *
carve (const MwRecipe *recipe, MwRandom random, const MwProgress *progress, GError **error)
{
  g_auto (MwMaze) solid = { 0 };
  MwRunOptions options;
  g_autoptr (MwRun) run = mw_recipe_prepare (recipe, random, &solid, &options, error)
                              ? mw_run_new (&solid, &options, error)
                              : NULL;

  while (run != NULL && !mw_run_is_over (run))
    if (!mw_progress_report (progress, (double) run->tally.visited / mw_lattice_count (mw_lattice_new (run)),
                             error)
        || !mw_run_advance (run, STRETCH, error))
      return NULL;
  return g_steal_pointer (&run);
}

static MwCell
get_last_room (MwLattice lattice, const MwRun *run)
{
  return mw_lattice_get_room (lattice, run, lattice.rows - 1, lattice.columns - 1);
}

/* Searches from the first room to the last. */
static MwRun *
search (MwLattice lattice, const MwRun *run, const MwProgress *progress, GError **error)
{
  g_auto (MwMaze)
      maze = { .grid = mw_grid_ref (run->maze.grid), .start = mw_lattice_get_room (lattice, run, 0, 0) };
  MwCell last = get_last_room (lattice, run);

  mw_maze_set_goals (&maze, &last, 1);
  return mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, error);
}

/* Walls up a passage of the one path or, if there is only one room, that room. A diagonal move only
 * ever joins two passages of the same room, so this cuts the maze in two under every rule. */
static gboolean
cut_path (MwLattice lattice, MwRun *run, const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) path = search (lattice, run, progress, error);

  if (path == NULL)
    return FALSE;

  MwCell cell = path->tally.goal;
  guint32 passages = path->tally.moves / 2;
  for (guint32 back = passages > 0 ? 2 * mw_random_below (&run->random, passages) + 1 : 0; back > 0; back--)
    cell = mw_run_get_previous (path, cell);
  mw_grid_set_open (run->maze.grid, cell, FALSE);
  return TRUE;
}

/* If @halves is given, it has marked one half of a maze that is cut in two, and no loop may join them. */
static void
open_dead_end (MwLattice lattice, MwRun *run, MwCell room, guint percentage, const MwRun *halves)
{
  MwMoves open = mw_grid_get_neighbours (run->maze.grid, room) & MW_MOVES_STRAIGHT;

  if (__builtin_popcount (open) != 1 || mw_random_below (&run->random, 100) >= percentage)
    return;

  MwMoves walls = mw_lattice_get_sides (lattice, run, room) & ~open;
  for (MwMoves sides = walls; halves != NULL && sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);

      if (mw_run_get_mark (halves, room) != mw_run_get_mark (halves, mw_room_get_next (run, room, side)))
        walls &= ~(1u << side);
    }
  if (walls != 0)
    mw_room_join (run, room, mw_run_pick (run, walls));
}

static gboolean
add_loops (MwLattice lattice, MwRun *run, const MwRecipe *recipe, const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) halves = NULL;

  if (recipe->unsolvable && (halves = search (lattice, run, progress, error)) == NULL)
    return FALSE;
  for (int row = 0; row < lattice.rows; row++)
    {
      if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error))
        return FALSE;
      for (int column = 0; column < lattice.columns; column++)
        open_dead_end (lattice, run, mw_lattice_get_room (lattice, run, row, column), recipe->loops, halves);
    }
  return TRUE;
}

/* The start is in the first column and the goal in the last. The way to the goal leads on from the last room.
 */
static void
open_ends (MwMaze *maze, MwLattice lattice, MwPosition last_room)
{
  MwGrid *grid = maze->grid;
  gboolean has_border = lattice.origin == 1;
  int row = has_border ? last_room.row : grid->rows - 1;
  MwCell goal = mw_grid_cell (grid, row, grid->columns - 1);

  maze->start = mw_grid_cell (grid, lattice.origin, 0);
  mw_grid_set_open (grid, maze->start, TRUE);
  for (int column = last_room.column + has_border; column < grid->columns; column++)
    mw_grid_set_open (grid, mw_grid_cell (grid, row, column), TRUE);
  mw_maze_set_goals (maze, &goal, 1);
}

gboolean
mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
             GError **error)
{
  g_return_val_if_fail (maze->grid == NULL && recipe->loops <= 100, FALSE);

  g_autoptr (MwRun) run = carve (recipe, *random, progress, error);

  if (run == NULL)
    return FALSE;

  MwLattice lattice = mw_lattice_new (run);
  /* The searches below need as much memory again. */
  mw_buffer_clear (&run->cells);
  /* A lone room is joined to nothing. */
  mw_room_carve (run, mw_lattice_get_room (lattice, run, 0, 0));
  if ((recipe->unsolvable && !cut_path (lattice, run, progress, error))
      || (recipe->loops > 0 && !add_loops (lattice, run, recipe, progress, error)))
    return FALSE;

  *maze = mw_maze_copy (&run->maze);
  *random = run->random;
  if (recipe->is_for_contest)
    {
      g_clear_pointer (&run, mw_run_free);
      return mw_contest_reshape (maze, random, error);
    }
  open_ends (maze, lattice, mw_grid_position (maze->grid, get_last_room (lattice, run)));
  return !recipe->has_costs || mw_terrain_spread (maze, mw_random_next (random), progress, error);
}
