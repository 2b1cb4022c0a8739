/* One answer to one maze. Every kind has a judge, and all listen at once; at the end, the one with the
 * most to go by gives the verdict, unless another contradicts it. */
#pragma once

#include "answers/mw-cell-list.h"
#include "answers/mw-frames.h"
#include "answers/mw-steering.h"

typedef struct
{
  MwKey *key;
  const MwInterpretation *interpretation;
  MwPicture *picture;       /* the latest, or NULL */
  guint64 n_marked;         /* pictures that are no echo */
  gboolean has_frames;      /* they are frames, not several answers */
  gboolean has_first_frame; /* a picture before them had a mark on the start alone */
  gboolean is_search;       /* it is labelled as the cells that were visited */
  MwFinding pictures;       /* the worst of those that are judged singly */
  MwFrames frames;
  MwCellList cells;
  MwSteering steering;
  guint64 claim; /* the line that says that there is no path, unless moves follow it; or 0 */
} MwAttempt;

MwAttempt *mw_attempt_new (MwKey *key, const MwInterpretation *interpretation);
void mw_attempt_free (MwAttempt *attempt);

/* Reads the picture that comes next, which @match has found to be of this maze, or nearest to it. */
void mw_attempt_add_picture (MwAttempt *attempt, MwTranscript *transcript, const MwMatch *match,
                             guint maze_number);

/* Whether it has any moves, marks or claim. */
gboolean mw_attempt_has_begun (const MwAttempt *attempt);

/* Whether it has reached a goal, or said that there is no path. */
gboolean mw_attempt_is_complete (MwAttempt *attempt);

MwFinding mw_attempt_finish (MwAttempt *attempt);

/* Keeps in *@worst the worse of the two, and clears the other. */
void mw_finding_keep_worst (MwFinding *worst, MwFinding other);
