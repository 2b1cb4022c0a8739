#include <stdlib.h>

#include "mw-testing.h"
#include "reports/mw-trace.h"

/* Returns NULL if @format says that it would lose something. Otherwise the maze must come back whole. */
static MwMazeFile *
write_and_read (const MwFormat *format, const MwMaze *maze)
{
  g_autofree char *bytes = NULL;
  g_autofree char *messages = NULL;
  size_t size = 0;

  if (!mw_format_check (format, maze, 1, NULL))
    return NULL;

  FILE *stream = open_memstream (&bytes, &size);
  g_assert_true (mw_format_write (format, stream, maze, 1, NULL, NULL));
  g_assert_cmpint (fclose (stream), ==, 0);

  MwMazeFile *file = mw_test_read (bytes, (gssize) size, NULL, &messages);
  g_autofree char *before = mw_test_draw (maze);
  if (file == NULL)
    g_error ("%s as %s: %s", before, format->id, messages);

  const MwMaze *read = mw_maze_file_get (file, 0);
  g_autofree char *after = mw_test_draw (read);
  g_autofree char *change = mw_format_describe_rule_change (format, maze, 1, mw_rule_get_id);
  if (!g_str_equal (after, before))
    g_error ("%s as %s: %s", before, format->id, after);
  g_assert_true (mw_maze_has_same_goals (read, maze));
  g_assert_cmpint (change != NULL, ==, read->rule != maze->rule);
  return file;
}

static MwMaze
make_maze (GRand *random, guint round)
{
  MwMaze maze = { 0 };
  const MwFormat *format = mw_test_get_format (round / 5);
  MwRecipe recipe = { mw_test_get_generator (round), g_rand_int_range (random, 3, 16),
                      g_rand_int_range (random, 3, 70) };

  if (format == &mw_format_maz)
    recipe.rows = recipe.columns = 33;
  recipe.rows |= format->has_rooms;
  recipe.columns |= format->has_rooms;
  g_assert_true (mw_format_adapt_recipe (format, &recipe, NULL));
  if (round % 5 < 2)
    g_assert_true (mw_format_generate (format, &maze, &recipe, &(MwRandom){ round }, NULL, NULL));
  else
    maze = mw_test_make_maze (random, 1 + (int) round % 9);
  if (round % 10 == 4)
    mw_test_add_costs (&maze, random);
  if (round % 7 == 0)
    {
      maze.start = MW_NO_CELL;
      g_clear_pointer (&maze.goals, g_bytes_unref);
    }
  if (round % 14 == 0)
    mw_ends_infer (&maze, NULL);
  return maze;
}

static void
test_every_pair (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  guint held[32] = { 0 };

  for (guint round = 0; round < 2000; round++)
    {
      g_auto (MwMaze) maze = make_maze (random, round);

      for (guint from = 0; mw_format_get_written (from) != NULL; from++)
        {
          g_autoptr (MwMazeFile) file = write_and_read (mw_format_get_written (from), &maze);
          G_GNUC_UNUSED g_autoptr (MwMazeFile) again =
              file != NULL ? write_and_read (mw_test_get_format (from + round), mw_maze_file_get (file, 0))
                           : NULL;

          held[from] += file != NULL;
        }
    }
  /* A format that refused everything would pass the rest. */
  for (guint i = 0; mw_format_get_written (i) != NULL; i++)
    g_assert_cmpuint (held[i], >, mw_format_get_written (i)->is_for_contests ? 40 : 100);
}

static void
test_trace_size (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (guint round = 0; round < 200; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 12);
      MwRunOptions run_options = MW_RUN_OPTIONS (mw_test_get_solver (round));

      if (run_options.algorithm->traits & MW_TRAIT_JUMPS)
        maze.rule = MW_RULE_OCTILE;

      g_autoptr (MwRun) run = mw_run_solve (&maze, &run_options, NULL, NULL);
      MwTraceOptions options = MW_TRACE_OPTIONS (round % 2 == 0 ? &mw_style_spaced : &mw_style_digits);
      g_autofree char *bytes = NULL;
      size_t size = 0;
      FILE *stream = open_memstream (&bytes, &size);

      g_assert_nonnull (run);
      options.every = 1 + round % 3;
      g_assert_true (mw_trace_write (stream, &(MwNumberedMaze){ &maze, 1, 1 }, &run_options, &options,
                                     run->tally.steps, NULL, NULL));
      g_assert_cmpint (fclose (stream), ==, 0);
      g_assert_cmpuint (mw_trace_get_size (&options, maze.grid, run->tally.steps), >=, size);
      g_assert_cmpuint (mw_trace_get_size (&options, maze.grid, run->tally.steps), <=, 2 * size + 300);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writing/every-pair", test_every_pair);
  g_test_add_func ("/writing/trace-size", test_trace_size);
  return g_test_run ();
}
