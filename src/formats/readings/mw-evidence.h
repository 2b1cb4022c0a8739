/* What mazes have in common, as a short table by which readings are weighed. Whether the ends are joined is
 * not in it, and never may be: a maze with no path must stay one. */
#pragma once

#include "formats/readings/mw-reading.h"

/* A reading wins clearly if it weighs so much more than any other. */
#define MW_CLEAR_LEAD 4

typedef struct
{
  const char *title; /* translated where it is shown */
  int (*weigh) (const MwReading *reading, const MwSurvey *survey);
} MwEvidence;

/* NULL past the last. */
const MwEvidence *mw_evidence_get (guint index);

/* The sum of all evidence. */
int mw_evidence_weigh (const MwReading *reading, const MwSurvey *survey);

/* The evidence that does most to put @winner ahead of @rival. */
const MwEvidence *mw_evidence_find_decisive (const MwReading *winner, const MwReading *rival,
                                             const MwSurvey *survey);
