#include "app/panels/mw-entry-list.h"

#include "core/mw-measure.h"
#include "core/mw-position.h"
#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "model/mw-view.h"

#define MAX_ROWS 80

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
  MwPlayer *player;
  MwView *view;
  gboolean hides_order;
  GtkWidget *title;
  GtkWidget *count;
  GtkWidget *figures;
  GtkListBox *list;
  GtkWidget *window; /* through which the list is seen; it only clips */
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment; /* in entries */
  Row rows[MAX_ROWS];
  guint n_made;
  guint n_rows; /* that fit */
  guint idle;
};

G_DEFINE_FINAL_TYPE (MwEntryList, mw_entry_list, GTK_TYPE_BOX)

static MwCell
get_marked_cell (const MwEntryList *self)
{
  MwPointing pointing = mw_view_get_pointing (self->view);

  return pointing.shows_cursor ? mw_grid_cell (mw_player_get_maze (self->player)->grid, pointing.cursor.row,
                                               pointing.cursor.column)
                               : MW_NO_CELL;
}

/* The selection belongs to the cell, and moves with it from row to row. */
static void
select_marked (MwEntryList *self)
{
  MwCell marked = get_marked_cell (self);
  GtkWidget *row = NULL;

  for (guint i = self->n_made; i > 0 && marked != MW_NO_CELL; i--)
    if (self->rows[i - 1].cell == marked)
      row = self->rows[i - 1].row;
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

static void
add_row (MwEntryList *self)
{
  Row *row = &self->rows[self->n_made++];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  row->position = mw_box_add (box, mw_label_new ("", NULL));
  row->detail = mw_box_add (box, mw_label_new ("", "secondary"));
  g_object_set (row->detail, "hexpand", TRUE, "xalign", 1.0, NULL);
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_list_box_append (self->list, row->row);
}

static void
fill_row (const MwEntryList *self, Row *row, const MwRun *run, const MwEntry *entry)
{
  gboolean is_telling = self->hides_order && run->options.algorithm->structure == MW_STRUCTURE_STACK;
  g_autofree char *position = mw_describe_position (&run->maze, entry->cell);
  g_autofree char *detail = is_telling ? NULL : mw_run_describe_entry (run, entry);

  mw_label_take (row->position, mw_run_name_entry (run, entry));
  mw_label_set (row->detail, detail);
  mw_widget_set_class (row->row, "lit", entry->cell == run->line.neighbour);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, position,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail != NULL ? detail : "", -1);
}

/* The next cell is the first of a queue or an open list, so while that is to be predicted they are sorted. */
static gboolean
is_sorted (const MwEntryList *self, const MwRun *run)
{
  return self->hides_order && run->options.algorithm->structure >= MW_STRUCTURE_QUEUE;
}

/* One that is too long to sort at each step is not shown. */
static gsize
count_entries (const MwEntryList *self, const MwRun *run)
{
  return run == NULL || (is_sorted (self, run) && run->entries > MW_FEW_ENTRIES) ? 0 : run->entries;
}

static int
compare_positions (gconstpointer a, gconstpointer b, gpointer grid)
{
  return (int) mw_grid_get_rank (grid, ((const MwEntry *) a)->cell)
         - (int) mw_grid_get_rank (grid, ((const MwEntry *) b)->cell);
}

static void
list_sorted (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  g_autofree MwEntry *all = g_new0 (MwEntry, run->entries);

  mw_run_list (run, 0, run->entries, all);
  g_qsort_with_data (all, (int) run->entries, sizeof *all, compare_positions, run->maze.grid);
  memcpy (entries, all + first, count * sizeof *all);
}

static void
fill_rows (MwEntryList *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);
  gsize first = (gsize) round (gtk_adjustment_get_value (self->adjustment));
  gsize count = MIN (self->n_rows, MAX (count_entries (self, run), first) - first);
  MwEntry entries[MAX_ROWS];

  if (count > 0)
    (is_sorted (self, run) ? list_sorted : mw_run_list) (run, first, count, entries);
  while (self->n_made < count)
    add_row (self);
  for (gsize i = 0; i < self->n_made; i++)
    {
      self->rows[i].cell = i < count ? entries[i].cell : MW_NO_CELL;
      gtk_widget_set_visible (self->rows[i].row, i < count);
      if (i < count)
        fill_row (self, &self->rows[i], run, &entries[i]);
    }
  select_marked (self);
}

static void
mark_row (MwEntryList *self, GtkListBoxRow *row)
{
  MwCell cell = row != NULL ? self->rows[gtk_list_box_row_get_index (row)].cell : MW_NO_CELL;

  if (cell == MW_NO_CELL || cell == get_marked_cell (self))
    return;
  mw_view_set_pointing (
      self->view, (MwPointing){ mw_grid_position (mw_player_get_maze (self->player)->grid, cell), TRUE });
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
    mark_row (self, GTK_LIST_BOX_ROW (self->rows[direction == GTK_DIR_UP ? 0 : self->n_rows - 1].row));
  return TRUE;
}

/* A row is a line of text and the 3 pixels that the style sheet puts above and below it. */
static guint
count_fitting_rows (MwEntryList *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->list), "0");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return CLAMP (gtk_widget_get_height (self->window) / (height + 6), 1, MAX_ROWS);
}

/* The first entry to show. That which a line of pseudocode is about comes into view. */
static double
choose_first (const MwEntryList *self, const MwRun *run)
{
  double first = gtk_adjustment_get_value (self->adjustment), place = (double) run->line.place;
  MwStructure structure = run->options.algorithm->structure;
  gboolean is_read_from_top = structure == MW_STRUCTURE_PATH || structure == MW_STRUCTURE_OPEN_LIST;

  if (mw_player_is_playing (self->player) && is_read_from_top && first > MAX_PLAYING_DEPTH)
    return 0;
  if (place > 0)
    return CLAMP (first, place - self->n_rows, place - 1);
  return run->line.number > 0 && run->line.remark == run->reason ? 0 : first;
}

static void
on_stepped (MwEntryList *self)
{
  static const gsize depths[] = { 0, MAX_PATH_DEPTH, G_MAXSIZE, G_MAXSIZE, MAX_OPEN_LIST_DEPTH };
  const MwRun *run = mw_player_count_lanes (self->player) == 1 ? mw_player_get_run (self->player, 0) : NULL;
  MwStructure structure = run != NULL ? run->options.algorithm->structure : MW_STRUCTURE_NONE;

  gtk_widget_set_visible (GTK_WIDGET (self), structure != MW_STRUCTURE_NONE);
  if (structure == MW_STRUCTURE_NONE || !gtk_widget_is_visible (GTK_WIDGET (self)))
    return;

  const char *sorted_title =
      structure == MW_STRUCTURE_QUEUE ? _ ("Queue, row by row") : _ ("Open list, row by row");
  const char *title = is_sorted (self, run) ? sorted_title : mw_structure_get_title (structure);
  gsize count = count_entries (self, run);

  mw_label_set (self->title, title);
  mw_widget_set_name_for_reader (GTK_WIDGET (self->list), title);
  mw_label_take (self->count, mw_run_count_entries (run));
  mw_label_set (self->figures, mw_algorithm_get_figures (run->options.algorithm));
  gtk_widget_set_visible (self->scrollbar, count > self->n_rows);
  gtk_adjustment_configure (self->adjustment, choose_first (self, run), 0,
                            (double) CLAMP (count, self->n_rows, depths[structure]), 1, self->n_rows,
                            self->n_rows);
  fill_rows (self);
}

static gboolean
refit (gpointer data)
{
  MwEntryList *self = data;

  self->idle = 0;
  self->n_rows = count_fitting_rows (self);
  on_stepped (self);
  return G_SOURCE_REMOVE;
}

/* Rows must not come and go while the list is being given its size. */
static void
on_resized (MwEntryList *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refit, self, NULL);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&MW_ENTRY_LIST (object)->idle, g_source_remove);
  G_OBJECT_CLASS (mw_entry_list_parent_class)->dispose (object);
}

static void
mw_entry_list_init (MwEntryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->n_rows = count_fitting_rows (self);
}

static void
mw_entry_list_class_init (MwEntryListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  mw_class_add_property (class, MwEntryList, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwEntryList, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwEntryList, hides_order, "hides-order", G_TYPE_BOOLEAN);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_listen (class, "view", "changed", select_marked);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, title);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, count);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, figures);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, window);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, MwEntryList, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, mark_row);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
  gtk_widget_class_bind_template_callback (widget_class, fill_rows);
}
