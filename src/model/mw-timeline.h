/* One solver on one maze, at any step. Whatever could take long happens off the main thread, and until
 * it is done the timeline goes on showing the step that it has. */
#pragma once

#include "model/mw-checkpoints.h"
#include "model/mw-conclusion.h"
#include "model/mw-job.h"

/* A seek forward by at most this many steps is made on the spot. */
#define MW_NEAR_STEPS 256

#define MW_END_OF_RUN G_MAXUINT64

/* Anyone may read the first group of fields. */
typedef struct
{
  MwRunOptions options; /* their script is borrowed from the checkpoints */
  MwRun *run;           /* watched; NULL until there is one */
  guint generation;     /* changes when `run` is replaced */
  gboolean is_surveyed;
  MwConclusion conclusion; /* once it is surveyed */
  GError *error;           /* why there is no run, or why it cannot go on */

  MwCheckpoints *checkpoints;
  gboolean is_small;
  MwCount target;
  guint target_line; /* of that step, or 0 for the whole */
  MwJob *survey;
  MwJob *seek;
  void (*notify) (gpointer data);
  gpointer data;
} MwTimeline;

/* Begins the survey; the first seek makes the first run. @notify is called when work in the background
 * has changed any of the fields. */
MwTimeline *mw_timeline_new (const MwMaze *maze, const MwRunOptions *options, gsize budget,
                             void (*notify) (gpointer data), gpointer data);
void mw_timeline_free (MwTimeline *timeline);

/* A step past the end means the end. */
void mw_timeline_seek (MwTimeline *timeline, MwCount step);

/* Goes to a line within @step, which is not 0, as mw_run_dup_line() does. */
void mw_timeline_seek_line (MwTimeline *timeline, MwCount step, guint line);
/* Whether `run` is not yet at the step that was last asked for. */
gboolean mw_timeline_is_seeking (const MwTimeline *timeline);

/* The length of the run or, until it is surveyed, as much as is known. */
MwCount mw_timeline_get_length (const MwTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTimeline, mw_timeline_free)
