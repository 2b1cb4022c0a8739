#pragma once

#include "search/mw-algorithm.h"

/* Solves nothing: it goes through the cells in its options' script, so that someone's answer can be
 * played like any run. It is not in the table of solvers. */
extern const MwAlgorithm mw_replay;
