/* One run of a program on an exercise: what it did, and what its answer is worth by itself. */
#pragma once

#include "programs/mw-exercise.h"
#include "programs/mw-handover.h"

typedef struct
{
  GArray *findings;   /* an MwFinding for each maze */
  MwListing *listing; /* the answer, and then the words of the compiler or the program; or NULL */
  char *answer_name;  /* of the first file of its own in which an answer was found, or NULL */

  MwActivity activity;
  gboolean has_opened_maze;
  gboolean has_prompted; /* it had printed something when it first waited for a typed line */
  gboolean has_run_out;  /* it asked for more lines than we had */
  guint64 question_line; /* the first that asks for yes or no, or 0 */

  MwEnding ending;
  char *failure;        /* how it ended, translated; NULL if that was with the status 0 */
  char *remedy;         /* if the failure may be our doing */
  gboolean has_thrown;  /* an exception ended it, */
  gboolean has_asked;   /* which came from reading past the end of its input */
  gboolean has_misread; /* or from text that was no number */
} MwOutcome;

/* Fails only if @progress cancels. A program that is not built, or cannot be started, has an outcome too. */
MwOutcome *mw_outcome_new (const MwProgram *program, const MwHandover *handover, MwExercise *exercise,
                           gboolean wants_listing, const MwProgress *progress, GError **error);
void mw_outcome_free (MwOutcome *outcome);

/* Whether it gave a route or a "no path", be that right or wrong. */
gboolean mw_outcome_has_answer (const MwOutcome *outcome);

/* Whether it said nothing at all of the maze: not even a length. */
gboolean mw_outcome_is_silent (const MwOutcome *outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOutcome, mw_outcome_free)
