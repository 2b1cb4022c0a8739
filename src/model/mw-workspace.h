/* All that one window shows. Widgets read its fields, call its functions, and listen to its signals,
 * so none of them needs to know another. Each signal is followed by those below it:
 *
 *   "opened"   the document
 *   "changed"  the maze, the solvers or a mode
 *   "stepped"  the player
 *   "moved"    only what is painted: the viewport, the cursor, a glide
 *
 * "failed" gives the message of a change that could not be made. */
#pragma once

#include "answers/mw-answer.h"
#include "model/mw-document.h"
#include "model/mw-player.h"
#include "render/mw-scene.h"

/* What the pointer does in the editing mode. */
typedef enum
{
  MW_TOOL_WALL,
  MW_TOOL_START,
  MW_TOOL_GOAL
} MwTool;

/* What the user may set directly, and then announce with mw_workspace_moved(). */
typedef struct
{
  MwViewport viewport;
  MwPosition cursor;
  gboolean shows_cursor;
  MwCell pointed; /* under the pointer, or MW_NO_CELL */
  guint lane;     /* that the pointer or the cursor was last in */
  gboolean follows;
  MwTool tool;
} MwView;

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

struct _MwWorkspace
{
  GObject parent_instance;

  MwDocument *document; /* or NULL */
  guint index;          /* of the maze on screen */
  const MwSolver *solvers[MW_MAX_LANES];
  guint n_solvers; /* more than one is a comparison */
  MwOrder order;
  GArray *findings;  /* of MwFinding, while an answer is shown in place of the solvers; else NULL */
  char *answer_name; /* of the file that those are about; safe to show */
  MwPlayer *player;
  gboolean is_editing;
  gboolean has_rooms;
  gboolean wants_thin_walls;
  gboolean prefers_thin_walls; /* for files that are not drawn in lines, which always begin thin */
  guint edition;               /* changes whenever any maze of the document does */
  guint generation;            /* changes whenever the maze or its lanes do */
  MwView view;
};

MwWorkspace *mw_workspace_new (void);

/* Shows a loaded document. If it is the same one @read_again, the solver and the view stay. */
void mw_workspace_open (MwWorkspace *self, MwDocument *document, gboolean read_again);

/* NULL without a document. */
const MwMaze *mw_workspace_get_maze (const MwWorkspace *self);

/* NULL if the lane has none, as yet or at all. */
const MwRun *mw_workspace_get_run (const MwWorkspace *self, guint lane);

/* That of the maze on screen, or NULL. */
const MwFinding *mw_workspace_get_finding (const MwWorkspace *self);

/* The solver of the first lane, which is mw_solver_replay while an answer is shown. */
const MwSolver *mw_workspace_get_shown_solver (const MwWorkspace *self);

/* Those of the first solver, whether or not an answer is shown. */
MwRunOptions mw_workspace_get_run_options (const MwWorkspace *self);

MwScene mw_workspace_get_scene (const MwWorkspace *self, guint lane, const MwPalette *palette);

/* The verdict on an answer, or the result line of the first run once that has ended; else NULL. */
char *mw_workspace_narrate_result (const MwWorkspace *self);

void mw_workspace_show_maze (MwWorkspace *self, guint index);
void mw_workspace_set_rule (MwWorkspace *self, MwRule rule);
void mw_workspace_set_solver (MwWorkspace *self, guint lane, const MwSolver *solver);
void mw_workspace_set_order (MwWorkspace *self, MwOrder order);
void mw_workspace_set_editing (MwWorkspace *self, gboolean is_editing);
void mw_workspace_set_thin_walls (MwWorkspace *self, gboolean wants_thin_walls);

/* A lane that is added gets a solver that no other has. */
void mw_workspace_set_lanes (MwWorkspace *self, guint count);
void mw_workspace_remove_lane (MwWorkspace *self, guint lane);

/* Plays an answer in place of the solvers, until they or the maze change. NULL goes back to them. */
void mw_workspace_show_answer (MwWorkspace *self, GArray *findings, const char *name);

/* Brackets each change to the maze through the document's history. The player lets go of the grid in
 * between, so that it is changed in place, and afterwards a finished run is finished again. */
MwCount mw_workspace_begin_change (MwWorkspace *self);
void mw_workspace_end_change (MwWorkspace *self, MwCount step, const GError *error);

void mw_workspace_changed (MwWorkspace *self);
void mw_workspace_moved (MwWorkspace *self);
