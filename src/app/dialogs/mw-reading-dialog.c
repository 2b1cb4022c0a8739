#include "app/dialogs/mw-reading-dialog.h"

#include "app/canvas/mw-original-view.h"
#include "app/canvas/mw-thumbnail.h"
#include "app/dialogs/mw-colour-popover.h"
#include "app/dialogs/mw-dialog.h"
#include "app/dialogs/mw-fault-list.h"
#include "model/mw-offer-narration.h"

#define OFFER_SIDE 140

/* With these, it still fits a screen of 640 by 480. */
#define WIDTH 620
#define LEAST_ROOM 456

/* What a desktop without shadows takes off each way. */
#define FRAME 10

struct _MwReadingDialog
{
  AdwWindow parent_instance;
  MwInterpretation *interpretation;
  guint index;

  GtkWidget *header;
  GtkWidget *page;
  GtkWidget *open;
  GtkWidget *question;
  GtkWidget *heading;
  GtkWidget *cause;
  GtkWidget *offers;
  GtkWidget *otherwise;
  GtkWidget *picture;
  GtkWidget *original;
  GtkWidget *outcome;
  GtkWidget *choices;
  GtkWidget *symbols;
  GtkWidget *lines;
  GtkWidget *reset;
  GtkWidget *preview;
  GtkWidget *fault;
  GtkWidget *facts;
};

G_DEFINE_FINAL_TYPE (MwReadingDialog, mw_reading_dialog, ADW_TYPE_WINDOW)

static gboolean
is_picture (MwReadingDialog *self)
{
  return mw_interpretation_get_original (self->interpretation) != NULL;
}

static void
finish (MwReadingDialog *self, const MwOffer *offer)
{
  g_autoptr (MwDocument) chosen = mw_interpretation_dup_chosen (self->interpretation, offer);

  g_signal_emit_by_name (self, "chosen", chosen);
  gtk_window_close (GTK_WINDOW (self));
}

static void
open_chosen (MwReadingDialog *self)
{
  finish (self, NULL);
}

static void
open_offer (MwReadingDialog *self, GObject *button)
{
  finish (self, g_object_get_data (button, "mw-offer"));
}

static void
reset (MwReadingDialog *self)
{
  mw_interpretation_reset (self->interpretation);
}

static void
add_offer (MwReadingDialog *self, MwOffer *offer)
{
  g_autofree char *text = mw_offer_narrate (offer, is_picture (self));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *button = mw_box_add (self->offers, g_object_new (GTK_TYPE_BUTTON, "child", content, NULL));

  mw_thumbnail_set_maze (
      MW_THUMBNAIL (mw_box_add (content, g_object_new (MW_TYPE_THUMBNAIL, "content-width", OFFER_SIDE,
                                                       "content-height", OFFER_SIDE, NULL))),
      &offer->corner);
  g_object_set (mw_box_add (content, mw_paragraph_new (text, NULL)), "xalign", 0.5, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  mw_widget_describe (button, text, _ ("Open the maze as it is in this picture"));
  gtk_widget_add_css_class (button, "sample");
  g_object_set_data (G_OBJECT (button), "mw-offer", offer);
  mw_listen (button, "clicked", open_offer, self);
}

static const MwDiagnostic *
find_first_error (const MwDiagnostics *diagnostics)
{
  for (guint i = 0; i < diagnostics->items->len; i++)
    if (((const MwDiagnostic *) diagnostics->items->pdata[i])->severity == MW_ERROR_IN_FILE)
      return diagnostics->items->pdata[i];
  return NULL;
}

static void
show_question (MwReadingDialog *self, const MwDocument *document)
{
  const GArray *offers = document->diagnostics->account.offers;
  const MwDiagnostic *error = find_first_error (document->diagnostics);

  gtk_widget_set_visible (self->question, offers->len > 0);
  mw_label_take (self->heading,
                 g_strdup_printf (ngettext ("Is this the maze in “%s”?",
                                            "Which of these is the maze in “%s”?", offers->len),
                                  document->name));
  mw_label_take (self->cause, error != NULL && error->line > 0 ? mw_fault_describe (error) : NULL);
  for (guint i = 0; i < offers->len; i++)
    add_offer (self, &g_array_index (offers, MwOffer, i));
  if (offers->len > 0)
    gtk_window_set_focus (GTK_WINDOW (self), gtk_widget_get_first_child (self->offers));
}

static void
show_facts (MwReadingDialog *self, const MwMazeFile *file, guint index)
{
  g_auto (GStrv) facts =
      mw_maze_file_describe (file, index, FALSE, mw_maze_file_get (file, index)->has_rooms);

  for (int i = 0; facts[i] != NULL; i += 2)
    {
      GtkWidget *name = mw_label_new (facts[i], "secondary");

      gtk_widget_set_valign (name, GTK_ALIGN_START);
      gtk_grid_attach (GTK_GRID (self->facts), name, 0, i / 2, 1, 1);
      gtk_grid_attach (GTK_GRID (self->facts), mw_paragraph_new (facts[i + 1], NULL), 1, i / 2, 1, 1);
    }
}

static void
on_tried (MwReadingDialog *self)
{
  const MwDocument *trial = mw_interpretation_get_trial (self->interpretation);
  const MwDiagnostic *error = find_first_error (trial->diagnostics);
  guint index = trial->file != NULL ? MIN (self->index, trial->file->mazes->len - 1) : 0;
  gboolean is_told = trial == mw_interpretation_get_document (self->interpretation)
                     && gtk_widget_get_visible (self->question);
  gboolean has_symbols = g_list_model_get_n_items (mw_interpretation_get_symbols (self->interpretation)) > 0;

  mw_thumbnail_set_maze (MW_THUMBNAIL (self->preview),
                         trial->file != NULL ? mw_maze_file_get (trial->file, index) : NULL);
  gtk_widget_set_visible (self->preview, trial->file != NULL && !is_picture (self));
  gtk_widget_set_visible (self->symbols, has_symbols);
  gtk_widget_set_visible (self->choices, has_symbols || gtk_widget_get_visible (self->lines)
                                             || gtk_widget_get_sensitive (self->reset));
  /* A fault that stands above the pictures is not told twice. */
  mw_label_take (self->fault, error == NULL ? NULL
                              : is_told     ? g_strdup (_ ("The maze appears here once it can be read."))
                                            : mw_fault_describe (error));
  mw_widget_empty (self->facts);
  if (trial->file != NULL)
    show_facts (self, trial->file, index);
}

static GtkWidget *
make_symbol_row (gpointer choice, gpointer interpretation)
{
  const MwOriginal *original = mw_interpretation_get_original (interpretation);
  int ink =
      original != NULL ? mw_inks_look_up (&original->inks, mw_symbol_choice_get_name (choice)) : MW_NO_INK;
  g_auto (GStrv) titles = mw_symbol_choice_list (choice);
  MwCount count = mw_symbol_choice_get_count (choice);
  g_autofree char *title = mw_symbol_describe (mw_symbol_choice_get_name (choice), original != NULL);
  g_autofree char *subtitle = g_strdup_printf (ngettext ("%llu cell", "%llu cells", count), count);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, "title-lines", 1, NULL);
  GtkWidget *meanings = gtk_drop_down_new_from_strings ((const char *const *) titles);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  g_object_bind_property (choice, "selected", meanings, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_set (meanings, "valign", GTK_ALIGN_CENTER, "width-request", 130, NULL);
  mw_widget_describe (meanings, title, _ ("What this symbol stands for"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), meanings);
  if (ink != MW_NO_INK)
    adw_action_row_add_prefix (ADW_ACTION_ROW (row), mw_swatch_new (original->inks.colours[ink]));
  return row;
}

static void
add_line_row (MwReadingDialog *self, const char *property, const char *name, const char *tooltip)
{
  GtkSpinButton *number = mw_form_add_number (self->lines, name, tooltip, 1, G_MAXINT, 1);

  g_object_bind_property (self->interpretation, property, number, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

/* The picture takes the place of the preview. */
static void
show_picture (MwReadingDialog *self)
{
  mw_original_view_set_interpretation (MW_ORIGINAL_VIEW (self->original), self->interpretation);
  gtk_widget_set_visible (self->picture, TRUE);
  gtk_label_set_text (GTK_LABEL (self->otherwise), _ ("Or adjust it"));
  gtk_widget_set_size_request (self->outcome, -1, -1);
}

/* A scrolled window would measure its wrapped text at the least width, and so be far too tall. */
static void
fit_to_page (MwReadingDialog *self, GtkWindow *parent)
{
  int header, page, width, room;

  /* The parent may not be on screen yet. */
  gtk_window_get_default_size (parent, &width, &room);
  gtk_widget_measure (self->header, GTK_ORIENTATION_VERTICAL, -1, NULL, &header, NULL, NULL);
  gtk_widget_measure (self->page, GTK_ORIENTATION_VERTICAL, WIDTH - FRAME, NULL, &page, NULL, NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), WIDTH, MIN (header + page + FRAME, MAX (room, LEAST_ROOM)));
}

static void
dispose (GObject *object)
{
  g_clear_object (&MW_READING_DIALOG (object)->interpretation);
  G_OBJECT_CLASS (mw_reading_dialog_parent_class)->dispose (object);
}

static void
mw_reading_dialog_init (MwReadingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_reading_dialog_class_init (MwReadingDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_type_ensure (MW_TYPE_THUMBNAIL);
  g_type_ensure (MW_TYPE_ORIGINAL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-reading-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, header);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, page);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, open);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, question);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, cause);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, offers);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, otherwise);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, original);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, symbols);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, lines);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, reset);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, MwReadingDialog, facts);
  gtk_widget_class_bind_template_callback (widget_class, open_chosen);
  gtk_widget_class_bind_template_callback (widget_class, reset);
}

GtkWindow *
mw_reading_dialog_new (GtkWindow *parent, MwInterpretation *interpretation, guint index)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && MW_IS_INTERPRETATION (interpretation), NULL);

  MwReadingDialog *self = g_object_new (MW_TYPE_READING_DIALOG, "transient-for", parent, NULL);
  const MwDocument *document = mw_interpretation_get_document (interpretation);

  self->interpretation = g_object_ref (interpretation);
  self->index = index;
  g_object_bind_property (interpretation, "is-readable", self->open, "sensitive", G_BINDING_SYNC_CREATE);
  g_object_bind_property (interpretation, "has-lines", self->lines, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (interpretation, "has-choices", self->reset, "sensitive", G_BINDING_SYNC_CREATE);
  gtk_list_box_bind_model (GTK_LIST_BOX (self->symbols), mw_interpretation_get_symbols (interpretation),
                           make_symbol_row, interpretation, NULL);
  add_line_row (self, "first-line", _ ("First line"), _ ("The first line of the file that holds the maze"));
  add_line_row (self, "last-line", _ ("Last line"), _ ("The last line of the file that holds the maze"));
  mw_listen (interpretation, "tried", on_tried, self);
  if (is_picture (self))
    show_picture (self);
  show_question (self, document);
  on_tried (self);

  /* A maze that was made here has no file to read. */
  if (document->location == NULL && document->text == NULL)
    {
      gtk_widget_set_visible (self->choices, FALSE);
      gtk_widget_set_visible (self->open, FALSE);
    }
  fit_to_page (self, parent);
  return GTK_WINDOW (self);
}
