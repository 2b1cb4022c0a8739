#include "programs/mw-program.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-sandbox.h"
#include "programs/mw-words.h"

#define MAX_FOLDER ((goffset) 256 << 20)

/* A compiler gets at least this much, whatever the program does. */
#define BUILD_SECONDS 60
#define BUILD_MEMORY ((guint64) 2048 << 20)

MwProgramOptions
mw_program_options_copy (const MwProgramOptions *options)
{
  MwLimits limits = options->limits;

  limits.hidden = g_strdupv (limits.hidden);
  limits.libraries = g_strdupv (limits.libraries);
  return (MwProgramOptions){ limits,
                             g_strdup (options->build),
                             g_strdup (options->run),
                             g_strdup (options->maze_name),
                             g_strdupv (options->input),
                             g_strdup (options->answer_name) };
}

void
mw_program_options_clear (MwProgramOptions *options)
{
  g_clear_pointer (&options->limits.hidden, g_strfreev);
  g_clear_pointer (&options->limits.libraries, g_strfreev);
  g_clear_pointer (&options->build, g_free);
  g_clear_pointer (&options->run, g_free);
  g_clear_pointer (&options->maze_name, g_free);
  g_clear_pointer (&options->input, g_strfreev);
  g_clear_pointer (&options->answer_name, g_free);
}

static gboolean
check_name (const char *name, GError **error)
{
  return name == NULL || !g_regex_match_simple ("^/|(^|/)\\.\\.(/|$)|(^|/)\\.?$", name, G_REGEX_RAW, 0)
         || mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is not the name of a file in the program's folder"),
                     name);
}

gboolean
mw_program_options_check (const MwProgramOptions *options, GError **error)
{
  g_return_val_if_fail (options != NULL, FALSE);

  return check_name (options->maze_name, error) && check_name (options->answer_name, error)
         && mw_limits_check_sandbox (&options->limits, error);
}

/* What tools leave in a project, and no program needs. */
static gboolean
is_clutter (const char *name)
{
  return *name == '.'
         || g_strv_contains ((const char *const[]){ "__pycache__", "__MACOSX", "CMakeFiles", "venv",
                                                    "site-packages", "node_modules", NULL },
                             name);
}

/* The file @name of @folder, and the sources beside it that it could include or import. */
static GPtrArray *
list_with_company (const char *folder, const char *name, gboolean alone)
{
  g_autoptr (GPtrArray) names = alone ? NULL : mw_tree_list_top (folder, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  MwLanguage language = mw_language_find (name);

  g_ptr_array_add (paths, g_strdup (name));
  for (guint i = 0; names != NULL && language != MW_LANGUAGE_NONE && i < names->len; i++)
    if (!g_str_equal (names->pdata[i], name)
        && (mw_language_find (names->pdata[i]) == language
            || (language <= MW_LANGUAGE_CPP && mw_is_header (names->pdata[i]))))
      g_ptr_array_add (paths, g_strdup (names->pdata[i]));
  return paths;
}

/* The user's command is code for the shell, but names reach it only as its parameters. */
static GStrv
make_shell_words (const char *command, const char *main_path, gboolean takes_maze)
{
  g_autoptr (GRegex) file = g_regex_new ("(['\"]?)\\{file\\}\\1", G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) maze = g_regex_new ("(['\"]?)\\{maze\\}\\1", G_REGEX_RAW, 0, NULL);
  g_autofree char *whole =
      g_strconcat (command, takes_maze && strstr (command, "{maze}") == NULL ? " {maze}" : "", NULL);
  g_autofree char *half = g_regex_replace_literal (file, whole, -1, 0, "\"$1\"", 0, NULL);
  g_autofree char *code = g_regex_replace_literal (maze, half, -1, 0, "${2+\"$2\"}", 0, NULL);
  g_autofree char *path = g_strconcat ("./", main_path, NULL);

  return g_strdupv ((char *[]){ "sh", "-c", code, "sh", path, NULL });
}

/* @found_path is that of the main file, or NULL. */
static void
choose_commands (MwProgram *program, const char *found_path, gboolean is_folder)
{
  const MwProgramOptions *options = program->options;
  g_autofree char *main_path = found_path != NULL ? mw_plan_rename_main (program->folder, found_path) : NULL;
  g_autoptr (GPtrArray) paths = mw_tree_list (program->folder, NULL);

  if (main_path != NULL && (options->build == NULL || options->run == NULL))
    program->plan = mw_plan_new (program->folder, paths, main_path, is_folder, options->limits.memory);
  if (options->build != NULL)
    {
      g_strfreev (program->plan.build);
      program->plan.build = make_shell_words (options->build, main_path, FALSE);
    }
  if (options->run != NULL)
    {
      g_strfreev (program->plan.run);
      program->plan.run = make_shell_words (options->run, main_path, TRUE);
    }
}

/* Copies the program into its folder, and decides on its commands. */
static gboolean
take_in (MwProgram *program, const char *path, gboolean alone, GError **error)
{
  const MwProgramOptions *options = program->options;
  g_autofree char *real = realpath (path, NULL);

  if (real == NULL)
    return mw_fail (error, MW_ERROR_INVALID, "%s", g_strerror (errno));

  gboolean is_folder = g_file_test (real, G_FILE_TEST_IS_DIR);
  g_autofree char *parent = is_folder ? g_strdup (real) : g_path_get_dirname (real);
  g_autofree char *name = g_path_get_basename (real);
  g_autoptr (GPtrArray) wanted =
      is_folder ? mw_tree_list (real, is_clutter) : list_with_company (parent, name, alone);

  if ((program->size = mw_tree_copy (parent, wanted, program->folder, MAX_FOLDER, error)) < 0)
    return FALSE;

  g_autoptr (GPtrArray) paths = mw_tree_list (program->folder, NULL);
  const char *main_path =
      is_folder ? mw_language_find_main (program->folder, paths, options->run == NULL ? error : NULL) : name;
  if (main_path == NULL && options->run == NULL)
    return FALSE;
  if (options->run == NULL && mw_language_matches ("(?i)\\.(zip|7z|rar|tar|t?gz)$", main_path))
    return mw_fail (error, MW_ERROR_INVALID, _ ("it is an archive; unpack it into a folder"));
  if (options->run == NULL && mw_language_find (main_path) == MW_LANGUAGE_NONE
      && !g_file_test (real, G_FILE_TEST_IS_EXECUTABLE))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("it is not in C, C++, Java or Python; say how to run it with --build and --run"));

  choose_commands (program, main_path, is_folder);
  return TRUE;
}

static gboolean
check_command (const MwProgram *program, GStrv words, GError **error)
{
  g_autofree char *found = words != NULL ? g_find_program_in_path (words[0]) : NULL;

  if (words == NULL || strchr (words[0], '/') != NULL)
    return TRUE;
  if (program->options->limits.is_sandboxed ? mw_sandbox_has_command (words[0]) : found != NULL)
    return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  found == NULL ? _ ("%s is not installed")
                                : _ ("%s is not in the system's folders, so it needs --no-sandbox"),
                  words[0]);
}

/* After the user's own build, the program is the executable that it has made. */
static void
find_executable (MwProgram *program, const GPtrArray *before)
{
  for (guint i = 0; i < program->paths->len; i++)
    {
      g_autofree char *path = g_build_filename (program->folder, program->paths->pdata[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE)
          && !g_ptr_array_find_with_equal_func ((GPtrArray *) before, program->paths->pdata[i], g_str_equal,
                                                NULL))
        {
          g_free (program->plan.run[0]);
          program->plan.run[0] = g_strconcat ("./", program->paths->pdata[i], NULL);
          return;
        }
    }
}

static gboolean
compile (MwProgram *program, const MwProgress *progress, GError **error)
{
  MwLimits limits = program->options->limits;
  g_auto (MwProcess)
      process = { { (const char *const *) program->plan.build, &limits, .given_size = program->size } };

  limits.seconds = MAX (limits.seconds, BUILD_SECONDS);
  limits.memory = MAX (limits.memory, BUILD_MEMORY);
  limits.output = MAX_FOLDER;
  if (!mw_process_prepare (&process, error)
      || mw_tree_copy (program->folder, program->paths, process.scratch->folder, G_MAXOFFSET, error) < 0
      || !mw_process_run (&process, progress, error))
    return FALSE;
  g_string_prepend_len (process.errors, process.output->str,
                        (gssize) MIN (process.output->len, MW_KEPT_ERRORS));
  program->words = g_utf8_make_valid (process.errors->str, (gssize) process.errors->len);
  if (mw_process_has_succeeded (&process))
    {
      mw_tree_remove (program->folder);
      g_mkdir (program->folder, 0700);
      g_ptr_array_unref (program->paths);
      program->paths = mw_tree_list (process.scratch->folder, NULL);
      program->size =
          mw_tree_copy (process.scratch->folder, program->paths, program->folder, 2 * MAX_FOLDER, error);
      return program->size >= 0;
    }

  g_autofree char *ending = mw_process_describe_ending (&process);
  g_autofree char *cause = mw_words_find_build_error (program->words);
  program->failure = g_strdup_printf (_ ("it does not build: %s"), cause != NULL ? cause : ending);
  return TRUE;
}

MwProgram *
mw_program_build (const char *path, gboolean alone, const MwProgramOptions *options,
                  const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (path != NULL && options != NULL, NULL);

  g_autoptr (MwProgram) program = g_new0 (MwProgram, 1);
  g_autoptr (GError) failure = NULL;

  program->options = options;
  if ((program->folder = g_dir_make_tmp ("mazewalk-XXXXXX", error)) == NULL)
    return NULL;
  if (!take_in (program, path, alone, &failure) || !check_command (program, program->plan.build, &failure)
      || !check_command (program, program->plan.run, &failure))
    {
      program->failure = g_strdup (failure->message);
      return g_steal_pointer (&program);
    }

  g_autoptr (GPtrArray) before = mw_tree_list (program->folder, NULL);
  program->paths = g_ptr_array_ref (before);
  if (program->plan.build != NULL && !compile (program, progress, error))
    return NULL;
  if (options->build != NULL && options->run == NULL && program->plan.run != NULL
      && *program->plan.run[0] == '.')
    find_executable (program, before);
  return g_steal_pointer (&program);
}

void
mw_program_free (MwProgram *program)
{
  g_return_if_fail (program != NULL);

  if (program->folder != NULL)
    mw_tree_remove (program->folder);
  g_clear_pointer (&program->paths, g_ptr_array_unref);
  mw_plan_clear (&program->plan);
  g_free (program->folder);
  g_free (program->failure);
  g_free (program->words);
  g_free (program);
}

gboolean
mw_launch_prepare (MwLaunch *launch, const MwProgram *program, const char *argument, GError **error)
{
  g_return_val_if_fail (program->failure == NULL, FALSE);

  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_addv (words, (const char **) program->plan.run);
  g_strv_builder_add_many (words, argument, NULL);
  launch->words = g_strv_builder_end (words);
  launch->process.command = (MwCommandLine){ (const char *const *) launch->words, &program->options->limits,
                                             launch->process.command.settings, .given_size = program->size };
  return mw_process_prepare (&launch->process, error)
         && mw_tree_copy (program->folder, program->paths, launch->process.scratch->folder, G_MAXOFFSET,
                          error)
                >= 0;
}

void
mw_launch_clear (MwLaunch *launch)
{
  g_return_if_fail (launch != NULL);

  mw_process_clear (&launch->process);
  g_clear_pointer (&launch->words, g_strfreev);
}
