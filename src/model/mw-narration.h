/* What a run is doing, in plain words. All that is returned is translated, and the caller frees it. */
#pragma once

#include "answers/mw-answer.h"
#include "model/mw-outcome.h"

/* "row 1, column 7". */
char *mw_narrate_position (const MwGrid *grid, MwCell cell);

/* The last step, with its reason. */
char *mw_narrate_step (const MwRun *run);

/* An entry of the solver's structure, apart from its position; NULL if there is no more to say. */
char *mw_narrate_entry (const MwRun *run, const MwEntry *entry);

/* What a cell is, and what @run, which may be NULL, knows of it. */
char *mw_narrate_cell (const MwMaze *maze, const MwRun *run, MwCell cell);

/* The result line of a run that has ended. */
char *mw_narrate_result (const MwRun *run);

/* Why there is no path, why the solver gave up, or how a longer path compares; or NULL. */
char *mw_narrate_outcome (const MwRun *run, const MwOutcome *outcome);

/* The verdict on an answer, with its fault. */
char *mw_narrate_finding (const MwFinding *finding);

/* A message of the kind that follows "error:", as a sentence of its own. */
char *mw_narrate_message (const char *message);

/* The name of @mark in a legend. Not to be freed. */
const char *mw_mark_get_name (MwMark mark);
