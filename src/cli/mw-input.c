#include "cli/mw-input.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/mw-console.h"
#include "cli/mw-question.h"

/* The file that the backtracking exercise is traditionally given. */
#define USUAL_NAME "indata2"

MwInput *
mw_input_read (MwCall *call, const char *name, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (call != NULL && name != NULL && diagnostics != NULL, NULL);

  MwInput *input = mw_input_new (name, &call->options, diagnostics, &call->progress);

  mw_console_report (call, diagnostics, name);
  mw_question_draw (call, &diagnostics->account);
  return input;
}

static MwInput *
load_named (MwCall *call, const char *name)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();

  return mw_input_read (call, name, diagnostics);
}

static MwInput *
ask (MwCall *call)
{
  gboolean has_usual = g_file_test (USUAL_NAME, G_FILE_TEST_IS_REGULAR);
  g_autofree char *line = NULL;
  size_t capacity = 0;

  for (;;)
    {
      if (has_usual)
        fprintf (stderr, _ ("Maze file [%s]: "), USUAL_NAME);
      else
        fputs (_ ("Maze file: "), stderr);
      if (getline (&line, &capacity, stdin) < 0)
        break;
      if (*g_strstrip (line) == '\0' && !has_usual)
        continue;

      /* A file that is dropped on a terminal arrives in the shell's quotes. */
      g_autofree char *unquoted =
          g_file_test (line, G_FILE_TEST_EXISTS) ? NULL : g_shell_unquote (line, NULL);
      const char *name = *line == '\0' ? USUAL_NAME : unquoted != NULL ? unquoted : line;

      call->progress = mw_console_get_progress (call->progress.data);

      MwInput *input = load_named (call, name);
      if (input != NULL)
        {
          call->status = MW_EXIT_SUCCESS;
          return input;
        }
    }
  fputc ('\n', stderr);
  mw_call_raise_status (call, MW_EXIT_TROUBLE);
  return NULL;
}

MwInput *
mw_input_load (MwCall *call, const char *name)
{
  g_return_val_if_fail (call != NULL, NULL);

  if (name != NULL)
    return load_named (call, name);

  MwInput *input = isatty (STDIN_FILENO) ? ask (call) : load_named (call, "-");
  if (input != NULL)
    {
      call->files = g_strdupv ((char *[]){ input->name, NULL });
      call->n_files = 1;
    }
  return input;
}

void
mw_input_warn_of_idle_tuning (const MwCall *call, const MwRunOptions *runs, guint count)
{
  g_return_if_fail (call != NULL);

  MwTraits traits = 0;

  for (guint i = 0; i < count; i++)
    traits |= runs[i].algorithm != NULL ? runs[i].algorithm->traits : 0;
  mw_console_warn_idle (call, call->options.has_order && !(traits & MW_TRAIT_TAKES_ORDER), "--order",
                        _ ("it is for dfs and backtrack, or for --as bfs"));
  mw_console_warn_idle (call, call->options.run.keep_detours && !(traits & MW_TRAIT_CUTS_DETOURS),
                        "--keep-detours", _ ("it is for the solver backtrack"));
  mw_console_warn_idle (
      call, !mw_heuristic_is_usual (call->options.run.heuristic) && !(traits & MW_TRAIT_TAKES_HEURISTIC),
      call->options.run.heuristic.weight != 1 ? "--weight" : "--heuristic", _ ("it tunes astar and greedy"));
  mw_console_warn_idle (call,
                        (call->options.has_turn_cost || call->options.run.turning.facing != MW_N_DIRECTIONS)
                            && !(traits & MW_TRAIT_TURNS),
                        call->options.has_turn_cost ? "--turn-cost" : "--facing",
                        _ ("it is for the solver turning"));
}

gboolean
mw_input_check_solvable (MwCall *call, const MwInput *input, const MwAlgorithm *solver)
{
  g_return_val_if_fail (call != NULL && input != NULL, FALSE);

  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  MwRunOptions options = call->options.run;

  options.algorithm = solver;
  mw_input_find_obstacles (input, &options, diagnostics);
  mw_console_report (call, diagnostics, input->name);
  return !mw_diagnostics_have_errors (diagnostics);
}

gboolean
mw_input_check_squares (MwCall *call, const MwInput *input, const char *reason)
{
  g_return_val_if_fail (call != NULL && input != NULL, FALSE);

  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  gboolean has_squares = mw_input_require_squares (input, reason, diagnostics);

  mw_console_report (call, diagnostics, input->name);
  return has_squares;
}

MwRunOptions
mw_input_get_run_options (const MwCall *call, const MwInput *input, guint index)
{
  g_return_val_if_fail (call != NULL && input != NULL, (MwRunOptions){ 0 });

  MwRunOptions options = call->options.run;

  if (options.algorithm == NULL)
    options.algorithm = mw_maze_file_get_solver (input->file, index);
  return options;
}

const MwStyle *
mw_input_get_style (const MwCall *call, const MwInput *input)
{
  g_return_val_if_fail (call != NULL && input != NULL, NULL);

  return call->options.style != NULL ? call->options.style : input->file->format->style;
}

/* A bad file that only lies in a folder does not spoil the rest. */
static gboolean
hear (const char *name, const MwDiagnostics *diagnostics, gboolean is_needed, gpointer data)
{
  MwCall *call = data;
  MwExit status = call->status;

  mw_console_report (call, diagnostics, name);
  mw_question_draw (call, &diagnostics->account);
  if (!mw_diagnostics_have_errors (diagnostics))
    return TRUE;
  if (!is_needed)
    call->status = MAX (status, MW_EXIT_NEGATIVE);
  return !is_needed;
}

MwReporter
mw_input_get_reporter (MwCall *call)
{
  g_return_val_if_fail (call != NULL, (MwReporter){ 0 });

  return (MwReporter){ hear, call, &call->progress };
}

GPtrArray *
mw_input_list_files (const MwCall *call, GError **error)
{
  g_autoptr (GPtrArray) names = mw_inputs_list ((const char *const *) call->files + 1, error);

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (!mw_output_check_spares (call->output_path, names->pdata[i], error))
      return NULL;
  return g_steal_pointer (&names);
}
