/* Reading a whole answer once: which lines are pictures, cells or moves, and which maze each is for. */
#pragma once

#include "answers/mw-key.h"

/* Returns an MwFinding for each of the @count keys. *@n_lines, if given, is set to the number of lines
 * with moves or a claim, or to 0 where pictures or headings show which maze they are for. */
GArray *mw_answer_read (GInputStream *stream, MwKey *keys, guint count,
                        const MwInterpretation *interpretation, const MwProgress *progress, guint *n_lines);

/* Returns @count findings that are all MW_VERDICT_UNREADABLE. */
GArray *mw_answer_refuse (guint count, guint64 line, const char *message);
