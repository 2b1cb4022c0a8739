#include "classes/mw-test-mazes.h"

#include "generators/common/mw-contest.h"
#include "generators/mw-generators.h"
#include "solvers/mw-solvers.h"

/* An example outside these sizes gives only its format. */
#define LEAST_SIDE 5
#define MOST_SIDE 301

#define N_CONTEST_MAZES 20
#define CONTEST_LOOPS 25

typedef struct
{
  const char *name;
  MwRecipe recipe;
  int n_tries; /* of which the one with the longest path is kept */
  gboolean is_oblong;
} Case;

/* Loops catch a search that forgets where it has been, or that takes any path for the shortest. A long way
 * catches a small stack, and an oblong maze catches rows that are mistaken for columns. */
static const Case cases[] = {
  { "loops", { &mw_generator_kruskal, .loops = 80 }, 1 },
  { "no-path", { &mw_generator_kruskal, .loops = 50, .unsolvable = TRUE }, 1 },
  { "long-way", { &mw_generator_backtracker }, 40 },
  { "not-square", { &mw_generator_prim, .loops = 20 }, 1, TRUE },
};

/* A program for mazes that are closed all round need not test for the edge. */
static void
move_ends_inside (MwMaze *maze)
{
  MwCell way_out = *mw_maze_get_goals (maze, &(gsize){ 0 });
  MwCell goal = mw_grid_step (maze->grid, way_out, MW_WEST);

  mw_grid_set_open (maze->grid, maze->start, FALSE);
  mw_grid_set_open (maze->grid, way_out, FALSE);
  maze->start = mw_grid_step (maze->grid, maze->start, MW_EAST);
  mw_maze_set_goals (maze, &goal, 1);
}

static gboolean
generate_longest (MwMaze *longest, const MwRecipe *recipe, int n_tries, MwRandom *random, GError **error)
{
  MwCount most_moves = 0;

  for (int i = 0; longest->grid == NULL || i < n_tries; i++)
    {
      g_auto (MwMaze) maze = { 0 };
      g_autoptr (MwRun) search = mw_generate (&maze, recipe, random, NULL, error)
                                     ? mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, error)
                                     : NULL;

      if (search == NULL)
        return FALSE;
      if (i > 0 && search->tally.moves <= most_moves)
        continue;
      most_moves = search->tally.moves;
      mw_maze_clear (longest);
      *longest = mw_maze_copy (&maze);
    }
  return TRUE;
}

static MwRecipe
suit_recipe (MwRecipe recipe, const MwMaze *like)
{
  const MwGrid *grid = like->grid;
  gboolean has_usable_size =
      MIN (grid->rows, grid->columns) >= LEAST_SIDE && MAX (grid->rows, grid->columns) <= MOST_SIDE;

  recipe.rows = has_usable_size ? grid->rows : MW_USUAL_GENERATED_SIDE;
  recipe.columns = has_usable_size ? grid->columns : MW_USUAL_GENERATED_SIDE;
  recipe.has_costs = mw_grid_has_costs (grid);
  recipe.rule = like->rule;
  recipe.has_rooms = like->has_rooms;
  recipe.is_corner_to_corner = like->start == mw_grid_cell (grid, 0, 0);
  return recipe;
}

/* Takes over @text, which is NULL if @error is set already. */
static gboolean
save (const char *folder, const char *name, const MwFormat *format, GBytes *text, GError **error)
{
  g_autoptr (GBytes) held = text;
  g_autofree char *path = g_strdup_printf ("%s/%s.%s", folder, name, format->extension);

  return held != NULL
         && g_file_set_contents (path, g_bytes_get_data (held, NULL), (gssize) g_bytes_get_size (held),
                                 error);
}

static gboolean
write_case (const char *folder, const Case *wanted, const MwExample *example, MwRandom *random,
            gboolean *is_alike, GError **error)
{
  const MwMaze *like = mw_maze_file_get (example->file, 0);
  MwRecipe recipe = suit_recipe (wanted->recipe, like);
  /* About a third, and even, so that rooms stay rooms. */
  int n_fewer = wanted->is_oblong && recipe.rows == recipe.columns ? MAX (recipe.rows / 6 * 2, 2) : 0;
  g_autoptr (MwExample) shorter = n_fewer > 0 ? mw_example_shorten (example, n_fewer) : NULL;
  g_auto (MwMaze) maze = { 0 };
  int n_openings;

  recipe.rows -= n_fewer;
  if (!generate_longest (&maze, &recipe, wanted->n_tries, random, error))
    return FALSE;
  mw_grid_count_edge (like->grid, &n_openings);
  if (n_openings == 0 && !recipe.is_corner_to_corner)
    move_ends_inside (&maze);
  return save (folder, wanted->name, example->file->format,
               mw_example_imitate (shorter != NULL ? shorter : example, &maze, is_alike, error), error);
}

/* Walls of #, with S and G in the edge. */
static MwExample *
make_example (const MwReadOptions *options, GError **error)
{
  MwRecipe recipe = { &mw_generator_backtracker, MW_USUAL_GENERATED_SIDE, MW_USUAL_GENERATED_SIDE };
  g_auto (MwMaze) maze = { 0 };
  g_autoptr (GBytes) text = mw_generate (&maze, &recipe, &(MwRandom){ 0 }, NULL, error)
                                ? mw_format_dup_bytes (&mw_format_grid, &maze, 1, NULL, error)
                                : NULL;

  return text != NULL ? mw_example_new (text, options) : NULL;
}

gboolean
mw_test_mazes_write (const char *folder, const MwExample *example, MwRandom random, gboolean *are_alike,
                     GError **error)
{
  g_return_val_if_fail (folder != NULL && are_alike != NULL, FALSE);

  const MwReadOptions plain = { 0 };
  g_autoptr (MwExample) usual = example == NULL ? make_example (&plain, error) : NULL;

  *are_alike = TRUE;
  if (example == NULL && usual == NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (!write_case (folder, &cases[i], example != NULL ? example : usual, &random, are_alike, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_test_mazes_write_for_mice (const char *folder, MwRandom random, GError **error)
{
  g_return_val_if_fail (folder != NULL, FALSE);

  const MwAlgorithm *const generators[] = { &mw_generator_backtracker, &mw_generator_kruskal };

  for (int i = 0; i < N_CONTEST_MAZES; i++)
    {
      MwRecipe recipe = { generators[i % 2], MW_USUAL_CONTEST_SIDE,  MW_USUAL_CONTEST_SIDE,
                          CONTEST_LOOPS,     .is_for_contest = TRUE, .has_rooms = TRUE };
      g_autofree char *name = g_strdup_printf ("contest-%02d", i + 1);
      g_auto (MwMaze) maze = { 0 };

      if (!mw_generate (&maze, &recipe, &random, NULL, error)
          || !save (folder, name, &mw_format_lines,
                    mw_format_dup_bytes (&mw_format_lines, &maze, 1, NULL, error), error))
        return FALSE;
    }
  return TRUE;
}
