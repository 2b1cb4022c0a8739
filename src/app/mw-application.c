#include "app/mw-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/commands/mw-open-commands.h"
#include "app/mw-compatibility.h"
#include "app/mw-recent.h"
#include "app/mw-window.h"
#include "config.h"

struct _MwApplication
{
  AdwApplication parent_instance;
  guint signal_sources[2];
};

G_DEFINE_FINAL_TYPE (MwApplication, mw_application, ADW_TYPE_APPLICATION)

static void
for_each_window (GtkApplication *application, void (*act) (GtkWindow *window))
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    act (link->data);
}

/* A window with unsaved edits asks first. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  for_each_window (application, gtk_window_close);
}

/* Each window cancels its exports, and the application ends once they have removed what they began. */
static gboolean
interrupt (gpointer application)
{
  for_each_window (application, gtk_window_destroy);
  return G_SOURCE_CONTINUE;
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };
  MwApplication *self = MW_APPLICATION (application);

  G_APPLICATION_CLASS (mw_application_parent_class)->startup (application);
  mw_compatibility_set_direction ();
  mw_compatibility_mend_text ();
  g_set_application_name ("Mazewalk");
  gtk_window_set_default_icon_name (MW_APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mw_recent_fill_menu (gtk_application_get_menu_by_id (GTK_APPLICATION (self), "recent"));
  /* A write past a limit on file size is then an error like a full disk, and does not end the program. */
  signal (SIGXFSZ, SIG_IGN);
  self->signal_sources[0] = g_unix_signal_add (SIGINT, interrupt, self);
  self->signal_sources[1] = g_unix_signal_add (SIGTERM, interrupt, self);
}

static void
shut_down (GApplication *application)
{
  MwApplication *self = MW_APPLICATION (application);

  for (gsize i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_settings_sync ();
  G_APPLICATION_CLASS (mw_application_parent_class)->shutdown (application);
}

static void
activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (mw_window_new (GTK_APPLICATION (application))));
}

/* The first file's window is made last, so that it is on top. */
static void
open_files (GApplication *application, GFile **files, int count, const char *hint)
{
  for (int i = count - 1; i >= 0; i--)
    {
      MwWindow *window = mw_window_new (GTK_APPLICATION (application));

      gtk_window_present (GTK_WINDOW (window));
      mw_window_open (window, files[i]);
    }
}

static int
handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("mazewalk %s\n", MW_VERSION);
  return EXIT_SUCCESS;
}

static void
mw_application_init (MwApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

static void
mw_application_class_init (MwApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);

  application_class->startup = startup;
  application_class->shutdown = shut_down;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->handle_local_options = handle_local_options;
}

GtkApplication *
mw_application_new (void)
{
  return g_object_new (MW_TYPE_APPLICATION, "application-id", MW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
