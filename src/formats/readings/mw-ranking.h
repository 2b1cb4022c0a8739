/* Listing the readings of a table that are possible at all, the weightiest first. */
#pragma once

#include "formats/readings/mw-evidence.h"

/* Returns an array of MwReading, which borrow @survey. It has at least one. */
GArray *mw_ranking_make (const MwSurvey *survey);

/* Whether the two give the same maze, or the same with its start and goal exchanged. */
gboolean mw_readings_agree (const MwReading *one, const MwReading *other, const MwSurvey *survey);

/* The weightiest reading that does not agree with the first, or NULL. */
const MwReading *mw_ranking_find_rival (const GArray *ranking, const MwSurvey *survey);

static inline const MwReading *
mw_ranking_get (const GArray *ranking, guint index)
{
  return &g_array_index (ranking, MwReading, index);
}
