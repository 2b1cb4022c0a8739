#include "app/results/mw-sheet-cell.h"

#define SHOWN g_quark_from_static_string ("mw-shown")

typedef struct
{
  MwPosition at;
  MwTone tone;
  gboolean has_cursor;
} Shown;

GtkWidget *
mw_sheet_cell_new (int column)
{
  GtkWidget *cell = gtk_inscription_new (NULL);

  gtk_inscription_set_text_overflow (GTK_INSCRIPTION (cell), GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_add_css_class (cell, "entry");
  g_object_set_qdata_full (G_OBJECT (cell), SHOWN, g_memdup2 (&(Shown){ { 0, column } }, sizeof (Shown)),
                           g_free);
  return cell;
}

void
mw_sheet_cell_set_row (GtkWidget *cell, int row)
{
  g_return_if_fail (GTK_IS_INSCRIPTION (cell));

  ((Shown *) g_object_get_qdata (G_OBJECT (cell), SHOWN))->at.row = row;
}

const MwPosition *
mw_sheet_cell_get_position (GtkWidget *widget)
{
  const Shown *shown = widget != NULL ? g_object_get_qdata (G_OBJECT (widget), SHOWN) : NULL;

  return shown != NULL ? &shown->at : NULL;
}

void
mw_sheet_cell_show (GtkWidget *cell, const MwSheet *sheet, MwPosition cursor)
{
  g_return_if_fail (GTK_IS_INSCRIPTION (cell));

  static const char *const styles[] = { "plain", "waiting", "good", "bad", "look" };
  Shown *shown = g_object_get_qdata (G_OBJECT (cell), SHOWN);

  if (!mw_sheet_has_cell (sheet, shown->at))
    return;

  MwSheetCell content = sheet->kind->get_cell (sheet, shown->at);
  gboolean has_cursor = shown->at.row == cursor.row && shown->at.column == cursor.column;
  g_autofree char *valid = g_utf8_make_valid (content.text, -1);
  gtk_inscription_set_text (GTK_INSCRIPTION (cell),
                            shown->at.column == 0 ? sheet->rows->pdata[shown->at.row] : valid);
  if (content.tone != shown->tone)
    {
      gtk_widget_remove_css_class (cell, styles[shown->tone]);
      gtk_widget_add_css_class (cell, styles[content.tone]);
    }
  if (has_cursor != shown->has_cursor)
    mw_widget_set_class (cell, "cursor", has_cursor);
  *shown = (Shown){ shown->at, content.tone, has_cursor };
}
