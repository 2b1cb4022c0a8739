/* Checking what someone's program printed against the mazes that it was given. */
#pragma once

#include "answers/mw-finding.h"

/* Remembers what it has learnt about the mazes from one answer to the next. */
typedef struct MwChecker MwChecker;

/* Borrows @mazes, each of which must have its ends, and @progress. */
MwChecker *mw_checker_new (const MwMaze *mazes, guint count, const MwAnswerOptions *options,
                           const MwProgress *progress);
void mw_checker_free (MwChecker *checker);

/* Both return an array of MwFinding, in the order of the mazes. A file that cannot be read is
 * MW_VERDICT_UNREADABLE. Hints need a second reading, which a pipe allows only if it is short. */
GArray *mw_checker_check (MwChecker *checker, GInputStream *stream);
GArray *mw_checker_check_file (MwChecker *checker, GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChecker, mw_checker_free)
