/* Predict: the run waits, and the learner names the cell that comes next. The signal "changed" tells of every
 * change. */
#pragma once

#include "model/mw-player.h"

#define MW_TYPE_QUIZ (mw_quiz_get_type ())
G_DECLARE_FINAL_TYPE (MwQuiz, mw_quiz, MW, QUIZ, GObject)

/* What was true of the cell that was named, before the step. */
typedef struct
{
  MwCell cell;
  MwCount step;
  MwMark mark;
  gboolean is_neighbour; /* one legal move from the current cell */
  gsize place;           /* in the queue or the open list, from 1; 0 if that is not known */
  MwCost priority;
} MwGuess;

/* Anyone may read the first group of fields. */
struct _MwQuiz
{
  GObject parent_instance;
  gboolean is_on;
  guint n_asked;
  guint n_right;
  char *verdict; /* on the step that is shown, translated; or NULL */
  MwCell missed; /* the cell that was named for it, if that was wrong; else MW_NO_CELL */

  MwPlayer *player;
  MwGuess guess; /* its cell is MW_NO_CELL once it has been judged */
};

/* Borrows @player, whose first lane it asks about. */
MwQuiz *mw_quiz_new (MwPlayer *player);

/* To turn it on pauses the run, or takes it back to its beginning if it has ended. */
void mw_quiz_set_on (MwQuiz *self, gboolean is_on);

/* Whether there is a next step to predict. */
gboolean mw_quiz_is_asking (const MwQuiz *self);

/* Takes the step, and judges @cell by it. */
void mw_quiz_guess (MwQuiz *self, MwCell cell);
