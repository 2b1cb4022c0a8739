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
      g_auto (GStrv) facts = mw_maze_file_describe (file, 0);
      g_autoptr (MwRun) run =
          mw_run_solve (mw_maze_file_get (file, 0), &MW_RUN_OPTIONS (mw_solver_get (size % 10)), NULL, NULL);

      g_assert_cmpuint (g_strv_length (facts), ==, 12);
      g_assert_cmpint (run != NULL, ==, mw_maze_has_ends (mw_maze_file_get (file, 0)));
    }
  return 0;
}
