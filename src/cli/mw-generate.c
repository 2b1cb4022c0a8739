#include "cli/mw-console.h"
#include "generators/common/mw-contest.h"
#include "generators/common/mw-recipe.h"
#include "generators/mw-generators.h"
#include "render/mw-image.h"

static gboolean
write_mazes (MwCall *call, const MwRecipe *recipe, const MwFormat *format, MwRandom random, MwCount count,
             GError **error)
{
  MwProgress part = mw_progress_for_part (&call->progress);
  const MwProgress *progress = count > 1 ? &part : &call->progress;

  if (count > 1 && !format->holds_many)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the format %s holds one maze; --count needs entrance or digits"), format->id);

  for (MwCount i = 0; i < count; i++)
    {
      g_auto (MwMaze) maze = { 0 };

      if (!mw_format_generate (format, &maze, recipe, &random, progress, error))
        return FALSE;
      /* A map never has ends, so to lose them is what was asked for. */
      if (format->lacks_ends)
        mw_console_say (call, "mazewalk-cli: warning: %s", format->find_loss (&maze));
      else if (!mw_format_check (format, &maze, 1, error))
        return FALSE;

      FILE *stream = mw_console_get_maze_output (call, format, error);
      if (stream != NULL && i > 0)
        fputc ('\n', stream);
      if (stream == NULL || !mw_format_write (format, stream, &maze, 1, progress, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
draw_mazes (MwCall *call, const MwRecipe *recipe, const MwPicture *picture, MwRandom random, MwCount count,
            GError **error)
{
  g_autoptr (GArray) mazes = g_array_new (FALSE, TRUE, sizeof (MwMaze));

  if (picture->type == MW_IMAGE_GIF || (count > 1 && picture->type != MW_IMAGE_PDF))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("cannot write that: one new maze can be drawn as .svg or .pdf, and several as .pdf"));
  g_array_set_clear_func (mazes, (GDestroyNotify) mw_maze_clear);
  g_array_set_size (mazes, count);
  for (MwMaze *maze = &g_array_index (mazes, MwMaze, 0); count > 0; count--, maze++)
    if (!mw_generate (maze, recipe, &random, &call->progress, error)
        || !mw_picture_check (picture, maze->grid, error))
      return FALSE;

  FILE *stream = mw_console_get_output (call, error);
  return stream != NULL
         && mw_image_write (stream, &g_array_index (mazes, MwMaze, 0), mazes->len, picture, &call->progress,
                            error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwRecipe recipe = { mw_generator_get (0) };
  const MwFormat *format = NULL;
  g_autofree char *algorithm = NULL;
  g_autofree char *format_id = NULL;
  g_autofree char *rows_text = NULL;
  g_autofree char *columns_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *loops_text = NULL;
  g_autofree char *count_text = NULL;
  MwCount rows = MW_USUAL_GENERATED_SIDE, columns = MW_USUAL_GENERATED_SIDE, seed = g_random_int (),
          loops = 0, count = 1;
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      _ ("backtracker, prim, kruskal, wilson, eller, division, aldous-broder, hunt-and-kill, binary-tree, "
         "sidewinder or empty"),
      "ID" },
    { "rows", 0, 0, G_OPTION_ARG_STRING, &rows_text, _ ("The height in cells; 21 by default"), "N" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &columns_text, _ ("The width in cells; 21 by default"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, _ ("The same seed always gives the same maze"), "N" },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &loops_text, _ ("Open this share of the dead ends"),
      _ ("PERCENT") },
    { "unsolvable", 0, 0, G_OPTION_ARG_NONE, &recipe.unsolvable, _ ("Leave no path") },
    { "costs", 0, 0, G_OPTION_ARG_NONE, &recipe.has_costs,
      _ ("Give the cells costs from 1 to 9, in the format costs") },
    { "contest", 0, 0, G_OPTION_ARG_NONE, &recipe.is_for_contest,
      _ ("Meet the rules of a micromouse contest; 33 by 33 and lines by default") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, _ ("Write several mazes"), "N" },
    { "output-format", 0, 0, G_OPTION_ARG_STRING, &format_id, _ ("The format to write; entrance by default"),
      "ID" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || (algorithm != NULL && (recipe.generator = mw_generator_find (algorithm, error)) == NULL)
      || (format_id != NULL && (format = mw_format_find (format_id, error)) == NULL)
      || !mw_parse_number ("--rows", rows_text, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, &rows, error)
      || !mw_parse_number ("--columns", columns_text, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, &columns, error)
      || !mw_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, error)
      || !mw_parse_number ("--loops", loops_text, 0, 100, &loops, error)
      || !mw_parse_number ("--count", count_text, 1, MW_MAX_MAZES, &count, error))
    return FALSE;

  recipe.rows = recipe.is_for_contest && rows_text == NULL ? MW_USUAL_CONTEST_SIDE : (int) rows;
  recipe.columns = recipe.is_for_contest && columns_text == NULL ? MW_USUAL_CONTEST_SIDE : (int) columns;
  recipe.loops = loops;
  /* A PNG is a maze file too. The other kinds of picture are only drawn. */
  if (format == NULL && mw_format_suits_name (&mw_format_png, call->output_path))
    format = &mw_format_png;

  MwPicture picture = MW_PICTURE;
  gboolean is_drawn = format == NULL && call->output_path != NULL
                      && mw_image_type_find (&picture.type, call->output_path, NULL);
  if (format == NULL)
    format = recipe.is_for_contest ? &mw_format_lines
             : recipe.has_costs    ? &mw_format_costs
                                   : &mw_format_entrance;
  if (recipe.has_costs && !format->holds_costs)
    return mw_fail (error, MW_ERROR_INVALID, _ ("the format %s holds no costs"), format->id);
  if (!mw_format_adapt_recipe (format, &recipe, error))
    return FALSE;
  if (seed_text == NULL)
    mw_console_say (call, _ ("Seed: %llu"), seed);
  if (is_drawn)
    return draw_mazes (call, &recipe, &picture, (MwRandom){ seed }, count, error);
  return write_mazes (call, &recipe, format, (MwRandom){ seed }, count, error);
}

const MwCommand mw_command_generate = {
  .name = "generate",
  .summary = N_ ("Make a new maze"),
  .run = run_command,
};
