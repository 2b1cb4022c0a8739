#include "mw-driver.h"

#include "app/canvas/mw-canvas.h"
#include "app/mw-application.h"

/* The path bar in the file chooser of GTK 4.8 changes its own arrows while it is laid out, and now and
 * then warns of that. Every other warning is fatal. */
static gboolean
is_about_path_bar (const char *message)
{
  const char prefix[] = "Trying to snapshot GtkButton ";

  if (!g_str_has_prefix (message, prefix))
    return FALSE;

  GtkWidget *button = GSIZE_TO_POINTER (g_ascii_strtoull (message + strlen (prefix), NULL, 16));

  return g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_parent (button)), "GtkPathBar");
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_about_path_bar (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, count, data);
}

GtkApplication *
mw_driver_start (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);

  GtkApplication *application = mw_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  return application;
}

MwWindow *
mw_driver_open (GtkApplication *application, const char *sample)
{
  MwWindow *window = mw_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (sample != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "open-sample", g_variant_new_string (sample));
  MW_TEST_AWAIT (
      gtk_widget_get_mapped (GTK_WIDGET (window))
      && (sample == NULL || mw_workspace_get_mode (mw_window_get_workspace (window)) != MW_MODE_EMPTY));
  return window;
}

MwWindow *
mw_driver_open_file (GtkApplication *application, const char *path)
{
  MwWindow *window = mw_driver_open (application, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mw_window_open (window, file);
  MW_TEST_AWAIT (mw_workspace_get_mode (mw_window_get_workspace (window)) != MW_MODE_EMPTY);
  return window;
}

void
mw_driver_close_all (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
}

static gboolean
is_put_away (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return ADW_IS_FLAP (parent) && adw_flap_get_flap (ADW_FLAP (parent)) == widget
         && !adw_flap_get_reveal_flap (ADW_FLAP (parent));
}

GPtrArray *
mw_driver_list (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();
  GQueue pending = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (&pending))
    {
      if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
        g_ptr_array_add (found, widget);
      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        if (gtk_widget_get_visible (child) && !is_put_away (child))
          g_queue_push_head (&pending, child);
    }
  return found;
}

GtkWindow *
mw_driver_find_window (const char *title)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) && g_strcmp0 (gtk_window_get_title (link->data), title) == 0)
      return link->data;
  return NULL;
}

GtkWindow *
mw_driver_await_window (const char *title)
{
  MW_TEST_AWAIT (mw_driver_find_window (title) != NULL);
  return mw_driver_find_window (title);
}

gboolean
mw_driver_shows (gpointer root, const char *text)
{
  g_autoptr (GPtrArray) labels = mw_driver_list (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (strstr (gtk_label_get_text (labels->pdata[i]), text) != NULL)
      return TRUE;
  return FALSE;
}

void
mw_driver_press (gpointer root, const char *name)
{
  g_autoptr (GPtrArray) buttons = mw_driver_list (root, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      const char *label = gtk_button_get_label (buttons->pdata[i]);
      const char *text = label != NULL ? label : gtk_widget_get_tooltip_text (buttons->pdata[i]);

      if (text != NULL && g_str_has_prefix (text, name) && gtk_widget_is_sensitive (buttons->pdata[i]))
        {
          g_signal_emit_by_name (buttons->pdata[i], "clicked");
          return;
        }
    }
  g_error ("no button “%s” can be pressed", name);
}

void
mw_driver_act (MwWindow *window, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), name));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

static gboolean
offer_key (gpointer widget, guint key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean is_taken = FALSE;

  for (guint i = 0; !is_taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, 0, &is_taken);
    }
  return is_taken;
}

void
mw_driver_type (MwWindow *window, guint key)
{
  g_autoptr (GPtrArray) canvases = mw_driver_list (window, MW_TYPE_CANVAS);

  g_assert_true (offer_key (window, key) || offer_key (canvases->pdata[0], key));
}

char *
mw_driver_read_pdf (const char *path)
{
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ "pdftotext", (char *) path, "-", NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  return text;
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

static void
name_file (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_MESSAGE_DIALOG (link->data))
      gtk_window_destroy (link->data);
  if (gtk_file_chooser_get_action (chooser) != GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_file (chooser, file, NULL);
  else
    {
      gtk_file_chooser_set_current_folder (chooser, folder, NULL);
      gtk_file_chooser_set_current_name (chooser, name);
    }
}

/* A chooser that is still reading one folder may miss the change to another, and complain of that. It
 * does not say when it is ready, so it is given time, and tried again. */
void
mw_driver_choose (const char *title, const char *path)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (mw_driver_await_window (title));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GTimer) timer = g_timer_new ();

  MW_TEST_AWAIT (g_timer_elapsed (timer, NULL) > 0.2);
  while (mw_driver_find_window (title) != NULL)
    {
      name_file (chooser, file);
      g_timer_start (timer);
      MW_TEST_AWAIT (mw_driver_find_window (title) == NULL
                     || (has_chosen (chooser, file) && g_timer_elapsed (timer, NULL) > 0.1)
                     || g_timer_elapsed (timer, NULL) > 2);
      if (mw_driver_find_window (title) != NULL && has_chosen (chooser, file))
        gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
      MW_TEST_AWAIT (mw_driver_find_window (title) == NULL || g_timer_elapsed (timer, NULL) > 2);
    }
}

char *
mw_driver_make_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_true (text == NULL || g_mkdir_with_parents (folder, 0755) == 0);
  g_assert_true (text == NULL || g_file_set_contents (path, text, -1, NULL));
  return path;
}

gboolean
mw_driver_has_hidden_files (void)
{
  g_autoptr (GDir) home = g_dir_open (g_get_home_dir (), 0, NULL);

  for (const char *name; (name = g_dir_read_name (home)) != NULL;)
    {
      g_autofree char *path = mw_driver_make_file (name, NULL);

      if (*name == '.' && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    }
  return FALSE;
}
