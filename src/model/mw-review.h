/* The review of someone's answer: what was found for each maze of a file. */
#pragma once

#include "answers/mw-answer.h"

/* Anyone may read it. */
typedef struct
{
  char *name;       /* of the answer's file; safe to show */
  GArray *findings; /* of MwFinding, one for each maze */
} MwReview;

/* Returns the review of @file, or what it has become if that is cancelled. Any thread may call it. @mazes is
 * an array of MwMaze, each with its ends. */
MwReview mw_review_check (GFile *file, const char *name, const GArray *mazes, const MwProgress *progress);
void mw_review_clear (MwReview *review);

const MwFinding *mw_review_get_finding (const MwReview *review, guint maze);

/* The file's name, and the verdict with its fault, as translated text. */
char *mw_review_describe (const MwReview *review, guint maze);

/* The moves of the answer to maze @index, as a script for mw_replay. With none, it stays on the start. */
GBytes *mw_review_dup_script (const MwReview *review, guint index, const MwMaze *maze);
