/* What verify and grade share: warnings about options that change nothing, and the JSON of a verdict. */
#pragma once

#include "answers/mw-checker.h"
#include "cli/mw-json.h"

void mw_judging_warn_of_idle_options (const MwCall *call);

/* Sets the keys from `answer` to `fault`. */
void mw_judging_set_json (JsonObject *object, const char *answer, const MwMaze *maze,
                          const MwFinding *finding);
