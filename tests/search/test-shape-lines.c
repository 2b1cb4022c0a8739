/* Steps by line, in mazes that have a shape. */
#include "core/mw-geometry.h"
#include "core/shapes/mw-shapes.h"
#include "mw-testing.h"
#include "search/mw-listener.h"
#include "search/mw-reason.h"
#include "search/mw-sentences.h"

/* What a look at a side says must be what is there. */
static void
check_look (const MwRun *before, const MwRun *stopped)
{
  const MwLineStep *line = &stopped->line;
  gboolean walks = before->options.algorithm->structure <= MW_STRUCTURE_STACK;
  MwCell cell = walks ? before->path_end : stopped->current;

  if (!(MW_ON (line->remark) & MW_ON_LOOK))
    return;
  g_assert_true (mw_moves_has (mw_maze_get_exits (&before->maze, cell), line->side));
  g_assert_cmpint (line->remark <= MW_REMARK_WALL, ==,
                   !mw_moves_has (mw_maze_get_moves (&before->maze, cell), line->side));
  g_assert_cmpuint (line->neighbour, ==,
                    line->remark == MW_REMARK_EDGE ? MW_NO_CELL
                                                   : mw_maze_follow (&before->maze, cell, line->side));
}

/* Goes through every line of every step, which must come to the same as the plain steps do. */
static void
check_run (const MwMaze *maze, const MwRunOptions *options)
{
  g_autoptr (MwRun) run = mw_run_new (maze, options, NULL);

  while (!mw_run_is_over (run))
    {
      g_autoptr (MwRun) whole = mw_run_dup_line (run, MW_LAST_LINE, NULL);
      MwCell before = run->current;

      for (guint number = 1; number <= whole->line.total; number++)
        {
          g_autoptr (MwRun) stopped = mw_run_dup_line (run, number, NULL);
          g_autofree char *sentence = mw_run_describe_step (stopped);

          g_assert_null (strchr (sentence, '{'));
          g_assert_cmpint (mw_run_get_lit_line (stopped), >=, 0);
          check_look (run, stopped);
        }
      g_assert_true (mw_run_advance (run, 1, NULL));
      g_assert_true (run->current == whole->current && mw_grid_equal (run->maze.grid, whole->maze.grid));
      g_assert_cmpmem (run->cells.data, run->cells.size, whole->cells.data, whole->cells.size);
      if (options->algorithm->traits & MW_TRAIT_WALKS)
        g_assert_cmpuint (mw_maze_follow (maze, run->current, mw_run_get_way_in (run)), ==, before);
    }
}

static void
test_solvers (void)
{
  for (guint round = 0; round < 9; round++)
    {
      g_auto (MwMaze) maze = mw_test_generate_shape (mw_shape_get (round % 3), 5, &mw_generator_prim, round);

      for (guint i = 0; mw_solver_get (i) != NULL; i++)
        if (!(mw_solver_get (i)->traits & MW_TRAIT_SQUARES))
          check_run (&maze, &MW_RUN_OPTIONS (mw_solver_get (i)));
    }
}

static void
test_generators (void)
{
  for (guint round = 0; round < 6; round++)
    for (guint i = 0; mw_generator_get (i) != NULL; i++)
      {
        MwRecipe recipe = { mw_generator_get (i), 4, 5, .shape = mw_shape_get (round % 3) };
        g_auto (MwMaze) solid = { 0 };
        MwRunOptions options;
        gboolean is_allowed = mw_recipe_prepare (&recipe, (MwRandom){ round }, &solid, &options, NULL);

        g_assert_cmpint (is_allowed, ==, !(recipe.generator->traits & MW_TRAIT_SQUARES));
        if (is_allowed)
          check_run (&solid, &options);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape-lines/solvers", test_solvers);
  g_test_add_func ("/shape-lines/generators", test_generators);
  return g_test_run ();
}
