/* Breadth-first search, for the algorithms that build on it. Everyone else finds it in mw-solvers.h. */
#pragma once

#include "search/mw-algorithm.h"

extern const MwAlgorithm mw_solver_bfs;
