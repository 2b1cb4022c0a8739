#include "programs/mw-program.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-java.h"
#include "programs/mw-language.h"
#include "programs/mw-lay-out.h"
#include "programs/mw-sandbox.h"
#include "programs/mw-shell.h"
#include "programs/mw-words.h"

#define MAX_FOLDER ((goffset) 256 << 20)

/* A compiler gets at least this much, whatever the program does. */
#define BUILD_SECONDS 60
#define BUILD_MEMORY ((guint64) 2048 << 20)

MwSources *
mw_program_find_sources (const char *path, gboolean is_alone, const MwProgramOptions *options, GError **error)
{
  g_return_val_if_fail (options != NULL, NULL);

  return mw_sources_new (
      path, &(MwSourceHints){ is_alone, options->main, options->build != NULL, options->run }, error);
}

static gboolean
check_command (const MwProgram *program, const char *command, GError **error)
{
  g_autofree char *found = g_find_program_in_path (command);

  if (strchr (command, '/') != NULL
      || (program->limits.is_sandboxed ? mw_sandbox_has_command (command) : found != NULL))
    return TRUE;
  return mw_fail (
      error, MW_ERROR_INVALID,
      found == NULL
          ? _ ("%s is not installed; install it")
          : _ ("%s is not in the system's folders, which are all that a program can see; install it there"),
      command);
}

/* After the user's own build, the program is the executable that it has made. */
static void
find_executable (MwProgram *program, const char *folder)
{
  for (guint i = 0; i < program->paths->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, program->paths->pdata[i], NULL);
      GStatBuf facts;

      if (g_lstat (path, &facts) == 0 && S_ISREG (facts.st_mode) && facts.st_mode & S_IXUSR
          && facts.st_mtime > MW_SOURCE_TIME && strstr (path, "CMakeFiles") == NULL)
        {
          g_free (program->plan.run[0]);
          program->plan.run[0] = g_strconcat ("./", program->paths->pdata[i], NULL);
          return;
        }
    }
}

/* Copies the program from @folder to where it waits for its runs. */
static gboolean
keep (MwProgram *program, const char *folder, GPtrArray *paths, GError **error)
{
  g_autoptr (GError) failure = NULL;

  program->paths = paths;
  if ((program->folder = mw_tree_make_temporary (&failure)) != NULL
      && (program->size = mw_tree_copy (folder, paths, program->folder, 2 * MAX_FOLDER, &failure)) >= 0)
    return TRUE;
  return mw_fail (
      error, MW_ERROR_INVALID,
      _ ("it cannot be kept in the temporary folder (%s); make room there, or name another in TMPDIR"),
      failure->message);
}

/* We run a program from the top of its folder, and its author may have run it beside the main file. So the
 * data that lies there is put at the top as well. */
static gboolean
bring_data_up (MwProgram *program, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (program->main_path);
  g_autofree char *folder = g_build_filename (program->folder, parent, NULL);
  g_autoptr (GPtrArray) paths = mw_tree_list (folder, NULL);
  g_autoptr (GPtrArray) data = g_ptr_array_new ();

  for (guint i = 0; i < paths->len; i++)
    if (mw_language_find (paths->pdata[i]) == MW_LANGUAGE_NONE
        && !mw_language_matches ("\\.(class|pyc)$", paths->pdata[i])
        && !g_ptr_array_find_with_equal_func (program->paths, paths->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (data, paths->pdata[i]);

  goffset size = mw_tree_copy (folder, data, program->folder, MAX_FOLDER, error);
  program->size += size;
  g_ptr_array_unref (program->paths);
  program->paths = mw_tree_list (program->folder, NULL);
  return size >= 0;
}

/* An error of the program's own says more than something that is missing, and the first says most. */
static void
note_failure (MwProgram *program, const MwProcess *process)
{
  g_autofree char *bytes =
      g_strdup_printf ("%.*s%s", MW_KEPT_ERRORS, process->output->str, process->errors->str);
  g_autofree char *words = g_utf8_make_valid (bytes, -1);
  g_autofree char *remedy = mw_words_find_remedy (process, words);

  if (program->failure != NULL && (!program->is_ours || remedy != NULL))
    return;

  g_autofree char *ending = mw_process_describe_ending (process);
  g_autofree char *cause = mw_words_find_build_error (words);
  g_free (program->failure);
  g_free (program->words);
  program->is_ours = remedy != NULL;
  program->failure = remedy != NULL
                         ? g_steal_pointer (&remedy)
                         : g_strdup_printf (_ ("it does not build: %s"), cause != NULL ? cause : ending);
  program->words = g_steal_pointer (&words);
}

/* Sets the program's folder if @build works. */
static gboolean
try_build (MwProgram *program, const MwSources *sources, const MwBuild *build, const MwProgress *progress,
           GError **error)
{
  MwLimits limits = program->limits;
  g_auto (MwProcess)
      process = { { g_strdupv (build->words), &limits, program->plan.settings, .given_size = MAX_FOLDER } };

  limits.seconds = MAX (limits.seconds, BUILD_SECONDS);
  limits.memory = MAX (limits.memory, BUILD_MEMORY);
  limits.output = MAX_FOLDER;
  if ((!build->is_long_shot && !check_command (program, build->words[0], error))
      || !mw_process_prepare (&process, error)
      || !mw_lay_out_sources (sources, process.scratch->folder, MAX_FOLDER, error)
      || !mw_process_run (&process, progress, error))
    return FALSE;
  if (!mw_process_has_succeeded (&process))
    {
      if (!build->is_long_shot)
        note_failure (program, &process);
      return TRUE;
    }

  const char *folder = process.scratch->folder;
  g_clear_pointer (&program->failure, g_free);
  g_clear_pointer (&program->words, g_free);
  if (!keep (program, folder, mw_tree_list (folder, NULL), error))
    return FALSE;
  if (program->options->build != NULL && *program->plan.run[0] == '.')
    find_executable (program, folder);
  return TRUE;
}

static gboolean
build (MwProgram *program, const MwSources *sources, const MwMain *main, const MwProgress *progress,
       GError **error)
{
  const MwProgramOptions *options = program->options;
  GArray *builds = program->plan.builds;
  g_autofree char *path =
      main->class != NULL ? mw_java_name_source (sources->project.folder, main->path) : g_strdup (main->path);

  if (options->build != NULL)
    g_array_append_vals (g_array_set_size (builds, 0),
                         &(MwBuild){ mw_shell_make_words (options->build, path, NULL, FALSE) }, 1);
  if (builds->len == 0
      && !keep (program, sources->project.folder, g_ptr_array_ref (sources->project.paths), error))
    return FALSE;
  for (guint i = 0; i < builds->len && program->folder == NULL; i++)
    if (!try_build (program, sources, &g_array_index (builds, MwBuild, i), progress, error))
      return FALSE;
  if (program->folder != NULL && path != NULL && strchr (path, '/') != NULL
      && !bring_data_up (program, error))
    return FALSE;
  if (options->run != NULL)
    {
      g_auto (GStrv) usual = program->plan.run;

      program->plan.run = mw_shell_make_words (options->run, path, usual, TRUE);
    }
  return program->failure != NULL || check_command (program, program->plan.run[0], error);
}

MwProgram *
mw_program_new_failed (const MwProgramOptions *options, const GError *failure)
{
  g_return_val_if_fail (options != NULL && failure != NULL, NULL);

  MwProgram *program = g_new (MwProgram, 1);

  *program = (MwProgram){ options, .failure = g_strdup (failure->message), .is_ours = TRUE };
  return program;
}

MwProgram *
mw_program_build (const MwSources *sources, const MwMain *main, const MwProgramOptions *options,
                  const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (sources != NULL && main != NULL && options != NULL, NULL);

  g_autoptr (MwProgram) program = g_new (MwProgram, 1);
  g_autoptr (GError) failure = NULL;

  *program = (MwProgram){ options, options->limits, .plan = mw_plan_new (sources, main, &options->limits) };
  program->limits.memory += program->plan.runtime_memory;
  program->main_path = g_strdup (main->path);
  program->n_arguments =
      main->path != NULL ? mw_language_count_arguments (sources->project.folder, main->path) : 0;
  if (build (program, sources, main, progress, &failure))
    return g_steal_pointer (&program);
  if (!g_error_matches (failure, MW_ERROR, MW_ERROR_CANCELLED))
    return mw_program_new_failed (options, failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

MwProgram *
mw_program_build_likeliest (const char *path, const MwProgramOptions *options, const MwProgress *progress,
                            GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (MwSources) sources = mw_program_find_sources (path, FALSE, options, &failure);
  const MwMain *mains = sources != NULL ? mw_sources_get_main (sources, 0) : NULL;

  if (mains != NULL && sources->mains->len > 1 && mains[1].rating == mains[0].rating)
    mw_main_fail_undecided (&mains[0], &mains[1], &failure);
  return failure != NULL ? mw_program_new_failed (options, failure)
                         : mw_program_build (sources, mains, options, progress, error);
}

void
mw_program_free (MwProgram *program)
{
  g_return_if_fail (program != NULL);

  if (program->folder != NULL)
    mw_tree_remove (program->folder);
  g_clear_pointer (&program->paths, g_ptr_array_unref);
  mw_plan_clear (&program->plan);
  g_free (program->main_path);
  g_free (program->folder);
  g_free (program->failure);
  g_free (program->words);
  g_free (program);
}

gboolean
mw_program_prepare (const MwProgram *program, const char *const *arguments, MwProcess *process,
                    GError **error)
{
  g_return_val_if_fail (program->failure == NULL && process != NULL, FALSE);

  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  MwCommandLine *command = &process->command;

  g_strv_builder_addv (words, (const char **) program->plan.run);
  if (arguments != NULL)
    g_strv_builder_addv (words, (const char **) arguments);
  command->words = g_strv_builder_end (words);
  command->limits = &program->limits;
  command->settings = program->plan.settings;
  command->given_size += program->size;
  return mw_process_prepare (process, error)
         && mw_tree_copy (program->folder, program->paths, process->scratch->folder, G_MAXOFFSET, error) >= 0;
}
