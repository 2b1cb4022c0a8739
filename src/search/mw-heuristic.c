#include "search/mw-heuristic.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const struct
{
  const char *id;
  const char *title;
} distances[] = {
  [MW_DISTANCE_BY_RULE] = { NULL, N_ ("To suit the rule") },
  [MW_DISTANCE_MANHATTAN] = { "manhattan", N_ ("Manhattan") },
  [MW_DISTANCE_OCTILE] = { "octile", N_ ("Octile") },
  [MW_DISTANCE_EUCLIDEAN] = { "euclidean", N_ ("Euclidean") },
  [MW_DISTANCE_ZERO] = { "zero", N_ ("Zero") },
};

const char *
mw_distance_get_id (MwDistance distance)
{
  g_return_val_if_fail (distance < MW_N_DISTANCES, NULL);

  return distances[distance].id;
}

const char *
mw_distance_get_title (MwDistance distance)
{
  g_return_val_if_fail (distance < MW_N_DISTANCES, NULL);

  return _ (distances[distance].title);
}

gboolean
mw_distance_parse (MwDistance *distance, const char *id, GError **error)
{
  g_return_val_if_fail (distance != NULL && id != NULL, FALSE);

  for (MwDistance candidate = MW_DISTANCE_MANHATTAN; candidate < MW_N_DISTANCES; candidate++)
    if (g_ascii_strcasecmp (id, distances[candidate].id) == 0)
      {
        *distance = candidate;
        return TRUE;
      }
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("there is no heuristic “%s”; the heuristics are manhattan, octile, euclidean and zero"),
                  id);
}

gboolean
mw_heuristic_parse_weight (double *weight, const char *text, GError **error)
{
  g_return_val_if_fail (weight != NULL && text != NULL, FALSE);

  char *end;
  double number = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !(number >= 0 && number <= MW_MAX_WEIGHT))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the weight must be a number from 0 to 100, such as 1.5, not “%s”"), text);
  *weight = fabs (number);
  return TRUE;
}

/* The distance to the next cell on the diagonal. That alone tells the distances of a grid apart. */
static MwCost
get_diagonal (MwDistance distance, MwRule rule, MwScale scale)
{
  gboolean is_by_rule = distance == MW_DISTANCE_BY_RULE;

  if (distance == MW_DISTANCE_MANHATTAN || (is_by_rule && rule == MW_RULE_4))
    return 2 * scale.one;
  return is_by_rule && rule == MW_RULE_8 ? scale.one : scale.root_two;
}

double
mw_heuristic_get_overestimate (MwHeuristic heuristic, MwRule rule)
{
  g_return_val_if_fail (heuristic.distance < MW_N_DISTANCES && rule < MW_N_RULES, 0);

  const MwScale scale = { 80782, 114243 }; /* any scale would do for a ratio */
  double estimated = (double) get_diagonal (heuristic.distance, rule, scale);
  double real = (double) get_diagonal (MW_DISTANCE_BY_RULE, rule, scale);

  /* Along a row, each distance is exact. On the diagonal, it may be too high. */
  return heuristic.distance == MW_DISTANCE_ZERO ? 0 : heuristic.weight * MAX (1, estimated / real);
}

void
mw_estimator_init (MwEstimator *estimator, const MwMaze *maze, MwHeuristic heuristic)
{
  g_return_if_fail (heuristic.weight >= 0 && heuristic.weight <= MW_MAX_WEIGHT);

  MwScale scale = mw_scale_for_maze (maze);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  *estimator = (MwEstimator){ 0 };
  if (heuristic.distance == MW_DISTANCE_ZERO || heuristic.weight == 0)
    return;

  estimator->straight = (MwCost) (heuristic.weight * (double) scale.one);
  /* Rounding must not make one diagonal look longer than two straight moves. */
  estimator->diagonal =
      MIN (2 * estimator->straight,
           (MwCost) (heuristic.weight * (double) get_diagonal (heuristic.distance, maze->rule, scale)));
  estimator->is_euclidean = heuristic.distance == MW_DISTANCE_EUCLIDEAN;
  estimator->n_boxes = MIN (n_goals, MW_MAX_GOAL_BOXES);
  for (guint i = 0; i < estimator->n_boxes; i++)
    estimator->boxes[i] = (MwGoalBox){ MW_MAX_SIDE, MW_MAX_SIDE, 0, 0 };
  for (gsize i = 0; i < n_goals; i++)
    {
      MwPosition at = mw_grid_position (maze->grid, goals[i]);
      MwGoalBox *box = &estimator->boxes[i * estimator->n_boxes / n_goals];

      *box = (MwGoalBox){ MIN (box->top, at.row), MIN (box->left, at.column), MAX (box->bottom, at.row),
                          MAX (box->right, at.column) };
    }
}
