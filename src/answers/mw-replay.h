#pragma once

#include "search/mw-algorithm.h"

typedef struct
{
  MwCell cell;
  guint32 line; /* of the answer, where it goes there */
} MwScriptStep;

/* Solves nothing: it goes through the MwScriptStep in its options' script, of which the first is on the
 * start, so that someone's answer can be played like any run. It is not in the table of solvers. */
extern const MwAlgorithm mw_replay;

/* The same for the walk that the user makes. */
extern const MwAlgorithm mw_replay_by_hand;
