#include "options/mw-inputs.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"

/* What lies among mazes, and is none. */
#define NO_MAZE "(?i)/(readme|licen[cs]e)[^/]*$|\\.ini$"

MwSource *
mw_input_open_source (const char *name, MwDiagnostics *diagnostics, const MwProgress *progress)
{
  g_return_val_if_fail (name != NULL, NULL);

  if (g_str_equal (name, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return mw_source_new (stream, 0, diagnostics, progress);
    }

  g_autoptr (GFile) location = g_file_new_for_path (name);
  return mw_source_open (location, diagnostics, progress);
}

MwInput *
mw_input_new (const char *name, const MwOptions *options, MwDiagnostics *diagnostics,
              const MwProgress *progress)
{
  g_return_val_if_fail (options != NULL && name != NULL && diagnostics != NULL, NULL);

  g_autoptr (MwSource) source = mw_input_open_source (name, diagnostics, progress);
  g_autoptr (MwInput) input = g_new0 (MwInput, 1);

  input->name = g_strdup (name);
  input->in_rooms = options->in_rooms;
  input->file = source != NULL ? mw_maze_file_read (source, &options->read, diagnostics) : NULL;
  if (input->file != NULL)
    {
      guint count = input->file->mazes->len;

      input->first = options->read.maze > 0 ? options->read.maze - 1 : 0;
      input->end = options->read.maze > 0 ? options->read.maze : count;
      if (input->end > count)
        mw_diagnostics_error (diagnostics, NULL, 0,
                              ngettext ("there is no maze %u: this file has %u maze",
                                        "there is no maze %u: this file has %u mazes", count),
                              options->read.maze, count);
      for (guint i = input->first;
           options->in_rooms && i < input->end && !mw_diagnostics_have_errors (diagnostics); i++)
        if (!mw_grid_fits_rooms (mw_maze_file_get (input->file, i)->grid))
          mw_diagnostics_error (diagnostics, NULL, 0, _ ("this maze has no rooms to count in"));
    }
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&input);
}

void
mw_input_free (MwInput *input)
{
  g_return_if_fail (input != NULL);

  g_clear_pointer (&input->file, mw_maze_file_free);
  g_free (input->name);
  g_free (input);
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

void
mw_input_find_obstacles (const MwInput *input, const MwRunOptions *run, MwDiagnostics *diagnostics)
{
  g_return_if_fail (input != NULL && run != NULL && diagnostics != NULL);

  const MwAlgorithm *solver = run->algorithm;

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
      else if (solver != NULL && !mw_run_options_check (run, maze, &error))
        {
          mw_diagnostics_error (diagnostics, NULL, 0, "%s", error->message);
          mw_diagnostics_advise (
              diagnostics, error->code == MW_ERROR_TOO_LARGE ? _ ("choose another solver, or a smaller maze")
                           : maze->shape != NULL             ? _ ("choose astar, with its usual heuristic")
                           : mw_grid_has_costs (maze->grid)
                               ? _ ("choose astar or dijkstra")
                               : _ ("add --rule octile, or choose another solver"));
        }
    }
  check_heuristic (run, mw_maze_file_get (input->file, input->first), diagnostics);
}

gboolean
mw_input_require_squares (const MwInput *input, const char *reason, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (input != NULL && diagnostics != NULL, FALSE);

  g_autoptr (GError) error = NULL;

  /* A file that holds a shape holds no other maze. */
  if (!mw_maze_check_squares (mw_maze_file_get (input->file, 0), reason, &error))
    mw_diagnostics_error (diagnostics, NULL, 0, "%s", error->message);
  return error == NULL;
}

char *
mw_input_name_maze (const MwInput *input, guint index)
{
  g_return_val_if_fail (input != NULL, NULL);

  return input->file->mazes->len > 1 ? g_strdup_printf ("%s#%u", input->name, index + 1)
                                     : g_strdup (input->name);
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
mw_inputs_list (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (; paths != NULL && *paths != NULL; paths++)
    {
      guint before = names->len;

      if (g_file_test (*paths, G_FILE_TEST_IS_DIR))
        list_folder (names, *paths);
      else
        g_ptr_array_add (names, g_strdup (*paths));
      if (names->len == before)
        {
          mw_fail (error, MW_ERROR_INVALID, _ ("there are no files in “%s”"), *paths);
          return NULL;
        }
    }
  return g_steal_pointer (&names);
}

void
mw_reporter_warn (const MwReporter *reporter, const char *name, const char *format, ...)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  mw_diagnostics_warn (diagnostics, NULL, 0, "%s", message);
  reporter->hear (name, diagnostics, FALSE, reporter->data);
}

GPtrArray *
mw_inputs_load (const char *const *paths, const MwOptions *options, const MwReporter *reporter,
                GError **error)
{
  g_return_val_if_fail (options != NULL && reporter != NULL, NULL);

  g_autoptr (GPtrArray) names = mw_inputs_list (paths, error);
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_input_free);

  if (names == NULL)
    return NULL;
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      gboolean was_named = g_strv_contains (paths, name);
      g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();

      if (!was_named && g_regex_match_simple (NO_MAZE, name, G_REGEX_RAW, 0))
        continue;

      MwInput *input = mw_input_new (name, options, diagnostics, reporter->progress);
      if (input != NULL)
        g_ptr_array_add (inputs, input);
      if (!reporter->hear (name, diagnostics, was_named, reporter->data))
        return NULL;
    }
  return g_steal_pointer (&inputs);
}
