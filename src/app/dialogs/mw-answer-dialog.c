#include "app/dialogs/mw-answer-dialog.h"

#include "app/dialogs/mw-dialog.h"
#include "app/mw-compatibility.h"
#include "programs/mw-language.h"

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
  const char *when_on; /* the value that a switch stands for, unless that is "true" */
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
                 { "until", SWITCH, AT (mouse.stops_at_goal), "goal" },
                 { "goal", SWITCH, AT (mouse.goal_is_centre), "centre" },
                 { "reset-on-crash", SWITCH, AT (mouse.resets_on_crash) },
                 { "max-moves" },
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

  MwTyped *before;
  MwTyped *typed; /* this and the next are set when it is applied */
  MwOptions options;

  GtkWidget *scope;
  GtkWidget *problem;
  GtkCheckButton *for_one;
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
show_field (gpointer control, Kind kind, gconstpointer field)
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

/* The id of what a drop-down shows, or NULL for its default. */
static const char *
read_choice (const char *option, guint selected)
{
  if (g_str_equal (option, "facing"))
    return 2 * selected < MW_N_DIRECTIONS ? mw_direction_get_id (2 * selected) : NULL;
  if (selected == 0)
    return NULL;
  if (g_str_equal (option, "as"))
    return mw_solver_get (selected - 1)->id;
  return g_str_equal (option, "kind") ? mw_kind_get_id (selected) : selected == 1 ? "0" : "1";
}

/* What would be typed on the command line. An empty text or a 0 means that nothing would. */
static GStrv
read_control (MwAnswerDialog *self, gsize index)
{
  gpointer control = find (self, controls[index].id);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = NULL;

  if (GTK_IS_SWITCH (control) && gtk_switch_get_active (control))
    text = controls[index].when_on != NULL ? controls[index].when_on : "true";
  else if (GTK_IS_DROP_DOWN (control))
    text = read_choice (controls[index].id, gtk_drop_down_get_selected (control));
  else if (GTK_IS_SPIN_BUTTON (control) && mw_form_read_number (control) > 0)
    text = g_ascii_formatd (number, sizeof number, "%.10g", mw_form_read_number (control));
  else if (GTK_IS_ENTRY (control))
    text = gtk_editable_get_text (control);
  return g_strsplit (text != NULL ? text : "", SEPARATOR, controls[index].kind == TEXTS ? -1 : 1);
}

static MwTyped *
read_controls (MwAnswerDialog *self)
{
  MwTakes takes = MW_GRADE_TAKES;
  MwTyped *typed = mw_typed_new (takes | MW_MOUSE_TAKES);

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      g_auto (GStrv) values = read_control (self, i);

      mw_typed_set (typed, controls[i].id, (const char *const *) values);
    }
  /* A row that is hidden does not count. */
  if (!gtk_widget_get_visible (self->path_only_row))
    mw_typed_set (typed, "path-only", NULL);
  if (!gtk_widget_get_visible (self->turn_cost_row))
    mw_typed_set (typed, "turn-cost", NULL);
  return typed;
}

static void
add_library (gpointer dialog, GFile *folder, const char *choice)
{
  GtkEditable *entry = find (dialog, "library");
  const char *before = gtk_editable_get_text (entry);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autofree char *text = g_strconcat (before, *before != '\0' ? SEPARATOR : "", name, NULL);

  gtk_editable_set_text (entry, text);
}

static void
choose_library (MwAnswerDialog *self)
{
  mw_compatibility_choose_file (
      GTK_WINDOW (self), &(MwChooser){ _ ("Choose a Library"), .chosen = add_library, .wants_folder = TRUE });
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
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->typed, mw_typed_free);
  mw_options_clear (&self->options);
  self->typed = read_controls (self);
  if (!mw_options_read (&self->options, self->typed, &error))
    {
      mw_dialog_complain (self, _ ("Cannot Use These Options"), error->message);
      return;
    }
  g_signal_emit_by_name (self, "applied");
  gtk_window_close (GTK_WINDOW (self));
}

static void
fill_in (MwAnswerDialog *self, const MwSubmission *submission)
{
  const MwAnswerOptions *judging = &submission->judging;
  const MwLimits *limits = &submission->running.limits;
  char mark[8] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      /* Messages name the options of the command line. */
      g_autofree char *tooltip = g_strdup_printf (_ ("On the command line: --%s"), controls[i].id);

      gtk_widget_set_tooltip_text (find (self, controls[i].id), tooltip);
      show_field (find (self, controls[i].id), controls[i].kind,
                  G_STRUCT_MEMBER_P (submission, controls[i].offset));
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
  mw_form_set_number (find (self, "max-moves"), 0, 999999999, (double) submission->mouse.max_moves);
  mw_form_set_number (find (self, "timeout"), 1, 86400, limits->seconds);
  mw_form_set_number (find (self, "memory"), 16, 999999, (double) limits->memory / MIB);
  mw_form_set_number (find (self, "max-output"), 1, 2047, (double) limits->output / MIB);
  gtk_switch_set_active (find (self, "no-sandbox"), !limits->is_sandboxed);
}

static void
finalize (GObject *object)
{
  MwAnswerDialog *self = MW_ANSWER_DIALOG (object);

  g_clear_pointer (&self->before, mw_typed_free);
  g_clear_pointer (&self->typed, mw_typed_free);
  mw_options_clear (&self->options);
  G_OBJECT_CLASS (mw_answer_dialog_parent_class)->finalize (object);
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

  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_signal (class, "applied");
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-answer-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, judging);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, turn_cost_row);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, path_only_row);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, scope);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, MwAnswerDialog, for_one);
  gtk_widget_class_bind_template_callback (widget_class, choose_library);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_solver);
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].id, FALSE, 0);
}

GtkWindow *
mw_answer_dialog_new (GtkWindow *parent, const MwSubmission *submission, gboolean is_for_mouse)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && submission != NULL, NULL);

  MwAnswerDialog *self = g_object_new (MW_TYPE_ANSWER_DIALOG, "transient-for", parent, NULL);

  fill_in (self, submission);
  self->before = read_controls (self);
  gtk_window_set_default_size (GTK_WINDOW (self), 600,
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)) - 40, 420, 680));
  gtk_widget_set_visible (self->judging, !is_for_mouse);
  return GTK_WINDOW (self);
}

/* The page scrolls to a control that takes the focus, but only once it has been laid out. */
static gboolean
focus_when_placed (GtkWidget *control, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width (control) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (control);
  return G_SOURCE_REMOVE;
}

/* A message names its remedy first, as in "give its folder with --library". */
static void
focus_remedy (MwAnswerDialog *self, const char *problem)
{
  g_autofree char *option = mw_language_extract ("--([a-z-]+)", problem);

  for (gsize i = 0; option != NULL && i < G_N_ELEMENTS (controls); i++)
    if (g_str_equal (controls[i].id, option))
      gtk_widget_add_tick_callback (find (self, option), focus_when_placed, NULL, NULL);
}

void
mw_answer_dialog_ask_scope (MwAnswerDialog *self, const char *name, const char *problem)
{
  g_return_if_fail (MW_IS_ANSWER_DIALOG (self) && name != NULL);

  g_autofree char *label = g_strdup_printf (_ ("Only for %s"), name);

  gtk_widget_set_visible (self->scope, TRUE);
  gtk_check_button_set_label (self->for_one, label);
  gtk_check_button_set_active (self->for_one, TRUE);
  mw_label_set (self->problem, problem);
  if (problem != NULL)
    focus_remedy (self, problem);
}

const MwOptions *
mw_answer_dialog_get_options (MwAnswerDialog *self)
{
  g_return_val_if_fail (self->typed != NULL, NULL);

  return &self->options;
}

const MwTyped *
mw_answer_dialog_get_typed (MwAnswerDialog *self)
{
  g_return_val_if_fail (self->typed != NULL, NULL);

  return self->typed;
}

GStrv
mw_answer_dialog_list_changes (MwAnswerDialog *self)
{
  g_return_val_if_fail (self->typed != NULL, NULL);

  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      g_auto (GStrv) before = mw_typed_dup_values (self->before, controls[i].id);
      g_auto (GStrv) now = mw_typed_dup_values (self->typed, controls[i].id);

      if (!g_strv_equal ((const char *const *) before, (const char *const *) now))
        g_strv_builder_add (names, controls[i].id);
    }
  return g_strv_builder_end (names);
}

gboolean
mw_answer_dialog_is_for_all (MwAnswerDialog *self)
{
  g_return_val_if_fail (MW_IS_ANSWER_DIALOG (self), FALSE);

  return !gtk_check_button_get_active (self->for_one);
}
