/* Copies of a run at even intervals, from which any step can be reached again.
 *
 * When they outgrow their budget, every other one is dropped and the interval doubles. Checkpoints are
 * counted by reference, and any thread may use them. */
#pragma once

#include "search/mw-run.h"

#define MW_CHECKPOINT_BUDGET ((gsize) 512 << 20)

typedef struct MwCheckpoints MwCheckpoints;

MwCheckpoints *mw_checkpoints_new (const MwMaze *maze, const MwRunOptions *options, gsize budget);
MwCheckpoints *mw_checkpoints_ref (MwCheckpoints *checkpoints);
void mw_checkpoints_unref (MwCheckpoints *checkpoints);

/* Makes the whole run, once, and keeps checkpoints on the way. Returns the ended run. */
MwRun *mw_checkpoints_survey (MwCheckpoints *checkpoints, const MwProgress *progress, GError **error);

/* The steps that the survey has seen so far, none of which ends the run. */
MwCount mw_checkpoints_get_reach (const MwCheckpoints *checkpoints);

/* The bytes that they take. */
gsize mw_checkpoints_get_size (MwCheckpoints *checkpoints);

/* Returns a run at @step, or at its end if that comes first. */
MwRun *mw_checkpoints_restore (MwCheckpoints *checkpoints, MwCount step, const MwProgress *progress,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCheckpoints, mw_checkpoints_unref)
