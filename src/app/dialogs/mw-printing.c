#include "app/dialogs/mw-printing.h"

#include "render/mw-pages.h"

/* In points, inside what the printer itself leaves free. */
#define MARGIN 24

static void
set_up_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, GtkPageSetup *setup,
             MwPages *pages)
{
  gtk_page_setup_set_orientation (setup, mw_pages_is_landscape (pages, page) ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, MwPages *pages)
{
  MwBox box = { MARGIN, MARGIN, gtk_print_context_get_width (context) - 2 * MARGIN,
                gtk_print_context_get_height (context) - 2 * MARGIN };

  if (!mw_pages_draw (pages, page, gtk_print_context_get_cairo_context (context), box, NULL, NULL))
    gtk_print_operation_cancel (operation);
}

GtkPrintOperation *
mw_print_operation_new (MwExport *export, GError **error)
{
  g_return_val_if_fail (export->kind == MW_EXPORT_PICTURE, NULL);

  MwPages *pages = mw_pages_new (&g_array_index (export->mazes, MwMaze, export->first), export->count,
                                 &export->picture, NULL, error);

  if (pages == NULL)
    return NULL;

  GtkPrintOperation *operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "n-pages", mw_pages_get_count (pages), "unit", GTK_UNIT_POINTS, "job-name",
      export->document->name, "embed-page-setup", TRUE, "show-progress", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "mw-pages", pages, (GDestroyNotify) mw_pages_free);
  g_object_set_data_full (G_OBJECT (operation), "mw-export", mw_export_ref (export),
                          (GDestroyNotify) mw_export_unref);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (set_up_page), pages);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), pages);
  return operation;
}
