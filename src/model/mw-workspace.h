/* What one window is about. It owns the parts that widgets show, and does only what lies between them: it
 * knows what the user is doing, and gives the player the maze and the algorithms for that.
 *
 * The signal "changed" follows whenever it has done so, and "review-outdated" when a new rule has ended the
 * review of an answer. Its properties are its parts, and these:
 *
 *   "solver", "rule"  ids, as on the command line
 *   "is-comparing"    there are several solvers, or a solver stands beside the review
 *   "is-carving"      the maze's generator plays
 *   "is-walking"      the user walks through the maze; at the goal, the first solver stands beside that
 *   "shows-original"  the picture that the maze was read from is in view
 *   "is-puzzle"       there is just that picture, with its path at the end of the run. A picture opens so,
 * and stays so until something is done that needs the solver or the cells in view
 */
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
  MW_MODE_WALKING,   /* the user does */
} MwMode;

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

/* To dispose of it disconnects all who listen to its parts. */
MwWorkspace *mw_workspace_new (void);

MwEditor *mw_workspace_get_editor (MwWorkspace *self);
MwLineup *mw_workspace_get_lineup (MwWorkspace *self);
MwPlayer *mw_workspace_get_player (MwWorkspace *self);
MwView *mw_workspace_get_view (MwWorkspace *self);
MwQuiz *mw_workspace_get_quiz (MwWorkspace *self);
MwMode mw_workspace_get_mode (MwWorkspace *self);

/* Takes over @review, and plays it until the solvers or the maze change. */
void mw_workspace_review (MwWorkspace *self, MwReview *review, MwCount step);
/* Goes back to the solvers. */
void mw_workspace_solve (MwWorkspace *self);
/* These are NULL but in MW_MODE_REVIEWING: the review, and what it has for the maze on screen. */
const MwReview *mw_workspace_get_review (MwWorkspace *self);
const MwReviewedMaze *mw_workspace_get_result (MwWorkspace *self);
/* Where that leaves the solver beside it, translated; NULL until it is known. */
const char *mw_workspace_get_divergence (MwWorkspace *self);

/* Whether the maze is just as its generator made it. */
gboolean mw_workspace_can_carve (MwWorkspace *self);

/* Whether the maze has a goal, and a start to stand on. */
gboolean mw_workspace_can_walk (MwWorkspace *self);

/* In MW_MODE_WALKING: goes on from the step that is shown, as mw-own-walk.h describes. */
void mw_workspace_walk (MwWorkspace *self, MwDirection direction);
void mw_workspace_walk_towards (MwWorkspace *self, MwPoint point);
