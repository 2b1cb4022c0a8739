#include "cli/mw-console.h"
#include "generators/mw-generator.h"

static gboolean
write_mazes (MwCall *call, const MwRecipe *recipe, MwRandom random, MwCount count, GError **error)
{
  MwProgress part = mw_progress_for_part (&call->progress);
  const MwProgress *progress = count > 1 ? &part : &call->progress;

  if (count > 1 && !recipe->format->holds_many)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the format %s holds one maze; --count needs entrance or digits"), recipe->format->id);

  for (MwCount i = 0; i < count; i++)
    {
      g_auto (MwMaze) maze = { 0 };

      if (!mw_generate (&maze, recipe, &random, progress, error))
        return FALSE;
      /* A map never has ends, so to lose them is what was asked for. */
      if (recipe->format == &mw_format_movingai)
        mw_console_say (call, "mazewalk-cli: warning: %s", recipe->format->find_loss (&maze));
      else if (!mw_format_check (recipe->format, &maze, 1, error))
        return FALSE;

      FILE *stream = mw_console_get_maze_output (call, recipe->format, error);
      if (stream != NULL && i > 0)
        fputc ('\n', stream);
      if (stream == NULL || !mw_format_write (recipe->format, stream, &maze, 1, progress, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwRecipe recipe = MW_DEFAULT_RECIPE;
  g_autofree char *algorithm = NULL;
  g_autofree char *format = NULL;
  g_autofree char *rows_text = NULL;
  g_autofree char *columns_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *loops_text = NULL;
  g_autofree char *count_text = NULL;
  MwCount rows = recipe.rows, columns = recipe.columns, seed = g_random_int (), loops = 0, count = 1;
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      _ ("backtracker, prim, kruskal, wilson, eller or division"), "ID" },
    { "rows", 0, 0, G_OPTION_ARG_STRING, &rows_text, _ ("The height in cells; 21 by default"), "N" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &columns_text, _ ("The width in cells; 21 by default"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, _ ("The same seed always gives the same maze"), "N" },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &loops_text, _ ("Open this share of the dead ends"),
      _ ("PERCENT") },
    { "unsolvable", 0, 0, G_OPTION_ARG_NONE, &recipe.unsolvable, _ ("Leave no path") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, _ ("Write several mazes"), "N" },
    { "output-format", 0, 0, G_OPTION_ARG_STRING, &format, _ ("The format to write; entrance by default"),
      "ID" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || (algorithm != NULL && (recipe.generator = mw_generator_find (algorithm, error)) == NULL)
      || (format != NULL && (recipe.format = mw_format_find (format, error)) == NULL)
      || !mw_parse_number ("--rows", rows_text, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, &rows, error)
      || !mw_parse_number ("--columns", columns_text, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, &columns, error)
      || !mw_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, error)
      || !mw_parse_number ("--loops", loops_text, 0, 100, &loops, error)
      || !mw_parse_number ("--count", count_text, 1, MW_MAX_MAZES, &count, error))
    return FALSE;

  recipe.rows = (int) rows;
  recipe.columns = (int) columns;
  recipe.loops = loops;
  if (seed_text == NULL)
    mw_console_say (call, _ ("Seed: %llu"), seed);
  return write_mazes (call, &recipe, (MwRandom){ seed }, count, error);
}

const MwCommand mw_command_generate = {
  .name = "generate",
  .summary = N_ ("Make a new maze"),
  .run = run_command,
};
