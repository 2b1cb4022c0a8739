/* The review of a submission: what was found for each maze of a file, or what a mouse did in one. */
#pragma once

#include "model/mw-document.h"
#include "model/mw-submission.h"
#include "programs/mw-mouse.h"

/* It is made on the main thread, carried out on any one other, and may then be read by anyone. */
typedef struct
{
  MwSubmission submission;
  char *name;    /* safe to show */
  GArray *mazes; /* of MwMaze, each with its ends */
  guint index;   /* of the one that a mouse runs in */
  const MwFormat *format;
  GFile *source; /* that the mazes can be handed to a program in, as they are; or NULL */

  MwListing *listing;
  GArray *findings; /* of MwFinding, one for each maze; NULL for a mouse that has run */
  GStrv notes;      /* what was done to run a program, or NULL */
  MwMouse mouse;
  GBytes *deeds; /* of that */
} MwReview;

MwReview *mw_review_new (const MwSubmission *submission, const MwDocument *document, guint index);
void mw_review_free (MwReview *review);

gboolean mw_review_carry_out (MwReview *review, const MwProgress *progress, GError **error);

/* Whether the text is plainly an answer. If it @is_also_maze, that takes more. */
gboolean mw_review_has_answer (const MwReview *review, gboolean is_also_maze);

/* In what follows, @index is that of a maze. For a mouse it must be its own. */
gboolean mw_review_is_good (const MwReview *review, guint index);

/* All zero if there is none. */
MwFault mw_review_get_fault (const MwReview *review, guint index);

/* The verdict with its fault, as translated text. */
char *mw_review_describe (const MwReview *review, guint index);

/* How the program was run and the answer read, translated; or NULL. */
char *mw_review_describe_reading (const MwReview *review, guint index);

/* What plays it. The caller must unref the script. */
MwRunOptions mw_review_dup_replay (const MwReview *review, guint index);

/* The line that @step of that comes from, or 0. */
guint64 mw_review_get_line (const MwReview *review, guint index, MwCount step);

/* The first step that comes from @line or, if none does, the last before it. */
MwCount mw_review_find_step (const MwReview *review, guint index, guint64 line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReview, mw_review_free)
