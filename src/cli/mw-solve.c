#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "search/mw-way-back.h"
#include "solvers/mw-solvers.h"

typedef struct
{
  gboolean quiet;
  gboolean path;
  gboolean has_written;
} Solve;

static gboolean
write_json (FILE *stream, const MwInput *input, guint index, const MwRun *run, gboolean with_path,
            GError **error)
{
  g_autoptr (JsonObject) object = mw_json_new_result (input, index, run);
  g_auto (MwBuffer) path = { 0 };

  if (with_path && run->tally.result == MW_RESULT_FOUND)
    {
      if (!mw_run_dup_path (run, &path, error))
        return FALSE;
      mw_json_write_with_cells (stream, object, "path", run->maze.grid, path.data,
                                path.size / sizeof (MwCell), input->in_rooms);
      return TRUE;
    }
  if (with_path)
    json_object_set_null_member (object, "path");
  mw_json_write (stream, object);
  return TRUE;
}

static gboolean
write_run (MwCall *call, Solve *solve, const MwInput *input, guint index, const MwRun *run, GError **error)
{
  MwNumberedMaze maze = mw_input_get (input, index);
  FILE *stream = mw_console_get_output (call, error);

  if (stream == NULL)
    return FALSE;
  if (call->json)
    return write_json (stream, input, index, run, solve->path, error);
  if (solve->quiet)
    {
      mw_report_write_result (stream, run);
      return TRUE;
    }
  if (solve->has_written)
    fputc ('\n', stream);
  solve->has_written = TRUE;
  return mw_report_write (stream, &maze, run, mw_input_get_style (call, input), &call->progress, error);
}

/* Many exercises on 0 and 1 allow diagonal moves, and their files do not say so. */
static void
mention_diagonals (const MwCall *call, const MwInput *input, const MwRun *run)
{
  if (run->maze.is_rule_assumed && run->tally.result == MW_RESULT_NO_PATH
      && mw_solver_finds_diagonal_path (&run->maze, &call->progress))
    mw_console_say (call, "%s: warning: %s", input->name,
                    _ ("there is a path with diagonal moves; use --rule 8 if they are allowed"));
}

/* Fails only if the results cannot be written: one bad file or maze does not stop the rest. */
static gboolean
solve_file (MwCall *call, Solve *solve, const char *name, GError **error)
{
  g_autoptr (MwInput) input = mw_input_load (call, name);

  if (input == NULL
      || !mw_input_check_solvable (call, input,
                                   mw_input_get_run_options (call, input, input->first).algorithm))
    return TRUE;

  MwRunOptions first = mw_input_get_run_options (call, input, input->first);
  mw_input_warn_of_idle_tuning (call, &first, 1);
  mw_console_warn_idle (call, call->options.style != NULL && mw_maze_file_get (input->file, 0)->shape != NULL,
                        "--style", _ ("no maze is printed"));
  for (guint i = input->first; i < input->end; i++)
    {
      MwRunOptions options = mw_input_get_run_options (call, input, i);
      g_autoptr (GError) trouble = NULL;
      g_autoptr (MwRun) run =
          mw_run_solve (mw_maze_file_get (input->file, i), &options, &call->progress, &trouble);

      if (run == NULL)
        {
          mw_console_say (call, "%s: error: %s", input->name, trouble->message);
          mw_call_raise_status (call, MW_EXIT_TROUBLE);
        }
      else if (!write_run (call, solve, input, i, run, error))
        return FALSE;
      else if (run->tally.result != MW_RESULT_FOUND)
        {
          mw_call_raise_status (call, MW_EXIT_NEGATIVE);
          mention_diagonals (call, input, run);
        }
    }
  return TRUE;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  Solve solve = { 0 };
  const GOptionEntry entries[] = {
    { "quiet", 'q', 0, G_OPTION_ARG_NONE, &solve.quiet, _ ("Print only the result lines") },
    { "path", 0, 0, G_OPTION_ARG_NONE, &solve.path, _ ("With --json, list the cells of the path") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;
  if (solve.path && !call->json)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--path needs --json"));
  mw_console_warn_idle (call, call->options.style != NULL && (call->json || solve.quiet), "--style",
                        _ ("no maze is printed"));
  mw_console_warn_idle (call, solve.quiet && call->json, "--quiet", _ ("no maze is printed"));
  if (call->n_files == 0)
    return solve_file (call, &solve, NULL, error);
  for (guint i = 0; i < call->n_files; i++)
    if (!solve_file (call, &solve, call->files[i], error))
      return FALSE;
  return TRUE;
}

const MwCommand mw_command_solve = {
  .name = "solve",
  .operands = N_ ("[FILE…]"),
  .summary = N_ ("Solve each maze, and print it with its path"),
  .max_files = G_MAXUINT,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_SOLVER | MW_TAKES_ORDER
           | MW_TAKES_STYLE | MW_TAKES_JSON,
  .run = run_command,
};
