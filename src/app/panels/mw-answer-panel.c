#include "app/panels/mw-answer-panel.h"

#include "answers/mw-listing.h"
#include "app/panels/mw-blank-list.h"
#include "app/panels/mw-run-list.h"
#include "model/mw-editor.h"
#include "model/mw-player.h"
#include "model/mw-review.h"
#include "model/mw-timeline.h"
#include "model/mw-workspace.h"

/* Of a line that is longer than this, the end is not shown. */
#define MOST_CHARACTERS 1500
#define MOST_ROWS 14

#define LINES_AHEAD 7

struct _MwAnswerPanel
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  MwEditor *editor;
  MwPlayer *player;
  GtkWidget *title;
  GtkWidget *reading;
  GtkWidget *reset;
  GtkWidget *log_title;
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
  const MwReview *review = mw_workspace_get_review (self->workspace);

  self->idle = 0;
  if (review == NULL)
    return G_SOURCE_REMOVE;

  guint64 fault =
      mw_player_is_at_end (self->player) ? mw_workspace_get_result (self->workspace)->faulty_line : 0;
  guint64 number = fault != 0 ? fault
                              : mw_review_get_line (review, mw_editor_get_index (self->editor),
                                                    mw_player_get_step (self->player));
  guint position = mw_listing_find (review->listing, number);

  /* On the way down, a line would come to rest at the very bottom, and its picture out of sight. */
  guint ahead =
      position >= self->shown ? MIN (mw_player_get_maze (self->player)->grid->rows, LINES_AHEAD) : 0;

  self->shown = position;
  if (position < review->listing->lines->len)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                MIN (position + ahead, review->listing->lines->len - 1));
  return G_SOURCE_REMOVE;
}

static void
on_stepped (MwAnswerPanel *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  if (review == NULL || self->is_leading)
    return;

  guint64 number =
      mw_review_get_line (review, mw_editor_get_index (self->editor), mw_player_get_step (self->player));
  self->is_following = TRUE;
  gtk_single_selection_set_selected (self->selection, number > 0 ? mw_listing_find (review->listing, number)
                                                                 : GTK_INVALID_LIST_POSITION);
  self->is_following = FALSE;
  /* The list can scroll only once it has been given its size. */
  if (self->idle == 0)
    self->idle = g_idle_add (bring_into_view, self);
}

static void
go_to_line (MwAnswerPanel *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);
  const MwListedLine *line = get_line (self, gtk_single_selection_get_selected (self->selection));

  if (self->is_following || line == NULL)
    return;
  self->is_leading = TRUE;
  mw_player_seek (self->player,
                  line->number == mw_workspace_get_result (self->workspace)->faulty_line
                      ? MW_END_OF_RUN
                      : mw_review_find_step (review, mw_editor_get_index (self->editor), line->number));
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
  gtk_widget_set_visible (self->reset, review->is_mouse);
  mw_label_set (self->log_title, !review->is_mouse                 ? NULL
                                 : review->listing->lines->len > 0 ? _ ("Its log")
                                                                   : _ ("It logged nothing"));
  mw_label_take (self->reading, g_strdup (mw_workspace_get_result (self->workspace)->reading));
  on_stepped (self);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&MW_ANSWER_PANEL (object)->idle, g_source_remove);
  G_OBJECT_CLASS (mw_answer_panel_parent_class)->dispose (object);
}

static void
mw_answer_panel_init (MwAnswerPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_answer_panel_class_init (MwAnswerPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  mw_class_add_property (class, MwAnswerPanel, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_add_property (class, MwAnswerPanel, editor, "editor", MW_TYPE_EDITOR);
  mw_class_add_property (class, MwAnswerPanel, player, "player", MW_TYPE_PLAYER);
  mw_class_listen (class, "workspace", "changed", on_changed);
  mw_class_listen (class, "player", "stepped", on_stepped);
  g_type_ensure (MW_TYPE_RUN_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-answer-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, reading);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, reset);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, log_title);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, go_to_line);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, fill_row);
}
