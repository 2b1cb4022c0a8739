/* The review of a submission: what the window shows of an answer, a program or a mouse. mw-answer-review.h
 * and mw-mouse-review.h each fill one in. */
#pragma once

#include "answers/mw-checker.h"
#include "mice/mw-mms.h"
#include "model/mw-document.h"
#include "model/mw-submission.h"

/* What came of it in one maze. Its texts are translated. */
typedef struct
{
  MwMaze maze; /* that it plays in */
  gboolean is_good;
  char *verdict;
  char *reading;       /* how the program was run and the answer read; or NULL */
  MwCell fault;        /* or MW_NO_CELL */
  guint64 faulty_line; /* or 0 */
  MwRunOptions replay; /* it owns the script */
  GArray *lines;       /* of guint32: the line of the listing that each step comes from */
} MwReviewedMaze;

/* It is made on the main thread, filled in on any one other, and may then be read by anyone. */
typedef struct
{
  MwSubmission submission;
  char *name;    /* safe to show */
  GArray *mazes; /* of MwMaze, each with its ends */
  guint index;   /* of the one on screen when it was made */
  const MwFormat *format;
  GFile *source;          /* that the mazes can be handed to a program in, as they are; or NULL */
  gboolean is_from_table; /* it is a run in the window's table of results */

  MwListing *listing;
  GArray *results;            /* of MwReviewedMaze */
  gboolean is_mouse;          /* it has run, and has a result only for the maze `index` */
  gboolean could_be_answer;   /* its text says something about these mazes, */
  gboolean is_plainly_answer; /* and so much that it is not just another maze */

  /* These are empty but for a mouse. */
  GArray
      *resets;  /* of guint: the steps at which Reset is pressed. Whoever makes the review may add to them */
  GArray *runs; /* of MwMouseRun */
} MwReview;

MwReview *mw_review_new (const MwSubmission *submission, const MwDocument *document, guint index);
void mw_review_free (MwReview *review);

/* For the maze @index, which for a mouse must be its own. */
const MwReviewedMaze *mw_review_get_result (const MwReview *review, guint index);
/* The line that @step comes from, or 0. */
guint64 mw_review_get_line (const MwReview *review, guint index, MwCount step);
/* The first step that comes from @line or, if none does, the nearest. */
MwCount mw_review_find_step (const MwReview *review, guint index, guint64 line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReview, mw_review_free)
