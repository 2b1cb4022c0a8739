#include "app/panels/mw-answer-panel.h"

#include "app/panels/mw-blank-list.h"

/* Of a line that is longer than this, the end is not shown. */
#define MOST_CHARACTERS 1500
#define MOST_ROWS 14

#define LINES_AHEAD 7

struct _MwAnswerPanel
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkWidget *title;
  GtkWidget *reading;
  GtkWidget *list;
  GtkSingleSelection *selection;
  gboolean is_following; /* the selection is being set, and the user has chosen nothing */
  gboolean is_leading;   /* the player is being set from the selection */
  guint shown;           /* the position that was last brought into view */
  guint idle;
};

G_DEFINE_FINAL_TYPE (MwAnswerPanel, mw_answer_panel, GTK_TYPE_BOX)

static const MwListedLine *
get_line (const MwAnswerPanel *self, guint position)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  return review != NULL && position < review->listing->lines->len
             ? &g_array_index (review->listing->lines, MwListedLine, position)
             : NULL;
}

static void
set_up_row (MwAnswerPanel *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  g_object_set (mw_box_add (row, mw_label_new ("", "line-number")), "xalign", 1.0, "yalign", 0.0, NULL);
  g_object_set (mw_box_add (row, mw_paragraph_new ("", NULL)), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  /* Program text runs from left to right in every language. */
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_last_child (row), GTK_TEXT_DIR_LTR);
  gtk_list_item_set_child (item, row);
}

static void
fill_row (MwAnswerPanel *self, GtkListItem *item)
{
  const MwListedLine *line = get_line (self, gtk_list_item_get_position (item));
  GtkWidget *row = gtk_list_item_get_child (item), *text = gtk_widget_get_last_child (row);

  if (line == NULL)
    return;

  const MwReview *review = mw_workspace_get_review (self->workspace);
  gboolean is_faulty = line->number == mw_workspace_get_result (self->workspace)->faulty_line;
  g_autofree char *shown =
      g_utf8_substring (line->text, 0, MIN (g_utf8_strlen (line->text, -1), MOST_CHARACTERS));

  mw_label_take (gtk_widget_get_first_child (row),
                 is_faulty ? g_strdup_printf ("✗%u", line->number) : g_strdup_printf ("%u", line->number));
  gtk_label_set_width_chars (GTK_LABEL (gtk_widget_get_first_child (row)),
                             2 + (int) log10 (review->listing->lines->len));
  /* The rows of a picture must stay under each other. */
  g_object_set (text, "label", shown, "wrap", line->type != MW_EVENT_PICTURE, "lines",
                line->type != MW_EVENT_PICTURE ? MOST_ROWS : -1, NULL);
  mw_widget_set_class (row, "faulty", is_faulty);
  mw_widget_set_class (text, "secondary",
                       !review->is_mouse && !line->is_counted && line->type != MW_EVENT_CLAIM
                           && line->type != MW_EVENT_ERROR);
  mw_widget_set_class (text, "error", line->type == MW_EVENT_ERROR);
}

/* At the end that is the fault, which may lie past the last move. */
static gboolean
bring_into_view (gpointer data)
{
  MwAnswerPanel *self = data;
  MwWorkspace *workspace = self->workspace;

  self->idle = 0;
  if (mw_workspace_get_review (workspace) == NULL)
    return G_SOURCE_REMOVE;

  guint64 fault = mw_player_is_at_end (mw_workspace_get_player (workspace))
                      ? mw_workspace_get_result (workspace)->faulty_line
                      : 0;
  guint64 number = fault != 0 ? fault
                              : mw_review_get_line (mw_workspace_get_review (workspace),
                                                    mw_editor_get_index (mw_workspace_get_editor (workspace)),
                                                    mw_player_get_step (mw_workspace_get_player (workspace)));
  guint position = mw_listing_find (mw_workspace_get_review (workspace)->listing, number);

  /* On the way down, a line would come to rest at the very bottom, and its picture out of sight. */
  guint ahead = position >= self->shown
                    ? MIN (mw_player_get_maze (mw_workspace_get_player (workspace))->grid->rows, LINES_AHEAD)
                    : 0;

  self->shown = position;
  if (position < mw_workspace_get_review (workspace)->listing->lines->len)
    gtk_widget_activate_action (
        self->list, "list.scroll-to-item", "u",
        MIN (position + ahead, mw_workspace_get_review (workspace)->listing->lines->len - 1));
  return G_SOURCE_REMOVE;
}

static void
on_stepped (MwAnswerPanel *self)
{
  MwWorkspace *workspace = self->workspace;

  if (mw_workspace_get_review (workspace) == NULL || self->is_leading)
    return;

  guint64 number = mw_review_get_line (mw_workspace_get_review (workspace),
                                       mw_editor_get_index (mw_workspace_get_editor (workspace)),
                                       mw_player_get_step (mw_workspace_get_player (workspace)));
  self->is_following = TRUE;
  gtk_single_selection_set_selected (
      self->selection, number > 0 ? mw_listing_find (mw_workspace_get_review (workspace)->listing, number)
                                  : GTK_INVALID_LIST_POSITION);
  self->is_following = FALSE;
  /* The list can scroll only once it has been given its size. */
  if (self->idle == 0)
    self->idle = g_idle_add (bring_into_view, self);
}

static void
go_to_line (MwAnswerPanel *self)
{
  MwWorkspace *workspace = self->workspace;
  const MwListedLine *line = get_line (self, gtk_single_selection_get_selected (self->selection));

  if (self->is_following || line == NULL)
    return;
  self->is_leading = TRUE;
  mw_player_seek (mw_workspace_get_player (workspace),
                  line->number == mw_workspace_get_result (workspace)->faulty_line
                      ? MW_END_OF_RUN
                      : mw_review_find_step (mw_workspace_get_review (workspace),
                                             mw_editor_get_index (mw_workspace_get_editor (workspace)),
                                             line->number));
  self->is_leading = FALSE;
}

static void
on_changed (MwAnswerPanel *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);
  g_autoptr (GListModel) lines = mw_blank_list_new (review != NULL ? review->listing->lines->len : 0);

  self->is_following = TRUE;
  gtk_single_selection_set_model (self->selection, lines);
  self->is_following = FALSE;
  self->shown = 0;
  if (review == NULL)
    return;
  mw_label_set (self->title, review->name);
  mw_label_take (self->reading, g_strdup (mw_workspace_get_result (self->workspace)->reading));
  on_stepped (self);
}

static void
add_button (GtkWidget *row, const char *icon, const char *action, const char *name, const char *tooltip)
{
  gtk_button_set_has_frame (
      GTK_BUTTON (mw_box_add (row, mw_icon_button_new (GTK_TYPE_BUTTON, icon, action, name, tooltip))),
      FALSE);
}

static void
mw_answer_panel_init (MwAnswerPanel *self)
{
  GtkWidget *heading = mw_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand", FALSE, "css-classes",
                (const char *[]){ "panel", "answer", "padded", NULL }, NULL);
  self->title = mw_box_add (heading, mw_label_new ("", "panel-title"));
  g_object_set (self->title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                NULL);
  add_button (heading, "view-refresh-symbolic", "win.run-again", _ ("Run Again"),
              _ ("Check or run it again (F5)"));
  add_button (heading, "emblem-system-symbolic", "win.answer-options", _ ("Answer Options"),
              _ ("Say how it is run and judged"));
  self->reading = mw_box_add (self, mw_paragraph_new ("", "secondary"));

  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  mw_widget_set_name_for_reader (self->list, _ ("Lines of the answer"));
  mw_box_add (self, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                                  TRUE, "child", self->list, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                                  (const char *[]){ "card", "lines", "monospace", NULL }, NULL));
  mw_listen (factory, "setup", set_up_row, self);
  mw_listen (factory, "bind", fill_row, self);
  mw_listen (self->selection, "selection-changed", go_to_line, self);
  mw_listen (self->list, "activate", go_to_line, self);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&MW_ANSWER_PANEL (object)->idle, g_source_remove);
  G_OBJECT_CLASS (mw_answer_panel_parent_class)->dispose (object);
}

static void
mw_answer_panel_class_init (MwAnswerPanelClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

GtkWidget *
mw_answer_panel_new (MwWorkspace *workspace)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (workspace), NULL);

  MwAnswerPanel *self = g_object_new (MW_TYPE_ANSWER_PANEL, NULL);

  self->workspace = workspace;
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (mw_workspace_get_player (workspace), "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}
