#include "app/results/mw-list-dialog.h"

#include "core/mw-text.h"
#include "model/results/mw-results-edits.h"

struct _MwListDialog
{
  AdwWindow parent_instance;

  MwResults *results; /* NULL until the controls have been set */
  GtkWidget *mice_group;
  GtkListBox *mice;
  GtkListBox *mazes;
  AdwComboRow *rule;
};

G_DEFINE_FINAL_TYPE (MwListDialog, mw_list_dialog, ADW_TYPE_WINDOW)

static void
remove_row (GtkWidget *row)
{
  MwListDialog *self = MW_LIST_DIALOG (gtk_widget_get_root (row));
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (row));

  mw_results_remove_path (self->results, list == self->mice ? "mice" : "mazes",
                          g_object_get_data (G_OBJECT (row), "mw-path"));
  gtk_list_box_remove (list, row);
}

/* A mouse that is added again goes to the front. */
static void
raise_row (GtkWidget *row)
{
  MwListDialog *self = MW_LIST_DIALOG (gtk_widget_get_root (row));
  g_autoptr (GtkWidget) held = g_object_ref (row);

  mw_results_add_paths (self->results, "mice",
                        (const char *[]){ g_object_get_data (G_OBJECT (row), "mw-path"), NULL });
  gtk_list_box_remove (self->mice, held);
  gtk_list_box_prepend (self->mice, held);
}

static void
add_button (GtkWidget *row, const char *icon, const char *name, const char *tip, void (*act) (GtkWidget *row))
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  mw_widget_describe (button, name, tip);
  mw_listen (button, "clicked", act, row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

/* The texts of a row are markup. */
static char *
escape (const char *text)
{
  g_autofree char *safe = mw_text_make_safe (text, -1);

  return g_markup_escape_text (safe, -1);
}

static void
add_row (GtkListBox *list, const char *path, gboolean has_order)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (whole);
  g_autofree char *folder = g_path_get_dirname (whole);
  g_autofree char *title = escape (name);
  g_autofree char *subtitle =
      escape (g_file_test (path, G_FILE_TEST_EXISTS) ? folder : _ ("It is no longer there."));
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "subtitle-lines", 3, NULL);

  g_object_set_data_full (G_OBJECT (row), "mw-path", g_strdup (path), g_free);
  if (has_order)
    add_button (row, "go-top-symbolic", _ ("Put First"), _ ("Put it first, to be compared with the second"),
                raise_row);
  add_button (row, "list-remove-symbolic", _ ("Remove"), _ ("Take it off the list"), remove_row);
  gtk_list_box_append (list, row);
}

static void
fill_list (GtkListBox *list, MwResults *results, const char *key)
{
  g_auto (GStrv) paths = mw_results_list_paths (results, key);
  GtkWidget *none = mw_label_new (_ ("There are none."), "padded");

  gtk_list_box_set_placeholder (list, none);
  for (char **path = paths; *path != NULL; path++)
    add_row (list, *path, g_str_equal (key, "mice") && paths[1] != NULL);
}

static void
on_rule (MwListDialog *self)
{
  guint choice = adw_combo_row_get_selected (self->rule);

  if (self->results != NULL && choice != GTK_INVALID_LIST_POSITION)
    mw_results_set_option (self->results, "rule", choice > 0 ? mw_rule_get_id (choice - 1) : NULL,
                           MW_FOR_ALL);
}

GtkWindow *
mw_list_dialog_new (GtkWindow *parent, MwResults *results)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && MW_IS_RESULTS (results), NULL);

  MwListDialog *self = g_object_new (MW_TYPE_LIST_DIALOG, "transient-for", parent, NULL);
  const MwSheet *sheet = mw_results_get_sheet (results);
  g_autoptr (GtkStringList) rules = gtk_string_list_new ((const char *[]){ _ ("As each file has it"), NULL });

  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    gtk_string_list_append (rules, mw_rule_get_title (rule));
  adw_combo_row_set_model (self->rule, G_LIST_MODEL (rules));
  adw_combo_row_set_selected (
      self->rule, sheet != NULL && sheet->options->read.has_rule ? sheet->options->read.rule + 1 : 0);
  gtk_widget_set_visible (self->mice_group, mw_results_is_for_mice (results));
  fill_list (self->mice, results, "mice");
  fill_list (self->mazes, results, "mazes");
  g_object_set (self, "results", results, NULL);
  return GTK_WINDOW (self);
}

static void
mw_list_dialog_init (MwListDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_list_dialog_class_init (MwListDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwListDialog, results, "results", MW_TYPE_RESULTS);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-list-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwListDialog, mice_group);
  gtk_widget_class_bind_template_child (widget_class, MwListDialog, mice);
  gtk_widget_class_bind_template_child (widget_class, MwListDialog, mazes);
  gtk_widget_class_bind_template_child (widget_class, MwListDialog, rule);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
}
