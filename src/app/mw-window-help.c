/* The Help menu. */
#include "app/mw-shortcuts.h"
#include "app/mw-window-private.h"
#include "config.h"

static void
show_page (MwWindow *self, const char *title, GtkWidget *page)
{
  mw_dialog_ask (self, &(MwQuestion){ title, .content = mw_dialog_make_scrollable (page, title),
                                      .replies = { MW_REPLY_CLOSE }, .focuses_content = TRUE });
}

static void
show_shortcuts (MwWindow *self)
{
  show_page (
      self, _ ("Keyboard Shortcuts"),
      mw_shortcuts_make_table (gtk_application_get_menubar (gtk_window_get_application (GTK_WINDOW (self)))));
}

static void
show_formats (MwWindow *self)
{
  static const struct
  {
    const MwFormat *format;
    const char *rules;
    const char *example;
  } guides[] = {
    { &mw_format_entrance,
      N_ ("Two header lines, then # for wall and . for open. The goal is the other opening in the edge. A "
          "file may hold several mazes."),
      "Maze is 3 by 4\nMaze entrance is at row 1, column 0\n# # # #\n. . . #\n# # . #" },
    { &mw_format_digits,
      N_ ("The rows and columns, then 1 for wall and 0 for open. The way is from the top left to the bottom "
          "right, and may go diagonally. A file may hold several mazes."),
      "3 4\n0111\n1001\n1110" },
    { &mw_format_grid,
      N_ ("Any other picture with one character a cell. S marks the start, and E or G a goal. Other "
          "characters can be named in the side panel."),
      "#####\n#S  #\n# #G#\n#####" },
    { &mw_format_lines, N_ ("Micromouse and textbook drawings. From one room to the next is two moves."),
      "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+" },
    { &mw_format_movingai, N_ ("A path-finding benchmark map. Click to place the start and the goal."),
      "type octile\nheight 2\nwidth 4\nmap\n..@.\n...." },
    { &mw_format_png,
      N_ ("A picture with one pixel a cell, where dark is wall. The ends are the two openings in its edge."),
      NULL },
  };
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (page), mw_paragraph_new (_ ("The format is told from what a file holds, never "
                                                       "from its name. Rows and columns count from 0."),
                                                    NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (guides); i++)
    {
      GtkWidget *heading = mw_label_new (guides[i].format->id, "heading");

      gtk_widget_set_margin_top (heading, 10);
      gtk_box_append (GTK_BOX (page), heading);
      gtk_box_append (GTK_BOX (page), mw_paragraph_new (_ (guides[i].rules), NULL));
      if (guides[i].example != NULL)
        gtk_box_append (GTK_BOX (page), mw_excerpt_new (guides[i].example));
    }
  show_page (self, _ ("Maze Formats"), page);
}

static void
show_about (MwWindow *self)
{
  gtk_window_present (g_object_new (
      GTK_TYPE_ABOUT_DIALOG, "transient-for", self, "modal", TRUE, "destroy-with-parent", TRUE,
      "program-name", "Mazewalk", "version", MW_VERSION, "logo-icon-name", MW_APPLICATION_ID, "comments",
      _ ("Watch mazes being solved, step by step"), "translator-credits", _ ("translator-credits"), NULL));
}

const MwWindowCommand mw_window_help_commands[] = {
  { "shortcuts", 0, show_shortcuts },
  { "formats", 0, show_formats },
  { "about", 0, show_about },
  { NULL },
};
