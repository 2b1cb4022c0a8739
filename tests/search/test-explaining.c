/* What is shown to explain a run: its reasons, its pseudocode, its parents and its numbers. */
#include "mw-testing.h"
#include "search/mw-listener.h"
#include "search/mw-numbers.h"
#include "search/mw-reason.h"
#include "search/mw-sentences.h"
#include "search/mw-way-back.h"

/* Plays @run to its end, and adds the lines that were lit to *@lit. */
static void
check_steps (MwRun *run, guint *lit)
{
  do
    {
      g_autofree char *sentence = mw_run_describe_step (run);

      g_assert_null (strchr (sentence, '{'));
      g_assert_cmpint (mw_run_get_lit_line (run), >=, 0);
      *lit |= 1u << mw_run_get_lit_line (run);
      for (guint number = 1, total = 1; !mw_run_is_over (run) && number <= total; number++)
        {
          g_autoptr (MwRun) stopped = mw_run_dup_line (run, number, NULL);

          *lit |= 1u << mw_run_get_lit_line (stopped);
          total = stopped->line.total;
        }
    }
  while (!mw_run_is_over (run) && mw_run_advance (run, 1, NULL));
}

static void
assert_all_lit (const MwAlgorithm *algorithm, guint lit)
{
  for (guint i = 0; algorithm->code[i].text != NULL; i++)
    if (!(lit >> i & 1))
      g_test_fail_printf ("%s never lights “%s”", algorithm->id, algorithm->code[i].text);
}

/* Every step has a whole sentence and lights some line, and every line is lit by some step. */
static void
test_pseudocode (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (26);

  for (guint i = 0, lit = 0; mw_solver_get (i) != NULL; i++, lit = 0)
    {
      for (int round = 0; round < 120; round++)
        {
          g_auto (MwMaze) maze = mw_test_make_maze (random, 8);
          g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (mw_solver_get (i)), NULL);

          if (run != NULL)
            check_steps (run, &lit);
        }
      assert_all_lit (mw_solver_get (i), lit);
    }
  for (guint i = 0, lit = 0; mw_generator_get (i) != NULL; i++, lit = 0)
    {
      g_auto (MwMaze) solid = { 0 };
      MwRunOptions options;

      mw_recipe_prepare (&(MwRecipe){ mw_generator_get (i), 21, 21 }, (MwRandom){ 1 }, &solid, &options,
                         NULL);

      g_autoptr (MwRun) run = mw_run_new (&solid, &options, NULL);
      check_steps (run, &lit);
      assert_all_lit (mw_generator_get (i), lit);
    }
}

static void
test_reason_names_both_cells (void)
{
  g_autoptr (MwMazeFile) file = mw_test_read ("####\nS..#\n##G#\n", -1, NULL, NULL);
  g_autoptr (MwRun) run =
      mw_run_solve (mw_maze_file_get (file, 0), &MW_RUN_OPTIONS (&mw_solver_right_hand), NULL, NULL);
  g_autofree char *sentence = mw_run_describe_step (run);

  g_assert_cmpstr (
      sentence, ==,
      "Facing east at row 1, column 2, it found the right open. So it turned right, to row 2, column 2.");
}

/* Follows the parents from @cell, which must come to an end, and adds up the way. */
static void
check_way_back (const MwRun *run, const MwNumbers *numbers, MwCell cell)
{
  const MwGrid *grid = run->maze.grid;
  MwCellNumbers found;
  gboolean is_known = mw_numbers_get (numbers, run, cell, &found);
  MwMark mark = mw_run_get_mark (run, cell);
  MwCell first = cell;
  int moves = 0;
  double cost = 0;

  for (MwCell parent; (parent = mw_run_get_parent (run, cell)) != MW_NO_CELL; cell = parent)
    {
      MwPosition from = mw_grid_position (grid, parent), to = mw_grid_position (grid, cell);
      int length = MAX (ABS (to.row - from.row), ABS (to.column - from.column));

      moves += length;
      cost += mw_test_get_move_cost (&run->maze, from, to.row - from.row, to.column - from.column);
      g_assert_true (length == 1 || run->options.algorithm->traits & MW_TRAIT_JUMPS);
      g_assert_cmpint (moves, <, grid->rows * grid->columns * 2);
    }
  /* The way to a pose may enter its parent otherwise than the arrow there shows. One that waits is listed. */
  if (run->maze.turning.counts)
    {
      MwEntry entry;

      g_assert_true (mark != MW_MARK_FRONTIER
                     || (mw_run_find_entry (run, first, MW_N_DIRECTIONS, run->entries, &entry) > 0
                         && entry.g == found.g));
      return;
    }
  /* A cell that was left behind keeps the numbers that it had, whatever becomes of its parents. */
  if (mark == MW_MARK_PATH || (mark >= MW_MARK_VISITED && !mw_run_is_over (run)))
    {
      g_assert_true (is_known);
      g_assert_cmpint (found.moves, ==, moves);
      g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, found.g), cost, 1e-3);
    }
}

static void
test_numbers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (27);

  for (guint round = 0; round < 2200; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 12);
      MwRunOptions options = MW_RUN_OPTIONS (mw_test_get_solver (round));

      if (round % 3 == 0)
        mw_test_add_costs (&maze, random);

      g_autoptr (MwRun) first = mw_run_new (&maze, &options, NULL);
      g_autoptr (MwNumbers) numbers = first != NULL ? mw_numbers_new (first) : NULL;
      /* The steps are in no order, as on a timeline. */
      for (int seek = 0; numbers != NULL && seek < 3; seek++)
        {
          g_autoptr (MwRun) run = mw_run_copy (first, NULL);
          MwCellNumbers found;

          g_assert_true (mw_run_advance (run, g_rand_int_range (random, 0, 60), NULL)
                         && mw_numbers_follow (numbers, run));
          for (int i = 0; i < maze.grid->rows * maze.grid->columns; i++)
            check_way_back (run, numbers,
                            mw_grid_cell (maze.grid, i / maze.grid->columns, i % maze.grid->columns));
          if (options.algorithm->structure < MW_STRUCTURE_QUEUE || run->tally.steps == 0
              || run->maze.turning.counts)
            continue;
          mw_numbers_get (numbers, run, run->current, &found);
          g_assert_cmpuint (found.order, ==, run->tally.steps);
          if (options.algorithm->traits & MW_TRAIT_USES_H)
            g_assert_cmpuint (mw_numbers_get_h (numbers, run->current), ==, run->h);
          if (options.algorithm->traits & MW_TRAIT_USES_G)
            g_assert_cmpuint (found.g, ==, run->g);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explaining/pseudocode", test_pseudocode);
  g_test_add_func ("/explaining/reason-names-both-cells", test_reason_names_both_cells);
  g_test_add_func ("/explaining/numbers", test_numbers);
  return g_test_run ();
}
