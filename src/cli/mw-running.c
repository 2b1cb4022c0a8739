#include "cli/mw-running.h"

#define MOST_SECONDS 86400
#define MOST_MEBIBYTES 1048576

void
mw_running_describe (MwRunning *running, GOptionEntry *entries)
{
  const GOptionEntry own[MW_N_RUNNING_ENTRIES] = {
    { "build", 0, 0, G_OPTION_ARG_FILENAME, &running->options.build,
      _ ("Build each program with this; {file} is its main file"), _ ("COMMAND") },
    { "run", 0, 0, G_OPTION_ARG_FILENAME, &running->options.run, _ ("Run each program with this"),
      _ ("COMMAND") },
    { "main", 0, 0, G_OPTION_ARG_FILENAME, &running->options.main,
      _ ("Take the file of this name for the main one"), _ ("PATTERN") },
    { "library", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &running->options.limits.libraries,
      _ ("Let programs use the jars, modules or headers here"), _ ("FOLDER") },
    { "timeout", 0, 0, G_OPTION_ARG_FILENAME, &running->timeout,
      _ ("The processor time for each run; 10 by default"), _ ("SECONDS") },
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &running->memory, _ ("The memory for each run; 1024 by default"),
      "MIB" },
    { "max-output", 0, 0, G_OPTION_ARG_FILENAME, &running->output,
      _ ("The most that a run may write; 64 by default"), "MIB" },
    { "no-sandbox", 0, 0, G_OPTION_ARG_NONE, &running->has_no_sandbox,
      _ ("Let programs reach your files and the network") },
  };

  memcpy (entries, own, sizeof own);
}

gboolean
mw_running_complete (MwRunning *running, const MwCall *call, GError **error)
{
  g_return_val_if_fail (call->n_files > 0, FALSE);

  MwLimits *limits = &running->options.limits;
  MwCount memory = MW_USUAL_LIMITS.memory >> 20, output = MW_USUAL_LIMITS.output >> 20;
  double seconds = MW_USUAL_LIMITS.seconds;

  if (running->timeout != NULL
      && !(mw_read_number (running->timeout, strlen (running->timeout), &seconds) && seconds > 0
           && seconds <= MOST_SECONDS))
    return mw_fail (error, MW_ERROR_INVALID, _ ("--timeout takes a number of seconds, up to a day, not “%s”"),
                    running->timeout);
  if (!mw_parse_number ("--memory", running->memory, 16, MOST_MEBIBYTES, &memory, error)
      || !mw_parse_number ("--max-output", running->output, 1, 2047, &output, error))
    return FALSE;
  *limits = (MwLimits){ seconds,
                        memory << 20,
                        output << 20,
                        !running->has_no_sandbox,
                        g_strdupv ((char *[]){ call->files[0], call->assignment_path, NULL }),
                        limits->libraries };
  return mw_program_options_check (&running->options, error);
}

void
mw_running_clear (MwRunning *running)
{
  g_free (running->timeout);
  g_free (running->memory);
  g_free (running->output);
  mw_program_options_clear (&running->options);
}

GPtrArray *
mw_running_load_mazes (MwCall *call, GError **error)
{
  g_autoptr (GPtrArray) names = mw_input_list_files (call, error);
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_input_free);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      gboolean was_named = g_strv_contains ((const char *const *) call->files, names->pdata[i]);
      MwExit status = call->status;

      if (!was_named
          && g_regex_match_simple ("(?i)/(readme|licen[cs]e)[^/]*$", names->pdata[i], G_REGEX_RAW, 0))
        continue;

      MwInput *input = mw_input_load (call, names->pdata[i]);
      if (input != NULL)
        g_ptr_array_add (inputs, input);
      else if (was_named)
        return NULL;
      else
        call->status = MAX (status, MW_EXIT_NEGATIVE);
    }
  if (names != NULL && inputs->len == 0)
    mw_fail (error, MW_ERROR_INVALID, _ ("there are no mazes to run on"));
  return inputs->len > 0 ? g_steal_pointer (&inputs) : NULL;
}
