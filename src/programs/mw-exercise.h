/* A file of mazes as an exercise: what programs are given, and what judges their answers. */
#pragma once

#include "answers/mw-checker.h"

/* Any number of threads may use it at once. */
typedef struct
{
  char *name;   /* of the file that programs are given */
  GBytes *text; /* of that */
  const MwMaze *mazes;
  guint count;

  MwChecker *checker;
  GMutex lock; /* of the checker */
} MwExercise;

/* The mazes and the options are borrowed, as by mw_checker_new(). */
MwExercise *mw_exercise_new (const char *name, GBytes *text, const MwMaze *mazes, guint count,
                             const MwAnswerOptions *options, const MwProgress *progress);
void mw_exercise_free (MwExercise *exercise);

/* Judges what a program has printed, in whatever encoding, as mw_checker_check() does. */
GArray *mw_exercise_check (MwExercise *exercise, const char *bytes, gsize size, MwListing **listing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExercise, mw_exercise_free)
