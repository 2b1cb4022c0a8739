#include "app/mw-entry-list.h"

#include "model/mw-narration.h"

#define N_ROWS 6

/* A path or an open list is read from its top, so the cost of an entry grows with its depth. These
 * depths keep that within a tenth of a second, and within a frame while the maze plays. */
#define MAX_PATH_DEPTH 5000000
#define MAX_OPEN_LIST_DEPTH 200000
#define MAX_PLAYING_DEPTH 5000

typedef struct
{
  GtkWidget *row;
  GtkWidget *position;
  GtkWidget *detail;
  MwCell cell;
} Row;

struct _MwEntryList
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkWidget *title;
  GtkWidget *count;
  GtkListBox *list;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  Row rows[N_ROWS];
};

G_DEFINE_FINAL_TYPE (MwEntryList, mw_entry_list, GTK_TYPE_BOX)

static MwCell
get_marked_cell (const MwEntryList *self)
{
  const MwView *view = &self->workspace->view;

  return view->shows_cursor ? mw_grid_cell (mw_workspace_get_maze (self->workspace)->grid, view->cursor.row,
                                            view->cursor.column)
                            : MW_NO_CELL;
}

/* The selection belongs to the cell, and moves with it from row to row. */
static void
select_marked (MwEntryList *self)
{
  MwCell marked = get_marked_cell (self);
  GtkWidget *row = NULL;

  for (int i = N_ROWS - 1; i >= 0 && marked != MW_NO_CELL; i--)
    if (self->rows[i].cell == marked)
      row = self->rows[i].row;
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

static void
fill_row (Row *row, const MwRun *run, const MwEntry *entry)
{
  g_autofree char *position =
      entry != NULL ? mw_narrate_position (run->maze.grid, entry->cell) : g_strdup ("");
  g_autofree char *detail = entry != NULL ? mw_narrate_entry (run, entry) : NULL;
  gboolean needs_two_lines = run != NULL && run->options.solver->structure == MW_STRUCTURE_OPEN_LIST;

  row->cell = entry != NULL ? entry->cell : MW_NO_CELL;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (row->detail)),
                                  needs_two_lines ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  mw_label_set (row->position, position);
  mw_label_set (row->detail, detail == NULL && needs_two_lines ? "" : detail);
  /* An empty row keeps its place, so that the list has one height. */
  gtk_widget_set_sensitive (row->row, entry != NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_STATE_HIDDEN, entry == NULL, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, position,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail != NULL ? detail : "", -1);
}

static void
fill_rows (MwEntryList *self)
{
  const MwRun *run = mw_workspace_get_run (self->workspace, 0);
  gsize first = (gsize) round (gtk_adjustment_get_value (self->adjustment));
  gsize count = run != NULL && first < run->entries ? MIN (N_ROWS, run->entries - first) : 0;
  MwEntry entries[N_ROWS];

  if (count > 0)
    mw_run_list (run, first, count, entries);
  for (gsize i = 0; i < N_ROWS; i++)
    fill_row (&self->rows[i], run, i < count ? &entries[i] : NULL);
  select_marked (self);
}

static void
mark_row (MwEntryList *self, GtkListBoxRow *row)
{
  MwCell cell = row != NULL ? self->rows[gtk_list_box_row_get_index (row)].cell : MW_NO_CELL;

  if (cell == MW_NO_CELL || cell == get_marked_cell (self))
    return;
  self->workspace->view.cursor = mw_grid_position (mw_workspace_get_maze (self->workspace)->grid, cell);
  self->workspace->view.shows_cursor = TRUE;
  mw_workspace_moved (self->workspace);
}

static gboolean
scroll_by (MwEntryList *self, double rows)
{
  double before = gtk_adjustment_get_value (self->adjustment);

  gtk_adjustment_set_value (self->adjustment, before + rows);
  return gtk_adjustment_get_value (self->adjustment) != before;
}

static gboolean
on_scroll (MwEntryList *self, double dx, double dy)
{
  return scroll_by (self, dy);
}

/* An arrow key at the first or the last row brings another entry to that row. */
static gboolean
on_keynav_failed (MwEntryList *self, GtkDirectionType direction)
{
  if (scroll_by (self, direction == GTK_DIR_UP ? -1 : 1))
    mark_row (self, GTK_LIST_BOX_ROW (self->rows[direction == GTK_DIR_UP ? 0 : N_ROWS - 1].row));
  return TRUE;
}

static void
on_stepped (MwEntryList *self)
{
  static const struct
  {
    const char *title;
    gsize depth;
  } structures[] = {
    [MW_STRUCTURE_PATH] = { N_ ("Path so far"), MAX_PATH_DEPTH },
    [MW_STRUCTURE_STACK] = { N_ ("Stack, top first"), G_MAXSIZE },
    [MW_STRUCTURE_QUEUE] = { N_ ("Queue, front first"), G_MAXSIZE },
    [MW_STRUCTURE_OPEN_LIST] = { N_ ("Open list, best first"), MAX_OPEN_LIST_DEPTH },
  };
  const MwRun *run = mw_workspace_get_run (self->workspace, 0);
  MwStructure structure = mw_workspace_get_shown_solver (self->workspace)->structure;
  MwCount count = run != NULL ? run->entries : 0;
  double first = gtk_adjustment_get_value (self->adjustment);

  if (self->workspace->player->is_playing && structures[structure].depth != G_MAXSIZE
      && first > MAX_PLAYING_DEPTH)
    first = 0;
  mw_label_set (self->title, _ (structures[structure].title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (structures[structure].title), -1);
  mw_label_take (self->count, g_strdup_printf (ngettext ("%llu cell", "%llu cells", count), count));
  gtk_widget_set_visible (self->scrollbar, count > N_ROWS);
  gtk_adjustment_configure (self->adjustment, first, 0,
                            (double) CLAMP (count, N_ROWS, structures[structure].depth), 1, N_ROWS, N_ROWS);
  fill_rows (self);
}

static void
mw_entry_list_init (MwEntryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Row *row = self->rows; row < self->rows + N_ROWS; row++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

      row->position = mw_label_new ("", "numeric");
      row->detail = mw_label_new ("", "secondary");
      g_object_set (row->position, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                    NULL);
      gtk_box_append (GTK_BOX (box), row->position);
      gtk_box_append (GTK_BOX (box), row->detail);
      row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
      gtk_list_box_append (self->list, row->row);
    }
}

static void
mw_entry_list_class_init (MwEntryListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, title);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, count);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, fill_rows);
  gtk_widget_class_bind_template_callback (widget_class, mark_row);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
}

void
mw_entry_list_bind (MwEntryList *self, MwWorkspace *workspace)
{
  self->workspace = workspace;
  mw_listen (workspace, "stepped", on_stepped, self);
  mw_listen (workspace, "moved", select_marked, self);
}
