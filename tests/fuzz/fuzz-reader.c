/* Reads the input as FORMAT, or by its content where that is NULL. What loads must also solve and save. */
#include "formats/mw-resave.h"
#include "mw-fuzz.h"

/* Whatever comes of it, the text must be found and changed without harm. */
static void
save_an_edit (MwMazeFile *file, const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_auto (MwResave) resave = { 0 };
  MwMaze *maze = mw_maze_file_get (file, 0);
  MwCell cell =
      mw_grid_cell (maze->grid, (int) (size % maze->grid->rows), (int) (size / 7 % maze->grid->columns));

  /* The walls of a shape are between its cells, and not every place of its grid is one. */
  if (maze->shape == NULL)
    g_assert_true (
        mw_grid_set_ground (maze->grid, cell, mw_grid_is_open (maze->grid, cell) ? MW_WALL : 1, NULL));
  if (size % 3 == 0 && (maze->shape == NULL || mw_maze_is_open (maze, cell)))
    maze->start = cell;
  g_assert_true (mw_resave_plan (&resave, bytes, file->format, &(MwReadOptions){ .format = FORMAT }, maze,
                                 file->mazes->len, NULL, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *messages = NULL;
  g_autoptr (MwMazeFile) file =
      mw_test_read ((const char *) data, (gssize) size, &(MwReadOptions){ .format = FORMAT }, &messages);

  g_assert_true (g_utf8_validate (messages, -1, NULL) && strchr (messages, '\033') == NULL);
  g_assert_true (file != NULL || strstr (messages, "error: ") != NULL);
  if (file != NULL && mw_grid_get_span (mw_maze_file_get (file, 0)->grid) < 100000)
    {
      g_auto (GStrv) facts = mw_maze_file_describe (file, 0, TRUE, FALSE);
      const MwMaze *maze = mw_maze_file_get (file, 0);
      const MwAlgorithm *solver = mw_test_get_solver (size);
      g_autoptr (MwRun) run = mw_run_solve (maze, &MW_RUN_OPTIONS (solver), NULL, NULL);

      g_assert_cmpuint (g_strv_length (facts), >=, mw_grid_has_costs (maze->grid) ? 14 : 12);
      g_assert_cmpint (run != NULL, ==,
                       mw_maze_has_ends (maze) && mw_algorithm_check_maze (solver, maze, NULL));
      save_an_edit (file, data, size);
    }
  return 0;
}
