/* The Help menu. */
#include "app/commands/mw-command.h"
#include "app/mw-shortcuts.h"
#include "config.h"
#include "model/mw-narration.h"

static void
show_page (MwWindow *self, const char *title, GtkWidget *page)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MW_RESOURCES "/ui/mw-help-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "page")), page);
  g_object_set (window, "transient-for", self, "title", title, "default-height",
                CLAMP (gtk_widget_get_height (GTK_WIDGET (self)) - 40, 360, 680), NULL);
  gtk_window_present (window);
}

static void
show_shortcuts (MwWindow *self)
{
  show_page (
      self, _ ("Keyboard Shortcuts"),
      mw_shortcuts_make_page (gtk_popover_menu_bar_get_menu_model (GTK_POPOVER_MENU_BAR (self->menu_bar))));
}

static void
show_formats (MwWindow *self)
{
  GtkWidget *page = adw_preferences_page_new ();

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page),
                            g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description",
                                          _ ("The format is told from what a file holds, never from its "
                                             "name. Rows and columns count from 0."),
                                          NULL));
  for (guint i = 0; mw_format_get (i) != NULL; i++)
    {
      const MwFormat *format = mw_format_get (i);
      g_autofree char *heading = mw_narrate_heading (_ (format->title));
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
      AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, NULL);

      mw_box_add (box, mw_paragraph_new (_ (format->guide), NULL));
      if (format->example != NULL)
        mw_box_add (box, mw_excerpt_new (format->example));
      adw_preferences_group_add (group, box);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }
  show_page (self, _ ("Maze Formats"), page);
}

static void
show_about (MwWindow *self)
{
  adw_show_about_window (GTK_WINDOW (self), "application-name", "Mazewalk", "application-icon",
                         MW_APPLICATION_ID, "version", MW_VERSION, "comments",
                         _ ("Watch mazes being solved, step by step"), "translator-credits",
                         _ ("translator-credits"), "destroy-with-parent", TRUE, NULL);
}

const MwWindowCommand mw_window_help_commands[] = {
  { "shortcuts", 0, show_shortcuts },
  { "formats", 0, show_formats },
  { "about", 0, show_about },
  { NULL },
};
