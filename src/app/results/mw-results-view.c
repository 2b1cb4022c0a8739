#include "app/results/mw-results-view.h"

#include "app/panels/mw-info-bar.h"
#include "core/mw-text.h"
#include "model/mw-narration.h"
#include "model/results/mw-results-edits.h"

struct _MwResultsView
{
  GtkBox parent_instance;

  MwResults *results;
  char *shown_note; /* which the user may have closed */

  GtkWidget *add_mouse;
  GtkWidget *filter;
  GtkWidget *stop;
  GtkWidget *run;
  MwInfoBar *notes;
  AdwStatusPage *status;
  GtkWidget *choose_class;
  GtkWidget *first_mouse;
  GtkWidget *first_mazes;
  GtkWidget *edit_list;
  GtkWidget *content;
  GtkWidget *summary;
  GtkProgressBar *progress;
  MwResultsTable *table;
};

G_DEFINE_FINAL_TYPE (MwResultsView, mw_results_view, GTK_TYPE_BOX)

static void
show_notes (MwResultsView *self, const MwSheet *sheet)
{
  const MwSheetNote *note = sheet != NULL ? mw_sheet_get_main_note (sheet) : NULL;
  g_autofree char *text = note != NULL ? mw_sheet_note_describe (note) : NULL;
  gboolean has_more = note != NULL && sheet->notes->len > 1;

  if (g_strcmp0 (text, self->shown_note) == 0)
    return;
  if (note != NULL && note->is_question)
    mw_info_bar_show (self->notes, GTK_MESSAGE_WARNING, text, _ ("Say How to Read It…"), "win.read-mazes");
  else
    mw_info_bar_show (self->notes, note != NULL && note->is_error ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO,
                      text, has_more ? _ ("All Warnings") : NULL, "win.result-notes");
  g_free (self->shown_note);
  self->shown_note = g_steal_pointer (&text);
}

static void
set_status (MwResultsView *self, const char *title, const char *text, const GtkWidget *offer)
{
  GtkWidget *offers[] = { self->choose_class, self->first_mouse, self->first_mazes, self->edit_list };
  g_autofree char *safe = mw_text_make_safe (text, -1);
  g_autofree char *markup = g_markup_escape_text (safe, -1);

  g_object_set (self->status, "title", title, "description", markup, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    gtk_widget_set_visible (offers[i], offers[i] == offer);
}

static void
show_trouble (MwResultsView *self, const char *trouble)
{
  g_autofree char *safe = mw_text_make_safe (trouble, -1);
  g_autofree char *sentence = *safe == '/' ? g_strdup (safe) : mw_narrate_message (safe);

  set_status (self, _ ("There is no table yet"), sentence,
              mw_results_is_for_mice (self->results) || mw_results_has_lost_mazes (self->results)
                  ? self->edit_list
                  : self->choose_class);
}

static void
show_status (MwResultsView *self, const MwSheet *sheet)
{
  g_autofree char *found =
      sheet != NULL ? g_strdup_printf (ngettext ("There is %u submission. Add the mazes to run it on, or "
                                                 "generate the cases that catch mistakes.",
                                                 "There are %u submissions. Add the mazes to run them on, or "
                                                 "generate the cases that catch mistakes.",
                                                 sheet->n_programs),
                                       sheet->n_programs)
                    : NULL;

  if (mw_results_get_trouble (self->results) != NULL)
    show_trouble (self, mw_results_get_trouble (self->results));
  else if (sheet == NULL)
    set_status (self, _ ("Working…"), "", NULL);
  else if (sheet->n_programs == 0)
    set_status (self, _ ("Add a mouse"),
                _ ("Choose its main file, or drop its folder here. Add a second version to compare the two."),
                self->first_mouse);
  else
    set_status (self, _ ("Add mazes"),
                sheet->class != NULL
                    ? found
                    : _ ("Add a folder of mazes, or generate twenty that meet the contest rules."),
                self->first_mazes);
}

static void
show_progress (MwResultsView *self, const MwSheet *sheet)
{
  guint n_runs = 0;

  for (guint slot = 0; slot < sheet->keys->len; slot++)
    n_runs += sheet->keys->pdata[slot] != NULL;

  g_autofree char *text = g_strdup_printf (
      mw_results_is_busy (self->results) ? _ ("%u of %u runs") : _ ("Stopped at %u of %u runs"),
      n_runs - sheet->n_missing, n_runs);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), sheet->n_missing > 0);
  g_object_set (self->progress, "text", text, "fraction", 1 - (double) sheet->n_missing / MAX (n_runs, 1),
                NULL);
  mw_label_take (self->summary, sheet->kind->sum_up (sheet));
}

static void
on_changed (MwResultsView *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  gboolean has_table = mw_sheet_has_cell (sheet, (MwPosition){ 0 });
  gboolean is_new = has_table && !gtk_widget_get_visible (self->content);

  gtk_widget_set_visible (self->add_mouse, mw_results_is_for_mice (self->results));
  gtk_widget_set_sensitive (self->filter, has_table);
  gtk_widget_set_visible (self->stop, mw_results_is_busy (self->results));
  gtk_widget_set_visible (self->run, !mw_results_is_busy (self->results));
  gtk_widget_set_visible (self->content, has_table);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !has_table);
  show_notes (self, sheet);
  if (sheet == NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->filter), FALSE);
  if (has_table)
    show_progress (self, sheet);
  else
    show_status (self, sheet);
  if (is_new && gtk_widget_get_visible (GTK_WIDGET (self)))
    mw_results_table_focus (self->table);
}

MwResultsTable *
mw_results_view_get_table (MwResultsView *self)
{
  g_return_val_if_fail (MW_IS_RESULTS_VIEW (self), NULL);

  return self->table;
}

static void
finalize (GObject *object)
{
  g_free (MW_RESULTS_VIEW (object)->shown_note);
  G_OBJECT_CLASS (mw_results_view_parent_class)->finalize (object);
}

static void
mw_results_view_init (MwResultsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_results_view_class_init (MwResultsViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  g_type_ensure (MW_TYPE_INFO_BAR);
  g_type_ensure (MW_TYPE_RESULTS_TABLE);
  mw_class_add_property (class, MwResultsView, results, "results", MW_TYPE_RESULTS);
  mw_class_listen (class, "results", "changed", on_changed);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-results-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, add_mouse);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, filter);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, stop);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, run);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, notes);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, status);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, choose_class);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, first_mouse);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, first_mazes);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, edit_list);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, content);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, summary);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, progress);
  gtk_widget_class_bind_template_child (widget_class, MwResultsView, table);
}
