#include "mice/mw-score.h"

#include <string.h>

#define RESET_PENALTY 15

static void
add (MwScore *score, MwEffort effort)
{
  MwEffort *sums[] = { &score->total, &score->current };

  /* Between two runs only the totals go on. */
  for (gsize i = 0; i < (score->is_running ? 2 : 1); i++)
    {
      sums[i]->distance += effort.distance;
      sums[i]->turns += effort.turns;
      sums[i]->effective_distance += effort.effective_distance;
    }
}

void
mw_score_move (MwScore *score, double distance, gboolean begins_on_start)
{
  if (begins_on_start)
    {
      score->current = (MwEffort){ 0 };
      score->is_running = TRUE;
      add (score, (MwEffort){ .effective_distance = score->owes_reset ? RESET_PENALTY : 0 });
      score->owes_reset = FALSE;
    }
  /* A mouse picks up speed on a long straight. */
  add (score, (MwEffort){ distance, 0, distance <= 2 ? distance : distance / 2 + 1 });
}

gboolean
mw_score_stop (MwScore *score, gboolean on_start, gboolean on_goal)
{
  gboolean is_first = !score->has_best;
  gboolean is_best = score->is_running && on_goal
                     && (is_first || mw_effort_weigh (score->current) < mw_effort_weigh (score->best));

  score->is_running &= !on_start && !on_goal;
  if (!is_best)
    return FALSE;
  score->best = score->current;
  score->has_best = TRUE;
  /* At all other times the score only rises. */
  score->least = is_first ? mw_score_get (score) : MIN (score->least, mw_score_get (score));
  return TRUE;
}

void
mw_score_turn (MwScore *score)
{
  add (score, (MwEffort){ .turns = 1 });
}

void
mw_score_reset (MwScore *score)
{
  score->is_running = FALSE;
  score->owes_reset = TRUE;
}

double
mw_score_get (const MwScore *score)
{
  return score->has_best ? (10 * mw_effort_weigh (score->best) + mw_effort_weigh (score->total)) / 10
                         : MW_UNSOLVED_SCORE;
}

gboolean
mw_score_look_up (const MwScore *score, const char *name, double *value)
{
  static const char *const prefixes[] = { "total-", "current-run-", "best-run-" };
  const MwEffort efforts[] = { score->total, score->current,
                               score->has_best ? score->best : (MwEffort){ -1, -1, -1 } };

  *value = mw_score_get (score);
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (name, prefixes[i]))
      {
        const char *rest = name + strlen (prefixes[i]);

        *value = *rest == 'd'   ? efforts[i].distance
                 : *rest == 't' ? efforts[i].turns
                                : efforts[i].effective_distance;
        return g_strv_contains ((const char *const[]){ "distance", "turns", "effective-distance", NULL },
                                rest);
      }
  return g_str_equal (name, "score");
}
