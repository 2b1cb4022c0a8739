/* A file of mazes as an exercise: a program is run on it, and what it does is judged. */
#pragma once

#include "answers/mw-answer.h"
#include "programs/mw-program.h"

/* Any number of threads may use it at once. */
typedef struct MwExercise MwExercise;

/* @text is what programs are given. The rest is borrowed, as by mw_checker_new(). */
MwExercise *mw_exercise_new (GBytes *text, const MwMaze *mazes, guint count, const MwAnswerOptions *options,
                             const MwProgress *progress);
void mw_exercise_free (MwExercise *exercise);

/* Returns an MwFinding for each maze, as mw_checker_check() does. Its listing has the answer, and then the
 * words of the compiler or the program. Fails only for reasons that are not the program's. */
GArray *mw_exercise_judge (MwExercise *exercise, const MwProgram *program, MwListing **listing,
                           const MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExercise, mw_exercise_free)
