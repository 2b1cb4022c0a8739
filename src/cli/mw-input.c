#include "cli/mw-input.h"

#include <gio/gunixinputstream.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/mw-console.h"
#include "cli/mw-question.h"
#include "io/mw-tree.h"

/* The file that the backtracking exercise is traditionally given. */
#define USUAL_NAME "indata2"

void
mw_input_free (MwInput *input)
{
  g_return_if_fail (input != NULL);

  g_clear_pointer (&input->file, mw_maze_file_free);
  g_free (input->name);
  g_free (input);
}

MwSource *
mw_input_open_source (MwCall *call, const char *name, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (call != NULL, NULL);

  if (g_str_equal (name, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return mw_source_new (stream, 0, diagnostics, &call->progress);
    }

  g_autoptr (GFile) location = g_file_new_for_path (name);
  return mw_source_open (location, diagnostics, &call->progress);
}

MwInput *
mw_input_read (MwCall *call, const char *name, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (call != NULL && name != NULL && diagnostics != NULL, NULL);

  g_autoptr (MwSource) source = mw_input_open_source (call, name, diagnostics);
  g_autoptr (MwInput) input = g_new0 (MwInput, 1);

  input->name = g_strdup (name);
  input->in_rooms = call->in_rooms;
  input->file = source != NULL ? mw_maze_file_read (source, &call->read, diagnostics) : NULL;
  if (input->file != NULL)
    {
      guint count = input->file->mazes->len;

      input->first = call->read.maze > 0 ? call->read.maze - 1 : 0;
      input->end = call->read.maze > 0 ? call->read.maze : count;
      if (input->end > count)
        mw_diagnostics_error (diagnostics, NULL, 0,
                              ngettext ("there is no maze %u: this file has %u maze",
                                        "there is no maze %u: this file has %u mazes", count),
                              call->read.maze, count);
      for (guint i = input->first;
           call->in_rooms && i < input->end && !mw_diagnostics_have_errors (diagnostics); i++)
        if (!mw_grid_fits_rooms (mw_maze_file_get (input->file, i)->grid))
          mw_diagnostics_error (diagnostics, NULL, 0, _ ("this maze has no rooms to count in"));
    }
  mw_console_report (call, diagnostics, name);
  mw_question_draw (call, &diagnostics->account);
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&input);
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
  mw_console_warn_idle (call, call->has_order && !(traits & MW_TRAIT_TAKES_ORDER), "--order",
                        _ ("it is for dfs and backtrack, or for --as bfs"));
  mw_console_warn_idle (call, call->run.keep_detours && !(traits & MW_TRAIT_CUTS_DETOURS), "--keep-detours",
                        _ ("it is for the solver backtrack"));
  mw_console_warn_idle (
      call, !mw_heuristic_is_usual (call->run.heuristic) && !(traits & MW_TRAIT_TAKES_HEURISTIC),
      call->run.heuristic.weight != 1 ? "--weight" : "--heuristic", _ ("it tunes astar and greedy"));
  mw_console_warn_idle (call,
                        (call->has_turn_cost || call->run.turning.facing != MW_N_DIRECTIONS)
                            && !(traits & MW_TRAIT_TURNS),
                        call->has_turn_cost ? "--turn-cost" : "--facing", _ ("it is for the solver turning"));
}

/* Warns if the heuristic takes away the solver's promise. */
static void
check_heuristic (const MwRunOptions *options, const MwMaze *maze, MwDiagnostics *diagnostics)
{
  const MwAlgorithm *solver = options->algorithm;

  if (solver != NULL && solver->traits & MW_TRAIT_LEAST_COST
      && !mw_run_options_give_least_cost (options, maze))
    {
      g_autofree char *promise = mw_solver_describe_promise (options, maze);

      mw_diagnostics_warn (diagnostics, NULL, 0, "%s: %s", solver->id, promise);
    }
}

gboolean
mw_input_check_solvable (MwCall *call, const MwInput *input, const MwAlgorithm *solver)
{
  g_return_val_if_fail (call != NULL && input != NULL, FALSE);

  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();

  for (guint i = input->first; i < input->end && !mw_diagnostics_have_errors (diagnostics); i++)
    {
      const MwMaze *maze = mw_maze_file_get (input->file, i);
      g_autoptr (GError) error = NULL;

      if (!mw_maze_has_ends (maze))
        {
          mw_diagnostics_error (
              diagnostics, NULL, 0, "%s",
              maze->goals != NULL         ? _ ("this maze has no start; give one with --start ROW,COLUMN")
              : maze->start != MW_NO_CELL ? _ ("this maze has no goal; give one with --goal ROW,COLUMN")
                                          : _ ("this maze has no start or goal; give them with --start "
                                               "ROW,COLUMN and --goal ROW,COLUMN"));
        }
      else if (solver != NULL && !mw_algorithm_check_maze (solver, maze, &error))
        {
          mw_diagnostics_error (diagnostics, NULL, 0, "%s", error->message);
          mw_diagnostics_advise (diagnostics, error->code == MW_ERROR_TOO_LARGE
                                                  ? _ ("choose another solver, or a smaller maze")
                                              : mw_grid_has_costs (maze->grid)
                                                  ? _ ("choose astar or dijkstra")
                                                  : _ ("add --rule octile, or choose another solver"));
        }
    }
  MwRunOptions options = call->run;
  options.algorithm = solver;
  check_heuristic (&options, mw_maze_file_get (input->file, input->first), diagnostics);
  mw_console_report (call, diagnostics, input->name);
  return !mw_diagnostics_have_errors (diagnostics);
}

MwRunOptions
mw_input_get_run_options (const MwCall *call, const MwInput *input, guint index)
{
  g_return_val_if_fail (call != NULL && input != NULL, (MwRunOptions){ 0 });

  MwRunOptions options = call->run;

  if (options.algorithm == NULL)
    options.algorithm = mw_maze_file_get_solver (input->file, index);
  return options;
}

const MwStyle *
mw_input_get_style (const MwCall *call, const MwInput *input)
{
  g_return_val_if_fail (call != NULL && input != NULL, NULL);

  return call->style != NULL ? call->style : input->file->format->style;
}

static gboolean
is_hidden (const char *name)
{
  return *name == '.';
}

/* A folder that cannot be opened is listed, to be reported as unreadable. */
static void
list_folder (GPtrArray *names, const char *folder)
{
  g_autoptr (GPtrArray) paths = mw_tree_list (folder, is_hidden);

  for (guint i = 0; i <= paths->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, i > 0 ? paths->pdata[i - 1] : NULL, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR)
          || (g_file_test (path, G_FILE_TEST_IS_DIR) && access (path, R_OK) != 0))
        g_ptr_array_add (names, g_steal_pointer (&path));
    }
}

GPtrArray *
mw_input_list_files (const MwCall *call, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 1; i < call->n_files; i++)
    {
      guint before = names->len;

      if (g_file_test (call->files[i], G_FILE_TEST_IS_DIR))
        list_folder (names, call->files[i]);
      else
        g_ptr_array_add (names, g_strdup (call->files[i]));
      if (names->len == before)
        {
          mw_fail (error, MW_ERROR_INVALID, _ ("there are no files in “%s”"), call->files[i]);
          return NULL;
        }
    }
  for (guint i = 0; i < names->len; i++)
    if (!mw_output_check_spares (call->output_path, names->pdata[i], error))
      return NULL;
  return g_steal_pointer (&names);
}
