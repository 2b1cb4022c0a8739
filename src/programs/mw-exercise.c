#include "programs/mw-exercise.h"

MwExercise *
mw_exercise_new (const char *name, GBytes *text, const MwMaze *mazes, guint count,
                 const MwAnswerOptions *options, const MwProgress *progress)
{
  g_return_val_if_fail (name != NULL && text != NULL, NULL);

  MwExercise *exercise = g_new (MwExercise, 1);

  *exercise = (MwExercise){ g_strdup (name), g_bytes_ref (text), mazes, count,
                            mw_checker_new (mazes, count, options, progress) };
  g_mutex_init (&exercise->lock);
  return exercise;
}

void
mw_exercise_free (MwExercise *exercise)
{
  g_return_if_fail (exercise != NULL);

  g_free (exercise->name);
  g_bytes_unref (exercise->text);
  mw_checker_free (exercise->checker);
  g_mutex_clear (&exercise->lock);
  g_free (exercise);
}

GArray *
mw_exercise_check (MwExercise *exercise, const char *bytes, gsize size, MwListing **listing)
{
  g_return_val_if_fail (exercise != NULL && bytes != NULL, NULL);

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);

  g_mutex_lock (&exercise->lock);

  GArray *findings = mw_checker_check (exercise->checker, stream, listing);
  g_mutex_unlock (&exercise->lock);
  return findings;
}
