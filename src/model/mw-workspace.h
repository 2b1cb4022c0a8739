/* What one window is about. It owns the parts that widgets show, and does only what lies between them: it
 * knows what the user is doing, and gives the player the maze and the algorithms for that. The signal
 * "changed" follows whenever it has done so. */
#pragma once

#include "model/mw-editor.h"
#include "model/mw-lineup.h"
#include "model/mw-quiz.h"
#include "model/mw-review.h"
#include "model/mw-view.h"

typedef enum
{
  MW_MODE_EMPTY, /* no maze has been opened */
  MW_MODE_SOLVING,
  MW_MODE_COMPARING,
  MW_MODE_REVIEWING, /* an answer plays in place of a solver */
  MW_MODE_CARVING,   /* the maze's generator does */
} MwMode;

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

/* Anyone may read the first group of fields. */
struct _MwWorkspace
{
  GObject parent_instance;
  MwMode mode;
  MwEditor *editor;
  MwLineup *lineup;
  MwPlayer *player;
  MwView *view;
  MwQuiz *quiz;
  MwReview *review;         /* NULL but in MW_MODE_REVIEWING */
  gboolean compares_review; /* with the first solver, in the lane before it */
  char *parting;            /* where the two part, translated; NULL until that is known */

  MwJob *parting_job;
  MwCount resuming_step; /* for the run that follows an edit */
};

/* To dispose of it disconnects all who listen to its parts. */
MwWorkspace *mw_workspace_new (void);

/* Each of these lasts until the solvers or the maze change. The first takes over @review. */
void mw_workspace_review (MwWorkspace *self, MwReview *review, MwCount step);
void mw_workspace_carve (MwWorkspace *self);

/* What the review has for the maze on screen, or NULL if there is none. */
const MwReviewedMaze *mw_workspace_get_result (MwWorkspace *self);
/* Whether the review stands beside a solver. */
void mw_workspace_compare_review (MwWorkspace *self, gboolean compares);

/* Goes back from either to the solvers. */
void mw_workspace_solve (MwWorkspace *self);

/* A maze from a picture opens as a puzzle: the picture itself, with its path at the end of the run. It stops
 * being one as soon as anything is done that needs the solver or the cells in view. */
void mw_workspace_set_puzzle (MwWorkspace *self, gboolean is_puzzle);

/* Whether the maze is just as its generator made it. */
gboolean mw_workspace_can_carve (MwWorkspace *self);
