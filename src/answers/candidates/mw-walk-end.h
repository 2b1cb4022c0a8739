/* What a walk amounts to, once it has had its last move. */
#pragma once

#include "answers/candidates/mw-walk.h"

/* Hands over the walk's finding. The caller fills in the candidate's standing and lines. */
MwCandidate mw_walk_end (MwWalk *walk);

/* Follows @count steps, of which the first is on the start, on a new walk like @model. */
MwCandidate mw_walk_through (const MwWalk *model, const MwScriptStep *steps, gsize count);
