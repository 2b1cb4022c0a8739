#include "mw-testing.h"

MwMazeFile *
mw_test_read (const char *text, gssize length, const MwReadOptions *options, char **messages)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, length < 0 ? (gssize) strlen (text) : length, NULL);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new (stream, 0, diagnostics, NULL);
  MwMazeFile *file =
      mw_maze_file_read (source, options != NULL ? options : &(MwReadOptions){ 0 }, diagnostics);

  if (messages != NULL)
    *messages = mw_diagnostics_to_string (diagnostics, "f");
  return file;
}

char *
mw_test_draw (const MwMaze *maze)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < maze->grid->rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < maze->grid->columns; column++)
        {
          MwCell cell = mw_grid_cell (maze->grid, row, column);
          const char *looks = cell == maze->start ? "sS" : mw_maze_is_goal (maze, cell) ? "gG" : "#.";

          g_string_append_c (text, looks[mw_grid_is_open (maze->grid, cell)]);
          if (mw_grid_get_ground (maze->grid, cell) > 1)
            g_string_append_printf (text, "(%u)", mw_grid_get_cost (maze->grid, cell));
        }
    }
  return g_string_free (text, FALSE);
}

static MwCell
pick_end (GRand *random, MwGrid *grid)
{
  int row = g_rand_int_range (random, 0, grid->rows);
  MwCell cell = mw_grid_cell (grid, row, g_rand_int_range (random, 0, grid->columns));

  if (g_rand_int_range (random, 0, 12) > 0)
    mw_grid_set_open (grid, cell, TRUE);
  return cell;
}

MwMaze
mw_test_make_maze (GRand *random, int largest)
{
  int rows = g_rand_int_range (random, 1, largest + 1), columns = g_rand_int_range (random, 1, largest + 1);
  double walls = g_rand_int_range (random, 0, 6) / 10.0;
  MwMaze maze = { mw_grid_new (rows, columns, NULL), .rule = g_rand_int_range (random, 0, MW_N_RULES) };
  MwCell goals[20];
  int n_goals = g_rand_boolean (random) ? 1 : g_rand_int_range (random, 1, g_rand_boolean (random) ? 4 : 21);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      mw_grid_set_open (maze.grid, mw_grid_cell (maze.grid, row, column), g_rand_double (random) >= walls);
  maze.start = pick_end (random, maze.grid);
  for (int i = 0; i < n_goals; i++)
    goals[i] = pick_end (random, maze.grid);
  mw_maze_set_goals (&maze, goals, n_goals);
  return maze;
}

void
mw_test_add_costs (MwMaze *maze, GRand *random)
{
  static const int highest_costs[] = { 1, 2, 9, 9, 300, MW_MAX_COST };
  int highest = highest_costs[g_rand_int_range (random, 0, G_N_ELEMENTS (highest_costs))];

  for (MwCell cell = 0; cell < mw_grid_get_span (maze->grid); cell++)
    if (mw_grid_is_open (maze->grid, cell))
      g_assert_true (mw_grid_set_ground (maze->grid, cell, g_rand_int_range (random, 1, highest + 1), NULL));
}

const MwAlgorithm *
mw_test_get_solver (guint round)
{
  guint count = 1;

  while (mw_solver_get (count) != NULL)
    count++;
  return mw_solver_get (round % count);
}

const MwAlgorithm *
mw_test_get_generator (guint round)
{
  guint count = 1;

  while (mw_generator_get (count) != NULL)
    count++;
  return mw_generator_get (round % count);
}

const MwFormat *
mw_test_get_format (guint round)
{
  guint count = 1;

  while (mw_format_get_written (count) != NULL)
    count++;
  return mw_format_get_written (round % count);
}

double
mw_test_get_move_cost (const MwMaze *maze, MwPosition from, int rows, int columns)
{
  return mw_grid_get_cost (maze->grid, mw_grid_cell (maze->grid, from.row + rows, from.column + columns))
         * (maze->rule == MW_RULE_OCTILE ? hypot (rows, columns) : 1);
}

MwMaze
mw_test_generate (int side, guint loops)
{
  MwMaze maze = { 0 };

  g_assert_true (mw_generate (&maze, &(MwRecipe){ &mw_generator_backtracker, side, side, loops },
                              &(MwRandom){ 1 }, NULL, NULL));
  return maze;
}

gboolean
mw_test_is_open (const MwMaze *maze, int row, int column)
{
  return mw_grid_contains (maze->grid, row, column) && mw_grid_is_open_at (maze->grid, row, column);
}

gboolean
mw_test_is_legal (const MwMaze *maze, MwPosition from, int rows, int columns)
{
  if (MAX (ABS (rows), ABS (columns)) != 1 || !mw_test_is_open (maze, from.row + rows, from.column + columns))
    return FALSE;
  if (rows == 0 || columns == 0 || maze->rule == MW_RULE_8)
    return TRUE;
  return maze->rule == MW_RULE_OCTILE && mw_test_is_open (maze, from.row + rows, from.column)
         && mw_test_is_open (maze, from.row, from.column + columns);
}

double
mw_test_find_least (const MwMaze *maze, gboolean counts_moves)
{
  int width = maze->grid->columns, count = maze->grid->rows * width;
  MwPosition start = mw_grid_position (maze->grid, maze->start);
  g_autofree double *costs = g_new0 (double, count);
  double least = INFINITY;

  for (int i = 0; i < count; i++)
    costs[i] = i == start.row * width + start.column && mw_test_is_open (maze, start.row, start.column)
                   ? 0
                   : INFINITY;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < count; i++)
        for (int move = 0; move < 9 && isfinite (costs[i]); move++)
          {
            int rows = move / 3 - 1, columns = move % 3 - 1;
            MwPosition from = { i / width, i % width };

            if (!mw_test_is_legal (maze, from, rows, columns))
              continue;

            double cost = costs[i] + (counts_moves ? 1 : mw_test_get_move_cost (maze, from, rows, columns));
            if (cost < costs[i + rows * width + columns] - 1e-7)
              {
                costs[i + rows * width + columns] = cost;
                changed = TRUE;
              }
          }
    }
  for (int i = 0; i < count; i++)
    if (mw_maze_is_goal (maze, mw_grid_cell (maze->grid, i / width, i % width)))
      least = MIN (least, costs[i]);
  return least;
}

void
mw_test_assert_same_run (const MwRun *run, const MwRun *other)
{
  const MwRun *runs[] = { run, other };
  MwCount figures[2][10];
  MwEntry entries[2][8] = { 0 };

  for (int i = 0; i < 2; i++)
    {
      const MwTally *tally = &runs[i]->tally;

      memcpy (figures[i],
              (MwCount[]){ tally->result, tally->steps, tally->visited, tally->peak_frontier, tally->moves,
                           tally->cost, runs[i]->current, runs[i]->heading, runs[i]->reason,
                           runs[i]->entries },
              sizeof figures[i]);
      mw_run_list (runs[i], 0, MIN (runs[i]->entries, G_N_ELEMENTS (entries[i])), entries[i]);
    }
  g_assert_cmpmem (figures[0], sizeof figures[0], figures[1], sizeof figures[1]);
  g_assert_cmpmem (entries[0], sizeof entries[0], entries[1], sizeof entries[1]);
  g_assert_cmpmem (run->cells.data, run->cells.size, other->cells.data, other->cells.size);
}

MwMaze
mw_test_generate_shape (const MwShape *shape, int side, const MwAlgorithm *generator, guint64 seed)
{
  MwMaze maze = { 0 };

  g_assert_true (mw_generate (&maze, &(MwRecipe){ generator, side, side, 30, .shape = shape },
                              &(MwRandom){ seed }, NULL, NULL));
  return maze;
}
