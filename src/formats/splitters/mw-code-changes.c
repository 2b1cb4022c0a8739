/* An assignment right below the table is surely part of setting it up. One further on may build a wall, or
 * may only be a solver that marks its start as visited, and so the user is asked. */

#include "formats/splitters/mw-code-changes.h"

#include <glib/gi18n.h>

#include "formats/splitters/mw-code-logic.h"

/* The bytes on either side of a table that belong to its statement, and those after it that are searched. */
#define STATEMENT_LENGTH 160
#define SEARCHED_LENGTH (1 << 18)

/* A larger table is not written out anew. */
#define MAX_CHANGED_CELLS (1 << 22)

#define CLOSING "^['\"\\s\\]}),;]*(?:dtype\\s*=\\s*[\\w.]+\\s*\\))?"
#define TURNS "(?:transpose|zip|reshape|flip\\w*|rot90|reversed?)"
#define INDEX "\\s*(-?\\d{1,5})\\s*"

/* What may stand between a table and an assignment that still sets it up: comments, and `start = (0, 1)`. */
#define SETTING_UP CLOSING "(?:(?:#|//|%).*|[\\s;]|self\\.|this\\.|\\b\\w+ *= *[-\\d(][-\\d(), ]*+)*$"

/* Changes that are not followed, with @ for the name of the table. */
static const char *const other_changes[] = {
  ("\\w\\s*=[^=\\n]*?" TURNS "\\W+@\\b"),                        /* m = zip(*maze) */
  ("\\w\\s*=[^=\\n]*?\\b@\\)?(?:\\.T\\b|\\[::-1|\\." TURNS ")"), /* m = np.array(maze).T */
  "\\b@\\s*=\\s*@'",                                             /* maze = maze' */
  "\\b@(?:\\[\\d+\\])?\\.(?:append|insert|extend|push|pop|fill|splice|reverse)\\(",
  "\\b@(?:\\[-?\\d+\\])*\\s*(?:[-+*^|&]=|\\+\\+|--)",                     /* maze[2][1] ^= 1 */
  "\\b@\\[-?\\d+\\]\\s*=\\s*[\\[\"']",                                    /* maze[1] = [1, 1, 1] */
  "=\\s*(?:1\\s*-\\s*|~|[\\w.]*(?:logical_not|invert)\\()@\\b(?![\\[.])", /* maze = 1 - maze */
  "\\[\\s*1\\s*-\\s*\\w+ for [^\\n]* in @\\s*\\]", /* [[1 - c for c in row] for row in maze] */
  "\\bdel @\\[",
  "\\bfor (\\w+) in @:\\s*\\g{-1}\\[-?\\d+\\]\\s*=[^=]", /* for row in maze: row[2] = 1 */
};

typedef struct
{
  int row;
  int column;
  char *value;
} Assignment;

static MwLine
get_before (const MwLine *code, const char *at, gsize most)
{
  gsize length = MIN ((gsize) (at - code->text), most);

  return mw_line_get_part (code, at - code->text - length, length);
}

static MwLine
get_after (const MwLine *code, const MwLine *row, gsize length)
{
  gsize end = row->text + row->length - code->text;
  MwLine after = mw_line_get_part (code, end, MIN (code->length - end, length));

  after.number = row->number + mw_line_count (row, "\n");
  return after;
}

static gboolean
is_filled_by_column (const MwLine *before, const MwLine *after)
{
  return mw_line_search (before, "matrix\\s*\\(\\s*(data\\s*=\\s*)?c\\(\\s*$")
         && !mw_line_search (after, "^[^\\n]*\\n?[^\\n]*byrow\\s*=\\s*T");
}

int
mw_code_find_column_height (const MwLine *code, const MwLine *list)
{
  g_return_val_if_fail (code != NULL && list != NULL, 0);

  MwLine before = get_before (code, list->text, STATEMENT_LENGTH),
         after = get_after (code, list, STATEMENT_LENGTH);

  if (before.length < strlen ("matrix(c(") || list->text[-2] != 'c' || !is_filled_by_column (&before, &after))
    return 0;
  return mw_line_search_number (
      &after, "^\\s*\\)\\s*,\\s*(?:ncol\\s*=\\s*\\d+\\s*,\\s*)?(?:nrow\\s*=\\s*)?(\\d{1,5})");
}

static MwLine
locate (const MwLine *text, gsize offset)
{
  MwLine passed = { text->text, offset };
  MwLine place = mw_line_get_part (text, offset, 0);

  place.number += mw_line_count (&passed, "\n");
  return place;
}

static void
doubt (MwTable *table, const MwLine *text, gsize offset)
{
  if (table->doubt.message == NULL)
    table->doubt = (MwNotice){
      _ ("the program may change its table here; it is not run, so the table can only be read as written"),
      locate (text, offset)
    };
}

static gboolean
is_in_comment (const MwLine *text, gsize offset)
{
  const char *line_end = memrchr (text->text, '\n', offset);
  const char *first = line_end != NULL ? line_end + 1 : text->text;

  return mw_line_search (&(MwLine){ first, text->text + offset - first }, "^\\s*(#|%|/?\\*)|//");
}

/* Reads `[2][3]`, `[2, 3]` or MATLAB's `(3, 4)`. */
static gboolean
read_place (const MwTable *table, const char *index, Assignment *assignment)
{
  g_auto (GStrv) numbers =
      g_regex_split_simple ("^[\\[(]" INDEX "(?:,|\\]\\s*\\[)" INDEX "[\\])]$", index, 0, 0);
  int first = *index == '(' || table->counts_from_one;

  if (g_strv_length (numbers) < 3)
    return FALSE;
  assignment->row = (int) g_ascii_strtoll (numbers[1], NULL, 10) - first;
  assignment->column = (int) g_ascii_strtoll (numbers[2], NULL, 10) - first;
  return TRUE;
}

/* Finds what is assigned to cells of the table in the text @after it. */
static GArray *
find_assignments (MwTable *table, const MwLine *after, const char *name)
{
  g_autofree char *pattern =
      g_strdup_printf ("\\b%s([\\[(][^=;\\n]{1,60}[\\])])\\s*(?:=(?!=)|<-)\\s*('.'|\".\"|[-\\w.]+)", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *assignments = g_array_new (FALSE, FALSE, sizeof (Assignment));
  int followed = 0, start, end;

  for (g_regex_match_full (regex, after->text, (gssize) after->length, 0, 0, &match, NULL);
       table->doubt.message == NULL && g_match_info_matches (match)
       && g_match_info_fetch_pos (match, 0, &start, &end);
       g_match_info_next (match, NULL))
    {
      g_autofree char *index = g_match_info_fetch (match, 1);
      MwLine between = { after->text + followed, start - followed };
      Assignment assignment;

      /* A solver marks `maze[row][column]`, which does not make another maze. */
      gboolean names_cells =
          g_regex_match_simple ("[\\[(,]\\s*-?\\d+\\s*[\\]),]$|^[\\[(]\\s*-?\\d+\\s*[\\],]|:", index, 0, 0);
      if (!names_cells || g_regex_match_simple ("\\[[^\\]]*\\[", index, 0, 0) || is_in_comment (after, start))
        continue;
      if (read_place (table, index, &assignment) && mw_line_search (&between, SETTING_UP))
        {
          assignment.value = g_match_info_fetch (match, 2);
          g_array_append_val (assignments, assignment);
          followed = end;
        }
      else
        doubt (table, after, start);
    }
  return assignments;
}

/* Where @after first matches @pattern outside a comment, with @name in place of its @; or -1. */
static int
find_use (const MwLine *after, const char *pattern, const char *name)
{
  g_autoptr (GString) text = g_string_new (pattern);
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  g_string_replace (text, "@", name, 0);

  g_autoptr (GRegex) regex = g_regex_new (text->str, G_REGEX_RAW, 0, NULL);
  for (g_regex_match_full (regex, after->text, (gssize) after->length, 0, 0, &match, NULL);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, NULL);
       g_match_info_next (match, NULL))
    if (!is_in_comment (after, start))
      return start;
  return -1;
}

static void
look_for_other_uses (MwTable *table, const MwLine *after, const char *name)
{
  /* As in `solve(maze, (0, 2), (2, 0))`. */
  int call = find_use (after, "\\(@,\\s*[(\\[]\\d+,\\s*\\d+[)\\]]", name);

  if (call >= 0 && table->warning.message == NULL)
    table->warning =
        (MwNotice){ _ ("this may give an end of the maze, but was not read as one"), locate (after, call) };
  for (gsize i = 0; i < G_N_ELEMENTS (other_changes); i++)
    {
      int change = find_use (after, other_changes[i], name);

      if (change >= 0)
        doubt (table, after, change);
    }
}

static void
clear_assignment (gpointer assignment)
{
  g_free (((Assignment *) assignment)->value);
}

/* Returns the text of each cell, row by row; or NULL if the rows are not all as long. */
static MwLine *
list_cells (const MwTable *table)
{
  g_autofree MwLine *cells = g_new0 (MwLine, (gsize) table->rows->len * table->columns);
  g_autofree MwPiece *pieces = g_new (MwPiece, MW_MAX_PIECES);

  for (guint row = 0; row < table->rows->len; row++)
    {
      if (mw_layout_cut (&table->layout, mw_table_get_row (table, row), pieces, MW_MAX_PIECES)
          != table->columns)
        return NULL;
      for (int column = 0; column < table->columns; column++)
        cells[row * table->columns + column] =
            mw_line_get_part (mw_table_get_row (table, row), pieces[column].offset, pieces[column].length);
    }
  return g_steal_pointer (&cells);
}

/* Writes the table out anew, as it is after the changes. Returns FALSE if they do not fit it. */
static gboolean
rewrite (MwTable *table, gboolean is_transposed, const GArray *assignments)
{
  int rows = (int) table->rows->len, columns = table->columns;
  g_autofree MwLine *cells =
      table->layout.cut == MW_CUT_LITERALS && (gint64) rows * columns <= MAX_CHANGED_CELLS
          ? list_cells (table)
          : NULL;
  int height = is_transposed ? columns : rows, width = is_transposed ? rows : columns;
  int down = is_transposed ? 1 : columns, across = is_transposed ? columns : 1;

  for (guint i = 0; cells != NULL && i < assignments->len; i++)
    {
      const Assignment *to = &g_array_index (assignments, Assignment, i);

      /* Python counts a negative index from the end. */
      if (to->row < -height || to->row >= height || to->column < -width || to->column >= width)
        return FALSE;
      cells[(to->row + height) % height * down + (to->column + width) % width * across] =
          (MwLine){ to->value, strlen (to->value) };
    }
  if (cells == NULL)
    return FALSE;

  GString *text = g_string_new (NULL);
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      {
        const MwLine *cell = &cells[row * down + column * across];

        g_string_append (g_string_append_len (text, cell->text, (gssize) cell->length),
                         column < width - 1 ? ", " : "\n");
      }
  table->own_text = g_string_free (text, FALSE);
  table->columns = width;
  g_array_set_size (table->rows, 0);
  for (const char *at = table->own_text; *at != '\0'; at = strchr (at, '\n') + 1)
    g_array_append_vals (table->rows, &(MwLine){ at, strchr (at, '\n') - at, table->first_line }, 1);
  return TRUE;
}

void
mw_code_follow_changes (MwTable *table, const MwLine *code)
{
  g_return_if_fail (table != NULL && code != NULL);

  MwLine before = get_before (code, mw_table_get_row (table, 0)->text, STATEMENT_LENGTH);
  MwLine above = get_before (code, before.text + before.length, SEARCHED_LENGTH);
  MwLine after = get_after (code, mw_table_get_row (table, table->rows->len - 1), SEARCHED_LENGTH);
  gsize length = mw_name_get_length (table->name);
  const char *dot = length > 0 ? memrchr (table->name, '.', length) : NULL;
  g_autofree char *name =
      length > 0
          ? g_regex_escape_string (dot != NULL ? dot + 1 : table->name,
                                   (int) (dot != NULL ? table->name + length - dot - 1 : (gssize) length))
          : NULL;
  g_autoptr (GArray) assignments =
      name != NULL ? find_assignments (table, &after, name) : g_array_new (FALSE, FALSE, sizeof (Assignment));
  gboolean is_by_column = is_filled_by_column (&before, &after);
  gboolean is_transposed =
      is_by_column || mw_line_search (&before, "transpose\\s*\\((\\s*np\\.array\\s*\\()?[\\s\\[]*$")
      || mw_line_search (&after, CLOSING "(\\.T\\b|\\.transpose\\(\\))|^[\\s;]*\\]\\.?'");

  g_array_set_clear_func (assignments, clear_assignment);
  if (name != NULL && memmem (after.text, after.length, name, strlen (name)) != NULL)
    {
      look_for_other_uses (table, &after, name);
      mw_code_read_logic (table, &after, name);
    }
  if (name != NULL && mw_line_search (&above, "\\breturn\\b"))
    mw_code_read_logic (table, &above, name);
  if ((is_by_column && !mw_line_search (&after, "^\\s*\\)\\s*,\\s*(ncol[^,]*,\\s*)?(nrow\\s*=\\s*)?\\d"))
      || mw_line_search (&before,
                         "(zip\\s*\\(\\s*\\*|(reshape|flip\\w*|rot90)\\s*\\((np\\.array\\()?)[\\s\\[(/&]*$")
      || mw_line_search (&before, "=\\s*1\\s*-\\s*[\\w.]*[\\s\\[(]*$")
      || mw_line_search (&after, CLOSING "(\\[::-1|\\.reverse\\()"))
    doubt (table, &after, 0);
  if (!is_transposed && assignments->len == 0)
    return;
  if (!rewrite (table, is_transposed, assignments))
    doubt (table, &after, 0);
  else if (table->warning.message == NULL)
    table->warning =
        (MwNotice){ _ ("the program changes its table, and the maze was read with those changes"),
                    mw_line_get_part (&after, 0, 0) };
}
