/* Generated mazes are spelt as the course's own, and are the cases that their names say. */
#include "classes/mw-test-mazes.h"
#include "io/mw-tree.h"
#include "mw-testing.h"
#include "solvers/mw-solvers.h"

/* A square maze of 9 by 9 in some course's spelling, and a pattern that every file in that spelling matches.
 */
typedef struct
{
  const char *header;
  const char *symbols[4]; /* wall, floor, start and goal */
  const char *line_end;
  gboolean is_closed;
  const char *pattern;
} Course;

static const Course courses[] = {
  { "", { "#", " ", "S", "E" }, "\n", TRUE, "\\A#{9}\n(#[# SE]{7}#\n)+#{9}\n\\z" },
  { "9 9\r\n",
    { "x", ".", "A", "B" },
    "\r\n",
    FALSE,
    "\\A(9 9\r\n([x.AB]{9}\r\n){9}|7 9\r\n([x.AB]{9}\r\n){7})\\z" },
  { "", { "1,", "0,", "S,", "G," }, "\n", TRUE, "\\A(([01SG],){9}\n)+\\z" },
};

static GBytes *
spell (const Course *course)
{
  GString *text = g_string_new (course->header);

  for (int row = 0; row < 9; row++)
    {
      for (int column = 0; column < 9; column++)
        {
          gboolean is_wall =
              row % 8 == 0 || column % 8 == 0 || (row % 2 == 0 && column != (row % 4 == 0 ? 1 : 7));
          int symbol = row == 1 && column == course->is_closed       ? 2
                       : row == 7 && column == 8 - course->is_closed ? 3
                                                                     : !is_wall;

          g_string_append (text, course->symbols[symbol]);
        }
      g_string_append (text, course->line_end);
    }
  return g_string_free_to_bytes (text);
}

/* A maze without loops has one passage less than it has open cells. */
static gboolean
has_loops (const MwGrid *grid)
{
  int spare = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if (mw_grid_is_open_at (grid, row, column))
        spare += (row > 0 && mw_grid_is_open_at (grid, row - 1, column))
                 + (column > 0 && mw_grid_is_open_at (grid, row, column - 1)) - 1;
  return spare >= 0;
}

static void
check_case (const char *folder, const char *name, const Course *course)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  if (!g_regex_match_simple (course->pattern, text, 0, 0))
    g_test_fail_printf ("%s is spelt otherwise: %s", name, text);

  g_autoptr (MwMazeFile) file = mw_test_read (text, -1, NULL, NULL);
  const MwMaze *maze = mw_maze_file_get (file, 0);
  g_autoptr (MwRun) search = mw_run_solve (maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);
  g_assert_cmpint (search->tally.result == MW_RESULT_NO_PATH, ==, g_str_has_prefix (name, "no-path"));
  g_assert_cmpint (maze->grid->rows != maze->grid->columns, ==, g_str_has_prefix (name, "not-square"));
  g_assert_true (!g_str_has_prefix (name, "loops") || has_loops (maze->grid));
  g_assert_true (!g_str_has_prefix (name, "long-way") || search->tally.moves >= 20);
}

static void
test_like_the_example (void)
{
  for (guint seed = 0; seed < 5 * G_N_ELEMENTS (courses); seed++)
    {
      const Course *course = &courses[seed % G_N_ELEMENTS (courses)];
      const MwReadOptions options = { 0 };
      g_autoptr (GBytes) text = spell (course);
      g_autoptr (MwExample) example = mw_example_new (text, &options);
      g_autofree char *folder = mw_tree_make_temporary (NULL);
      gboolean are_alike;

      g_assert_nonnull (example);
      g_assert_true (mw_test_mazes_write (folder, example, (MwRandom){ seed }, &are_alike, NULL));

      g_autoptr (GPtrArray) names = mw_tree_list_top (folder, NULL);
      g_assert_cmpuint (names->len, ==, 4);
      for (guint i = 0; i < names->len; i++)
        check_case (folder, names->pdata[i], course);
      g_assert_true (are_alike);
      mw_tree_remove (folder);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/test-mazes/like-the-example", test_like_the_example);
  return g_test_run ();
}
