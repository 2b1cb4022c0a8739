/* What the files of the window share. Each of them has a table of the commands that it carries out. */
#pragma once

#include "app/mw-compatibility.h"
#include "app/mw-dialog.h"
#include "app/mw-job-bar.h"
#include "app/mw-notice.h"
#include "app/mw-side-panel.h"
#include "app/mw-stage.h"
#include "app/mw-status-bar.h"
#include "app/mw-transport.h"
#include "app/mw-window.h"
#include "model/mw-export.h"

/* What goes on once unsaved edits have been saved or given up. */
typedef void (*MwSequel) (MwWindow *self);

struct _MwWindow
{
  GtkApplicationWindow parent_instance;
  MwWorkspace *workspace;
  GSettings *settings; /* NULL if the schema is not installed */
  GFileMonitor *monitor;
  GFile *folder;      /* where choosers open, or NULL */
  MwDocument *loaded; /* waits while the user is asked about unsaved edits */
  gboolean is_reloaded;
  MwSequel sequel;

  MwTransport *transport;
  GtkWidget *edit_bar;
  GtkWidget *jobs;
  MwNotice *reload_notice;
  MwNotice *warning_notice;
  MwNotice *prompt_notice;
  GtkWidget *welcome;
  GtkWidget *open_button;
  GtkWidget *work;
  MwStage *stage;
  MwSidePanel *side_panel;
  MwStatusBar *status_bar;
};

/* A command is enabled when all that it needs is there. */
typedef enum
{
  MW_NEEDS_MAZE = 1 << 0,
  MW_NEEDS_FILE = 1 << 1,
  MW_NEEDS_ENDS = 1 << 2,
  MW_NEEDS_SOLVER = 1 << 3, /* one that applies, and no answer in its place */
  MW_NEEDS_STEPS = 1 << 4,
  MW_NEEDS_PAST = 1 << 5,
  MW_NEEDS_FUTURE = 1 << 6,
  MW_NEEDS_PREVIOUS = 1 << 7,
  MW_NEEDS_NEXT = 1 << 8,
  MW_NEEDS_UNDO = 1 << 9,
  MW_NEEDS_REDO = 1 << 10,
  MW_NEEDS_EDITING = 1 << 11,
  MW_NEEDS_ROOMS = 1 << 12,
  MW_NEEDS_UNSAVED = 1 << 13,
  MW_NEEDS_ANSWER = 1 << 14,
  MW_NEEDS_ZOOM = 1 << 15,
} MwNeeds;

/* It becomes the action win.NAME. */
typedef struct
{
  const char *name;
  MwNeeds needs;
  void (*run) (MwWindow *self);
  /* In place of `run`, for an action that has a parameter. */
  void (*run_with) (MwWindow *self, GVariant *parameter);
  const char *parameter_type;
  /* For an action that has a state. The result is floating. */
  GVariant *(*get_state) (MwWindow *self);
} MwWindowCommand;

/* Each ends with an empty row. */
extern const MwWindowCommand mw_window_open_commands[];
extern const MwWindowCommand mw_window_save_commands[];
extern const MwWindowCommand mw_window_export_commands[];
extern const MwWindowCommand mw_window_answer_commands[];
extern const MwWindowCommand mw_window_edit_commands[];
extern const MwWindowCommand mw_window_view_commands[];
extern const MwWindowCommand mw_window_solve_commands[];
extern const MwWindowCommand mw_window_help_commands[];

/* mw-window-actions.c */
void mw_window_add_actions (MwWindow *self);
void mw_window_update_actions (MwWindow *self);

/* mw-window-settings.c */
void mw_window_restore_settings (MwWindow *self);
void mw_window_store_settings (MwWindow *self);

/* mw-window-open.c */
void mw_window_accept_drops (MwWindow *self);
/* Starts to watch the file of the document on screen, and makes it the most recent. */
void mw_window_adopt_file (MwWindow *self);

/* mw-window-save.c. Goes on at once if nothing is unsaved, and otherwise asks. */
void mw_window_secure_edits (MwWindow *self, MwSequel sequel);

/* mw-window-export.c. Runs @export in the background, and takes it over. */
typedef void (*MwExportDone) (MwWindow *self, MwExport *export, const GError *error);
void mw_window_run_export (MwWindow *self, MwExport *export, MwExportDone done);

/* Returns an export of the document on screen, to @target. */
MwExport *mw_window_new_export (MwWindow *self, MwExportKind kind, GFile *target);

/* The content of a dialog that explains @error, and keeps @export for the reply that tries it again. */
GtkWidget *mw_window_offer_again (MwExport *export, const GError *error);
MwExport *mw_window_dup_offered (gpointer content);

/* mw-window.c */
void mw_window_focus_canvas (MwWindow *self);
