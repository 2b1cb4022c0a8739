#include "model/mw-review.h"

#include <glib/gi18n.h>

MwReview
mw_review_check (GFile *file, const char *name, const GArray *mazes, const MwProgress *progress)
{
  g_return_val_if_fail (mazes->len > 0, (MwReview){ 0 });

  MwAnswerOptions options = MW_ANSWER_OPTIONS;

  options.keeps_script = TRUE;

  g_autoptr (MwChecker) checker =
      mw_checker_new (&g_array_index (mazes, MwMaze, 0), mazes->len, &options, progress);
  return (MwReview){ g_strdup (name), mw_checker_check_file (checker, file) };
}

void
mw_review_clear (MwReview *review)
{
  g_return_if_fail (review != NULL);

  g_clear_pointer (&review->name, g_free);
  g_clear_pointer (&review->findings, g_array_unref);
}

const MwFinding *
mw_review_get_finding (const MwReview *review, guint maze)
{
  g_return_val_if_fail (maze < review->findings->len, NULL);

  return &g_array_index (review->findings, MwFinding, maze);
}

/* A message may end in advice about an option of the command line, which the window does not have. */
static char *
drop_option (const char *message)
{
  g_autoptr (GRegex) advice = g_regex_new ("(;[^;]*| \\([^()]*)--(xy|kind|mark)\\b[^;]*$", 0, 0, NULL);

  return g_regex_replace_literal (advice, message, -1, 0, "", 0, NULL);
}

static char *
describe_finding (const MwFinding *finding)
{
  const MwFault *fault = &finding->fault;
  g_autofree char *message = fault->message != NULL ? drop_option (fault->message) : NULL;

  if (finding->verdict == MW_VERDICT_UNANSWERED)
    return g_strdup (_ ("The file has no answer to this maze."));
  if (finding->verdict == MW_VERDICT_UNREADABLE)
    return g_strdup_printf (_ ("The answer cannot be read: %s."), message);
  if (finding->verdict == MW_VERDICT_WRONG)
    return g_strdup_printf (_ ("The answer is wrong at line %llu: %s."), (MwCount) fault->line, message);
  if (finding->moves == MW_NO_COUNT)
    return g_strdup (_ ("The answer is valid: there is no path."));
  if (finding->cost > finding->least_cost && finding->moves <= finding->shortest)
    return g_strdup (_ ("The answer is valid, but another path costs less."));
  return g_strdup_printf (ngettext ("The answer is valid: %llu move, where the shortest path has %llu.",
                                    "The answer is valid: %llu moves, where the shortest path has %llu.",
                                    finding->moves),
                          finding->moves, finding->shortest);
}

char *
mw_review_describe (const MwReview *review, guint maze)
{
  g_return_val_if_fail (maze < review->findings->len, NULL);

  g_autofree char *verdict = describe_finding (mw_review_get_finding (review, maze));

  return g_strjoin (" · ", review->name, verdict, NULL);
}

GBytes *
mw_review_dup_script (const MwReview *review, guint index, const MwMaze *maze)
{
  g_return_val_if_fail (index < review->findings->len, NULL);

  GBytes *script = mw_review_get_finding (review, index)->script;

  return script != NULL ? g_bytes_ref (script) : g_bytes_new (&maze->start, sizeof maze->start);
}
