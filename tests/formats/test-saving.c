/* Saving over a file changes the edited cells, and nothing else. */
#include "formats/mw-resave.h"
#include "mw-testing.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *edit; /* "#", ".", "S", "G" or a cost, for the cell at: */
  MwPosition at;
  const char *saved; /* NULL if the file must be written anew */
  const char *loss;  /* part of it, or NULL for none */
  MwReadOptions options;
} Case;

#define MAP "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n"
#define ENTRANCE(row, column)                                                                                \
  "Week 3\n\nMAZE IS 3 BY 4\nmaze entrance is at row " #row ", column " #column ".\n"

static const Case cases[] = {
  { "terrain", MAP "TW.O\r\n.GS@\r\n", "#", { 1, 0 }, MAP "TW.O\r\n@GS@\r\n" },
  { "map-has-no-ends", MAP "TW.O\r\n.GS@\r\n", "S", { 1, 0 }, MAP "TW.O\r\n.GS@\r\n", "start and the goals" },
  { "commas", "2,3\n0, 1, 1\n1, 0, 0", ".", { 0, 1 }, "2,3\n0, 0, 1\n1, 0, 0" },
  { "wall-0", "2 3\n100\n011\n", ".", { 0, 1 }, "2 3\n110\n011\n", NULL, { .wall = "0" } },
  { "pacman", "%%%%%%\n%P Go%\n% %%.%\n%%%%%%\n", ".", { 2, 2 }, "%%%%%%\n%P Go%\n%  %.%\n%%%%%%\n" },
  { "pacman-start", "%%%%%\n%P .%\n%%%%%\n", "S", { 1, 2 }, "%%%%%\n% P.%\n%%%%%\n" },
  { "no-break-spaces",
    "\xef\xbb\xbf#\xc2\xa0S\xc2\xa0#\r#\xc2\xa0.\xc2\xa0G\r",
    ".",
    { 0, 0 },
    "\xef\xbb\xbf.\xc2\xa0S\xc2\xa0#\r#\xc2\xa0.\xc2\xa0G\r" },
  { "bytes-that-are-not-utf-8",
    "/* \xe9\xd4 */ m = [[0,0,0],[1,1,0],[0,0,0]]",
    ".",
    { 1, 0 },
    "/* \xe9\xd4 */ m = [[0,0,0],[0,1,0],[0,0,0]]" },
  { "past-the-line-end", "XXXXX\nS\nXXXEX\n", "#", { 1, 4 }, "XXXXX\nS   X\nXXXEX\n" },
  { "entrance", ENTRANCE (1, 0) "####\n...#\n##.#\n", "#", { 1, 1 }, ENTRANCE (1, 0) "####\n.#.#\n##.#\n" },
  { "three-lines", "3 2\n2 0\n0 1\n1 1 0\n0 0 0\n", "S", { 1, 2 }, "3 2\n2 1\n0 1\n1 1 0\n0 0 0\n" },
  { "digits-keeps-its-rule", "2 3\n001\n100\n", "S", { 0, 1 }, NULL, "rule would change" },
  { "second-maze",
    "Two\n2 2\n0 1\n0 0\n\n2 2\n0 0\n0 0\n",
    "#",
    { 1, 0 },
    "Two\n2 2\n0 1\n0 0\n\n2 2\n0 0\n1 0\n" },
  { "costs", "1;-1;30\n2;5;7\n", "12", { 1, 1 }, "1;-1;30\n2;12;7\n" },
  { "costs-wall", "1;-1;30\n2;5;7\n", "#", { 1, 1 }, "1;-1;30\n2;-1;7\n" },
  { "costs-too-wide", "Marsh\n139\n122\n", "12", { 1, 1 }, NULL, "cell by cell" },
  { "named-start",
    "m = [[0,0,0],[1,1,0],[0,0,0]]\nstart = (0, 0)  # here\nend = (2, 0)\n",
    "S",
    { 0, 2 },
    "m = [[0,0,0],[1,1,0],[0,0,0]]\nstart = (0, 2)  # here\nend = (2, 0)\n" },
  { "no-letters-among-numbers",
    "m = [[0,0,0],[1,1,0],[0,0,0]]\n",
    "S",
    { 0, 2 },
    "m = [[0,0,0],[1,1,0],[0,0,0]]\n",
    "start and the goals" },
  { "marks-in-strings", "m = ['...', '##.', '...']\n", "G", { 2, 0 }, "m = ['S..', '##.', 'G..']\n" },
  { "empty-cell", "S,,#\n#,,\n,,G\n", "#", { 2, 0 }, "S,,#\n#,,\n#,,G\n" },
  { "hex-entry", "953\nC7E\n\n0,1\n2,1\nNEES\n", "S", { 1, 3 }, "953\nC7E\n\n1,0\n2,1\nNEES\n" },
  { "lines-mark",
    "Ours\no--o--o\n|A    |\no--o  o\n|B    |\no--o--o\n",
    "S",
    { 1, 3 },
    "Ours\no--o--o\n|   A |\no--o  o\n|B    |\no--o--o\n" },
  { "as-written", "S.#\n#.G\n", "#", { 0, 1 }, NULL },
};

static void
edit (MwMaze *maze, const Case *test)
{
  MwCell cell = mw_grid_cell (maze->grid, test->at.row, test->at.column);

  if (*test->edit == 'S')
    maze->start = cell;
  else if (*test->edit == 'G')
    mw_maze_set_goals (maze, &cell, 1);
  else
    g_assert_true (mw_grid_set_ground (
        maze->grid, cell, *test->edit == '.' ? 1 : g_ascii_strtoull (test->edit, NULL, 10), NULL));
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GBytes) bytes = g_bytes_new (test->text, strlen (test->text));
  g_autoptr (MwMazeFile) file = mw_test_read (test->text, -1, &test->options, NULL);
  g_auto (MwResave) resave = { 0 };

  edit (mw_maze_file_get (file, file->mazes->len - 1), test);
  g_assert_true (mw_resave_plan (&resave, bytes, file->format, &test->options, mw_maze_file_get (file, 0),
                                 file->mazes->len, NULL, NULL));

  g_autofree char *saved = resave.bytes != NULL ? g_strndup (g_bytes_get_data (resave.bytes, NULL),
                                                             g_bytes_get_size (resave.bytes))
                                                : NULL;
  g_assert_cmpstr (saved, ==, test->saved);
  g_assert_true (test->loss != NULL ? resave.loss != NULL && strstr (resave.loss, test->loss) != NULL
                                    : resave.loss == NULL);
}

/* The code round a table may have changed on disk, and even the table's size. */
static void
test_changed_on_disk (void)
{
  static const char *const texts[] = { "import os\nm = [[0,0,0],[1,1,0],[0,0,0]]\n",
                                       "m = [[0,0,0],[1,1,0],[0,0,0],[0,0,0]]\n" };
  g_autoptr (MwMazeFile) file = mw_test_read ("m = [[0,0,0],[0,1,0],[0,0,0]]\n", -1, NULL, NULL);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (texts[i], strlen (texts[i]));
      g_autoptr (GBytes) wanted =
          g_bytes_new_static ("import os\nm = [[0,0,0],[0,1,0],[0,0,0]]\n", strlen (texts[0]));
      g_auto (MwResave) resave = { 0 };

      g_assert_true (mw_resave_plan (&resave, bytes, file->format, &(MwReadOptions){ 0 },
                                     mw_maze_file_get (file, 0), 1, NULL, NULL));
      g_assert_true (i == 0 ? g_bytes_equal (resave.bytes, wanted)
                            : resave.bytes == NULL && resave.loss != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/saving/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/saving/changed-on-disk", test_changed_on_disk);
  return g_test_run ();
}
