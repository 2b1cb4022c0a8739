/* Checks the input as an answer to the two smallest samples. Its length chooses the options. */
#include "answers/mw-checker.h"
#include "answers/mw-replay.h"
#include "mw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (MwMazeFile) first = mw_test_read ("###G#\n#...#\n#.#.#\nS.###\n#####\n", -1, NULL, NULL);
  g_autoptr (MwMazeFile) second =
      mw_test_read ("5 7\n0111101\n1000011\n1011111\n1100111\n1110000\n", -1, NULL, NULL);
  const MwMaze mazes[] = { *mw_maze_file_get (first, 0), *mw_maze_file_get (second, 0) };
  MwAnswerOptions options = MW_ANSWER_OPTIONS;

  options.keeps_script = TRUE;
  options.shortest = size % 3 == 0;
  options.as.algorithm = size % 5 == 0 ? mw_solver_get (size / 5 % 10) : NULL;

  g_autoptr (MwChecker) checker = mw_checker_new (mazes, 1 + size % 2, &options, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (MwListing) listing = NULL;
  g_autoptr (GArray) findings = mw_checker_check (checker, stream, &listing);

  g_assert_cmpuint (findings->len, ==, 1 + size % 2);
  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);

      if (finding->verdict != MW_VERDICT_UNANSWERED)
        g_assert_cmpint (finding->fault.message == NULL, ==, finding->verdict == MW_VERDICT_VALID);
      if (finding->script != NULL)
        mw_run_free (
            mw_run_solve (&mazes[i], &(MwRunOptions){ &mw_replay, .script = finding->script }, NULL, NULL));
    }
  return 0;
}
