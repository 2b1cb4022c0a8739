/* A GtkColumnView selects whole rows, and here it is a cell that matters. So the view selects nothing, and
 * the cursor is that of the MwResults. */

#include "app/results/mw-results-table.h"

#include "app/mw-compatibility.h"
#include "app/results/mw-sheet-cell.h"
#include "app/results/mw-sheet-column.h"
#include "app/results/mw-sheet-rows.h"

#define ROWS_OF_A_PAGE 15
#define CELLS_OF_A_FRAME 500

struct _MwResultsTable
{
  GtkBox parent_instance;

  MwResults *results;
  gboolean is_filtered;
  GtkScrolledWindow *scroller;
  GtkWidget *nothing;
  GtkInscription *detail;

  /* These are made anew with each shape, and belong to the scroller. */
  GtkColumnView *view;
  GListModel *sorted;
  GListModel *shown; /* those of the sorted rows that pass the filter */
  GtkSorter *sorter;
  GtkFilter *filter;
  GtkSliceListModel *admitted; /* those of the shown rows that the view has been given so far */

  GHashTable *cells;  /* the widgets that are in use */
  GtkWidget *pointed; /* one of them, or NULL */
  double pointer_x, pointer_y;
};

G_DEFINE_FINAL_TYPE (MwResultsTable, mw_results_table, GTK_TYPE_BOX)

static MwSheet *
get_sheet (const MwResultsTable *self)
{
  return mw_results_get_sheet (self->results);
}

static char *
describe (const MwSheet *sheet, MwPosition at)
{
  MwSheetRun run = sheet->kind->find_run (sheet, at);
  g_autofree char *name = mw_sheet_name_run (sheet, at);
  g_autofree char *outcome = mw_sheet_has_run (sheet, run) ? sheet->kind->describe_run (sheet, at) : NULL;

  return g_strconcat (name, ": ",
                      outcome != NULL     ? outcome
                      : run.input != NULL ? _ ("It has not been run yet.")
                                          : _ ("This maze is not set for this student."),
                      NULL);
}

static void
show_detail (MwResultsTable *self)
{
  MwPosition at = self->pointed != NULL ? *mw_sheet_cell_get_position (self->pointed)
                                        : mw_results_get_cursor (self->results);
  g_autofree char *text = mw_sheet_has_cell (get_sheet (self), at) ? describe (get_sheet (self), at) : NULL;

  gtk_inscription_set_text (self->detail, text);
}

static void
on_changed (MwResultsTable *self)
{
  GHashTableIter cells;
  gpointer cell;

  if (self->view == NULL)
    return;
  gtk_sorter_changed (self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  for (g_hash_table_iter_init (&cells, self->cells); g_hash_table_iter_next (&cells, &cell, NULL);)
    mw_sheet_cell_show (cell, get_sheet (self), mw_results_get_cursor (self->results));
  gtk_widget_set_visible (self->nothing, g_list_model_get_n_items (self->shown) == 0);
  show_detail (self);
}

/* GTK makes widgets for 200 rows, whether they are in sight or not. All at once, that would hold the window.
 */
static gboolean
admit_rows (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  const MwResultsTable *self = data;
  guint count =
      gtk_slice_list_model_get_size (self->admitted) + 1 + CELLS_OF_A_FRAME / get_sheet (self)->columns->len;

  gtk_slice_list_model_set_size (self->admitted, count);
  return count < get_sheet (self)->rows->len;
}

static void
begin_admitting (MwResultsTable *self)
{
  if (self->view == NULL)
    return;
  gtk_slice_list_model_set_size (self->admitted, 1);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->view), admit_rows, self, NULL);
}

/* Moving about */

static void
reveal_cursor (MwResultsTable *self)
{
  MwPosition cursor = mw_results_get_cursor (self->results);
  int place = mw_sheet_rows_find (self->shown, cursor.row), left = 0, right = 0;

  for (int i = 0; i <= cursor.column; i++)
    {
      g_autoptr (GtkColumnViewColumn) column =
          g_list_model_get_item (gtk_column_view_get_columns (self->view), i);

      left = right;
      right += gtk_column_view_column_get_fixed_width (column);
    }
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller), left, right);
  if (place >= (int) gtk_slice_list_model_get_size (self->admitted))
    gtk_slice_list_model_set_size (self->admitted, place + 1);
  if (place >= 0)
    mw_compatibility_scroll_to_row (self->view, place);
}

static void
show_top (MwResultsTable *self)
{
  if (self->view != NULL && gtk_column_view_get_model (self->view) != NULL
      && g_list_model_get_n_items (G_LIST_MODEL (self->admitted)) > 0)
    mw_compatibility_scroll_to_row (self->view, 0);
}

static void
move_cursor (MwResultsTable *self, int rows, int columns)
{
  MwPosition at = mw_results_get_cursor (self->results);
  int place = mw_sheet_rows_find (self->shown, at.row) + rows,
      last_place = (int) g_list_model_get_n_items (self->shown) - 1;

  if (last_place < 0)
    return;
  self->pointed = NULL;
  mw_results_set_cursor (
      self->results,
      (MwPosition){ mw_sheet_rows_get (self->shown, CLAMP (place, 0, last_place)),
                    CLAMP (at.column + columns, 0, (int) get_sheet (self)->columns->len - 1) });
  reveal_cursor (self);
  mw_compatibility_announce (GTK_WIDGET (self->view), gtk_inscription_get_text (self->detail));
}

static gboolean
on_key (MwResultsTable *self, guint key, guint code, GdkModifierType state)
{
  static const struct
  {
    guint key;
    int rows;
    int columns;
  } moves[] = { { GDK_KEY_Up, -1, 0 },
                { GDK_KEY_Down, 1, 0 },
                { GDK_KEY_Left, 0, -1 },
                { GDK_KEY_Right, 0, 1 },
                { GDK_KEY_Page_Up, -ROWS_OF_A_PAGE, 0 },
                { GDK_KEY_Page_Down, ROWS_OF_A_PAGE, 0 },
                { GDK_KEY_Home, G_MININT / 2, 0 },
                { GDK_KEY_End, G_MAXINT / 2, 0 } };

  if (state & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.play-run", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (moves[i].key == key)
      {
        move_cursor (self, moves[i].rows, moves[i].columns);
        return TRUE;
      }
  return FALSE;
}

static void
point_at (MwResultsTable *self, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self->view), x, y, GTK_PICK_DEFAULT);

  self->pointed = mw_sheet_cell_get_position (widget) != NULL ? widget : NULL;
  show_detail (self);
}

/* GTK also reports a pointer that lies still while the keys are used. */
static void
on_motion (MwResultsTable *self, double x, double y)
{
  if (x != self->pointer_x || y != self->pointer_y)
    point_at (self, x, y);
  self->pointer_x = x;
  self->pointer_y = y;
}

static void
on_leave (MwResultsTable *self)
{
  self->pointed = NULL;
  show_detail (self);
}

static void
on_click (MwResultsTable *self, int count, double x, double y)
{
  point_at (self, x, y);
  if (self->pointed == NULL)
    return;
  mw_results_set_cursor (self->results, *mw_sheet_cell_get_position (self->pointed));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play-run", NULL);
}

/* It goes through all the sorted rows, since the one that has just been settled may have left the filter. */
gboolean
mw_results_table_step (MwResultsTable *self, int direction)
{
  g_return_val_if_fail (MW_IS_RESULTS_TABLE (self) && self->view != NULL, FALSE);

  MwPosition from = mw_results_get_cursor (self->results);
  int n_columns = (int) get_sheet (self)->columns->len,
      n_cells = n_columns * (int) get_sheet (self)->rows->len;

  for (int i = mw_sheet_rows_find (self->sorted, from.row) * n_columns + from.column + direction;
       i >= 0 && i < n_cells; i += direction)
    {
      MwPosition at = { mw_sheet_rows_get (self->sorted, i / n_columns), i % n_columns };

      if (mw_sheet_is_worth_a_stop (get_sheet (self), at, from, self->is_filtered))
        {
          mw_results_set_cursor (self->results, at);
          return TRUE;
        }
    }
  return FALSE;
}

void
mw_results_table_focus (MwResultsTable *self)
{
  g_return_if_fail (MW_IS_RESULTS_TABLE (self));

  if (self->view == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  reveal_cursor (self);
}

/* Making the view */

static void
bind_cell (MwResultsTable *self, GtkListItem *item)
{
  GtkWidget *cell = gtk_list_item_get_child (item);

  mw_sheet_cell_set_row (cell, mw_sheet_row_get_number (gtk_list_item_get_item (item)));
  mw_sheet_cell_show (cell, get_sheet (self), mw_results_get_cursor (self->results));
  g_hash_table_add (self->cells, cell);
}

static void
unbind_cell (MwResultsTable *self, GtkListItem *item)
{
  if (self->pointed == gtk_list_item_get_child (item))
    self->pointed = NULL;
  g_hash_table_remove (self->cells, gtk_list_item_get_child (item));
}

static gboolean
passes_filter (gpointer item, gpointer data)
{
  const MwResultsTable *self = data;

  return !self->is_filtered || mw_sheet_needs_look (get_sheet (self), mw_sheet_row_get_number (item));
}

static void
add_column (MwResultsTable *self, int index)
{
  g_autoptr (GtkColumnViewColumn) column = mw_sheet_column_new (self->results, index, GTK_WIDGET (self));

  mw_listen (gtk_column_view_column_get_factory (column), "bind", bind_cell, self);
  mw_listen (gtk_column_view_column_get_factory (column), "unbind", unbind_cell, self);
  gtk_column_view_append_column (self->view, column);
}

static void
add_controllers (MwResultsTable *self)
{
  GtkEventController *controllers[] = { gtk_event_controller_key_new (), gtk_event_controller_motion_new (),
                                        GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()) };

  mw_listen (controllers[0], "key-pressed", on_key, self);
  mw_listen (controllers[1], "motion", on_motion, self);
  mw_listen (controllers[1], "leave", on_leave, self);
  mw_listen (controllers[2], "released", on_click, self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      gtk_event_controller_set_propagation_phase (controllers[i], GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (GTK_WIDGET (self->view), controllers[i]);
    }
}

static void
on_reshaped (MwResultsTable *self)
{
  const MwSheet *sheet = get_sheet (self);

  /* Without its rows, the old view asks the new sheet nothing while it is taken apart. */
  if (self->view != NULL)
    gtk_column_view_set_model (self->view, NULL);
  gtk_scrolled_window_set_child (self->scroller, NULL);
  self->view = NULL;
  if (!mw_sheet_has_cell (sheet, (MwPosition){ 0 }))
    return;

  self->view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "focusable", TRUE, NULL);
  self->filter = GTK_FILTER (gtk_custom_filter_new (passes_filter, self, NULL));
  /* The view's own sorter is wrapped, so that it changes only when the user sorts. */
  self->sorter = GTK_SORTER (gtk_multi_sorter_new ());
  gtk_multi_sorter_append (GTK_MULTI_SORTER (self->sorter),
                           g_object_ref (gtk_column_view_get_sorter (self->view)));
  self->sorted = G_LIST_MODEL (gtk_sort_list_model_new (mw_sheet_rows_new (sheet->rows->len), self->sorter));
  self->shown = G_LIST_MODEL (gtk_filter_list_model_new (self->sorted, self->filter));
  self->admitted = gtk_slice_list_model_new (self->shown, 0, 0);

  g_autoptr (GtkSelectionModel) rows =
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->admitted)));
  for (guint i = 0; i < sheet->columns->len; i++)
    add_column (self, (int) i);
  add_controllers (self);
  mw_listen (gtk_column_view_get_sorter (self->view), "changed", show_top, self);
  mw_compatibility_shorten_headings (self->view);
  mw_widget_set_name_for_reader (GTK_WIDGET (self->view), _ ("Results"));
  gtk_column_view_set_model (self->view, rows);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->view));
  begin_admitting (self);
}

static void
finalize (GObject *object)
{
  g_hash_table_unref (MW_RESULTS_TABLE (object)->cells);
  G_OBJECT_CLASS (mw_results_table_parent_class)->finalize (object);
}

static void
mw_results_table_init (MwResultsTable *self)
{
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::is-filtered", G_CALLBACK (begin_admitting), NULL);
  g_signal_connect (self, "notify::is-filtered", G_CALLBACK (on_changed), NULL);
}

static void
mw_results_table_class_init (MwResultsTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_property (class, MwResultsTable, results, "results", MW_TYPE_RESULTS);
  mw_class_add_property (class, MwResultsTable, is_filtered, "is-filtered", G_TYPE_BOOLEAN);
  mw_class_listen (class, "results", "reshaped", on_reshaped);
  mw_class_listen (class, "results", "changed", on_changed);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-results-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MwResultsTable, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwResultsTable, nothing);
  gtk_widget_class_bind_template_child (widget_class, MwResultsTable, detail);
}
