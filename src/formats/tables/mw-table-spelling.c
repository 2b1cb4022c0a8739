#include "formats/tables/mw-table-spelling.h"

#include "core/mw-text.h"
#include "formats/common/mw-respelling.h"

static char *
dup_text (const MwCellTable *table, MwSpan cell)
{
  return g_strndup (table->text.at + cell.offset, cell.length);
}

static const MwMeaning *
find_mark (const MwMeanings *meanings, MwSymbol symbol)
{
  GHashTableIter iterator;
  const MwMeaning *first = NULL;

  g_hash_table_iter_init (&iterator, meanings->all);
  for (gpointer data; g_hash_table_iter_next (&iterator, NULL, &data);)
    {
      const MwMeaning *meaning = data;

      if (meaning->symbol == symbol && (first == NULL || meaning->first.offset < first->first.offset))
        first = meaning;
    }
  return first;
}

/* For what the table does not have yet. */
static char *
invent (const MwMeanings *meanings, const MwCellChange *change, gboolean is_bare_code)
{
  gboolean has_numbers =
      meanings->has_costs || (meanings->wall != NULL ? meanings->wall : meanings->floor) == NULL
      || (meanings->wall != NULL ? meanings->wall : meanings->floor)->value <= MW_VALUE_NEGATIVE;

  if (change->symbol == MW_SYMBOL_WALL)
    return g_strdup (meanings->has_costs ? "-1" : has_numbers ? "1" : "#");
  if (change->symbol == MW_SYMBOL_OPEN && (meanings->has_costs || change->cost > 1))
    return g_strdup_printf ("%u", change->cost);
  if (change->symbol == MW_SYMBOL_OPEN)
    return g_strdup (has_numbers ? "0" : ".");
  /* A letter among numbers would break the program that the table is part of. */
  return is_bare_code ? NULL : g_strdup (change->symbol == MW_SYMBOL_START ? "S" : "G");
}

static char *
spell (const MwCellTable *table, const MwMeanings *meanings, const MwMeaning *const marks[2],
       const MwCellChange *change)
{
  const MwMeaning *like = change->symbol == MW_SYMBOL_WALL    ? meanings->wall
                          : change->symbol >= MW_SYMBOL_START ? marks[change->symbol - MW_SYMBOL_START]
                          : meanings->has_costs               ? mw_meanings_get (meanings, change->cost)
                                                              : meanings->floor;

  return like != NULL && like->cost == change->cost && like->symbol == change->symbol
             ? dup_text (table, like->first)
             : invent (meanings, change, table->has_bare_numbers);
}

static void
respell_cell (const MwReader *reader, const MwCellTable *table, guint row, guint column, const char *text,
              guint *filled)
{
  guint length = mw_cell_table_get_row (table, row)->length;
  MwSpan cell = mw_cell_table_get (table, row, MIN (column, length - 1));
  g_autoptr (GString) padded = g_string_new (text);

  while (mw_text_get_width (padded->str) < table->cell_width
         && g_utf8_strlen (padded->str, -1) < table->cell_width)
    g_string_append_c (padded, ' ');
  if (column < length && (cell.length > 0 || table->cell_width == 0))
    mw_patch_add (reader->changes->patch, 0, cell.offset, cell.length, padded->str);
  else if (table->cell_width > 0)
    {
      /* Its line ends before this cell. */
      for (; *filled < column; ++*filled)
        g_string_prepend (padded, table->cell_width == 2 ? "  " : " ");
      mw_patch_add (reader->changes->patch, 0, cell.offset, 0, padded->str);
    }
  *filled = MAX (*filled, column + 1);
}

static guint
count_written (const MwCellTable *table, guint row)
{
  guint count = mw_cell_table_get_row (table, row)->length;

  while (count > 0 && mw_cell_table_get (table, row, count - 1).length == 0)
    count--;
  return count;
}

void
mw_table_respell_cells (const MwReader *reader, const MwCellTable *table, const MwMeanings *meanings)
{
  g_return_if_fail (table != NULL && meanings != NULL);

  if (reader->changes == NULL)
    return;

  const MwMeaning *const marks[] = { find_mark (meanings, MW_SYMBOL_START),
                                     find_mark (meanings, MW_SYMBOL_GOAL) };
  for (guint row = 0; row < table->rows->len; row++)
    {
      gsize count;
      const MwCellChange *changes = mw_reader_get_changes (reader, (int) row, &count);
      guint filled = count_written (table, row);

      for (gsize i = 0; i < count; i++)
        {
          g_autofree char *text = spell (table, meanings, marks, &changes[i]);

          if (text != NULL)
            respell_cell (reader, table, row, changes[i].at.column, text, &filled);
        }
    }
}

void
mw_table_respell_ends (const MwReader *reader, const GArray *ends, MwCounting counting)
{
  g_return_if_fail (ends != NULL);

  const MwMaze *edited = mw_reader_get_edited (reader);
  gsize n_goals = 0;
  const MwCell *goals = edited != NULL ? mw_maze_get_goals (edited, &n_goals) : NULL;
  gboolean have_goals_moved =
      edited != NULL
      && !mw_maze_has_same_goals (edited,
                                  mw_maze_file_get (reader->changes->before, reader->file->mazes->len));

  for (guint i = 0, used = 0; edited != NULL && i < ends->len; i++)
    {
      const MwNamedEnd *end = &g_array_index (ends, MwNamedEnd, i);
      MwCell cell = end->symbol == MW_SYMBOL_START       ? edited->start
                    : have_goals_moved && used < n_goals ? goals[used++]
                                                         : MW_NO_CELL;
      MwPosition at = mw_grid_position (edited->grid, cell);

      for (int axis = 0; cell != MW_NO_CELL && axis < 2 && end->numbers[axis].length > 0; axis++)
        {
          g_autofree char *text = g_strdup_printf (
              "%d", ((axis == 0) != (counting == MW_COUNTING_COLUMN_FIRST) ? at.row : at.column)
                        + (counting == MW_COUNTING_FROM_ONE));

          mw_patch_add (reader->changes->patch, 0, end->numbers[axis].offset, end->numbers[axis].length,
                        text);
        }
    }
}
