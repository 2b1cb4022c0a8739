/* The table of generators. The same seed gives the same maze on every machine and in every release, so the
 * order in which a generator draws its random numbers must never change. */
#pragma once

#include "search/mw-algorithm.h"

extern const MwAlgorithm mw_generator_backtracker;
extern const MwAlgorithm mw_generator_prim;
extern const MwAlgorithm mw_generator_kruskal;
extern const MwAlgorithm mw_generator_wilson;
extern const MwAlgorithm mw_generator_eller;
extern const MwAlgorithm mw_generator_division;
extern const MwAlgorithm mw_generator_aldous_broder;
extern const MwAlgorithm mw_generator_hunt_and_kill;
extern const MwAlgorithm mw_generator_binary_tree;
extern const MwAlgorithm mw_generator_sidewinder;
extern const MwAlgorithm mw_generator_empty;

/* The generator at @index in the table, or NULL past its end. The first is the default. */
const MwAlgorithm *mw_generator_get (guint index);

/* The error lists the ids that there are. */
const MwAlgorithm *mw_generator_find (const char *id, GError **error);
