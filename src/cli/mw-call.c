/* From the words of a command line to the options and the files of a call. */

#include "cli/mw-console.h"
#include "options/mw-assigning.h"

/* The operands of grade and mouse are a class or a mouse, and then mazes. An assignment can give either. */
static gboolean
complete_operands (MwCall *call, GError **error)
{
  const char *path = mw_typed_get (call->typed, "assignment");

  if (call->files != NULL)
    {
      mw_typed_set (call->typed, "class", (const char *const *) call->files);
      mw_typed_set (call->typed, "mazes", (const char *const *) call->files + 1);
    }
  if (path == NULL)
    return TRUE;
  if ((call->assignment = mw_assignment_load (path, error)) == NULL
      || !mw_assignment_fill_in (call->assignment, MW_GROUP_WHOLE, call->typed, error))
    return FALSE;
  if (!mw_typed_has (call->typed, "mazes"))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("%s names no mazes; add a line such as mazes=one.txt;two.txt"), path);
  if (!mw_typed_has (call->typed, "class"))
    return TRUE;

  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();
  g_strv_builder_add (files, mw_typed_get (call->typed, "class"));
  g_strv_builder_addv (files, (const char **) mw_typed_get_list (call->typed, "mazes"));
  g_strfreev (call->files);
  call->files = g_strv_builder_end (files);
  return TRUE;
}

static void
warn_of_repeated_ends (const MwCall *call)
{
  const char *const *starts = mw_typed_get_list (call->typed, "start");
  const char *const *goals = mw_typed_get_list (call->typed, "goal");

  if (starts != NULL && starts[1] != NULL)
    mw_console_say (call, "mazewalk-cli: warning: %s", _ ("only the last --start counts"));
  if (goals != NULL && goals[1] != NULL && strchr (call->options.read.goal.marks, '\n') == NULL)
    mw_console_say (call, "mazewalk-cli: warning: %s",
                    _ ("only the last --goal counts; give several as --goal '1,2;3,4'"));
}

gboolean
mw_call_parse (MwCall *call, const GOptionEntry *entries, GError **error)
{
  g_return_val_if_fail (call != NULL && call->typed == NULL, FALSE);

  const MwCommand *command = call->command;
  const char *operands = command->operands != NULL ? _ (command->operands) : "";
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  const GOptionEntry rest[] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files },
                                G_OPTION_ENTRY_NULL };

  call->typed = mw_typed_new (command->takes);
  g_option_context_set_summary (context, _ (command->summary));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, NULL);
  mw_typed_add_to_context (call->typed, context);
  g_option_context_add_main_entries (context, rest, NULL);
  if (!g_option_context_parse_strv (context, &call->arguments, error)
      || (command->takes & MW_TAKES_RUNNING && !complete_operands (call, error)))
    return FALSE;

  call->n_files = call->files != NULL ? g_strv_length (call->files) : 0;
  call->output_path = mw_typed_get (call->typed, "output");
  call->json = mw_typed_has (call->typed, "json");
  call->csv = mw_typed_has (call->typed, "csv");
  if (call->n_files < command->min_files || call->n_files > command->max_files)
    return mw_fail (error, MW_ERROR_INVALID, _ ("the usage is: mazewalk-cli %s [OPTION…] %s"), command->name,
                    operands);
  if (!mw_options_read (&call->options, call->typed, error))
    return FALSE;
  warn_of_repeated_ends (call);
  return !(call->csv && call->json) || mw_fail (error, MW_ERROR_INVALID, _ ("choose either --csv or --json"));
}

void
mw_call_clear (MwCall *call)
{
  g_return_if_fail (call != NULL);

  g_clear_pointer (&call->arguments, g_strfreev);
  g_clear_pointer (&call->files, g_strfreev);
  g_clear_pointer (&call->typed, mw_typed_free);
  g_clear_pointer (&call->assignment, mw_assignment_free);
  mw_options_clear (&call->options);
}
