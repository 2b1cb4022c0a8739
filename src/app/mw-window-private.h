/* The parts of the window, for its commands and its layout. */
#pragma once

#include "app/canvas/mw-stage.h"
#include "app/panels/mw-info-bar.h"
#include "model/mw-export.h"
#include "model/mw-workspace.h"
#include "model/results/mw-results.h"

/* G_DECLARE_FINAL_TYPE prescribes this name. NOLINTNEXTLINE(bugprone-reserved-identifier) */
typedef struct _MwWindow MwWindow;

/* What goes on once unsaved edits have been saved or given up. */
typedef void (*MwNextAction) (MwWindow *self);

struct _MwWindow
{
  AdwApplicationWindow parent_instance;
  /* The workspace, and the parts that it owns. */
  MwWorkspace *workspace;
  MwEditor *editor;
  MwLineup *lineup;
  MwPlayer *player;
  MwView *view;
  MwQuiz *quiz;

  GSettings *settings; /* NULL if the schema is not installed */

  /* Files. */
  GFile *folder;             /* where choosers open, or NULL */
  GFileMonitor *monitors[2]; /* of the document's file, and of what that links to */
  MwDocument *loaded;        /* waits while the user is asked about unsaved edits */
  guint load_flags;          /* that go with it */
  MwNextAction next_action;
  GtkWidget *unsaved_question; /* while it is being asked; a weak pointer */
  MwExport *handout;           /* waits for its file to be named */

  /* The latest answer or program, and its options. */
  MwSubmission submission;
  GFileMonitor *answer_monitor;

  /* The table of a class or of mice. While it is shown, the maze is not. */
  MwResults *results;
  gboolean shows_results;
  gboolean awaits_run; /* the one at its cursor is to be played as soon as it has been made */
  GFile *results_file; /* is opened once the one before has been saved */
  MwNextAction after_results;

  /* What the user wants of the layout. In a narrow window a panel may be put away even so. */
  gboolean wants_pseudocode;
  gboolean wants_answer_panel; /* which takes its place in a review */
  gboolean wants_side_panel;
  gboolean is_presenting;

  AdwToastOverlay *toasts;
  AdwWindowTitle *title;
  AdwFlap *side_flap;
  AdwFlap *algorithm_flap;
  MwInfoBar *reload_bar;
  MwInfoBar *warning_bar;
  GtkWidget *header;
  GtkWidget *menu_bar;
  GtkWidget *view_buttons;
  GtkWidget *jobs;
  GtkWidget *start_page;
  GtkWidget *results_view;
  GtkWidget *maze_page;
  GtkWidget *maze_bars;
  GtkWidget *run_bar;
  GtkWidget *top;
  GtkWidget *toolbar;
  GtkWidget *answer_panel;
  GtkWidget *stage;
  GtkWidget *key;
  GtkWidget *present_button;
  GtkWidget *puzzle_bar;
  GtkWidget *transport;
};

static inline MwCanvas *
mw_window_get_canvas (MwWindow *self)
{
  return mw_stage_get_canvas (MW_STAGE (self->stage), 0);
}

static inline void
mw_window_focus_canvas (MwWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (mw_window_get_canvas (self)));
}

/* Shows @text for a few seconds. It is plain text, though a toast takes markup. */
static inline void
mw_window_toast (MwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 3);
  adw_toast_overlay_add_toast (self->toasts, toast);
}
