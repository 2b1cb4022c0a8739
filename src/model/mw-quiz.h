/* Predict: the run waits, and the learner names the cell that comes next. The signal "changed" tells of every
 * change. */
#pragma once

#include "model/mw-player.h"

/* Its properties are "player", whose one lane it asks about, and "is-on". To turn it on pauses the run, or
 * takes it back to its beginning if it has ended. */
#define MW_TYPE_QUIZ (mw_quiz_get_type ())
G_DECLARE_FINAL_TYPE (MwQuiz, mw_quiz, MW, QUIZ, GObject)

gboolean mw_quiz_is_on (MwQuiz *self);
/* The cell that was named for the step that is shown, if that was wrong; else MW_NO_CELL. */
MwCell mw_quiz_get_missed (MwQuiz *self);
/* The question, or the verdict on the last guess, and the score; translated. */
char *mw_quiz_describe (MwQuiz *self);

/* Whether there is a next step to predict. */
gboolean mw_quiz_is_asking (MwQuiz *self);

/* Takes the step, and judges @cell by it. */
void mw_quiz_guess (MwQuiz *self, MwCell cell);
