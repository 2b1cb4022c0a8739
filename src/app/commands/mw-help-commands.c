/* The Help menu. */
#include "app/commands/mw-command.h"
#include "app/mw-shortcuts.h"
#include "config.h"
#include "model/mw-narration.h"

static void
show_page (MwWindow *self, const char *title, GtkWidget *page)
{
  AdwWindow *window = g_object_new (ADW_TYPE_WINDOW, "default-width", 560, "default-height",
                                    CLAMP (gtk_widget_get_height (GTK_WIDGET (self)) - 40, 360, 680), NULL);

  mw_dialog_set_up_window (window, self, title, page);
  gtk_window_present (GTK_WINDOW (window));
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
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (page, "padded");
  mw_box_add (page, mw_paragraph_new (_ ("The format is told from what a file holds, never from its name. "
                                         "Rows and columns count from 0."),
                                      NULL));
  for (guint i = 0; mw_format_get (i) != NULL; i++)
    {
      const MwFormat *format = mw_format_get (i);
      g_autofree char *heading = mw_narrate_heading (_ (format->title));

      gtk_widget_set_margin_top (mw_box_add (page, mw_paragraph_new (heading, "heading")), 14);
      mw_box_add (page, mw_paragraph_new (_ (format->guide), NULL));
      if (format->example != NULL)
        mw_box_add (page, mw_excerpt_new (format->example));
    }
  show_page (self, _ ("Maze Formats"), mw_scroller_new (page, _ ("Maze Formats")));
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
