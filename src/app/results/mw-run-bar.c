#include "app/results/mw-run-bar.h"

#include "model/mw-workspace.h"
#include "model/results/mw-class-sheet.h"
#include "model/results/mw-results-edits.h"

/* The items of the drop-down. */
enum
{
  AS_FOUND,
  SET_VALID,
  SET_WRONG
};

struct _MwRunBar
{
  GtkBox parent_instance;

  MwResults *results;
  MwWorkspace *workspace;
  gboolean is_showing; /* the controls are being set, and the user has changed nothing */
  gboolean is_saying;  /* the other way round */
  char *outdated;      /* the comment as the user found it, or last gave it to all mazes */
  MwPosition shown;

  GtkWidget *run;
  GtkWidget *title;
  GtkWidget *marking;
  GtkDropDown *verdict;
  GtkEditable *comment;
  GtkWidget *for_all;
  GtkWidget *lapse;
};

G_DEFINE_FINAL_TYPE (MwRunBar, mw_run_bar, GTK_TYPE_BOX)

static void
say (MwRunBar *self, gboolean is_for_all_mazes)
{
  guint choice = gtk_drop_down_get_selected (self->verdict);
  g_autofree char *comment = g_strdup (gtk_editable_get_text (self->comment));

  self->is_saying = TRUE;
  mw_results_say (self->results,
                  &(MwSetVerdict){ choice != AS_FOUND,
                                   choice == SET_VALID ? MW_VERDICT_VALID : MW_VERDICT_WRONG,
                                   *comment != '\0' ? comment : NULL },
                  is_for_all_mazes, self->outdated);
  self->is_saying = FALSE;
}

static void
on_said (MwRunBar *self)
{
  if (!self->is_showing)
    say (self, FALSE);
}

static void
note_comment (MwRunBar *self)
{
  g_free (self->outdated);
  self->outdated = g_strdup (gtk_editable_get_text (self->comment));
}

static void
say_for_all (MwRunBar *self)
{
  say (self, TRUE);
  note_comment (self);
}

/* A comment that has lapsed is still shown, to be kept or written over. */
static void
show_said (MwRunBar *self, const MwSetVerdict *said)
{
  const char *comment = said != NULL && said->comment != NULL ? said->comment : "";
  gboolean has_lapsed = said != NULL && said->has_lapsed;

  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->verdict, !mw_set_verdict_holds (said)        ? AS_FOUND
                                             : said->verdict == MW_VERDICT_VALID ? SET_VALID
                                                                                 : SET_WRONG);
  if (!self->is_saying && !g_str_equal (comment, gtk_editable_get_text (self->comment)))
    gtk_editable_set_text (self->comment, comment);
  self->is_showing = FALSE;
  mw_widget_set_class (GTK_WIDGET (self->comment), "warning", has_lapsed);
  gtk_widget_set_visible (self->lapse, has_lapsed);
}

static void
on_changed (MwRunBar *self)
{
  const MwReview *review = self->workspace != NULL ? mw_workspace_get_review (self->workspace) : NULL;
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  MwPosition at = mw_results_get_cursor (self->results);
  gboolean has_run = review != NULL && review->is_from_table && mw_sheet_has_cell (sheet, at);
  const MwColumn *column = has_run && sheet->class != NULL ? mw_class_sheet_find_column (sheet, at) : NULL;

  gtk_widget_set_visible (self->run, has_run);
  gtk_widget_set_visible (self->marking, column != NULL);
  gtk_widget_set_visible (self->lapse, FALSE);
  if (!has_run)
    {
      g_clear_pointer (&self->outdated, g_free);
      return;
    }

  g_autofree char *name = mw_sheet_name_run (sheet, at);
  gboolean is_waiting =
      mw_results_is_reading (self->results) || !mw_sheet_has_run (sheet, sheet->kind->find_run (sheet, at));
  mw_label_take (self->title, g_strjoin (" · ", name, is_waiting ? _ ("Working…") : NULL, NULL));
  if (column == NULL)
    return;
  gtk_widget_set_visible (self->for_all, mw_class_get (sheet->class, at.row)->task->columns->len > 1);
  show_said (self, mw_student_get_said (mw_class_get (sheet->class, at.row), column));
  if (self->outdated == NULL || at.row != self->shown.row || at.column != self->shown.column)
    note_comment (self);
  self->shown = at;
}

static void
finalize (GObject *object)
{
  g_free (MW_RUN_BAR (object)->outdated);
  G_OBJECT_CLASS (mw_run_bar_parent_class)->finalize (object);
}

static void
mw_run_bar_init (MwRunBar *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_drop_down_add (self->verdict, _ ("Verdict as found"));
  mw_drop_down_add (self->verdict, _ ("Set to valid"));
  mw_drop_down_add (self->verdict, _ ("Set to wrong"));
  mw_widget_describe (GTK_WIDGET (self->verdict), _ ("Verdict"),
                      _ ("A verdict that you set holds until the submission changes"));
  self->is_showing = FALSE;
}

static void
mw_run_bar_class_init (MwRunBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_property (class, MwRunBar, results, "results", MW_TYPE_RESULTS);
  mw_class_add_property (class, MwRunBar, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_listen (class, "results", "changed", on_changed);
  mw_class_listen (class, "workspace", "changed", on_changed);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-run-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, run);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, title);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, marking);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, comment);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, for_all);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, lapse);
  gtk_widget_class_bind_template_callback (widget_class, on_said);
  gtk_widget_class_bind_template_callback (widget_class, say_for_all);
}
