/* All that an answer says about one maze: it sorts the events into answers and claims. */
#pragma once

#include "answers/readings/mw-gallery.h"
#include "answers/readings/mw-route.h"

/* Routes that may be printed in among each other. */
typedef enum
{
  MW_TRACK_CELLS,
  MW_TRACK_LOG,
  MW_TRACK_DIRECTIONS,
  MW_TRACK_ASIDES,
  MW_N_TRACKS,
} MwTrack;

typedef struct
{
  MwKey *key;
  MwEvidence evidence;
  MwRoute *routes[MW_N_TRACKS]; /* each may be NULL */
  MwTrack latest;               /* of the two that have cells */
  guint64 cell_line;            /* of the latest cell */
  MwEvent waiting;              /* a direction that stands before its cell */
  guint answered[MW_N_TRACKS];  /* bit n is set once a route of label n has ended there */
  MwGallery gallery;
} MwAttempt;

MwAttempt *mw_attempt_new (MwKey *key);
void mw_attempt_free (MwAttempt *attempt);

void mw_attempt_add (MwAttempt *attempt, const MwEvent *event);

/* Whether it has reached a goal, shown its picture, or said that there is no path. */
gboolean mw_attempt_is_complete (const MwAttempt *attempt);

/* Whether @event says again what has been said, and so begins the answer to the maze of @next_key. */
gboolean mw_attempt_is_over (const MwAttempt *attempt, const MwEvent *event, MwKey *next_key);

/* Ends all its routes. */
MwEvidence *mw_attempt_end (MwAttempt *attempt);
