/* Finding out how a program takes its maze, by running it and watching.
 *
 * It is first run in the usual way. What it then does suggests a change: a file that it missed, a name to
 * type, no argument. A change is kept if the program gets further with it: it reads the maze, it answers, it
 * ends by itself. Whether the answer is right plays no part. */
#pragma once

#include "programs/mw-outcome.h"

/* How far a run got. Each stage says more than all before it. */
typedef enum
{
  MW_STAGE_NOTHING,
  MW_STAGE_READ_INPUT, /* which held the maze, though it may have wanted something else from it */
  MW_STAGE_ANSWERED_INPUT,
  MW_STAGE_OPENED_MAZE,
  MW_STAGE_ANSWERED_FILE,
} MwStage;

/* The run that got furthest. */
typedef struct
{
  MwHandover *handover;
  MwOutcome *outcome;
} MwTrial;

/* Fills in @trial, which is zero. Fails only if @progress cancels. */
gboolean mw_trial_run (MwTrial *trial, const MwProgram *program, MwExercise *exercise, gboolean wants_listing,
                       const MwProgress *progress, GError **error);
void mw_trial_clear (MwTrial *trial);

MwStage mw_trial_get_stage (const MwTrial *trial);

/* Whether it has read the maze, and answered. */
static inline gboolean
mw_trial_has_succeeded (const MwTrial *trial)
{
  return mw_trial_get_stage (trial) == MW_STAGE_ANSWERED_INPUT
         || mw_trial_get_stage (trial) == MW_STAGE_ANSWERED_FILE;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTrial, mw_trial_clear)
