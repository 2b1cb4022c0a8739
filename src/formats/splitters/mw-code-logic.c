/* A program is never run, so only its plainest habits are known here. What they say is evidence like any
 * other: where the table itself says otherwise, the user is asked. */

#include "formats/splitters/mw-code-logic.h"

/* The head of a function such as is_open() or isWall(), and a few lines of it up to a plain `return`. */
#define TEST_OF_CELL                                                                                         \
  "(?i)\\b(?:is_?|can_?)(?:(?<open>open|free|safe|valid|passable|walkable|move)|wall|blocked)\\w*"           \
  " ?\\([^()]{0,200}\\)(?: ?-> ?bool)?(?::|\\s*\\{)(?:(?!\\bdef\\b)[^}]){0,300}?"                            \
  "\\breturn\\b(?:(?!not ?\\(|!\\()[^\\n;]){0,200}?"

#define INDEX "\\[[^\\][]{1,20}\\]"
#define COMPARISON " ?(?<sign>[=!])==? ?(?<digit>[01])\\b"

/* `return maze[row][column] == 1` in is_open() says as much as `OPEN = 1`. */
static void
read_test_of_cell (MwTable *table, const MwLine *text, const char *name)
{
  g_autofree char *pattern = g_strconcat (TEST_OF_CELL "(?<!not |!)\\b", name, INDEX INDEX COMPARISON, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int open = -1, sign = 0, digit = 0;

  if (!g_regex_match_full (regex, text->text, (gssize) text->length, 0, 0, &match, NULL))
    return;
  g_match_info_fetch_named_pos (match, "open", &open, NULL);
  g_match_info_fetch_named_pos (match, "sign", &sign, NULL);
  g_match_info_fetch_named_pos (match, "digit", &digit, NULL);

  MwFact fact = { .line = *mw_table_get_row (table, 0),
                  .symbol = mw_symbol_read (text->text + digit, 1),
                  .name = (open >= 0) == (text->text[sign] == '=') ? "open" : "wall",
                  .group = text->text + digit,
                  .is_understood = TRUE };

  g_array_append_val (table->facts, fact);
}

/* With `x, y = start` and `maze[y][x]`, the first number of a position is its column. */
static gboolean
gives_x_first (const MwLine *text, const char *name)
{
  g_autofree char *use = g_strdup_printf ("\\b%s\\[\\w*y\\]\\[\\w*x\\]", name);

  return mw_line_search (text, use) && mw_line_search (text, "x, ?\\w*y\\)? ?= ?[a-z_]")
         && !mw_line_search (text, "y, ?\\w*x\\)? ?= ?[a-z_]");
}

void
mw_code_read_logic (MwTable *table, const MwLine *text, const char *name)
{
  g_return_if_fail (table != NULL && text != NULL && name != NULL);

  read_test_of_cell (table, text, name);
  table->gives_x_first |= gives_x_first (text, name);
}
