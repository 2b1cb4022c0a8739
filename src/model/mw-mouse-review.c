#include "model/mw-mouse-review.h"

#include <glib/gi18n.h>

#include "mice/mw-course.h"
#include "mice/mw-mouse.h"

static gboolean
make_course (MwMaze *course, const MwReview *review, GError **error)
{
  return mw_course_init (course, &g_array_index (review->mazes, MwMaze, review->index),
                         review->submission.mouse.goal_is_centre, error);
}

gboolean
mw_mouse_review_fill (MwReview *review, MwMouseResult *result, GError **error)
{
  g_return_val_if_fail (review->listing == NULL && result->script != NULL, FALSE);

  const MwMouseFigures *figures = &result->figures;
  g_auto (MwMaze) course = { 0 };

  if (!make_course (&course, review, error))
    return FALSE;

  MwReviewedMaze reviewed = { mw_maze_copy (&course), figures->has_reached, mw_mouse_result_describe (result),
                              .replay = MW_RUN_OPTIONS (&mw_mouse_replay),
                              .lines = g_array_ref (result->lines) };
  reviewed.replay.script = g_bytes_ref (result->script);
  if (figures->ending != MW_MOUSE_NOT_BUILT)
    reviewed.reading =
        g_strdup_printf (_ ("Rooms moved: %llu. Turns: %llu. Collisions: %llu. The dotted line is the best "
                            "possible run, and walls that it has not met are faint."),
                         figures->rooms_moved, figures->turns, figures->collisions);
  g_array_append_val (review->results, reviewed);
  review->listing = g_steal_pointer (&result->log);
  review->is_mouse = TRUE;
  g_array_append_vals (review->runs, result->runs->data, result->runs->len);
  return TRUE;
}

gboolean
mw_mouse_review_run (MwReview *review, const char *path, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (review->listing == NULL, FALSE);

  MwMouseSetup setup = { review->submission.mouse, MW_KEEP_REPLAY, review->resets };
  g_auto (MwMaze) course = { 0 };
  g_autoptr (MwProgram) program =
      make_course (&course, review, error)
          ? mw_program_build_likeliest (path, &review->submission.running, progress, error)
          : NULL;
  g_autoptr (MwMouseResult) result =
      program != NULL ? mw_mouse_run (program, &course, &setup, progress, error) : NULL;

  return result != NULL && mw_mouse_review_fill (review, result, error);
}
