#include "cli/mw-console.h"
#include "cli/mw-input.h"

static gboolean
convert (MwCall *call, const MwInput *input, const MwFormat *format, gboolean force, GError **error)
{
  const MwMaze *mazes = mw_maze_file_get (input->file, input->first);
  guint count = input->end - input->first;
  g_autofree char *change = mw_format_describe_rule_change (format, mazes, count, mw_rule_get_id);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (GError) loss = NULL;

  diagnostics->strict = call->read.strict;
  if (!mw_format_check (format, mazes, count, &loss))
    {
      mw_diagnostics_add (diagnostics, force ? MW_WARNING : MW_ERROR_IN_FILE, NULL, 0, "%s", loss->message);
      if (!force)
        mw_diagnostics_advise (diagnostics, count > 1 && !format->holds_many
                                                ? _ ("choose one maze with --maze N, or use --force")
                                                : _ ("choose another format, or use --force"));
    }
  if (change != NULL && !mw_diagnostics_have_errors (diagnostics))
    mw_diagnostics_warn (diagnostics, NULL, 0, "%s", change);
  mw_console_report (call, diagnostics, input->name);

  FILE *stream =
      !mw_diagnostics_have_errors (diagnostics) ? mw_console_get_maze_output (call, format, error) : NULL;
  return stream != NULL && mw_format_write (format, stream, mazes, count, &call->progress, error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autofree char *id = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "output-format", 0, 0, G_OPTION_ARG_STRING, &id,
      _ ("entrance, digits, grid, costs, lines, movingai or png"), "ID" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, _ ("Write even if something is lost") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;
  if (id == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("name the format to write with --output-format"));

  const MwFormat *format = mw_format_find (id, error);
  g_autoptr (MwInput) input = format != NULL ? mw_input_load (call, call->files[0]) : NULL;
  return input != NULL && convert (call, input, format, force, error);
}

const MwCommand mw_command_convert = {
  .name = "convert",
  .operands = N_ ("FILE"),
  .summary = N_ ("Write a maze in another format"),
  .min_files = 1,
  .max_files = 1,
  .takes = MW_TAKES_READING,
  .run = run_command,
};
