#include "generators/common/mw-recipe.h"

#include "core/mw-error.h"
#include "generators/common/mw-contest.h"
#include "generators/common/mw-lattice.h"
#include "generators/common/mw-outline.h"
#include "generators/common/mw-terrain.h"
#include "solvers/mw-bfs.h"

/* Steps between two reports of progress. */
#define STRETCH (1 << 18)

/* To be recognised, an outline needs about so many rooms along its shorter side, and along its longer one. */
#define SHORTER_OUTLINE_ROOMS 24
#define LONGER_OUTLINE_ROOMS 50

/* How far apart the rows and the columns of a maze lie, as the recipe counts them. */
static MwPoint
measure_pitch (const MwShape *shape)
{
  if (shape == NULL)
    return (MwPoint){ 1, 1 };

  MwPoint small = shape->get_extent (2, 2), large = shape->get_extent (3, 3);

  return (MwPoint){ large.x - small.x, large.y - small.y };
}

/* The rows or columns that fill @length. Squares get an odd number, which leaves no thicker last wall. */
static int
fill_length (const MwRecipe *recipe, double length, double pitch)
{
  int count = (int) CLAMP (round (length / pitch), mw_recipe_get_least_side (recipe), MW_MAX_SIDE - 1);

  return recipe->shape != NULL ? count : count | 1;
}

void
mw_recipe_choose_size (MwRecipe *recipe)
{
  g_return_if_fail (recipe != NULL);

  const MwShape *shape = recipe->shape;
  int usual_side = recipe->is_for_contest ? MW_USUAL_CONTEST_SIDE : MW_USUAL_GENERATED_SIDE;

  if (recipe->stencil != NULL)
    {
      MwPoint pitch = measure_pitch (shape), picture = { recipe->stencil->columns, recipe->stencil->rows };
      double rooms_a_pixel = MAX (SHORTER_OUTLINE_ROOMS / MIN (picture.x, picture.y),
                                  LONGER_OUTLINE_ROOMS / MAX (picture.x, picture.y));
      double units_a_pixel = recipe->rows > 0      ? recipe->rows * pitch.y / picture.y
                             : recipe->columns > 0 ? recipe->columns * pitch.x / picture.x
                                                   : rooms_a_pixel * (shape != NULL ? 1 : 2);

      /* Rings reach as far as the longer side. */
      if (mw_shape_has_rings (shape))
        picture.y = MAX (picture.x, picture.y);

      recipe->rows =
          recipe->rows > 0 ? recipe->rows : fill_length (recipe, units_a_pixel * picture.y, pitch.y);
      recipe->columns =
          recipe->columns > 0 ? recipe->columns : fill_length (recipe, units_a_pixel * picture.x, pitch.x);
    }
  if (recipe->rows == 0)
    recipe->rows = shape != NULL ? shape->usual_rows : usual_side;
  if (recipe->columns == 0)
    recipe->columns = shape != NULL ? shape->usual_columns : usual_side;
}

static gboolean
make_solid (const MwRecipe *recipe, MwMaze *maze, GError **error)
{
  if (recipe->shape != NULL)
    return mw_maze_init_shaped (maze, recipe->shape, recipe->rows, recipe->columns, error);
  *maze = (MwMaze){ .grid = mw_grid_new (recipe->rows, recipe->columns, error),
                    .rule = recipe->rule,
                    .has_rooms = recipe->has_rooms };
  return maze->grid != NULL;
}

gboolean
mw_recipe_prepare (const MwRecipe *recipe, MwRandom random, MwMaze *maze, MwRunOptions *options,
                   GError **error)
{
  g_return_val_if_fail (
      recipe->rows >= mw_recipe_get_least_side (recipe)
          && (recipe->columns >= mw_recipe_get_least_side (recipe) || mw_shape_has_rings (recipe->shape))
          && MAX (recipe->rows, recipe->columns) <= MW_MAX_SIDE,
      FALSE);

  if (recipe->unsolvable && recipe->generator->traits & MW_TRAIT_LEAVES_OPEN)
    return mw_fail (error, MW_ERROR_INVALID, _ ("an empty grid always has a path"));
  if (!mw_recipe_allows (recipe, recipe->generator))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("the algorithm %s needs whole rows of squares, so it takes no other shape and no mask"),
        recipe->generator->id);

  MwRun solid = { .options = MW_RUN_OPTIONS (recipe->generator) };

  solid.options.random = random;
  solid.options.has_border = recipe->shape == NULL && !recipe->is_corner_to_corner;

  gboolean is_made = make_solid (recipe, &solid.maze, error)
                     && (recipe->stencil == NULL || mw_outline_cut (&solid, recipe->stencil, error));

  *maze = solid.maze;
  *options = solid.options;
  return is_made;
}

static MwRun *
carve (const MwRecipe *recipe, MwRandom random, const MwProgress *progress, GError **error)
{
  g_auto (MwMaze) solid = { 0 };
  MwRunOptions options;
  g_autoptr (MwRun) run = mw_recipe_prepare (recipe, random, &solid, &options, error)
                              ? mw_run_new (&solid, &options, error)
                              : NULL;

  guint32 n_rooms = run != NULL ? mw_lattice_new (run).n_rooms : 0;

  while (run != NULL && !mw_run_is_over (run))
    if (!mw_progress_report (progress, (double) run->tally.visited / n_rooms, error)
        || !mw_run_advance (run, STRETCH, error))
      return NULL;
  return g_steal_pointer (&run);
}

/* Searches from one of the @ends to the other, by no diagonal moves. */
static MwRun *
search (const MwRun *run, const MwCell ends[2], const MwProgress *progress, GError **error)
{
  g_auto (MwMaze) maze = mw_maze_copy (&run->maze);

  maze.rule = maze.shape != NULL ? MW_RULE_OF_SHAPES : MW_RULE_4;
  maze.start = ends[0];
  mw_maze_set_goals (&maze, &ends[1], 1);
  return mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, error);
}

/* Walls up a passage of the one path or, if there is only one room, that room. A diagonal move only
 * ever joins two passages of the same room, so this cuts the maze in two under every rule. */
static gboolean
cut_path (MwRun *run, const MwCell ends[2], const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) path = search (run, ends, progress, error);

  if (path == NULL)
    return FALSE;

  MwCell room = path->tally.goal;
  guint32 passages = path->tally.moves / mw_run_get_pitch (run);

  if (passages == 0)
    {
      mw_grid_set_open (run->maze.grid, room, FALSE);
      return TRUE;
    }
  for (guint32 back = mw_random_below (&run->random, passages); back > 0; back--)
    room = mw_room_get_next (run, room, mw_run_get_way_back (path, room));
  mw_room_set_passage (run, room, mw_run_get_way_back (path, room), FALSE);
  return TRUE;
}

/* If @halves is given, it has marked one half of a maze that is cut in two, and no loop may join them. */
static void
open_dead_end (MwLattice lattice, MwRun *run, MwCell room, guint percentage, const MwRun *halves)
{
  MwMoves open =
      mw_maze_get_moves (&run->maze, room) & (run->maze.shape != NULL ? MW_MOVES_ALL : MW_MOVES_STRAIGHT);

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
add_loops (MwLattice lattice, MwRun *run, const MwRecipe *recipe, const MwCell ends[2],
           const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) halves = NULL;

  if (recipe->unsolvable && (halves = search (run, ends, progress, error)) == NULL)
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

/* The ends of a maze that is to have no path are chosen while it has one. Otherwise they come after the
 * loops, which change what is farthest. */
static gboolean
finish_walls (MwLattice lattice, MwRun *run, const MwRecipe *recipe, MwCell ends[2],
              const MwProgress *progress, GError **error)
{
  if (recipe->unsolvable
      && !(mw_ends_choose (recipe->ends, lattice, run, ends, progress, error)
           && cut_path (run, ends, progress, error)))
    return FALSE;
  return (recipe->loops == 0 || add_loops (lattice, run, recipe, ends, progress, error))
         && (recipe->unsolvable || mw_ends_choose (recipe->ends, lattice, run, ends, progress, error));
}

gboolean
mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
             GError **error)
{
  g_return_val_if_fail (maze->grid == NULL && recipe->loops <= 100, FALSE);

  g_autoptr (MwRun) run = carve (recipe, *random, progress, error);
  MwCell ends[2] = { MW_NO_CELL };

  if (run == NULL || !mw_grid_make_writable (&run->maze.grid, error))
    return FALSE;

  MwLattice lattice = mw_lattice_new (run);

  /* The searches below need as much memory again. */
  mw_buffer_clear (&run->cells);
  /* A lone room is joined to nothing. */
  if (mw_lattice_count (lattice) == 1)
    mw_room_carve (run, mw_lattice_get_room (lattice, run, 0, 0));
  if (!finish_walls (lattice, run, recipe, ends, progress, error))
    return FALSE;
  *maze = mw_maze_copy (&run->maze);
  *random = run->random;
  g_clear_pointer (&run, mw_run_free);
  if (maze->shape == NULL)
    g_clear_pointer (&maze->mask, mw_grid_unref);
  if (recipe->is_for_contest)
    return mw_contest_reshape (maze, random, error);
  if (mw_recipe_has_ends_on_edge (recipe))
    open_ends (maze, lattice, mw_grid_position (maze->grid, ends[1]));
  else
    {
      maze->start = ends[0];
      mw_maze_set_goals (maze, &ends[1], 1);
    }
  return !recipe->has_costs || mw_terrain_spread (maze, mw_random_next (random), progress, error);
}
