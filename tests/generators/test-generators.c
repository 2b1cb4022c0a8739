#include "mw-testing.h"

static MwMaze
generate (MwRecipe recipe, guint64 seed)
{
  MwMaze maze = { 0 };

  g_assert_true (mw_generate (&maze, &recipe, &(MwRandom){ seed }, NULL, NULL));
  return maze;
}

typedef struct
{
  int cells;
  int passages;
  int dead_ends;
} Shape;

static Shape
measure (const MwMaze *maze)
{
  Shape shape = { 0 };

  for (int row = 0; row < maze->grid->rows; row++)
    for (int column = 0; column < maze->grid->columns; column++)
      if (mw_test_is_open (maze, row, column))
        {
          int onward = mw_test_is_open (maze, row + 1, column) + mw_test_is_open (maze, row, column + 1);

          shape.cells++;
          shape.passages += onward;
          shape.dead_ends +=
              onward + mw_test_is_open (maze, row - 1, column) + mw_test_is_open (maze, row, column - 1) == 1;
        }
  return shape;
}

static MwRecipe
choose_recipe (guint round)
{
  const MwFormat *format = mw_test_get_format (round / 5 % 7);
  MwRecipe recipe = { mw_test_get_generator (round), (3 + (int) (round * 7 % 19)) | format->has_rooms,
                      (3 + (int) (round * 5 % 23)) | format->has_rooms };

  g_assert_true (mw_format_adapt_recipe (format, &recipe, NULL));
  return recipe;
}

/* A tree is connected, and has one passage fewer than it has cells. */
static void
test_perfect (void)
{
  for (guint round = 0; round < 900; round++)
    {
      MwRecipe recipe = choose_recipe (round);
      g_auto (MwMaze) maze = generate (recipe, round);
      Shape shape = measure (&maze);

      g_assert_true (maze.grid->rows == recipe.rows && maze.grid->columns == recipe.columns);
      g_assert_true (isfinite (mw_test_find_least (&maze, TRUE)));
      if (!(recipe.generator->traits & MW_TRAIT_LEAVES_OPEN))
        g_assert_cmpint (shape.passages, ==, shape.cells - 1);
      maze.rule = MW_RULE_4;
      mw_maze_set_no_exit (&maze);

      g_autoptr (MwRun) flood = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);
      g_assert_cmpuint (flood->tally.visited, ==, shape.cells);
    }
}

static void
test_unsolvable (void)
{
  for (guint round = 0; round < 900; round++)
    {
      MwRecipe recipe = choose_recipe (round);

      if (recipe.generator->traits & MW_TRAIT_LEAVES_OPEN)
        continue;
      recipe.unsolvable = TRUE;
      recipe.loops = round % 5 * 25;

      g_auto (MwMaze) maze = generate (recipe, round);
      g_assert_true (mw_grid_is_open (maze.grid, maze.start) && mw_maze_has_open_goal (&maze));
      g_assert_false (isfinite (mw_test_find_least (&maze, TRUE)));
    }
}

static void
test_loops (void)
{
  int dead_ends[3];

  for (guint i = 0; i < 3; i++)
    {
      g_auto (MwMaze) maze = mw_test_generate (201, 50 * i);

      dead_ends[i] = measure (&maze).dead_ends;
    }
  g_assert_cmpfloat_with_epsilon ((double) dead_ends[1] / dead_ends[0], 0.5, 0.08);
  /* The entrance and the exit remain. */
  g_assert_cmpint (dead_ends[2], ==, 2);
}

/* Three rooms by three have 192 spanning trees. With 191 degrees of freedom, χ² passes 260 once in 1,500. */
static void
test_uniform (gconstpointer generator)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const int expected = 100;
  double chi_squared = 0;
  GHashTableIter iter;

  for (int seed = 0; seed < 192 * expected; seed++)
    {
      g_auto (MwMaze) maze = generate ((MwRecipe){ generator, 7, 7 }, seed);
      char *picture = mw_test_draw (&maze);

      g_hash_table_insert (counts, picture,
                           GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, picture)) + 1));
    }
  g_assert_cmpuint (g_hash_table_size (counts), ==, 192);
  g_hash_table_iter_init (&iter, counts);
  for (gpointer count; g_hash_table_iter_next (&iter, NULL, &count);)
    chi_squared += pow (GPOINTER_TO_INT (count) - expected, 2) / expected;
  g_assert_cmpfloat (chi_squared, <, 260);
}

/* A step at a time, with a copy at each, a generator makes the walls that it makes in one go. */
static void
test_stepping (void)
{
  for (guint round = 0; round < 110; round++)
    {
      MwRecipe recipe = choose_recipe (round);
      g_auto (MwMaze) whole = generate (recipe, round);
      g_auto (MwMaze) solid = { 0 };
      MwRunOptions options;

      g_assert_true (mw_recipe_prepare (&recipe, (MwRandom){ round }, &solid, &options, NULL));

      g_autoptr (MwRun) run = mw_run_new (&solid, &options, NULL);
      while (!mw_run_is_over (run))
        {
          g_autoptr (MwRun) before = run;
          g_autofree char *picture = mw_test_draw (&before->maze);

          run = mw_run_copy (before, NULL);
          g_assert_true (mw_run_advance (run, 1, NULL));

          g_autofree char *unchanged = mw_test_draw (&before->maze);
          g_assert_cmpstr (unchanged, ==, picture);
        }
      /* The ends are opened afterwards, in the first column and after the last room. */
      for (int row = 0; row < recipe.rows - 2; row++)
        for (int column = 1; column < recipe.columns - 2; column++)
          g_assert_cmpint (mw_test_is_open (&run->maze, row, column), ==,
                           mw_test_is_open (&whole, row, column));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generators/perfect", test_perfect);
  g_test_add_func ("/generators/unsolvable", test_unsolvable);
  g_test_add_func ("/generators/loops", test_loops);
  g_test_add_func ("/generators/stepping", test_stepping);
  g_test_add_data_func ("/generators/wilson-is-uniform", &mw_generator_wilson, test_uniform);
  g_test_add_data_func ("/generators/aldous-broder-is-uniform", &mw_generator_aldous_broder, test_uniform);
  return g_test_run ();
}
