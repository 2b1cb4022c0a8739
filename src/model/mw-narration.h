/* What the window says about a run. All that is returned is translated, and the caller frees it. */
#pragma once

#include "model/mw-timeline.h"
#include "search/mw-reason.h"

/* The last step with its reason, or why there is none. */
char *mw_narrate_step (const MwTimeline *lane);

/* What a cell is, and what @run, which may be NULL, knows of it. */
char *mw_narrate_cell (const MwMaze *maze, const MwRun *run, MwCell cell);

/* How a solver or a generator has ended; NULL until then, and for an answer. */
char *mw_narrate_result (const MwRun *run);

/* Why there is no path, why the solver gave up, or how a dearer path compares; or NULL. */
char *mw_narrate_conclusion (const MwRun *run, const MwConclusion *conclusion);

/* @phrase with a capital letter. */
char *mw_narrate_heading (const char *phrase);

/* A message of the kind that follows "error:", as a sentence of its own. */
char *mw_narrate_message (const char *message);

/* The name of @mark in a legend. Not to be freed. */
const char *mw_mark_get_name (MwMark mark);
