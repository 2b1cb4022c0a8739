/* Reviewing an answer: one that was handed in as text, or one that a program prints. */
#pragma once

#include "model/mw-review.h"

/* Each fills in @review, for every maze. */
void mw_answer_review_check (MwReview *review, const MwProgress *progress);
gboolean mw_answer_review_run (MwReview *review, const char *path, const MwProgress *progress,
                               GError **error);
/* From @findings, which is of MwFinding. @notes say how a program was run, and may be NULL. */
void mw_answer_review_fill (MwReview *review, const GArray *findings, GStrv notes);

/* As mw_finding_describe() does, but in a maze of rooms it counts those. */
char *mw_answer_review_describe (const MwMaze *maze, const MwFinding *finding);
