#include "mw-spellings.h"

static gboolean
is_wall (const MwMaze *maze, int row, int column)
{
  return mw_grid_contains (maze->grid, row, column) && !mw_grid_is_open_at (maze->grid, row, column);
}

static void
end_line (GString *text)
{
  while (text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

static void
spell_table (GString *text, const MwSpelling *spelling, const MwMaze *maze)
{
  g_auto (GStrv) cells = g_strsplit (spelling->cells, "/", -1);

  for (int row = 0; row < maze->grid->rows; row++)
    {
      g_string_append (text, spelling->row_head);
      for (int column = 0; column < maze->grid->columns; column++)
        {
          MwCell cell = mw_grid_cell (maze->grid, row, column);
          int kind = is_wall (maze, row, column)    ? 0
                     : cells[2] == NULL             ? 1
                     : cell == maze->start          ? 2
                     : mw_maze_is_goal (maze, cell) ? 3
                                                    : 1;

          g_string_append_printf (text, "%s%s", column > 0 ? spelling->separator : "", cells[kind]);
        }
      g_string_append (text, spelling->row_tail);
    }
}

/* `cells` has a post for each set of arms, and then a level and an upright wall. `separator` is as wide as a
 * room, and `row_head` is there if the rooms have lines of their own. */
static void
spell_posts (GString *text, const MwSpelling *spelling, const MwMaze *maze)
{
  for (int row = 0; row < maze->grid->rows; row += *spelling->row_head != '\0' ? 1 : 2, end_line (text))
    for (int column = 0; column < maze->grid->columns; column++)
      {
        int arms = is_wall (maze, row - 1, column) + 2 * is_wall (maze, row, column + 1)
                   + 4 * is_wall (maze, row + 1, column) + 8 * is_wall (maze, row, column - 1);
        int index = !is_wall (maze, row, column) ? -1 : column % 2 == 1 ? 16 : row % 2 == 1 ? 17 : arms;

        for (gsize i = 0; i < (column % 2 == 1 ? strlen (spelling->separator) : 1); i++)
          g_string_append_unichar (
              text, index < 0 ? ' ' : g_utf8_get_char (g_utf8_offset_to_pointer (spelling->cells, index)));
      }
}

static void
spell_underscores (GString *text, const MwSpelling *spelling, const MwMaze *maze)
{
  for (int row = 0; row < maze->grid->rows; row += 2, end_line (text))
    for (int column = 0; column < maze->grid->columns; column++)
      for (gsize i = 0; i < (column % 2 == 1 ? strlen (spelling->separator) : 1); i++)
        if (column % 2 == 1)
          g_string_append_c (text, is_wall (maze, row, column) ? '_' : ' ');
        else
          g_string_append_c (text, is_wall (maze, row - 1, column) ? '|'
                                   : is_wall (maze, row, column - 1) && is_wall (maze, row, column + 1)
                                       ? *spelling->cells
                                       : ' ');
}

static void
spell_rooms (GString *text, const MwSpelling *spelling, const MwMaze *maze)
{
  int rows = maze->grid->rows / 2, columns = maze->grid->columns / 2;

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        int north = is_wall (maze, 2 * row, 2 * column + 1),
            south = is_wall (maze, 2 * row + 2, 2 * column + 1);
        int west = is_wall (maze, 2 * row + 1, 2 * column),
            east = is_wall (maze, 2 * row + 1, 2 * column + 2);

        if (g_str_equal (spelling->format, "num"))
          g_string_append_printf (text, "%d %d %d %d %d %d\n", column, rows - 1 - row, north, east, south,
                                  west);
        else if (g_str_equal (spelling->format, "hex"))
          g_string_append_printf (text, "%X%s", north + 2 * east + 4 * south + 8 * west,
                                  column == columns - 1 ? "\n" : "");
        else
          g_string_append_printf (text, "\"(%d, %d)\",%d,%d,%d,%d\r\n", row + 1, column + 1, !east, !west,
                                  !north, !south);
      }
}

#define LIGHT " ╵╶└╷│┌├╴┘─┴┐┤┬┼─│"

static const MwSpelling spellings[] = {
  { "grid", "grid", "#/./S/G", "", "", "", "\n", "" },
  { "grid-blank", "grid", "#/ /S/E", "", "", "", "\n", "" },
  { "grid-bare", "grid", "X/ ", "\xef\xbb\xbf", "  ", "", "\r\n", "" },
  { "grid-spaced", "grid", "#/ /S/E", "", "", " ", "\r\r\n", "" },
  { "grid-commas", "grid", "1/0/S/G", "", "", ",", "\n", "" },
  { "python", "code", "1/0", "import sys\n\n# The maze's walls\nmaze = [\n", "    [", ", ", "],\n",
    "]\nDIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nprint(len(maze) // 2)\n" },
  { "python-strings", "code", "#/ /S/E", "MAZE = (\n", "  '", "", "',\n", ")\n" },
  { "python-long-string", "code", "#/./S/G", "maze = \"\"\"\\\n", "", "", "\n", "\"\"\".split()\n" },
  { "python-appended", "code", "\"#\"/\" \"/\"S\"/\"G\"", "def make():\n    maze = []\n", "    maze.append([",
    ",", "])\n", "    return maze\n" },
  { "python-printed", "code", "True/False", "", "[", ", ", "]\n", "" },
  { "numpy", "code", "1./0.", "[", " [", " ", "]\n", "]" },
  { "numpy-scalars", "code", "np.int64(1)/np.int64(0)", "array([", "[", ", ", "],\n", "], dtype=int8)" },
  { "numpy-saved", "csv", "1.000000e+00/0.000000e+00", "", "", " ", "\n", "" },
  { "c", "code", "1/0",
    "#include <stdio.h>\nint dx[] = { 0, 1, 0, -1 };\nint dy[] = { 1, 0, -1, 0 };\n\n\n/* It's ours */\nint "
    "maze[][W] =\n{\n",
    "\t{", ",", "},\r\n", "};\nint main (void) { printf (\"%d\\n\", maze[0][0] % 2); }\n" },
  { "c-statements", "code", "*/./S/G", "void init (void)\n{\n", "  strcpy (maze[i++], \"", "", "\");\n",
    "}\n" },
  { "java", "code", "'#'/'.'/'S'/'G'", "class A {\n  static char[][] m = new char[][] {\n",
    "    new char[] { ", ", ", " },\n", "  };\n}\n" },
  { "java-printed", "code", "#/./S/G", "", "[", ", ", "]\n", "" },
  { "matlab", "code", "1/0", "% A maze\nM = [\n", "  ", " ", ";\n", "];\n" },
  { "json", "json", "1/0", "{\"name\": \"ours\", \"grid\": [", "[", ",", "],", "[]]}" },
  { "csv", "csv", "1/0", "", "", ",", "\r\n", "" },
  { "csv-quoted", "csv", "\"1\"/\"0\"", "", "", ";", "\n", "" },
  { "csv-empty", "csv", "X//S/G", "", "", ",", "\n", "" },
  { "csv-margin", "csv", "1//S/G", ",,\n", ",", ",", ",\n", "" },
  { "csv-words", "csv", "wall/path/start/end", "", "", ",", "\n", "" },
  { "tsv-empty", "csv", "#/", "", "", "\t", "\n", "" },
  { "blocks", "blocks", "██/  ", "", "", "", "\n", "" },
  { "brackets", "blocks", "[]/  /S /G ", "", "", "", "\n", "" },
  { "hashes", "blocks", "##/  ", "", "", "", "\n", "", .gives_warning = TRUE },
  { "emoji", "blocks", "⬛\xef\xb8\x8f/⬜\xef\xb8\x8f/🐭/🧀", "", "", "", "\n", "" },
  { "emoji-spaced", "blocks", "🟦/⬜", "", "", " ", "\n", "", .gives_warning = TRUE },
  { "letters", "blocks", "W/ /S/E", "", "", "", "\n", "" },
  { "letters-spaced", "blocks", "w/c", "", "", " ", "\n", "", .gives_warning = TRUE },
  { "pluses", "blocks", "+/ ", "", "", "", "\n", "", .gives_warning = TRUE },
  { "squares", "blocks", "■/□/S/G", "", "", "", "\n", "" },
  { "lines", "lines", "++++++++++++++++-|", "", "rooms", "   ", "", "", spell_posts },
  { "lines-narrow", "lines", "++++++++++++++++-|", "", "rooms", " ", "", "", spell_posts },
  { "box", "box", LIGHT, "", "rooms", "   ", "", "", spell_posts },
  { "box-double", "box", "╬║═╚║║╔╠═╝═╩╗╣╦╬═║", "", "rooms", " ", "", "", spell_posts },
  { "box-compact", "box", LIGHT, "", "", " ", "", "", spell_posts },
  { "box-tight", "box", LIGHT, "", "", "", "", "", spell_posts },
  { "underscores", "underscores", " ", "", "", " ", "", "", spell_underscores },
  { "underscores-wide", "underscores", "_", "", "", "  ", "", "", spell_underscores },
  { "num", "num", "", "", "", "", "", "", spell_rooms, TRUE },
  { "hex", "hex", "", "", "", "", "", "\n0,0\n2,1\nESE\n", spell_rooms, TRUE },
  { "pyamaze", "pyamaze", "", "  cell  ,E,W,N,S\r\n", "", "", "", "", spell_rooms, TRUE },
};

const MwSpelling *
mw_spelling_get (guint index)
{
  return index < G_N_ELEMENTS (spellings) ? &spellings[index] : NULL;
}

MwMaze
mw_spelling_make_maze (const MwSpelling *spelling, GRand *random)
{
  /* The generators whose mazes have long straight walls come last. */
  MwRecipe recipe = { mw_test_get_generator (g_rand_int_range (random, 0, 4)),
                      2 * g_rand_int_range (random, 4, 8) + 1, 2 * g_rand_int_range (random, 5, 9) + 1 };
  MwMaze maze = { 0 };

  g_assert_true (mw_generate (&maze, &recipe, &(MwRandom){ g_rand_int (random) }, NULL, NULL));
  if (spelling->is_closed)
    {
      mw_grid_set_open (maze.grid, maze.start, FALSE);
      mw_grid_set_open (maze.grid, *mw_maze_get_goals (&maze, &(gsize){ 0 }), FALSE);
    }
  return maze;
}

GString *
mw_spelling_spell (const MwSpelling *spelling, const MwMaze *maze)
{
  GString *text = g_string_new (spelling->head);

  if (spelling->spell != NULL)
    spelling->spell (text, spelling, maze);
  else
    spell_table (text, spelling, maze);
  return g_string_append (text, spelling->tail);
}

int
mw_test_count_differences (const MwMaze *maze, const MwMaze *other)
{
  int count = 0;

  if (maze->grid->rows != other->grid->rows || maze->grid->columns != other->grid->columns)
    return -1;
  for (MwCell cell = 0; cell < mw_grid_get_span (maze->grid); cell++)
    count += mw_grid_get_ground (maze->grid, cell) != mw_grid_get_ground (other->grid, cell);
  return count;
}
