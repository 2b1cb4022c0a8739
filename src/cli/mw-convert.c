#include "cli/mw-console.h"
#include "cli/mw-input.h"

/* NULL for standard input, which cannot be read twice. */
static GBytes *
load_original (const MwInput *input)
{
  g_autoptr (GMappedFile) file =
      !g_str_equal (input->name, "-") && g_file_test (input->name, G_FILE_TEST_IS_REGULAR)
          ? g_mapped_file_new (input->name, FALSE, NULL)
          : NULL;

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

/* The maze itself stays whole, so this is no reason to refuse. @original is given if the format is the same.
 */
static void
warn_of_lost_text (MwCall *call, const MwInput *input, const MwFormat *format, GBytes *original)
{
  const MwMazeFile *file = input->file;
  g_autofree char *terrain = g_strdup_printf (
      _ ("these characters will be lost, and become plain wall or floor: %s"), file->terrain);

  if (*file->terrain != '\0')
    mw_console_say (call, "%s: warning: %s", input->name, terrain);
  else if (format == file->format && !format->is_binary && input->end - input->first == file->mazes->len
           && (original != NULL
                   ? !mw_format_writes (format, mw_maze_file_get (file, 0), file->mazes->len, original, NULL)
                   : file->wall != format->wall))
    mw_console_say (call, "%s: warning: %s", input->name,
                    _ ("the file’s own characters and layout, and any comments or code, will be lost: only "
                       "the maze is written"));
}

static gboolean
convert (MwCall *call, const MwInput *input, const MwFormat *format, gboolean force, GError **error)
{
  const MwMaze *mazes = mw_maze_file_get (input->file, input->first);
  guint count = input->end - input->first;
  g_autofree char *change = mw_format_describe_rule_change (format, mazes, count, mw_rule_get_id);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (GError) loss = NULL;

  diagnostics->strict = call->options.read.strict;
  if (!mw_format_check (format, mazes, count, &loss) && !g_error_matches (loss, MW_ERROR, MW_ERROR_LOSS))
    return mw_fail (error, MW_ERROR_INVALID, "%s", loss->message);
  if (loss != NULL)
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

  if (mw_diagnostics_have_errors (diagnostics))
    return FALSE;

  g_autoptr (GBytes) original = format == input->file->format ? load_original (input) : NULL;
  /* Only the text itself has the trees and the water of a map. */
  gboolean is_copied = original != NULL && *input->file->terrain != '\0' && format->lacks_ends
                       && *call->options.read.wall == '\0' && *call->options.read.open == '\0';
  if (!is_copied)
    warn_of_lost_text (call, input, format, original);

  FILE *stream = mw_console_get_maze_output (call, format, error);
  if (stream != NULL && is_copied)
    fwrite (g_bytes_get_data (original, NULL), 1, g_bytes_get_size (original), stream);
  return stream != NULL
         && (is_copied || mw_format_write (format, stream, mazes, count, &call->progress, error));
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autofree char *id = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "output-format", 0, 0, G_OPTION_ARG_STRING, &id,
      _ ("entrance, digits, grid, costs, lines, movingai, png, json, c, csv, num or maz"), "ID" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, _ ("Write even if something is lost") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;
  if (id == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("name the format to write with --output-format"));

  const MwFormat *format = mw_format_find (id, error);
  g_autoptr (MwInput) input = format != NULL ? mw_input_load (call, call->files[0]) : NULL;
  return input != NULL
         && convert (call, input, mw_format_suit_to_shape (format, mw_maze_file_get (input->file, 0)->shape),
                     force, error);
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
