#include "cli/mw-console.h"
#include "cli/mw-input.h"
#include "render/mw-image.h"

static gboolean
render (MwCall *call, MwImageOptions *options, gboolean wants_run, gboolean has_thick_walls, GError **error)
{
  g_autoptr (MwInput) input = mw_input_load (call, call->files[0]);

  if (input == NULL || (wants_run && !mw_input_check_solvable (call, input, call->run.solver)))
    return FALSE;

  const MwMaze *mazes = mw_maze_file_get (input->file, input->first);
  guint count = input->end - input->first;

  if (wants_run)
    options->run = mw_input_get_run_options (call, input);
  options->thin_walls |=
      input->file->format == &mw_format_lines && !has_thick_walls && mw_grid_has_rooms (mazes->grid);
  if (count > 1 && options->type != MW_IMAGE_PDF)
    mw_console_say (call, "%s: warning: %s", input->name,
                    _ ("only the first maze is drawn; choose another with --maze N, or write a PDF"));

  FILE *stream = mw_console_get_output (call, error);
  return stream != NULL && mw_image_write (stream, mazes, count, options, &call->progress, error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwImageOptions options = { .step = G_MAXUINT64 };
  g_autofree char *step = NULL;
  g_autofree char *cell_size_text = NULL;
  g_autofree char *seconds_text = NULL;
  gboolean has_thick_walls = FALSE;
  MwCount cell_size = 0, seconds = MW_DEFAULT_SECONDS;
  const GOptionEntry entries[] = {
    { "step", 0, 0, G_OPTION_ARG_STRING, &step, _ ("Show the run as it stands at this step"), "N" },
    { "cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size_text, _ ("The side of a cell in pixels"), "N" },
    { "thin-walls", 0, 0, G_OPTION_ARG_NONE, &options.thin_walls,
      _ ("Draw the walls between rooms as lines") },
    { "thick-walls", 0, 0, G_OPTION_ARG_NONE, &has_thick_walls,
      _ ("Draw walls as blocks, also in a line drawing") },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
      _ ("The longest that a GIF may last; 10 by default"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || !mw_parse_number ("--step", step, 0, G_MAXUINT64, &options.step, error)
      || !mw_parse_number ("--cell-size", cell_size_text, 1, MW_MAX_CELL_SIZE, &cell_size, error)
      || !mw_parse_number ("--seconds", seconds_text, 1, MW_MAX_SECONDS, &seconds, error))
    return FALSE;
  if (call->output_path == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("name the picture to write with -o"));

  options.cell_size = (int) cell_size;
  options.seconds = seconds;
  return mw_image_type_find (&options.type, call->output_path, error)
         && render (call, &options, call->run.solver != NULL || step != NULL || options.type == MW_IMAGE_GIF,
                    has_thick_walls, error);
}

const MwCommand mw_command_render = {
  .name = "render",
  .operands = N_ ("FILE -o PICTURE"),
  .summary = N_ ("Draw a maze as PNG, SVG or PDF, or its run as a GIF"),
  .min_files = 1,
  .max_files = 1,
  .takes = MW_TAKES_READING | MW_TAKES_SOLVER | MW_TAKES_ORDER,
  .run = run_command,
};
