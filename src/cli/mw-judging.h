/* What verify and grade share: the options that say how answers are judged, and the JSON of a verdict. */
#pragma once

#include "answers/mw-checker.h"
#include "cli/mw-json.h"

/* Does what mw_call_parse() does, and reads the options of judging into @options, and --csv into *@as_csv. */
gboolean mw_judging_parse (MwCall *call, const GOptionEntry *entries, MwAnswerOptions *options,
                           gboolean *as_csv, GError **error);

/* Sets the keys from `answer` to `fault`. */
void mw_judging_set_json (JsonObject *object, const char *answer, const MwMaze *maze,
                          const MwFinding *finding);
