#include "formats/tables/mw-cell-table.h"

MwCellTable
mw_cell_table_new (MwPreview text)
{
  return (MwCellTable){ text, g_array_new (FALSE, FALSE, sizeof (MwSpan)),
                        g_array_new (FALSE, FALSE, sizeof (MwCellRow)) };
}

void
mw_cell_table_clear (MwCellTable *table)
{
  g_return_if_fail (table != NULL);

  g_clear_pointer (&table->cells, g_array_unref);
  g_clear_pointer (&table->rows, g_array_unref);
}

void
mw_cell_table_add_row (MwCellTable *table)
{
  g_return_if_fail (table != NULL);

  MwCellRow row = { table->cells->len };

  g_array_append_val (table->rows, row);
}

void
mw_cell_table_add_cell (MwCellTable *table, const char *first, const char *end)
{
  g_return_if_fail (table != NULL && table->rows->len > 0);

  MwSpan cell = { first - table->text.at, end - first };

  g_array_append_val (table->cells, cell);
  mw_cell_table_get_row (table, table->rows->len - 1)->length++;
}

guint
mw_cell_table_find_width (const MwCellTable *table)
{
  g_return_val_if_fail (table != NULL, 0);

  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint width = 0, most = 0;

  for (guint row = 0; row < table->rows->len; row++)
    {
      guint length = mw_cell_table_get_row (table, row)->length;
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (length))) + 1;

      g_hash_table_insert (counts, GUINT_TO_POINTER (length), GUINT_TO_POINTER (count));
      if (count > most || (count == most && length > width))
        {
          most = count;
          width = length;
        }
    }
  return width;
}
