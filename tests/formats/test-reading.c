/* Files that load, each with the maze that it must give. */
#include "mw-testing.h"

#define HEADER "Maze is 3 by 4\nMaze entrance is at row 1, column 0\n"
#define ROWS "# # # #\n. . . #\n# # . #\n"
#define CLASSIC "####/S..#/##G#"

typedef struct
{
  const char *name;
  const char *text;
  const char *format;
  const char *rule;
  const char *mazes;   /* with a space between two */
  const char *warning; /* part of it, or NULL for none */
  MwReadOptions options;
} Case;

static const Case cases[] = {
  { "entrance", HEADER ROWS, "entrance", "4", CLASSIC },
  { "entrance-packed", HEADER "  ####\n  ...#\n  ##.#", "entrance", "4", CLASSIC },
  { "entrance-any-case", "\nMAZE  IS 3 BY 4\n\nmaze entrance is at ROW 1,column 0\n\n" ROWS, "entrance", "4",
    CLASSIC },
  { "entrance-several", HEADER ROWS "\n\n" HEADER ROWS, "entrance", "4", CLASSIC " " CLASSIC },
  { "entrance-title", "<html>\n" HEADER ROWS "</html>\n", "entrance", "4", CLASSIC,
    "f:7:1: warning: this line is not part" },
  { "entrance-no-exit", HEADER "####\n...#\n####", "entrance", "4", "####/S..#/####", "no exit" },
  { "entrance-two-exits", HEADER "#.##\n...#\n##.#", "entrance", "4", "#G##/S..#/##G#", "2 exits" },
  { "digits", "2 3\n011\n100\n", "digits", "8", "S##/#.G" },
  { "digits-separated", "2,3\n0, 1, 1\n1;0;0\n2 2\n0\t1\n1 0\n", "digits", "8", "S##/#.G S#/#G" },
  { "digits-swapped", "3 2\n011\n100\n", "digits", "8", "S##/#.G", "swapped" },
  { "digits-three-lines", "3 2\n2 0\n0 1\n1 1 0\n0 0 0\n", "digits", "4", "##S/G.." },
  { "digits-square", "3\n011\n101\n110\n", "digits", "8", "S##/#.#/##G" },
  { "digits-counted", "2\n2 3\n011\n100\n2 2\n01\n10\n", "digits", "8", "S##/#.G S#/#G", "f:1:1: warning" },
  { "digits-no-size", "0111\n1000\n", "digits", "4", "S###/#..G" },
  { "digits-no-size-with-rule",
    "0111\n1000\n",
    "digits",
    "8",
    "S###/#..G",
    NULL,
    { .has_rule = TRUE, .rule = MW_RULE_8 } },
  { "digits-rows-first", "2 3\n0 0\n1 2\n0 0 1\n1 0 0\n", "digits", "4", "S.#/#.G" },
  { "digits-walled-corners", "2 3\n100\n011\n", "digits", "8", "s../.#g", "--wall 0" },
  { "digits-wall-0", "2 3\n100\n011\n", "digits", "8", "S##/#.G", NULL, { .wall = "0" } },
  { "costs-packed", "139\n1#2\n", "costs", "4", "S.(3).(9)/.#G(2)" },
  { "costs-separated", "1, 30, 65535\n1, -1, 2\n", "costs", "4", "S.(30).(65535)/.#G(2)" },
  { "costs-marked-ends", "5 S X\n7 4 G\n", "costs", "4", ".(5)S#/.(7).(4)G" },
  { "costs-size-line", "2 3\n1 3 9\n1 # 2\n", "costs", "4", "S.(3).(9)/.#G(2)" },
  { "costs-under-a-date", "# Exported: 2020-01-17\n1,3,9\n1,-1,2\n", "costs", "4", "S.(3).(9)/.#G(2)",
    "skipped" },
  { "costs-wall-0", "1 3 9\n1 0 2\n", "costs", "4", "S.(3).(9)/.#G(2)", NULL, { .wall = "0" } },
  { "grid", "#####\n#s..#\n#g#E#\n", "grid", "4", "#####/#S..#/#G#G#" },
  { "grid-e-for-entrance", "5 5\n0 1\n1 E 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1\n", "grid", "4",
    "#S###/#...#/###.#/#...#/#G###" },
  { "grid-ghosts", "%%%%%\n%P G%\n%o%.%\n%%%%%\n", "grid", "4", "#####/#S..#/#.#G#/#####", "ghost" },
  { "grid-double-spaced", "####\n\nS  #\n\n## #\n\n##G#\n", "grid", "4", "####/S..#/##.#/##G#", "skipped" },
  { "grid-swapped",
    "#..\n##.\n.##\n",
    "grid",
    "4",
    "s../##./.#g",
    "--wall '.'",
    { .start = { .count = 1 }, .goal = { .count = 1, .positions = { { 2, 2 } } } } },
  { "numbers-as-ends",
    "0 0 0 0 0 0 0\n0 2 1 1 0 1 0\n0 1 0 1 0 1 0\n0 1 0 1 1 1 0\n0 1 1 1 0 3 0\n0 0 0 0 0 0 0\n", "grid", "4",
    "#######/#S..#.#/#.#.#.#/#.#...#/#...#G#/#######", "“0” as wall" },
  { "rows-like-words", "XAOOO\nOOOOO\nOXOOO\nOOOOO\nXOXXB\n", "grid", "4", "#S.../...../.#.../...../#.##G",
    "“O” as floor" },
  { "finish-is-no-hex-digit",
    "11111111111\n10000000001\n10S00000001\n10000000F01\n10000000001\n10000000001\n10000000001\n11111111111"
    "\n",
    "grid", "4",
    "###########/#.........#/#.S.......#/#.......G.#/#.........#/#.........#/#.........#/###########" },
  { "star-as-floor", "#####\n#S**#\n#*#*#\n#**G#\n#####\n", "grid", "4", "#####/#S..#/#.#.#/#..G#/#####",
    "“*” as floor" },
  { "numbers-below", "#####\n#...#\n#.#.#\n#####\n2 1\n1 3\n", "grid", "4", "#####/#..G#/#S#.#/#####" },
  { "size-without-border", "3\n2\n#####\n#S..#\n#.#G#\n#####\n", "grid", "4", "#####/#S..#/#.#G#/#####" },
  { "tokens",
    "200,200,7\n7,200,7\n7,200,200\n",
    "csv",
    "4",
    "S.#/#.#/#.G",
    NULL,
    { .wall = "7", .open = "200" } },
  { "two-tables-of-walls", "3 3\n0 1 1\n1 0 1\n0 0 1\n\n0 1 0\n0 1 0\n1 1 1\n", "walls", "4",
    "#######/#S..#.#/#.###.#/#.#...#/#.###.#/#....G#/#######" },
  { "json-wall-key", "{\"wall\": 0, \"maze\": [[\"1\",\"0\",\"1\"],[\"1\",\"1\",\"0\"],[\"0\",\"1\",\"1\"]]}",
    "json", "4", "S#./..#/#.G" },
  { "json-fenced", "```json\n{\"maze\": [[0,1,0],[0,1,0],[0,0,0]]}\n```\n", "json", "4", "S#./.#./..G" },
  { "json-called-costs", "{\"wall\":0,\"costs\":[[1,1,1,1],[1,0,5,1],[1,9,1,1]]}", "json", "4",
    "S.../.#.(5)./..(9).G" },
  { "json-rooms",
    "[[{\"top\":true,\"right\":false,\"bottom\":true,\"left\":true,\"isEnd\":true},\n{\"top\":true,\"right\":"
    "true,\"bottom\":true,\"left\":false,\"isStart\":true}]]",
    "json", "4", "#####/#G.S#/#####" },
  { "code-literals", "long m[3][3] = {{0u, 1L, 0x0}, {0, 1UL, 0}, {0.0f, 0, 0}};", "code", "4",
    "S#./.#./..G" },
  { "code-infinity", "c = [[1, 5, float('inf')], [1, math.inf, 2], [1, 1, 1]]", "code", "4",
    "S.(5)#/.#.(2)/..G" },
  { "code-says-wall", "# walls are 0\nm = [[1,0,0],[1,1,0],[0,1,1]]", "code", "4", "S##/..#/#.G" },
  { "code-assignment", "m = [[0,1,0],[0,1,0],[0,0,0]]\nstart = (0, 0)\nm[2][1] = 1\n", "code", "4",
    "S#./.#./.#G", "with those changes" },
  { "code-transposed", "m = np.array([[0,1,0],[0,1,0],[0,0,0]]).T\n", "code", "4", "S../##./..G",
    "with those changes" },
  { "code-by-column", "m <- matrix(c(0,0,0,1,1,0,0,0,0), nrow = 3)\n", "code", "4", "S#./.#./..G",
    "with those changes" },
  { "code-small-list-beside", "d = [[0,1],[1,0],[0,-1],[-1,0]]\nm = [[0,1,0],[0,1,0],[0,0,0]]\n", "code", "4",
    "S#./.#./..G" },
  { "code-ends-in-call", "m = [[0,1,0],[0,1,0],[0,0,0]]\nsolve(m, (0, 2), (2, 0))\n", "code", "4",
    "S#./.#./..G", "may give an end" },
  { "box-narrow", "┌───┬───┐\n│ S │   │\n│   ╵   │\n│     E │\n└───────┘\n", "box", "4",
    "#####/#S#.#/#.#.#/#..G#/#####" },
  { "code-costs", "c = [[1, 5, inf], [1, -1, 2], [1, 1, 1]]", "code", "4", "S.(5)#/.#.(2)/..G" },
  { "code-flat", "int m[] = {\n 0, 1, 0,\n 0, 1, 0,\n 0, 0, 0 };\n", "code", "4", "S#./.#./..G" },
  { "code-matlab", "M = [0 1 0; 0 1 0; 0 0 0];", "code", "4", "S#./.#./..G" },
  { "code-ends", "m = [[0,1,0],[0,1,0],[0,0,0]]\nstart = (2, 0)\ngoal = (0, 2)\n", "code", "4",
    ".#G/.#./S.." },
  { "code-ends-swapped", "m = [[0,0,0,0],[1,1,1,0],[0,0,0,0]]\nstart = (0, 2)\nend = (3, 0)\n", "code", "4",
    "...G/###./S...", "column and row" },
  { "code-one-is-open", "m = [[1,0,0],[1,1,0],[0,1,1]]", "code", "4", "S##/..#/#.G", NULL, { .wall = "0" } },
  { "code-two-tables", "a = [[0,1,0],[0,1,0],[0,0,0]]\n\n\n\nb = [[0,0,0],[1,1,0],[0,0,0]]\n", "code", "4",
    "S#./.#./..G S../##./..G", "--maze" },
  { "code-declared", "int m[3][4] = { 0,1,0,\n0,0,1,\n0,1,0,\n0,0,0 };", "code", "4", "S#../.#.#/...G" },
  { "code-matlab-ends", "M = [0 1 0; 0 1 0; 0 0 0];\nstart = [3 1];\ngoal = [1 3];", "code", "4",
    ".#G/.#./S.." },
  { "code-end-not-read", "m = [[0,1,0],[0,1,0],[0,0,0]]\nstart_row = 2\n", "code", "4", "S#./.#./..G",
    "may give an end" },
  { "code-other-lists", "rgb = [(0,0,0),(255,9,0),(30,30,200)]\nm = [[0,1,0],[0,1,0],[0,0,0]]\ndx = [0,1,0]",
    "code", "4", "S#./.#./..G" },
  { "code-repeated-row", "m = ['#' * 4,\n 'S..#',\n '##.#',\n '##G#']", "code", "4", "S..#/##.#/##G#",
    "part of the table" },
  { "code-wall-bits", "w = [[9,5,5,3],[8,5,7,10],[12,5,7,14]]", "code", "4",
    "#########/#.......#/#.#####.#/#..G.G#.#/#.#####.#/#S....#.#/#########" },
  { "json-wall", "{\"wall\": 0, \"grid\": [[1,0,0],[1,1,0],[0,1,1]]}", "json", "4", "S##/..#/#.G" },
  { "json-ends", "{\"start\": {\"x\": 2, \"y\": 0}, \"maze\": [\".#.\", \".#.\", \"...\"], \"end\": [0, 0]}",
    "json", "4", "G#S/.#./..." },
  { "csv-quoted-floats", "\"0.0\",\"1.0\",\"0.0\"\n\"0.0\",\"1.0\",\"0.0\"\n\"0.0\",\"0.0\",\"0.0\"\n", "csv",
    "4", "S#./.#./..G" },
  { "csv-titled", "Week three,,\n,,\nS,#,\n,,#\n#,,G\n", "csv", "4", "S#./..#/#.G", "skipped" },
  { "csv-last-column", "S,#,,\n,,#,\n#,,G,\n", "csv", "4", "S#../..#./#.G.", "last column" },
  { "code-fenced", "```python\nm = [[0,1,0],[0,1,0],[0,0,0]]\n```\n", "code", "4", "S#./.#./..G" },
  { "csv-pandas", ",0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0\n", "csv", "4", "S#./.#./..G" },
  { "csv-r", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",3,4,1\n\"2\",1,9,1\n\"3\",1,1,1\n", "csv", "4",
    "S(3).(4)./..(9)./..G" },
  { "csv-blank-among-digits", "0,1,0\n0,,1\n1,0,0\n", "csv", "4", "S#./..#/#.G", NULL, { .open = " " } },
  { "num-tiny", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", "num", "4",
    "#####/#G.G#/#.#.#/#S#G#/#####" },
  { "hex", "953\nC7E\n\n0,1\n2,1\nNEES\n", "hex", "4", "#######/#.....#/#.###.#/#S..#G#/#######" },
  { "pyamaze", "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0", "pyamaze", "4",
    "#####/#G.S#/#####" },
  { "grid-spaces", "  #####\n  #A\n  # #B#\n", "grid", "4", "#####/#S.../#.#G#" },
  { "grid-every-second-column", "# # # #\nS     #\n# # E #\n", "grid", "4", CLASSIC },
  { "grid-blocks", "████\n   █\n██ █\n", "grid", "4", CLASSIC },
  { "grid-size-line", "3 4\nXXXX\nS--X\nXXFX\n", "grid", "4", CLASSIC },
  { "grid-digits-with-marks", "1111\nS001\n11E1\n", "grid", "4", CLASSIC },
  { "grid-pacman", "%%%%%\n%P .%\n%%%%%\n", "grid", "4", "#####/#S.G#/#####" },
  { "grid-corners", "..#\n#..\n", "grid", "4", "S.#/#.G" },
  { "grid-one-mark", "####\n#S.#\n##.#\n", "grid", "4", "####/#S.#/##G#" },
  { "grid-underlined", "----\nS#.G\n.#..\n...#\n", "grid", "4", "..../S#.G/.#../...#", "line of dashes" },
  { "grid-no-ends", "####\n#..#\n####\n", "grid", "4", "####/#..#/####" },
  { "grid-empty-line", "####\nS..#\n\n##E#\n", "grid", "4", CLASSIC, "f:3:1: warning: this empty line" },
  { "grid-named-characters",
    "wwww\nq,,w\nwwzw\n",
    "grid",
    "4",
    CLASSIC,
    NULL,
    { .wall = "w", .open = ",", .start = { "q" }, .goal = { "z" } } },
  { "start-in-a-wall",
    HEADER ROWS,
    "entrance",
    "4",
    "s###/...#/##G#",
    "the start at row 0, column 0 is in a wall",
    { .start = { .count = 1, .positions = { { 0, 0 } } } } },
  { "lines", "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n", "lines", "4", "#####/#S#G#/#.#.#/#...#/#####" },
  { "lines-openings", "o---o---o\n        |\no---o   o\n", "lines", "4", "#####/S...#/###G#" },
  { "lines-closed", "+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+\n", "lines", "4",
    "#######/#.....#/#.#.#.#/#..G..#/#.#.#.#/#S....#/#######" },
  { "movingai", "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n", "movingai", "octile", "...#/###." },
};

static void
check (const Case *test, const char *text, gboolean checks_messages)
{
  g_autofree char *messages = NULL;
  g_autoptr (MwMazeFile) file = mw_test_read (text, -1, &test->options, &messages);
  g_auto (GStrv) expected = g_strsplit (test->mazes, " ", -1);

  g_test_message ("%s", messages);
  g_assert_nonnull (file);
  g_assert_cmpstr (file->format->id, ==, test->format);
  g_assert_cmpuint (file->mazes->len, ==, g_strv_length (expected));
  for (guint i = 0; expected[i] != NULL; i++)
    {
      g_autofree char *picture = mw_test_draw (mw_maze_file_get (file, i));

      g_assert_cmpstr (picture, ==, expected[i]);
      g_assert_cmpstr (mw_rule_get_id (mw_maze_file_get (file, i)->rule), ==, test->rule);
    }
  if (checks_messages
      && (test->warning != NULL ? strstr (messages, test->warning) == NULL : *messages != '\0'))
    g_error ("%s", messages);
}

/* Each case is also read as editors save it. */
static void
test_case (gconstpointer data)
{
  static const char *const changes[][3] = {
    { "", "\n", "\r\n" }, { "", "\n", "\r" }, { "\xef\xbb\xbf", "\n", " \t\n" }, { "", " ", "\xc2\xa0" }
  };
  const Case *test = data;
  MwReadOptions strict = test->options;

  check (test, test->text, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (test->text);

      g_string_replace (text, changes[i][1], changes[i][2], 0);
      check (test, g_string_prepend (text, changes[i][0])->str, TRUE);
    }

  g_autofree char *titled = g_strconcat ("My first maze, week three\n\n", test->text, NULL);
  check (test, titled, FALSE);

  strict.strict = TRUE;
  g_autoptr (MwMazeFile) file = mw_test_read (test->text, -1, &strict, NULL);
  g_assert_cmpint (file == NULL, ==, test->warning != NULL);
}

/* Lines and line ends fall across the source's chunks, and rows across the words of the grid. */
static void
test_large (void)
{
  g_auto (MwMaze) maze = mw_test_generate (1601, 0);
  g_autofree char *picture = mw_test_draw (&maze);
  g_auto (GStrv) rows = g_strsplit (picture, "/", -1);
  g_autofree char *joined = g_strjoinv ("\r\n", rows);

  check (&(Case){ .format = "grid", .rule = "4", .mazes = picture }, joined, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/reading/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/reading/large", test_large);
  return g_test_run ();
}
