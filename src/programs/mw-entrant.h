/* What a student has handed in, made ready to be run on any maze: its main file is chosen and built, and it
 * is known how it takes the maze. */
#pragma once

#include "programs/mw-trial.h"

/* Any number of threads may run it at once. */
typedef struct
{
  MwProgram *program;
  MwHandover *handover;
  GStrv notes; /* translated sentences that say what was done for it */
} MwEntrant;

typedef struct
{
  const MwProgramOptions *options; /* borrowed for as long as the entrant lasts */
  gboolean is_alone;               /* a single file has no use of those beside it */
  gboolean wants_listing;
} MwEntrantOptions;

/* Makes the file or folder at @path ready, by trying it on @exercise, and sets *@outcome to that of the run
 * which it has settled on. Both functions fail only if @progress cancels. */
MwEntrant *mw_entrant_new (const char *path, const MwEntrantOptions *options, MwExercise *exercise,
                           MwOutcome **outcome, const MwProgress *progress, GError **error);
void mw_entrant_free (MwEntrant *entrant);

MwOutcome *mw_entrant_run (const MwEntrant *entrant, MwExercise *exercise, gboolean wants_listing,
                           const MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwEntrant, mw_entrant_free)
