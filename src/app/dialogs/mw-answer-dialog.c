#include "app/dialogs/mw-answer-dialog.h"

#include "app/dialogs/mw-dialog.h"

/* Between several texts in one entry. */
#define SEPARATOR "|"
#define MIB (1 << 20)

#define AT(field) G_STRUCT_OFFSET (MwSubmission, field)

typedef enum
{
  OTHER, /* it has code of its own */
  SWITCH,
  TEXT,
  TEXTS
} Kind;

/* Each has the name of its option on the command line. */
static const struct
{
  const char *id;
  Kind kind;
  glong offset;
} controls[] = { { "shortest", SWITCH, AT (judging.shortest) },
                 { "path-only", SWITCH, AT (judging.path_only) },
                 { "omits-goal", SWITCH, AT (judging.omits_goal) },
                 { "exact", SWITCH, AT (judging.exact) },
                 { "xy", SWITCH, AT (judging.xy) },
                 { "no-path", TEXTS, AT (judging.no_path) },
                 { "ignore", TEXTS, AT (judging.ignored) },
                 { "maze-as", TEXT, AT (running.maze_name) },
                 { "input", TEXTS, AT (running.input) },
                 { "answer-file", TEXT, AT (running.answer_name) },
                 { "main", TEXT, AT (running.main) },
                 { "library", TEXTS, AT (running.limits.libraries) },
                 { "build", TEXT, AT (running.build) },
                 { "run", TEXT, AT (running.run) },
                 { "turn-cost" },
                 { "as" },
                 { "kind" },
                 { "base" },
                 { "facing" },
                 { "mark" },
                 { "timeout" },
                 { "memory" },
                 { "max-output" },
                 { "no-sandbox" } };

struct _MwAnswerDialog
{
  AdwWindow parent_instance;

  MwSubmission *submission;
  GtkWidget *judging;
  GtkWidget *turn_cost_row;
  GtkWidget *path_only_row;
};

G_DEFINE_FINAL_TYPE (MwAnswerDialog, mw_answer_dialog, ADW_TYPE_WINDOW)

static gpointer
find (MwAnswerDialog *self, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), MW_TYPE_ANSWER_DIALOG, id);
}

static void
show_field (gpointer control, Kind kind, gpointer field)
{
  if (kind == SWITCH)
    gtk_switch_set_active (control, *(gboolean *) field);
  else if (kind == TEXT && *(char **) field != NULL)
    gtk_editable_set_text (control, *(char **) field);
  else if (kind == TEXTS && *(GStrv *) field != NULL)
    {
      g_autofree char *joined = g_strjoinv (SEPARATOR, *(GStrv *) field);

      gtk_editable_set_text (control, joined);
    }
}

/* @field is all zero so far. */
static void
read_field (gpointer control, Kind kind, gpointer field)
{
  const char *text = GTK_IS_ENTRY (control) ? gtk_editable_get_text (control) : "";

  if (kind == SWITCH)
    *(gboolean *) field = gtk_switch_get_active (control);
  else if (kind == TEXT && *text != '\0')
    *(char **) field = g_strdup (text);
  else if (kind == TEXTS && *text != '\0')
    *(GStrv *) field = g_strsplit (text, SEPARATOR, -1);
}

static void
on_solver (MwAnswerDialog *self)
{
  guint solver = gtk_drop_down_get_selected (find (self, "as"));

  gtk_widget_set_visible (self->turn_cost_row,
                          solver == 0 || mw_solver_get (solver - 1) == &mw_solver_turning);
  gtk_widget_set_visible (self->path_only_row, solver > 0);
}

static void
apply (MwAnswerDialog *self)
{
  MwAnswerOptions *judging = &self->submission->judging;
  MwProgramOptions *running = &self->submission->running;
  guint solver = gtk_drop_down_get_selected (find (self, "as"));

  mw_answer_options_clear (judging);
  mw_program_options_clear (running);
  *judging = (MwAnswerOptions){ .kind = gtk_drop_down_get_selected (find (self, "kind")),
                                .base = (int) gtk_drop_down_get_selected (find (self, "base")) - 1,
                                .facing = 2 * gtk_drop_down_get_selected (find (self, "facing")),
                                .mark = g_utf8_get_char (gtk_editable_get_text (find (self, "mark"))),
                                .as = MW_RUN_OPTIONS (solver > 0 ? mw_solver_get (solver - 1) : NULL) };
  *running = (MwProgramOptions){ .limits = { mw_form_read_number (find (self, "timeout")),
                                             (guint64) mw_form_read_number (find (self, "memory")) * MIB,
                                             (guint64) mw_form_read_number (find (self, "max-output")) * MIB,
                                             !gtk_switch_get_active (find (self, "no-sandbox")) } };
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    read_field (find (self, controls[i].id), controls[i].kind,
                G_STRUCT_MEMBER_P (self->submission, controls[i].offset));
  judging->as.turning.hundredths = (guint) round (100 * mw_form_read_number (find (self, "turn-cost")));
  judging->has_turn_cost = judging->as.turning.hundredths > 0;
  judging->path_only &= solver > 0;
  g_signal_emit_by_name (self, "applied");
  gtk_window_close (GTK_WINDOW (self));
}

static void
fill_in (MwAnswerDialog *self, const MwAnswerOptions *judging, const MwLimits *limits)
{
  char mark[8] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      /* Messages name the options of the command line. */
      g_autofree char *tooltip = g_strdup_printf (_ ("On the command line: --%s"), controls[i].id);

      gtk_widget_set_tooltip_text (find (self, controls[i].id), tooltip);
      show_field (find (self, controls[i].id), controls[i].kind,
                  G_STRUCT_MEMBER_P (self->submission, controls[i].offset));
    }
  g_unichar_to_utf8 (judging->mark, mark);
  gtk_editable_set_text (find (self, "mark"), mark);
  gtk_drop_down_set_selected (
      find (self, "as"), judging->as.algorithm != NULL ? mw_solver_get_index (judging->as.algorithm) + 1 : 0);
  gtk_drop_down_set_selected (find (self, "kind"), judging->kind);
  gtk_drop_down_set_selected (find (self, "base"), judging->base + 1);
  gtk_drop_down_set_selected (find (self, "facing"), judging->facing / 2);
  mw_form_set_number (find (self, "turn-cost"), 0, MW_MAX_TURN_COST,
                      mw_answer_options_get_turning (judging).hundredths / 100.0);
  mw_form_set_number (find (self, "timeout"), 1, 86400, limits->seconds);
  mw_form_set_number (find (self, "memory"), 16, 999999, (double) limits->memory / MIB);
  mw_form_set_number (find (self, "max-output"), 1, 2047, (double) limits->output / MIB);
  gtk_switch_set_active (find (self, "no-sandbox"), !limits->is_sandboxed);
}

static void
mw_answer_dialog_init (MwAnswerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_drop_down_add (find (self, "as"), _ ("Any"));
  mw_drop_down_add_solvers (find (self, "as"));
  for (MwDirection facing = MW_NORTH; facing < MW_N_DIRECTIONS; facing += 2)
    mw_drop_down_add (find (self, "facing"), mw_direction_get_name (facing));
  mw_drop_down_add (find (self, "facing"), _ ("Into the maze"));
}

static void
mw_answer_dialog_class_init (MwAnswerDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_signal (class, "applied");
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-answer-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, judging);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, turn_cost_row);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, path_only_row);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_solver);
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].id, FALSE, 0);
}

GtkWindow *
mw_answer_dialog_new (GtkWindow *parent, MwSubmission *submission, gboolean is_for_mouse)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && submission != NULL, NULL);

  MwAnswerDialog *self = g_object_new (MW_TYPE_ANSWER_DIALOG, "transient-for", parent, NULL);

  self->submission = submission;
  fill_in (self, &submission->judging, &submission->running.limits);
  gtk_window_set_default_size (GTK_WINDOW (self), 600,
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)) - 40, 420, 680));
  gtk_widget_set_visible (self->judging, !is_for_mouse);
  return GTK_WINDOW (self);
}
