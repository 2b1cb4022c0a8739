#include "app/dialogs/mw-answer-dialog.h"

#include "app/dialogs/mw-dialog.h"

/* Between several texts in one entry. */
#define SEPARATOR "|"

/* Messages name the options of the command line, so each row says which it is, and is found by that name. */
typedef struct
{
  GtkWidget *whole;
  GtkWidget *rows;
} Form;

static gpointer
name_control (const Form *form, const char *option, gpointer control)
{
  GtkWidget *row = gtk_widget_get_ancestor (control, ADW_TYPE_ACTION_ROW);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), option);
  g_object_set_data (G_OBJECT (form->whole), option, control);
  return control;
}

static gpointer
find (GtkWidget *whole, const char *option)
{
  return g_object_get_data (G_OBJECT (whole), option);
}

static void
add_group (Form *form, GtkWidget *box, const char *title)
{
  mw_box_add (box, mw_label_new (title, "heading"));
  form->rows = mw_box_add (box, mw_form_new ());
}

static void
add_switch (const Form *form, const char *option, const char *name, gboolean is_on)
{
  gtk_switch_set_active (name_control (form, option, mw_form_add_switch (form->rows, name, name)), is_on);
}

static void
add_number (const Form *form, const char *option, const char *name, double least, double most, double value)
{
  name_control (form, option, mw_form_add_number (form->rows, name, name, least, most, value));
}

static void
add_text (const Form *form, const char *option, const char *name, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "width-chars", 12,
                                   "activates-default", TRUE, NULL);

  name_control (form, option, mw_form_add_control (form->rows, name, name, entry));
}

static void
add_texts (const Form *form, const char *option, const char *name, GStrv texts)
{
  g_autofree char *joined = texts != NULL ? g_strjoinv (SEPARATOR, texts) : NULL;

  add_text (form, option, name, joined);
  gtk_widget_set_tooltip_text (find (form->whole, option), _ ("Put | between several"));
}

static void
add_choice (const Form *form, const char *option, const char *name, const char *const *choices, guint chosen)
{
  gtk_drop_down_set_selected (
      name_control (form, option,
                    mw_form_add_control (form->rows, name, name, gtk_drop_down_new_from_strings (choices))),
      chosen);
}

static void
add_judging (Form *form, GtkWidget *box, const MwAnswerOptions *options)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  char mark[8] = { 0 };

  g_strv_builder_add (builder, _ ("Any"));
  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    g_strv_builder_add (builder, _ (mw_solver_get (i)->title));

  g_auto (GStrv) solvers = g_strv_builder_end (builder);
  add_group (form, box, _ ("What is demanded"));
  add_switch (form, "--shortest", _ ("Least cost"), options->shortest);
  add_choice (form, "--as", _ ("Solver"), (const char *const *) solvers,
              options->as.algorithm != NULL ? mw_solver_get_index (options->as.algorithm) + 1 : 0);
  add_switch (form, "--path-only", _ ("Its path is enough"), options->path_only);
  add_switch (form, "--omits-goal", _ ("The goal may be left out"), options->omits_goal);
  add_switch (form, "--exact", _ ("The strict format"), options->exact);

  g_unichar_to_utf8 (options->mark, mark);
  add_group (form, box, _ ("How it is read"));
  add_choice (form, "--kind", _ ("Kind"),
              (const char *[]){ _ ("Any"), _ ("Frames"), _ ("Picture"), _ ("Cells"), _ ("Compass"),
                                _ ("Turns"), NULL },
              options->kind);
  add_choice (form, "--base", _ ("Counted from"), (const char *[]){ _ ("Any"), "0", "1", NULL },
              options->base + 1);
  add_switch (form, "--xy", _ ("Column first"), options->xy);
  add_choice (form, "--facing", _ ("First heading"),
              (const char *[]){ mw_direction_get_name (MW_NORTH), mw_direction_get_name (MW_EAST),
                                mw_direction_get_name (MW_SOUTH), mw_direction_get_name (MW_WEST),
                                _ ("Into the maze"), NULL },
              options->facing / 2);
  add_text (form, "--mark", _ ("Mark of the path"), mark);
  gtk_entry_set_max_length (find (form->whole, "--mark"), 1);
  add_texts (form, "--no-path", _ ("Words for no path"), options->no_path);
  add_texts (form, "--ignore", _ ("Pass over lines with"), options->ignored);
}

static void
add_running (Form *form, GtkWidget *box, const MwProgramOptions *options)
{
  add_group (form, box, _ ("How a program is run"));
  add_text (form, "--maze-as", _ ("Name of the maze"), options->maze_name);
  add_texts (form, "--input", _ ("Lines to type"), options->input);
  add_text (form, "--answer-file", _ ("File that it writes"), options->answer_name);
  add_text (form, "--main", _ ("Main file"), options->main);
  add_texts (form, "--library", _ ("Folders of libraries"), options->limits.libraries);
  add_text (form, "--build", _ ("Command to build"), options->build);
  add_text (form, "--run", _ ("Command to run"), options->run);
  add_number (form, "--timeout", _ ("Seconds"), 1, 86400, options->limits.seconds);
  add_number (form, "--memory", _ ("MiB of memory"), 16, 999999, (double) (options->limits.memory >> 20));
  add_number (form, "--max-output", _ ("MiB of output"), 1, 2047, (double) (options->limits.output >> 20));
  add_switch (form, "--no-sandbox", _ ("Let it reach my files"), !options->limits.is_sandboxed);
}

GtkWidget *
mw_answer_form_new (const MwSubmission *submission)
{
  g_return_val_if_fail (submission != NULL, NULL);

  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                 "margin-start", 3, "margin-end", 3, "margin-bottom", 3, NULL);
  Form form = { mw_scroller_new (box, _ ("Options")) };

  g_object_set (form.whole, "propagate-natural-height", TRUE, "min-content-height", 220, "max-content-height",
                420, "width-request", 380, NULL);
  add_judging (&form, box, &submission->judging);
  add_running (&form, box, &submission->running);
  return form.whole;
}

/* NULL if it is empty. */
static char *
read_text (GtkWidget *form, const char *option)
{
  const char *text = gtk_editable_get_text (find (form, option));

  return *text != '\0' ? g_strdup (text) : NULL;
}

static GStrv
read_texts (GtkWidget *form, const char *option)
{
  g_autofree char *text = read_text (form, option);

  return text != NULL ? g_strsplit (text, SEPARATOR, -1) : NULL;
}

static guint
read_choice (GtkWidget *form, const char *option)
{
  return gtk_drop_down_get_selected (find (form, option));
}

static gboolean
read_switch (GtkWidget *form, const char *option)
{
  return gtk_switch_get_active (find (form, option));
}

void
mw_answer_form_read (GtkWidget *form, MwSubmission *submission)
{
  g_return_if_fail (GTK_IS_WIDGET (form) && submission != NULL);

  guint solver = read_choice (form, "--as");
  MwLimits limits = { mw_form_read_number (find (form, "--timeout")),
                      (guint64) mw_form_read_number (find (form, "--memory")) << 20,
                      (guint64) mw_form_read_number (find (form, "--max-output")) << 20,
                      !read_switch (form, "--no-sandbox"), .libraries = read_texts (form, "--library") };

  mw_answer_options_clear (&submission->judging);
  mw_program_options_clear (&submission->running);
  submission->judging =
      (MwAnswerOptions){ .kind = read_choice (form, "--kind"),
                         .base = (int) read_choice (form, "--base") - 1,
                         .xy = read_switch (form, "--xy"),
                         .facing = 2 * read_choice (form, "--facing"),
                         .mark = g_utf8_get_char (gtk_editable_get_text (find (form, "--mark"))),
                         .no_path = read_texts (form, "--no-path"),
                         .ignored = read_texts (form, "--ignore"),
                         .omits_goal = read_switch (form, "--omits-goal"),
                         .exact = read_switch (form, "--exact"),
                         .shortest = read_switch (form, "--shortest"),
                         .as = MW_RUN_OPTIONS (solver > 0 ? mw_solver_get (solver - 1) : NULL),
                         .path_only = read_switch (form, "--path-only") };
  submission->running = (MwProgramOptions){ limits,
                                            read_text (form, "--build"),
                                            read_text (form, "--run"),
                                            read_text (form, "--maze-as"),
                                            read_texts (form, "--input"),
                                            read_text (form, "--answer-file"),
                                            read_text (form, "--main") };
}
