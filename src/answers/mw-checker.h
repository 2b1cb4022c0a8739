/* Checking what someone's program printed against the mazes that it was given. There are four stages:
 *
 *   lines (mw-transcript) → events (events/) → answers (answers/) → one judge (judge/)
 *
 * mw-pass drives them, and nothing is kept that grows with the answer. */
#pragma once

#include <gio/gio.h>

#include "answers/mw-listing.h"

/* Remembers what it has learnt about the mazes from one answer to the next. For one thread at a time. */
typedef struct MwChecker MwChecker;

/* Borrows all that it is given. Each maze must have its ends. */
MwChecker *mw_checker_new (const MwMaze *mazes, guint count, const MwAnswerOptions *options,
                           const MwProgress *progress);
void mw_checker_free (MwChecker *checker);

/* Both return an array of MwFinding, in the order of the mazes, and set *@listing unless that is NULL. A file
 * that cannot be read is MW_VERDICT_UNREADABLE. */
GArray *mw_checker_check (MwChecker *checker, GInputStream *stream, MwListing **listing);
GArray *mw_checker_check_file (MwChecker *checker, GFile *file, MwListing **listing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChecker, mw_checker_free)
