/* All that an answer says about one maze: it sorts the events into candidates and claims. */
#pragma once

#include "answers/candidates/mw-frames.h"
#include "answers/candidates/mw-route.h"

typedef struct
{
  MwClaimEvent claim;
  guint64 line; /* 0 if there is no such claim */
  guint wording;
} MwClaim;

/* What the judge is given. */
typedef struct
{
  GArray *candidates; /* of MwCandidate, in the order in which they ended */
  GArray *lengths;    /* of MwClaim */
  MwClaim no_path;    /* of these three, the latest */
  MwClaim found;
  MwClaim number;
  guint64 troubles[MW_N_TROUBLES]; /* the first line with each, or 0 */
} MwEvidence;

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
  guint answered[MW_N_TRACKS];  /* bit n is set once a route of standing n has ended there */

  MwPicture *picture; /* the latest, or NULL */
  gboolean has_marks; /* it is no echo */
  guint64 n_marked;   /* pictures that are no echo */
  MwFrames frames;
} MwAttempt;

MwAttempt *mw_attempt_new (MwKey *key);
void mw_attempt_free (MwAttempt *attempt);

void mw_attempt_add (MwAttempt *attempt, const MwEvent *event);

/* Reads the picture that comes next, which @match has found to be of this maze, or nearest to it. */
void mw_attempt_add_picture (MwAttempt *attempt, MwTranscript *transcript, const MwMatch *match,
                             MwStanding standing, guint maze_number);

/* Whether it has reached a goal, shown its picture, or said that there is no path. */
gboolean mw_attempt_is_complete (const MwAttempt *attempt);

/* Whether @event says again what has been said, and so begins the answer to the maze of @next_key. */
gboolean mw_attempt_is_over (const MwAttempt *attempt, const MwEvent *event, MwKey *next_key);

/* Ends all its routes. */
MwEvidence *mw_attempt_end (MwAttempt *attempt);
