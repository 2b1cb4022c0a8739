/* Reads the input as FORMAT, or by its content where that is NULL. What loads must also solve. */
#include "mw-fuzz.h"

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

      g_assert_cmpuint (g_strv_length (facts), ==, mw_grid_has_costs (maze->grid) ? 14 : 12);
      g_assert_cmpint (run != NULL, ==,
                       mw_maze_has_ends (maze) && mw_algorithm_check_maze (solver, maze, NULL));
    }
  return 0;
}
