/* mazewalk-cli: finds the command, runs it, and turns what happened into an exit status. */

#include "cli/mw-console.h"
#include "config.h"
#include "core/mw-locale.h"

static const MwCommand *const commands[] = {
  &mw_command_solve,    &mw_command_trace,   &mw_command_check,  &mw_command_compare,
  &mw_command_scenario, &mw_command_verify,  &mw_command_grade,  &mw_command_mouse,
  &mw_command_generate, &mw_command_convert, &mw_command_render,
};

static void
print_help (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: mazewalk-cli COMMAND [OPTION…] [FILE…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (stream, "\n%s\n", _ ("“mazewalk-cli COMMAND --help” lists the options of a command."));
}

static const MwCommand *
find_command (const char *name, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return commands[i];
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no command “%s”; “mazewalk-cli --help” lists them"), name);
  return NULL;
}

static gboolean
run (MwCall *call, char **words, GError **error)
{
  call->command = find_command (words[0], error);
  if (call->command == NULL)
    return FALSE;

  g_autofree char *program = g_strconcat ("mazewalk-cli ", words[0], NULL);
  g_set_prgname (program);
  call->arguments = g_strdupv (words);
  if (!call->command->run (call, error))
    return FALSE;

  mw_console_clear (call);
  /* After trouble the results are incomplete, and must not replace a file. */
  if (call->output == NULL || (call->status == MW_EXIT_TROUBLE && call->output->temporary != NULL))
    return TRUE;
  return mw_output_commit (call->output, error);
}

int
main (int argc, char **argv)
{
  MwConsole console = { 0 };
  MwCall call = { .progress = mw_console_get_progress (&console) };
  g_autoptr (GError) error = NULL;

  mw_locale_init ();
  /* Files are local, and loading the desktop's file systems would take longer than most mazes. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  if (argc < 2)
    {
      print_help (stderr);
      return MW_EXIT_TROUBLE;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    print_help (stdout);
  else if (g_strv_contains ((const char *const *) argv, "--version"))
    puts ("mazewalk-cli " MW_VERSION);
  else if (!run (&call, argv + 1, &error))
    call.status = MW_EXIT_TROUBLE;
  if (error != NULL && console.signal == 0)
    mw_console_say (&call, "mazewalk-cli: error: %s", error->message);

  g_clear_pointer (&call.output, mw_output_free);
  mw_call_clear (&call);
  mw_console_end (&call);
  return call.status;
}
