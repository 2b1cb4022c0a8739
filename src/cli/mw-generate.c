#include "cli/mw-console.h"
#include "core/shapes/mw-shapes.h"
#include "generators/common/mw-contest.h"
#include "generators/common/mw-recipe.h"
#include "generators/mw-generators.h"
#include "pictures/mw-stencil.h"
#include "render/mw-image.h"

static gboolean
write_mazes (MwCall *call, const MwRecipe *recipe, const MwFormat *format, MwRandom random, MwCount count,
             GError **error)
{
  MwProgress part = mw_progress_for_part (&call->progress);
  const MwProgress *progress = count > 1 ? &part : &call->progress;

  if (count > 1 && recipe->shape != NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a file holds one maze of this shape; several can be drawn as .pdf"));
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
        || !mw_picture_check (picture, maze, error))
      return FALSE;

  FILE *stream = mw_console_get_output (call, error);
  return stream != NULL
         && mw_image_write (stream, &g_array_index (mazes, MwMaze, 0), mazes->len, picture, &call->progress,
                            error);
}

/* The options as they were typed. Each is NULL if it was not. */
typedef struct
{
  char *algorithm, *shape, *rows, *columns, *rings, *mask, *mask_text, *ends, *loops, *seed, *count, *format;
  gboolean inverts_mask;
} Words;

static void
clear_words (Words *words)
{
  char *all[] = { words->algorithm, words->shape, words->rows,  words->columns, words->rings, words->mask,
                  words->mask_text, words->ends,  words->loops, words->seed,    words->count, words->format };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, clear_words)

static gboolean
parse_words (MwCall *call, Words *words, MwRecipe *recipe, GError **error)
{
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &words->algorithm,
      _ ("backtracker, prim, kruskal, wilson, eller, division, aldous-broder, hunt-and-kill, binary-tree, "
         "sidewinder or empty"),
      "ID" },
    { "shape", 0, 0, G_OPTION_ARG_STRING, &words->shape, _ ("square, hexagon, triangle or round"), "ID" },
    { "rows", 0, 0, G_OPTION_ARG_STRING, &words->rows, _ ("The height in cells; 21 by default for squares"),
      "N" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &words->columns,
      _ ("The width in cells; 21 by default for squares"), "N" },
    { "rings", 0, 0, G_OPTION_ARG_STRING, &words->rings, _ ("The rings of a round maze; 10 by default"),
      "N" },
    { "mask", 0, 0, G_OPTION_ARG_FILENAME, &words->mask,
      _ ("Keep the cells under the dark part of this picture"), _ ("PICTURE") },
    { "invert-mask", 0, 0, G_OPTION_ARG_NONE, &words->inverts_mask,
      _ ("Keep those under its light part instead") },
    { "mask-text", 0, 0, G_OPTION_ARG_FILENAME, &words->mask_text, _ ("Keep the cells under these letters"),
      _ ("TEXT") },
    { "ends", 0, 0, G_OPTION_ARG_STRING, &words->ends, _ ("opposite, centre or farthest"), "ID" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &words->seed, _ ("The same seed always gives the same maze"), "N" },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &words->loops, _ ("Open this share of the dead ends"),
      _ ("PERCENT") },
    { "unsolvable", 0, 0, G_OPTION_ARG_NONE, &recipe->unsolvable, _ ("Leave no path") },
    { "costs", 0, 0, G_OPTION_ARG_NONE, &recipe->has_costs, _ ("Give the cells costs from 1 to 9") },
    { "contest", 0, 0, G_OPTION_ARG_NONE, &recipe->is_for_contest,
      _ ("Meet the rules of a micromouse contest; 33 by 33 and lines by default") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &words->count, _ ("Write several mazes"), "N" },
    { "output-format", 0, 0, G_OPTION_ARG_STRING, &words->format,
      _ ("The format to write; by default, one that holds the maze"), "ID" },
    G_OPTION_ENTRY_NULL,
  };

  return mw_call_parse (call, entries, error);
}

/* A size that is not given stays 0. */
static gboolean
read_size (const Words *words, MwRecipe *recipe, GError **error)
{
  gboolean has_rings = mw_shape_has_rings (recipe->shape);
  MwCount rows = 0, columns = 0, least = mw_recipe_get_least_side (recipe);

  if (has_rings && (words->rows != NULL || words->columns != NULL))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a round maze has no rows or columns; give its size with --rings"));
  if (!has_rings && words->rings != NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s needs %s"), "--rings", "--shape round");
  if (!mw_parse_number ("--rings", words->rings, least, MW_MAX_SIDE, &rows, error)
      || !mw_parse_number ("--rows", words->rows, least, MW_MAX_SIDE, &rows, error)
      || !mw_parse_number ("--columns", words->columns, least, MW_MAX_SIDE, &columns, error))
    return FALSE;
  recipe->rows = (int) rows;
  recipe->columns = (int) columns;
  return TRUE;
}

static MwGrid *
load_stencil (const MwCall *call, const Words *words, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (words->mask);
  g_autoptr (MwGrid) stencil = mw_stencil_load (file, error);

  if (stencil != NULL && words->inverts_mask)
    return mw_stencil_invert (stencil, error);
  if (stencil != NULL && mw_stencil_has_dark_background (stencil))
    mw_console_say (
        call,
        _ ("mazewalk-cli: note: the maze fills the dark background of the mask; %s fills its light part"),
        "--invert-mask");
  return g_steal_pointer (&stencil);
}

/* The caller owns the stencil. */
static gboolean
read_stencil (const MwCall *call, const Words *words, MwRecipe *recipe, GError **error)
{
  mw_console_warn_idle (call, words->inverts_mask && words->mask == NULL, "--invert-mask",
                        _ ("no picture is given as a mask"));
  if (words->mask == NULL && words->mask_text == NULL)
    return TRUE;
  if (words->mask != NULL && words->mask_text != NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s cannot be used with %s"), "--mask", "--mask-text");
  if (words->mask == NULL)
    recipe->stencil = mw_stencil_write (words->mask_text, mw_shape_has_rings (recipe->shape), error);
  else if (mw_output_check_spares (call->output_path, words->mask, error))
    recipe->stencil = load_stencil (call, words, error);
  return recipe->stencil != NULL;
}

static gboolean
read_recipe (const MwCall *call, const Words *words, MwRecipe *recipe, GError **error)
{
  MwCount loops = 0;

  if ((words->algorithm != NULL && (recipe->generator = mw_generator_find (words->algorithm, error)) == NULL)
      || (words->shape != NULL && !mw_shape_parse (&recipe->shape, words->shape, error))
      || (words->ends != NULL && !mw_ends_parse (&recipe->ends, words->ends, error))
      || !mw_parse_number ("--loops", words->loops, 0, 100, &loops, error)
      || !read_size (words, recipe, error) || !read_stencil (call, words, recipe, error))
    return FALSE;
  recipe->loops = loops;
  mw_recipe_choose_size (recipe);
  return TRUE;
}

static gboolean
make_mazes (MwCall *call, const Words *words, MwRecipe *recipe, GError **error)
{
  const MwFormat *format = NULL;
  MwPicture picture = MW_PICTURE;
  MwCount seed = g_random_int (), count = 1;

  if ((words->format != NULL && (format = mw_format_find (words->format, error)) == NULL)
      || !mw_parse_number ("--seed", words->seed, 0, G_MAXUINT64, &seed, error)
      || !mw_parse_number ("--count", words->count, 1, MW_MAX_MAZES, &count, error))
    return FALSE;
  /* A PNG of squares is a maze file too. The other kinds of picture are only drawn. */
  if (format == NULL && mw_recipe_has_ends_on_edge (recipe)
      && mw_format_suits_name (&mw_format_png, call->output_path))
    format = &mw_format_png;

  gboolean is_drawn = format == NULL && call->output_path != NULL
                      && mw_image_type_find (&picture.type, call->output_path, NULL);

  format =
      format != NULL ? mw_format_suit_to_shape (format, recipe->shape) : mw_format_choose_for_recipe (recipe);
  if (recipe->has_costs && !format->holds_costs)
    return mw_fail (error, MW_ERROR_INVALID, _ ("the format %s holds no costs"), format->id);
  if (!mw_format_adapt_recipe (format, recipe, error))
    return FALSE;
  if (words->seed == NULL)
    mw_console_say (call, _ ("Seed: %llu"), seed);
  if (is_drawn)
    return draw_mazes (call, recipe, &picture, (MwRandom){ seed }, count, error);
  return write_mazes (call, recipe, format, (MwRandom){ seed }, count, error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwRecipe recipe = { mw_generator_get (0) };
  g_auto (Words) words = { 0 };
  gboolean is_made = parse_words (call, &words, &recipe, error) && read_recipe (call, &words, &recipe, error)
                     && make_mazes (call, &words, &recipe, error);

  g_clear_pointer (&recipe.stencil, mw_grid_unref);
  return is_made;
}

const MwCommand mw_command_generate = {
  .name = "generate",
  .summary = N_ ("Make a new maze"),
  .run = run_command,
};
