#include "app/mw-compatibility.h"

#include <glib/gi18n.h>

#include "app/mw-widgets.h"

#define CHOICE "choice"

static GStrv
list_paths (GListModel *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      g_strv_builder_add_many (paths, g_file_peek_path (file), NULL);
    }
  return g_strv_builder_end (paths);
}

static void
on_response (GtkNativeDialog *dialog, int response, const MwChooser *chooser)
{
  GtkFileChooser *files = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GListModel) all = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (files) : NULL;
  g_autoptr (GFile) file = all != NULL ? g_list_model_get_item (all, 0) : NULL;
  g_autoptr (GtkNativeDialog) held = g_object_ref (dialog);

  if (file != NULL && chooser->chosen_paths != NULL)
    {
      g_auto (GStrv) paths = list_paths (all);

      if (*paths != NULL)
        chooser->chosen_paths (gtk_native_dialog_get_transient_for (held), (const char *const *) paths);
    }
  else if (file != NULL)
    chooser->chosen (gtk_native_dialog_get_transient_for (held), file,
                     chooser->choice != NULL ? gtk_file_chooser_get_choice (files, CHOICE) : NULL);
}

static void
free_chooser (gpointer chooser, GClosure *closure)
{
  g_free (chooser);
}

static gboolean
free_dialog (gpointer dialog)
{
  gtk_native_dialog_destroy (dialog);
  g_object_unref (dialog);
  return G_SOURCE_REMOVE;
}

/* On X11, GTK 4.8 may still have an idle to run for a chooser that it has just hidden, and would use the
 * freed window in it. At the lowest priority, no such idle is waiting. */
static void
drop_dialog (gpointer dialog)
{
  gtk_native_dialog_hide (dialog);
  g_idle_add_full (G_PRIORITY_LOW, free_dialog, dialog, NULL);
}

void
mw_compatibility_choose_file (GtkWindow *parent, const MwChooser *chooser)
{
  g_return_if_fail (chooser != NULL);

  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (chooser->title, parent,
                                   chooser->wants_folder   ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                   : chooser->name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                           : GTK_FILE_CHOOSER_ACTION_OPEN,
                                   NULL, NULL);
  GtkFileChooser *files = GTK_FILE_CHOOSER (dialog);
  const MwChoice *choice = chooser->choice;

  /* GTK does not keep a native dialog alive, so its parent does, until the next one. */
  g_object_set_data_full (G_OBJECT (parent), "mw-chooser", dialog, drop_dialog);
  gtk_file_chooser_set_select_multiple (files, chooser->chosen_paths != NULL && !chooser->wants_folder);
  if (chooser->folder != NULL)
    gtk_file_chooser_set_current_folder (files, chooser->folder, NULL);
  if (chooser->name != NULL)
    gtk_file_chooser_set_current_name (files, chooser->name);
  if (choice != NULL)
    {
      gtk_file_chooser_add_choice (files, CHOICE, choice->label, choice->ids, choice->labels);
      /* A choice brings the list of filters into view, which would be empty. */
      g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
      gtk_file_filter_set_name (all, _ ("All files"));
      gtk_file_filter_add_pattern (all, "*");
      gtk_file_chooser_add_filter (files, all);
    }
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), g_memdup2 (chooser, sizeof *chooser),
                         free_chooser, 0);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_native_dialog_hide), dialog,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

/* GTK 4.8 has no call for this, but the list inside the view has an action. */
void
mw_compatibility_scroll_to_row (GtkColumnView *view, guint place)
{
  g_return_if_fail (GTK_IS_COLUMN_VIEW (view));

  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (view)), "list.scroll-to-item", "u",
                              place);
}

/* GTK cuts a long heading off, and has no call to change that. Its label lies in a box, in a button. */
void
mw_compatibility_shorten_headings (GtkColumnView *view)
{
  g_return_if_fail (GTK_IS_COLUMN_VIEW (view));

  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (view));

  for (GtkWidget *button = gtk_widget_get_first_child (header); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      GtkWidget *label = button;

      while (label != NULL && !GTK_IS_LABEL (label))
        label = gtk_widget_get_first_child (label);
      if (label == NULL)
        continue;
      gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
      gtk_widget_set_tooltip_text (button, gtk_label_get_text (GTK_LABEL (label)));
    }
}

/* GTK 4.8 asks this through g_dgettext(), which gives no answer in a language that Mazewalk lacks. */
void
mw_compatibility_set_direction (void)
{
  const char *question = "default:LTR";

  if (g_str_equal (dgettext ("gtk40", question), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

/* Unless lines are measured in whole pixels, GTK 4.8 clips the top row of some sizes of type. */
void
mw_compatibility_mend_text (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, NULL);
}

GdkRGBA
mw_compatibility_get_colour (GtkWidget *widget)
{
  g_return_val_if_fail (widget != NULL, (GdkRGBA){ 0 });

  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  return colour;
}

void
mw_compatibility_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (widget != NULL);

#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* GTK 4.8 may lay a window out before it has passed a new style on, and then mixes old sizes with new. So
 * every widget is told to forget the size that it had. */
void
mw_compatibility_set_size_class (GtkWidget *widget, const char *style, gboolean is_set)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GQueue waiting = G_QUEUE_INIT;

  if (gtk_widget_has_css_class (widget, style) == is_set)
    return;
  mw_widget_set_class (widget, style, is_set);
  for (; widget != NULL; widget = g_queue_pop_head (&waiting))
    {
      gtk_widget_queue_resize (widget);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (&waiting, child);
    }
}
