#include "cli/mw-console.h"
#include "cli/mw-input.h"
#include "render/mw-image.h"

/* The options that are not kept in the picture itself. */
typedef struct
{
  gboolean has_step;
  gboolean has_thick_walls;
  gboolean is_over_picture;
  char *compared; /* ids, with commas between them; or NULL */
} Wishes;

static gboolean
list_compared (const MwCall *call, const char *compared, MwPicture *picture, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (compared, ",", -1);

  if (g_strv_length (ids) < 2 || g_strv_length (ids) > MW_MAX_LANES)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--compare takes two to four solvers, such as bfs,astar"));
  for (; ids[picture->n_runs] != NULL; picture->n_runs++)
    {
      MwRunOptions *run = &picture->runs[picture->n_runs];

      *run = call->options.run;
      if ((run->algorithm = mw_solver_find (g_strstrip (ids[picture->n_runs]), error)) == NULL)
        return FALSE;
    }
  return TRUE;
}

/* The maze is bare unless some option is about a run. */
static gboolean
choose_runs (const MwCall *call, const MwInput *input, const Wishes *wishes, MwPicture *picture,
             GError **error)
{
  if (wishes->compared != NULL)
    return list_compared (call, wishes->compared, picture, error);
  picture->runs[0] = mw_input_get_run_options (call, input, input->first);
  /* A key has the best path, not the one that the format's usual solver happens to find. */
  if (picture->is_key && call->options.run.algorithm == NULL)
    picture->runs[0].algorithm = mw_solver_get_shortest (mw_maze_file_get (input->file, input->first));
  picture->n_runs = call->options.run.algorithm != NULL || wishes->is_over_picture || wishes->has_step
                    || picture->type == MW_IMAGE_GIF || picture->is_key || picture->each_step
                    || mw_look_shows_search (picture->look);
  return TRUE;
}

static gboolean
check_combination (const MwCall *call, const Wishes *wishes, const MwPicture *picture, GError **error)
{
  const char *slides = picture->each_line ? "--each-line" : "--each-step";

  if (picture->type != MW_IMAGE_PDF && (picture->per_page > 1 || picture->each_step))
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s needs a PDF"),
                    picture->each_step ? slides : "--per-page");
  if (picture->each_step && picture->per_page > 1)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s cannot be used with %s"), slides, "--per-page");
  if (picture->each_line && wishes->compared != NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s cannot be used with %s"), slides, "--compare");
  if (picture->is_key && (picture->each_step || wishes->has_step))
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s cannot be used with %s"), "--key",
                    picture->each_step ? slides : "--step");
  if (wishes->is_over_picture
      && (picture->type == MW_IMAGE_GIF || picture->each_step || wishes->has_step || wishes->compared != NULL
          || (picture->title != NULL && picture->type != MW_IMAGE_PDF)))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("--over-picture shows one finished path, as PNG, SVG or PDF; only a PDF takes a title"));
  if (wishes->compared != NULL && call->options.run.algorithm != NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s cannot be used with %s"), "--compare", "--solver");
  return TRUE;
}

static gboolean
render (MwCall *call, const Wishes *wishes, MwPicture *picture, GError **error)
{
  g_autoptr (MwInput) input = mw_input_load (call, call->files[0]);

  if (input == NULL || !choose_runs (call, input, wishes, picture, error))
    return FALSE;
  if (wishes->is_over_picture && (picture->original = input->file->original) == NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("--over-picture needs a maze that was recovered from a picture"));
  for (guint i = 0; i < picture->n_runs; i++)
    if (!mw_input_check_solvable (call, input, picture->runs[i].algorithm))
      return FALSE;

  mw_input_warn_of_idle_tuning (call, picture->runs, picture->n_runs);

  const MwMaze *mazes = mw_maze_file_get (input->file, input->first);
  guint count = input->end - input->first;

  picture->look.thin_walls |=
      mazes->has_rooms && !wishes->has_thick_walls && mw_grid_fits_rooms (mazes->grid);
  mw_console_warn_idle (call, wishes->has_thick_walls && mazes->shape != NULL, "--thick-walls",
                        _ ("it is for square cells"));
  picture->look.thin_walls &= mazes->shape == NULL;
  if (count > 1 && picture->type != MW_IMAGE_PDF)
    mw_console_say (call, "%s: warning: %s", input->name,
                    _ ("only the first maze is drawn; choose another with --maze N, or write a PDF"));
  else if (count > 1 && picture->each_step)
    mw_console_say (call, "%s: warning: %s", input->name,
                    _ ("only the first maze is drawn; choose another with --maze N"));

  FILE *stream = mw_console_get_output (call, error);
  return stream != NULL && mw_image_write (stream, mazes, count, picture, &call->progress, error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwPicture picture = MW_PICTURE;
  Wishes wishes = { 0 };
  g_autofree char *step = NULL;
  g_autofree char *cell_size_text = NULL;
  g_autofree char *seconds_text = NULL;
  g_autofree char *per_page_text = NULL;
  g_autofree char *labels = NULL;
  g_autofree char *title = NULL;
  g_autofree char *compared = NULL;
  MwCount cell_size = 0, seconds = picture.seconds, per_page = picture.per_page;
  const GOptionEntry entries[] = {
    { "step", 0, 0, G_OPTION_ARG_STRING, &step, _ ("Show the run as it stands at this step"), "N" },
    { "cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size_text, _ ("The side of a cell in pixels"), "N" },
    { "thin-walls", 0, 0, G_OPTION_ARG_NONE, &picture.look.thin_walls,
      _ ("Draw the walls between rooms as lines") },
    { "thick-walls", 0, 0, G_OPTION_ARG_NONE, &wishes.has_thick_walls,
      _ ("Draw walls as blocks, also in a line drawing") },
    { "labels", 0, 0, G_OPTION_ARG_STRING, &labels, _ ("Write these numbers in the cells"),
      "distance|ghf|cost|order" },
    { "arrows", 0, 0, G_OPTION_ARG_NONE, &picture.look.arrows,
      _ ("Point from each reached cell to its parent") },
    { "compare", 0, 0, G_OPTION_ARG_STRING, &compared, _ ("Show these solvers side by side"), "ID,ID,..." },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, _ ("Write this above the maze, or on each page"),
      _ ("TEXT") },
    { "key", 0, 0, G_OPTION_ARG_NONE, &picture.is_key,
      _ ("Show only the path; in a PDF, after the bare mazes") },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page_text, _ ("Put this many mazes on a page of a PDF"),
      "N" },
    { "each-step", 0, 0, G_OPTION_ARG_NONE, &picture.each_step,
      _ ("Give each step a page of a PDF, for slides") },
    { "each-line", 0, 0, G_OPTION_ARG_NONE, &picture.each_line,
      _ ("Give each line of the pseudocode, as it runs, a page") },
    { "over-picture", 0, 0, G_OPTION_ARG_NONE, &wishes.is_over_picture,
      _ ("Draw the path on the picture that was read") },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
      _ ("The longest that a GIF may last; 10 by default"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || !mw_parse_number ("--step", step, 0, G_MAXUINT64, &picture.step, error)
      || !mw_parse_number ("--cell-size", cell_size_text, 1, MW_MAX_CELL_SIZE, &cell_size, error)
      || !mw_parse_number ("--seconds", seconds_text, 1, MW_MAX_SECONDS, &seconds, error)
      || !mw_parse_number ("--per-page", per_page_text, 1, MW_MAX_PER_PAGE, &per_page, error)
      || (labels != NULL && !mw_labels_parse (&picture.look.labels, labels, error)))
    return FALSE;
  if (call->output_path == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("name the picture to write with -o"));

  g_autofree char *valid_title = title != NULL && *title != '\0' ? g_utf8_make_valid (title, -1) : NULL;
  picture.each_step |= picture.each_line;
  picture.cell_size = (int) cell_size;
  picture.seconds = seconds;
  picture.per_page = per_page;
  picture.title = valid_title;
  wishes.has_step = step != NULL;
  wishes.compared = compared;
  if (!mw_image_type_find (&picture.type, call->output_path, error))
    return FALSE;
  mw_console_warn_idle (call, seconds_text != NULL && picture.type != MW_IMAGE_GIF, "--seconds",
                        _ ("it is for a GIF"));
  mw_console_warn_idle (call, cell_size > 0 && picture.type == MW_IMAGE_PDF, "--cell-size",
                        _ ("a PDF fits its paper"));
  return check_combination (call, &wishes, &picture, error) && render (call, &wishes, &picture, error);
}

const MwCommand mw_command_render = {
  .name = "render",
  .operands = N_ ("FILE -o PICTURE"),
  .summary = N_ ("Draw a maze as PNG, SVG or PDF, or its run as a GIF"),
  .min_files = 1,
  .max_files = 1,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_SOLVER | MW_TAKES_ORDER,
  .run = run_command,
};
