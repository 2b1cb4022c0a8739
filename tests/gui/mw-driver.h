/* Using the window from inside its process, by what a user sees of it. */
#pragma once

#include "app/commands/mw-open-commands.h"
#include "app/mw-window.h"
#include "mw-testing.h"

/* Sets up the tests and the application, and returns that. */
GtkApplication *mw_driver_start (int *argc, char ***argv);

/* Returns a window that shows this sample, or none if @sample is NULL. */
MwWindow *mw_driver_open (GtkApplication *application, const char *sample);

MwWindow *mw_driver_open_file (GtkApplication *application, const char *path);

/* Closes every window without a question. */
void mw_driver_close_all (void);

/* The visible widgets of @type within @root, in order. */
GPtrArray *mw_driver_list (gpointer root, GType type);

/* The visible window with this title, or NULL. */
GtkWindow *mw_driver_find_window (const char *title);
GtkWindow *mw_driver_await_window (const char *title);

gboolean mw_driver_shows (gpointer root, const char *text);

/* Clicks the button whose label or tooltip begins with @name. */
void mw_driver_press (gpointer root, const char *name);

/* @action is a detailed name, such as "solver::bfs". */
void mw_driver_act (MwWindow *window, const char *action);

/* Gives @key to the window, and then to its canvas. */
void mw_driver_type (MwWindow *window, guint key);

/* Returns the text of a PDF, with a form feed after each page. */
char *mw_driver_read_pdf (const char *path);

/* Answers a file chooser. */
void mw_driver_choose (const char *title, const char *path);

/* Returns the path of a file in the home folder, having written @text to it unless that is NULL. */
char *mw_driver_make_file (const char *name, const char *text);

/* Whether the home folder has a hidden file, as an export has until it is done. */
gboolean mw_driver_has_hidden_files (void);
