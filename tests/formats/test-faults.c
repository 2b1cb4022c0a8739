/* Files that are refused, each with the place and the cause that it must be given. */
#include "mw-testing.h"

#define SIZE "Maze is 3 by 4\n"
#define HEADER SIZE "Maze entrance is at row 1, column 0\n"
#define ROWS "####\n...#\n##.#\n"
#define PROGRAM "m = [[0,1,0],[0,1,0],[0,0,0]]\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *pattern; /* for the messages, after "f:" */
  MwReadOptions options;
} Case;

static const Case cases[] = {
  { "empty", "", "*the file is empty" },
  { "only-text", "Dear reader,\nthere is none.\n", "*found only text" },
  { "pdf", "%PDF-1.4\n1 0 obj\n", " error: this is a PDF*PNG" },
  { "latin-1", "####\n#S\xe9#\n", "2:3: error:*not UTF-8" },
  { "costs-zero", "1 3 9\n4 0 2\n", "2:3: error: found 0 among costs" },
  { "costs-fraction", "1 3 9\n4 1.5 2\n", "2:3: error:*1.5" },
  { "costs-too-high", "1 3 9\n4 65536 2\n", "2:3: error:*65,535" },
  { "costs-short-row", "1 3 9\n4 5 6\n4 2\n", "3:*this row has 2 cells" },
  { "costs-thousand", "1;1.000;1\n2;3;4\n", "1:3: error:*1.000" },
  { "costs-unknown-row", "Q Q Q 1\n2 3 4 5\n2 3 4 5\n", "1:1: error:*“Q”" },
  { "grid-slipped-space", "# # # # #\nS       #\n#    #   #\n# # # E #\n", "3:6: error:*a space" },
  { "grid-long-row", "#####\nS   #\n# # ##\n###E#\n", "3:6: error: this row has 6 cells" },
  { "comma-for-dot", "#######\n#S..#.#\n#.#,#.#\n#...#..\n#######\n", "3:4: error:*did you mean a dot" },
  { "stray-beside-start", "#######\n#S..#.#\n#.#o#.#\n#...#..\n#######\n", "3:4: error: found “o”" },
  { "fraction-is-no-end", "1.5,5,1,1\n1,1,1,1\n1,1,1,1\n", "1:1: error: found the fraction" },
  { "own-start-shut-in", "1 3 1 1 1\n0 1 0 0 1\n1 1 0 1 1\n0 0 0 4 0\n", "*more than one way" },
  { "digits-slip", "3 4\n0 0 1 01\n1 0 0 0\n1 1 1 0\n", "2:8: error: this row has 5 cells" },
  { "digits-slip-like-a-wall", "2 2\n0x\n10\n", "2:2: error: found “x”" },
  { "digits-two-slips", "2 3\n0<b\n100\n", "2:2: error: found “<”, where “1” or “0”" },
  { "size-on-two-lines", "6\n7\n#####\n#S.G#\n#####\n", "1:1: error: the size is given as 6 by 7" },
  { "size-below-a-name", "wall = 1\n7\n#####\n#S.G#\n#####\n", "2:1: error: the size is given as 7 by 7" },
  { "size-below", "11111\n10001\n11111\n6 9\n", "4:1: error:*neither the size" },
  { "size-by-name", "{\"rows\":7,\"maze\":[[0,1,0,0],[0,1,0,1],[0,0,0,0]]}",
    "1:9: error: this size does not fit" },
  { "json-broken", "{\"maze\":[[0,1,0],[0,1,0],[0,0,0]]\n\"wall\": 0}",
    "1:33: error: this is not valid JSON" },
  { "list-of-edges", "from,to,weight\n1,2,4\n1,3,1\n3,2,2\n", "*edges of a graph" },
  { "list-of-segments", "x1,y1,x2,y2\n1,1,5,1\n5,1,5,5\n", "*wall segments" },
  { "list-of-obstacles", "obstacles = [(1, 2), (3, 4), (5, 1), (2, 2)]\n", "*list of obstacles" },
  { "half-drawn-wall", "+---+---+\n| S     |\n+-  +   +\n| G     |\n+---+---+\n", "3:*half drawn" },
  { "code-new-row", PROGRAM "m[1] = [1,1,1]\n", "2:1: error:*may change its table" },
  { "code-appended-row", PROGRAM "m.append([0,0,0])\n", "2:1: error:*may change its table" },
  { "code-flipped-cell", PROGRAM "m[2][1] ^= 1\n", "2:1: error:*may change its table" },
  { "code-loop", PROGRAM "for row in m:\n  row[2] = 1\n", "2:1: error:*may change its table" },
  { "code-turned-later", PROGRAM "g = list(zip(*m))\n", "2:*may change its table" },
  { "code-start-twice", PROGRAM "start = (0,2)\nif hard:\n  start = (2,0)\n", "*more than one way" },
  { "code-x-and-y", PROGRAM "start = (2, 0)  # (x, y)\nend = (0, 2)\n", "*more than one way" },
  { "code-short-row", "m = [[0,1,0],\n [0,1],\n [0,0,0]]", "2:6: error: this row has 2 cells" },
  { "code-unknown-number", "m = [[2,1,0],\n [0,1,0],\n [0,0,0]]", "1:7: error: found “2”*--start" },
  { "code-left-out", "[[0 1 ... 0]\n [0 1 ... 0]\n [0 0 ... 0]]", "1:7: error:*savetxt" },
  { "code-end-outside", "m = [[0,1,0],[0,1,0],[0,0,0]]\ngoal = (4, 4)", "2:9: error:*outside the grid" },
  { "num-disagrees", "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 1 1\n", "2:1: error:*north disagree" },
  { "num-missing", "0 0 0 1 1 1\n0 1 0 1 0 1\n0 3 1 1 0 1\n", "*rooms are missing" },
  { "digits-with-a-stray", "0111\n1001\n1021\n1100\n", "3:3: error: found “2”" },
  { "no-size", "Maze entrance is at row 1, column 0\n" ROWS, "1:1: error: a header line is missing" },
  { "no-entrance", SIZE ROWS, "2:1: error: a header line is missing" },
  { "garbled", "Maze is 3 by four\nMaze entrance is at row 1, column 0\n" ROWS, "1:14: error:*garbled" },
  { "size-zero", "Maze is 0 by 4\nMaze entrance is at row 1, column 0\n" ROWS,
    "1:9: error: found a size of 0" },
  { "size-negative", "-2 3\n011\n100\n", "1:1: error: found a size of -2" },
  { "size-huge", "Maze is 3 by 99999999999999999999999\n", "1:14: error:*30,000 columns" },
  { "too-few-rows", HEADER "####\n...#\n", "*too few rows: found 2, where 3*1 row is missing" },
  { "too-many-rows", HEADER ROWS "####\n", "6:1: error: too many rows: found 4" },
  { "short-row", HEADER "####\n..#\n##.#\n", "4:4: error: this row has 3 cells, where 4" },
  { "long-row", HEADER "####\n...##\n##.#\n", "4:5: error: this row has 5 cells" },
  { "strange-character", HEADER "####\né.é#\n##.#\n", "4:1: error: found “é”*f:4:3: error" },
  { "invisible-character", HEADER "####\n..\xe2\x80\x8b.#\n##.#\n", "4:3: error: found U+200B*invisible" },
  { "terminal-escape", HEADER "####\n.\033.#\n##.#\n", "4:2: error: found U+001B*.�.#" },
  { "swapped", "Maze is 4 by 3\nMaze entrance is at row 1, column 0\n" ROWS,
    "*rows and columns are swapped" },
  { "entrance-outside", SIZE "Maze entrance is at row 9, column 0\n" ROWS, "2:*outside the grid" },
  { "entrance-in-wall", SIZE "Maze entrance is at row 0, column 0\n" ROWS, "2:*in a wall" },
  { "entrance-inside", SIZE "Maze entrance is at row 1, column 1\n" ROWS, "2:*not on the edge" },
  { "entrance-from-1", SIZE "Maze entrance is at row 2, column 1\n" ROWS, "2:*count from 0*row 1, column 0" },
  { "second-maze", HEADER ROWS HEADER "####\n..?#\n##.#\n", "9:3: error" },
  { "letter-o", "2 3\n011\n1O0\n", "3:2: error:*digit zero" },
  { "digits-missing-row", "3 4\n0111\n1000\n", "*too few rows" },
  { "digits-closing-zeros", "2 3\n011\n100\n0 0\n", "4:1: error: found a size of 0" },
  { "digits-rows-first", "2 3\n0 0\n7 2\n0 0 1\n1 0 0\n", "1:1: error:*the column before the row" },
  { "digits-start-outside", "3 2\n7 0\n0 1\n1 1 0\n0 0 0\n", "2:*outside the grid" },
  { "second-start", "#####\n#S.s#\n##E##\n", "2:4: error: found a second start" },
  { "unknown-mark", "#####\n#S.?#\n##E##\n", "2:4: error:*--start, --goal, --wall or --open" },
  { "ragged", "#####\n#S.#\n##E##\n", "2:5: error: this row has 4 cells" },
  { "absent-mark", ROWS, "*the goal mark “z” is not in this maze", { .goal = { "z" } } },
  { "goal-outside",
    ROWS,
    "*the goal at row 3, column 0 is outside",
    { .goal = { .count = 1, .positions = { { 3, 0 } } } } },
  { "lines-cut-short", "+--+--+\n|S  G |\n+--+  +\n|     |\n", "*a line of posts was expected" },
  { "lines-crooked", "+--+--+\n|S| G |\n+--+--+\n", "2:3: error:*not in line" },
  { "movingai-terrain", "type octile\nheight 1\nwidth 4\nmap\n..x.\n", "5:3: error" },
  { "png-cut-short", "\x89PNG\r\n\x1a\n", "*this PNG is damaged" },
  { "wrong-format", ROWS, "*error", { .format = &mw_format_movingai } },
};

static char *
refuse (const char *text, const MwReadOptions *options, const char *pattern)
{
  char *messages = NULL;
  g_autoptr (MwMazeFile) file = mw_test_read (text, -1, options, &messages);
  g_autofree char *whole = g_strconcat ("f:", pattern, "*", NULL);

  g_test_message ("%s", messages);
  g_assert_null (file);
  g_assert_true (g_pattern_match_simple (whole, messages));
  g_assert_null (strchr (messages, '\033'));
  return messages;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  g_free (refuse (test->text, &test->options, test->pattern));
}

static char *
refuse_repeated (const char *head, const char *part, int count, const char *pattern)
{
  g_autoptr (GString) text = g_string_new (head);

  while (count-- > 0)
    g_string_append (text, part);
  return refuse (text->str, NULL, pattern);
}

static void
test_limits (void)
{
  g_free (refuse_repeated ("", "#.", 600000, "1:*limit of 1 MiB"));
  g_free (refuse_repeated ("#", "#.", 15000, "1:*30,000 columns"));
  g_free (refuse_repeated ("", "#.#\n", 30001, "30001:*30,000 rows"));
  g_free (refuse_repeated ("", "words\n", 10001, "*10,000 lines"));
  g_free (refuse_repeated ("", "2 2\n01\n10\n", 100001, "*100,000 mazes"));
}

/* The rest of the file might have held a goal to go with it. */
static void
test_stray_in_a_large_file (void)
{
  g_autofree char *cells = g_strnfill (999, '0');
  g_autofree char *head = g_strdup_printf ("%s1\n%s7\n", cells, cells),
                  *row = g_strdup_printf ("%s1\n", cells);
  g_free (refuse_repeated (head, row, 1200, "*2:1000: error: found “7”"));
}

static void
test_twenty_at_most (void)
{
  g_autofree char *messages = refuse_repeated ("50 5\n", "01?10\n", 50, "2:3: error*f:21:3: error*not shown");

  g_assert_null (strstr (messages, "f:22:3"));
}

static void
test_clipped (void)
{
  g_autofree char *wall = g_strnfill (5000, '#');
  g_autofree char *text = g_strdup_printf ("%s.%s\n%s?%s\n", wall, wall, wall, wall);
  g_autofree char *messages = refuse (text, NULL, "2:5001: error*…#*#?#*#…");

  g_assert_cmpuint (strlen (messages), <, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/faults/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/faults/limits", test_limits);
  g_test_add_func ("/faults/twenty-at-most", test_twenty_at_most);
  g_test_add_func ("/faults/clipped", test_clipped);
  g_test_add_func ("/faults/stray-in-a-large-file", test_stray_in_a_large_file);
  return g_test_run ();
}
