/* How a run ends, and what else is worth knowing about that. */
#pragma once

#include "search/mw-run.h"

typedef struct
{
  MwTally tally;
  MwTally best;      /* of a path of least cost; MW_RESULT_RUNNING if that is not known */
  MwRule other_rule; /* under which a path exists although there is none; else MW_N_RULES */
  MwRun *reach;      /* without a path: a search that has marked all that can be reached */
} MwConclusion;

/* Fills in @conclusion for the ended @run. What cannot be found for want of memory is left unknown. */
void mw_conclusion_find (MwConclusion *conclusion, const MwRun *run, const MwProgress *progress);
void mw_conclusion_clear (MwConclusion *conclusion);
