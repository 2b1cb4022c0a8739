#include "app/results/mw-sheet-rows.h"

GListModel *
mw_sheet_rows_new (guint count)
{
  GListStore *rows = g_list_store_new (G_TYPE_OBJECT);

  for (guint row = 0; row < count; row++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, "mw-row", GINT_TO_POINTER (row));
      g_list_store_append (rows, item);
    }
  return G_LIST_MODEL (rows);
}

int
mw_sheet_row_get_number (gconstpointer item)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (item), "mw-row"));
}

int
mw_sheet_rows_get (GListModel *rows, guint place)
{
  g_autoptr (GObject) item = g_list_model_get_item (rows, place);

  return mw_sheet_row_get_number (item);
}

int
mw_sheet_rows_find (GListModel *rows, int row)
{
  for (guint place = 0; place < g_list_model_get_n_items (rows); place++)
    if (mw_sheet_rows_get (rows, place) == row)
      return (int) place;
  return -1;
}
