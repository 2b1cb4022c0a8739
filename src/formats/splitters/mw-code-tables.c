/* Rows that follow one another make a table. */

#include "formats/splitters/mw-code-tables.h"

#include <glib/gi18n.h>

#include "formats/cells/mw-lexer.h"
#include "formats/splitters/mw-code-changes.h"

/* The most words and signs between two rows that are statements of one kind, and how far their lengths may be
 * apart for one to be taken as a faulty row rather than as something else. */
#define MAX_GAP 8
#define MAX_SLIP 2

/* Anything smaller is a table only if the file has little else. */
#define LEAST_SIDE 3
#define SHORT_FILE 256

/* So many bytes before a list may declare its width. */
#define DECLARATION_LENGTH 160

/* Something broken so many lines from a table could have been part of it. */
#define NEAR_LINES 2

static const MwLiteral *
get_literal (const MwLiterals *found, guint index)
{
  return &g_array_index (found->rows, MwLiteral, index);
}

static guint64
get_last_line (const MwLine *text)
{
  return text->number + mw_line_count (text, "\n");
}

static gboolean
continues (const MwLiteral *before, const MwLiteral *row)
{
  const char *end = before->text.text + before->text.length;
  MwLine between = { end, row->text.text - end };
  gboolean is_other_pair = MIN (row->length, before->length) == 2 && row->name != before->name;

  if (row->parent != before->parent || row->is_string != before->is_string || is_other_pair)
    return FALSE;
  /* Outside any bracket, strings side by side are the cells of a spreadsheet. */
  if (row->gap == 0)
    return row->parent != NULL || mw_line_count (&between, "\n") == 1;
  return row->gap <= MAX_GAP && ABS (row->length - before->length) <= MAX_SLIP
         && mw_line_count (&between, "\n") <= 1;
}

/* The columns that are declared next to @list, as in `maze[9][11] =` or `"width": 11`; or 0. */
static int
find_declared_width (const MwLine *code, const MwLiteral *list)
{
  static const char pattern[] =
      "(?|\\]\\s*\\[(\\d{1,5})\\]\\s*=\\s*.$|\\b(?:width|n?cols?|columns)\\W{1,4}(\\d{1,5}))";
  gsize start = list->text.text - code->text, end = start + list->text.length;
  const MwLine sides[] = {
    mw_line_get_part (code, start - MIN (start, DECLARATION_LENGTH), MIN (start, DECLARATION_LENGTH)),
    mw_line_get_part (code, end, MIN (code->length - end, DECLARATION_LENGTH)),
  };
  int width = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sides) && width == 0 && list->length >= LEAST_SIDE * LEAST_SIDE; i++)
    width = mw_line_search_number (&sides[i], pattern);
  return width > 0 && list->length % width == 0 ? width : 0;
}

/* A list on its own has rows of @width cells if that is given; else one for each line, or up to each
 * semicolon as in MATLAB. */
static void
break_up (MwTable *table, const MwLiteral *list, int width)
{
  MwLexer lexer = mw_lexer_new (&list->text);
  MwLine row = { 0 };
  int length = 0;

  for (MwLexeme lexeme = { MW_LEXEME_OPEN }; lexeme.kind != MW_LEXEME_END && table->rows->len <= MW_MAX_SIDE;)
    {
      lexeme = mw_lexer_next (&lexer);

      gboolean is_cell = lexeme.kind == MW_LEXEME_WORD || lexeme.kind == MW_LEXEME_STRING;
      gboolean ends_row = is_cell ? (width > 0 ? length == width : lexeme.begins_line)
                                  : lexeme.kind == MW_LEXEME_SEMICOLON || lexeme.kind == MW_LEXEME_END;
      table->counts_from_one |= lexeme.kind == MW_LEXEME_SEMICOLON;
      if (ends_row && length > 0)
        {
          g_array_append_val (table->rows, row);
          length = 0;
        }
      if (is_cell && length++ == 0)
        row = lexeme.text;
      if (is_cell || lexeme.kind == MW_LEXEME_CLOSE)
        row.length = lexer.at - row.text;
    }
}

static void
add_rows (MwTable *table, const MwLine *code, const MwLiterals *found, guint first, guint end)
{
  const MwLiteral *literal = get_literal (found, first);

  table->layout = (MwLayout){ MW_CUT_LITERALS, .has_escapes = literal->is_string };
  table->name = literal->name;
  table->place = literal->text.text;
  if (end - first == 1 && !literal->is_string)
    {
      int height = mw_code_find_column_height (code, &literal->text);

      table->is_one_list = TRUE;
      break_up (table, literal, height > 0 ? height : find_declared_width (code, literal));
      return;
    }
  for (guint i = first; i < end; i++)
    {
      MwLine row = get_literal (found, i)->text;

      for (; literal->is_string && row.length > 0 && row.text[row.length - 1] == ' '; row.length--)
        row.blanks++;
      g_array_append_val (table->rows, row);
    }
}

/* One wrong bracket or quote makes a row into something else, and the maze would quietly lack it. */
static void
look_for_lost_rows (MwTable *table, const MwLiterals *found, guint first, guint end)
{
  const char *message =
      _ ("this could be part of the table, but was not read as such; check its brackets and quotes");
  guint64 from = table->first_line - MIN (table->first_line, NEAR_LINES), to = table->last_line + NEAR_LINES;
  const MwLiteral *own = get_literal (found, first);

  for (guint i = found->broken->len; i-- > 0;)
    {
      const MwLine *place = &g_array_index (found->broken, MwLine, i);

      if (place->number >= from && place->number <= to)
        table->warning = (MwNotice){ message, *place };
    }
  for (guint i = first - MIN (first, NEAR_LINES); i < MIN (end + NEAR_LINES, found->rows->len); i++)
    {
      const MwLiteral *row = get_literal (found, i);
      gboolean is_alike =
          row->parent == own->parent && own->length > 2 && ABS (row->length - own->length) <= 1;

      if ((i < first || i >= end) && end - first > 1 && is_alike && row->length > 2
          && row->text.number >= from && row->text.number <= to)
        table->warning = (MwNotice){ message, row->text };
    }
}

static gboolean
is_called (const MwTable *table, const char *pattern)
{
  return table->name != NULL
         && mw_line_search (&(MwLine){ table->name, mw_name_get_length (table->name) }, pattern);
}

gboolean
mw_table_is_called_maze (const MwTable *table)
{
  g_return_val_if_fail (table != NULL, FALSE);

  return is_called (table, "(maze|lab[eiy]r[iy]nt\\w*|grid)\\d*$");
}

gboolean
mw_table_is_incidental (const MwTable *table, const MwLine *code)
{
  g_return_val_if_fail (table != NULL && code != NULL, FALSE);

  gsize bytes = 0;

  for (guint i = 0; i < table->rows->len; i++)
    bytes += mw_table_get_row (table, i)->length + strlen ("    [],\n");
  return code->length >= SHORT_FILE && 3 * bytes < code->length && !mw_table_is_called_maze (table);
}

/* It must be nested, or else be all the rows that there are. A title may have a pair of numbers in it. */
static gboolean
could_be_small_table (const MwLiterals *found, guint first, guint end)
{
  const MwLiteral *row = get_literal (found, first);

  return row->is_nested
         || (end - first > 1
             && (row->parent != NULL || (end - first == found->rows->len && row->text.number == 1)));
}

/* The 256 or 1,024 bytes of a micromouse maze are one list, however it is set out. */
static gboolean
is_large_enough (const MwTable *table, const MwLiteral *first)
{
  return (table->rows->len >= LEAST_SIDE && first->length >= LEAST_SIDE)
         || (!first->is_string && (first->length == 256 || first->length == 1024));
}

static void
finish_table (MwTable *table, const MwLine *code, const MwLiterals *found, guint first, guint end)
{
  table->says_costs = is_called (table, "(cost|weight)s?(_?(grid|map|matrix))?$");
  table->first_line = get_literal (found, first)->text.number;
  table->last_line = get_last_line (&get_literal (found, end - 1)->text);
  if (table->layout.has_escapes)
    mw_cutting_choose (table, MW_CUTTING_ANY);
  else
    mw_table_measure (table);
  look_for_lost_rows (table, found, first, end);
  mw_code_follow_changes (table, code);
}

GPtrArray *
mw_code_split (const MwLine *code, const MwLiterals *found)
{
  g_return_val_if_fail (code != NULL && found != NULL, NULL);

  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_table_free);
  g_autoptr (MwTable) small = NULL;

  for (guint first = 0, end; first < found->rows->len && tables->len <= MW_MAX_TABLES; first = end)
    {
      g_autoptr (MwTable) table = mw_table_new ();

      for (end = first + 1;
           end < found->rows->len && continues (get_literal (found, end - 1), get_literal (found, end));)
        end++;
      add_rows (table, code, found, first, end);

      gboolean is_large = is_large_enough (table, get_literal (found, first));
      if (table->rows->len == 0
          || (!is_large && (small != NULL || !could_be_small_table (found, first, end))))
        continue;
      finish_table (table, code, found, first, end);
      if (is_large)
        g_ptr_array_add (tables, g_steal_pointer (&table));
      else
        small = g_steal_pointer (&table);
    }
  if (small != NULL && tables->len == 0 && !mw_table_is_incidental (small, code))
    g_ptr_array_add (tables, g_steal_pointer (&small));
  return tables;
}
