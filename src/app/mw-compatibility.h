/* Every call that differs between the oldest GTK that Mazewalk runs on, 4.8, and the newest. */
#pragma once

#include <gtk/gtk.h>

/* A drop-down in a file chooser. It begins at its first item, since GTK 4.8 cannot be set to another. */
typedef struct
{
  const char *label;
  const char **ids; /* both end in NULL */
  const char **labels;
} MwChoice;

typedef struct
{
  const char *title;
  GFile *folder;          /* or NULL */
  const char *name;       /* to save under; NULL to open a file */
  const MwChoice *choice; /* or NULL */
  /* Not called on a cancel. @choice is NULL unless one was offered. */
  void (*chosen) (gpointer parent, GFile *file, const char *choice);
  gboolean wants_folder;
  /* In place of `chosen`, to open any number of files on this computer. */
  void (*chosen_paths) (gpointer parent, const char *const *paths);
} MwChooser;

void mw_compatibility_choose_file (GtkWindow *parent, const MwChooser *chooser);

/* Brings the row at @place into view. */
void mw_compatibility_scroll_to_row (GtkColumnView *view, guint place);
void mw_compatibility_shorten_headings (GtkColumnView *view);

/* Mirrors the controls in a language that is written from right to left. */
void mw_compatibility_set_direction (void);

/* Keeps the tops of letters from being cut off. */
void mw_compatibility_mend_text (void);

/* Adds or removes a style class that changes the sizes of the widgets inside @widget. */
void mw_compatibility_set_size_class (GtkWidget *widget, const char *style, gboolean is_set);

/* The colour of text in @widget. */
GdkRGBA mw_compatibility_get_colour (GtkWidget *widget);

/* Has a screen reader say @text. Before GTK 4.14 that needs the focus to be on @widget. */
void mw_compatibility_announce (GtkWidget *widget, const char *text);
