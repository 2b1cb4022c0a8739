#include "app/results/mw-sheet-column.h"

#include "app/results/mw-sheet-cell.h"
#include "app/results/mw-sheet-rows.h"

/* In characters, which the padding of a cell is two of. */
#define CELL_WIDTH 12
#define WIDEST_HEADING 24
#define WIDEST_NAME 36
#define PADDING 3

/* What its callbacks are given. */
typedef struct
{
  MwResults *results;
  int index;
} Column;

static void
set_up_cell (const Column *column, GtkListItem *item)
{
  gtk_list_item_set_child (item, mw_sheet_cell_new (column->index));
}

static int
compare_titles (const char *one, const char *other)
{
  g_autofree char *first = g_utf8_casefold (one, -1), *second = g_utf8_casefold (other, -1);

  return g_utf8_collate (first, second);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const Column *column = data;
  const MwSheet *sheet = mw_results_get_sheet (column->results);
  MwPosition one = { mw_sheet_row_get_number (a), column->index },
             other = { mw_sheet_row_get_number (b), column->index };
  double difference =
      column->index == 0
          ? compare_titles (sheet->rows->pdata[one.row], sheet->rows->pdata[other.row])
          : sheet->kind->get_cell (sheet, one).order - sheet->kind->get_cell (sheet, other).order;

  return (difference > 0) - (difference < 0);
}

/* With fixed widths, GTK need not measure every cell whenever one changes. */
static int
measure (const MwSheet *sheet, int index, GtkWidget *table)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (table, "0");
  int character, widest, width;

  pango_layout_get_pixel_size (layout, &character, NULL);
  widest = CELL_WIDTH * character;
  for (guint i = 0; i <= (index == 0 ? sheet->rows->len : 0); i++)
    {
      pango_layout_set_text (layout, i == 0 ? sheet->columns->pdata[index] : sheet->rows->pdata[i - 1], -1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      /* A heading is bold, and has room for an arrow. */
      widest = MAX (widest, i == 0 ? width + width / 8 + 2 * character : width);
    }
  return MIN (widest, (index == 0 ? WIDEST_NAME : WIDEST_HEADING) * character) + PADDING * character;
}

GtkColumnViewColumn *
mw_sheet_column_new (MwResults *results, int index, GtkWidget *table)
{
  const MwSheet *sheet = mw_results_get_sheet (results);

  g_return_val_if_fail (mw_sheet_has_cell (sheet, (MwPosition){ 0, index }), NULL);

  Column *data = g_memdup2 (&(Column){ results, index }, sizeof (Column));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkColumnViewColumn *column = gtk_column_view_column_new (sheet->columns->pdata[index], factory);
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (compare_rows, data, g_free));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_cell), data);
  g_object_set (column, "sorter", sorter, "resizable", TRUE, "fixed-width", measure (sheet, index, table),
                NULL);
  return column;
}
