#include "model/mw-review.h"

static void
clear_result (gpointer data)
{
  MwReviewedMaze *result = data;

  mw_maze_clear (&result->maze);
  g_free (result->verdict);
  g_free (result->reading);
  g_bytes_unref (result->replay.script);
  g_array_unref (result->lines);
}

MwReview *
mw_review_new (const MwSubmission *submission, const MwDocument *document, guint index)
{
  g_return_val_if_fail (submission->type != MW_SUBMISSION_NONE && document->file != NULL, NULL);

  MwReview *review = g_new (MwReview, 1);
  gboolean is_as_saved = document->location != NULL && !mw_document_is_modified (document)
                         && !mw_document_is_outdated (document);

  *review =
      (MwReview){ mw_submission_copy (submission),  mw_submission_dup_name (submission),
                  mw_document_dup_mazes (document), index,
                  document->file->format,           is_as_saved ? g_object_ref (document->location) : NULL };
  review->results = g_array_new (FALSE, FALSE, sizeof (MwReviewedMaze));
  g_array_set_clear_func (review->results, clear_result);
  review->resets = g_array_new (FALSE, FALSE, sizeof (guint));
  review->runs = g_array_new (FALSE, FALSE, sizeof (MwMouseRun));
  review->submission.judging.keeps_script = TRUE;
  return review;
}

void
mw_review_free (MwReview *review)
{
  g_return_if_fail (review != NULL);

  mw_submission_clear (&review->submission);
  g_array_unref (review->mazes);
  g_clear_object (&review->source);
  g_clear_pointer (&review->listing, mw_listing_free);
  g_array_unref (review->results);
  g_array_unref (review->resets);
  g_array_unref (review->runs);
  g_free (review->name);
  g_free (review);
}

const MwReviewedMaze *
mw_review_get_result (const MwReview *review, guint index)
{
  g_return_val_if_fail (review->is_mouse ? index == review->index : index < review->results->len, NULL);

  return &g_array_index (review->results, MwReviewedMaze, review->is_mouse ? 0 : index);
}

guint64
mw_review_get_line (const MwReview *review, guint index, MwCount step)
{
  g_return_val_if_fail (review != NULL, 0);

  const GArray *lines = mw_review_get_result (review, index)->lines;

  return lines->len > 0 ? g_array_index (lines, guint32, MIN (step, lines->len - 1)) : 0;
}

MwCount
mw_review_find_step (const MwReview *review, guint index, guint64 line)
{
  g_return_val_if_fail (index < review->mazes->len, 0);

  MwCount before = 0;

  for (MwCount step = 0; step < mw_review_get_result (review, index)->lines->len; step++)
    {
      guint64 own = mw_review_get_line (review, index, step);

      /* An answer's first line often has the start and the first move, and it is the move that is wanted. */
      if (own == line && !(step == 0 && !review->is_mouse && mw_review_get_line (review, index, 1) == line))
        return step;
      if (own > line && review->is_mouse)
        return step;
      before = own < line ? step : before;
    }
  return before;
}
