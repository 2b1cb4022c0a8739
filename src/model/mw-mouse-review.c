#include "model/mw-mouse-review.h"

#include <glib/gi18n.h>

#include "mice/mw-mouse.h"
#include "model/mw-answer-review.h"

/* A mouse that has not been built is shown as any such program is. */
static void
refuse (MwReview *review, const MwProgram *program)
{
  g_autoptr (GArray) findings = mw_findings_new (review->mazes->len);

  review->listing = mw_listing_new ();
  mw_findings_fail (findings, program->is_ours ? MW_VERDICT_NOT_RUN : MW_VERDICT_NOT_BUILT, 0,
                    program->failure);
  mw_listing_add_errors (review->listing, program->words != NULL ? program->words : "");
  mw_answer_review_fill (review, findings, NULL);
}

static void
take_run (MwReview *review, MwMouse *mouse)
{
  MwReviewedMaze result = { mw_maze_copy (&mouse->mms.maze), mouse->mms.has_reached,
                            mw_mouse_describe (mouse), .replay = MW_RUN_OPTIONS (&mw_mouse_replay),
                            .lines = g_array_ref (mouse->lines) };
  gsize count = 0;
  gpointer deeds = g_array_steal (mouse->mms.deeds, &count);

  result.replay.script = g_bytes_new_take (deeds, count * sizeof (MwDeed));
  result.reading =
      g_strdup (mouse->log->lines->len > 0 ? _ ("Its log. Walls that it has not met are faint.")
                                           : _ ("It logged nothing. Walls that it has not met are faint."));
  g_array_append_val (review->results, result);
  review->listing = g_steal_pointer (&mouse->log);
  review->is_mouse = TRUE;
}

gboolean
mw_mouse_review_run (MwReview *review, const char *path, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (review->listing == NULL, FALSE);

  g_autoptr (MwProgram) program =
      mw_program_build_likeliest (path, &review->submission.running, progress, error);
  g_auto (MwMaze) contest = { 0 };
  g_auto (MwMouse) mouse = { review->submission.stops_at_goal, .is_recorded = TRUE };

  if (program == NULL)
    return FALSE;
  if (program->failure != NULL)
    refuse (review, program);
  else if (mw_mms_adapt_maze (&contest, &g_array_index (review->mazes, MwMaze, review->index), error)
           && mw_mouse_run (&mouse, program, &contest, progress, error))
    take_run (review, &mouse);
  return review->listing != NULL;
}
