/* All that an output says about one maze. It gathers the moves into blocks, each of which is one answer.
 *
 * A program prints each thing from one statement, and so in the same words: "Move to", "Checking", "Goal:".
 * Moves in the same words are therefore one track, whatever those words mean, and tracks may run in among
 * each other. A track is cut into blocks where its cells or directions begin again. */
#pragma once

#include "answers/readings/mw-gallery.h"
#include "answers/readings/mw-route.h"

/* When there are more, the one that has been silent longest is ended. */
#define MW_MAX_TRACKS 8

typedef struct
{
  MwRoute *route;
  guint64 prose_line; /* see MwAnswer */
  gboolean is_interleaved;
  gboolean is_growing; /* the blocks before it were the same list, printed again at each step */
} MwTrack;

typedef struct
{
  MwKey *key;
  MwOutputFacts facts;
  MwTrack tracks[MW_MAX_TRACKS]; /* the latest first */
  guint n_tracks;
  MwEvent waiting; /* a direction that stands before its cell */
  MwGallery gallery;
} MwAttempt;

MwAttempt *mw_attempt_new (MwKey *key);
void mw_attempt_free (MwAttempt *attempt);

void mw_attempt_add (MwAttempt *attempt, const MwEvent *event);

/* Whether it has reached a goal, shown its picture, or said that there is no path. */
gboolean mw_attempt_is_complete (const MwAttempt *attempt);

/* Whether @event says again what has been said, and so begins the answer to the maze of @next_key. */
gboolean mw_attempt_is_over (const MwAttempt *attempt, const MwEvent *event, MwKey *next_key);

/* Ends all its blocks. */
MwOutputFacts *mw_attempt_end (MwAttempt *attempt);
