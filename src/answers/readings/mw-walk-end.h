/* What a walk amounts to, once it has had its last move. */
#pragma once

#include "answers/readings/mw-walk.h"

/* Hands over the walk's finding. The caller fills in the answer's label and lines. */
MwAnswer mw_walk_end (MwWalk *walk);

/* Follows @count steps, of which the first is on the start, on a new walk like @model. */
MwAnswer mw_walk_through (const MwWalk *model, const MwScriptStep *steps, gsize count);
