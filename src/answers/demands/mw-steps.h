/* What the checks of this folder are given, and what they find. */
#pragma once

#include "answers/mw-key.h"
#include "answers/mw-replay.h"

/* The cells of an answer. The first is the start. */
typedef struct
{
  const MwScriptStep *at;
  gsize count;
} MwSteps;

typedef enum
{
  MW_KEEPS_TO_SOLVER,
  MW_KEEPS_TO_PATH, /* of a solver that walks, without its dead ends */
  MW_DEPARTS,
  MW_MAY_DEPART,      /* from our run, but another way of breaking ties might give it */
  MW_MUST_COST_LEAST, /* and that is all that the solver demands */
  MW_CANNOT_TELL,     /* memory is short, or the work was cancelled */
} MwKeeping;

typedef struct
{
  MwKeeping keeping;
  gsize index;     /* of the step that departs. If that is their count, they stop where the solver goes on */
  MwCell expected; /* in its place; MW_NO_CELL where the solver has stopped */
} MwDeparture;
