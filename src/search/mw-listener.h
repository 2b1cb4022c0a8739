/* Following a step line by line.
 *
 * A step is one call of a function, and cannot be stopped halfway. So it is run whole, on a copy of the run,
 * while a listener counts its remarks. At the one that is wanted, the listener copies the run again, just as
 * it then stands. What is shown is thus always the work of the algorithm's own step. */
#pragma once

#include "search/mw-run.h"

#define MW_LAST_LINE G_MAXUINT

/* Returns the run as it stands at line @number, from 1, of the step that comes after @before. A number past
 * the last means the last, where the step is complete. The algorithm must have pseudocode. */
MwRun *mw_run_dup_line (const MwRun *before, guint number, GError **error);

/* A step calls these through mw-step.h. */
typedef struct MwListener MwListener;
void mw_listener_hear (MwListener *listener, MwLineStep line);
/* Hears, for each of @sides that the rule has, what lies on that side of @cell. */
void mw_listener_hear_looks (MwListener *listener, MwCell cell, MwMoves sides);
