#include "search/mw-heuristic.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

/* Ties between the cells of a shape are broken by their distances, in so many parts of a unit. */
#define TIE_PARTS 64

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
mw_heuristic_get_overestimate (MwHeuristic heuristic, const MwMaze *maze)
{
  g_return_val_if_fail (heuristic.distance < MW_N_DISTANCES && maze != NULL, 0);

  const MwScale scale = { 80782, 114243 }; /* any scale would do for a ratio */
  double estimated = (double) get_diagonal (heuristic.distance, maze->rule, scale);
  double real = (double) get_diagonal (MW_DISTANCE_BY_RULE, maze->rule, scale);

  if (heuristic.distance == MW_DISTANCE_ZERO)
    return 0;
  /* Only on the diagonal of a square can a distance be too high. */
  return heuristic.weight * (maze->shape != NULL ? 1 : MAX (1, estimated / real));
}

/* In moves. As the crow flies, it takes at least as many as it would if each were of the longest kind. */
static double
measure_in_shape (const MwEstimator *estimator, const MwShape *shape, MwPosition from, MwPosition to)
{
  if (!estimator->is_euclidean)
    return shape->count_moves (from, to);
  return mw_point_get_distance (shape->get_centre (from), shape->get_centre (to)) / shape->longest_move;
}

MwEstimate
mw_estimator_estimate_for_shape (const MwEstimator *estimator, const MwShape *shape, MwPosition at)
{
  const MwGoalDisc *nearest = estimator->discs;
  double least = G_MAXDOUBLE;

  for (const MwGoalDisc *disc = estimator->discs; disc < estimator->discs + estimator->n_boxes; disc++)
    {
      double moves = fmax (measure_in_shape (estimator, shape, at, disc->first) - disc->reach, 0);

      if (moves < least)
        {
          least = moves;
          nearest = disc;
        }
    }

  double flight = mw_point_get_distance (shape->get_centre (at), shape->get_centre (nearest->first));

  return (MwEstimate){ (MwCost) (least * (double) estimator->straight),
                       (guint32) (flight * TIE_PARTS + 0.5) };
}

/* Each of the estimator's groups takes an equal share of the goals, in their reading order. */
static void
group_goals (MwEstimator *estimator, const MwMaze *maze)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  estimator->n_boxes = MIN (n_goals, MW_MAX_GOAL_BOXES);
  for (gsize i = 0; i < n_goals; i++)
    {
      MwPosition at = mw_grid_position (maze->grid, goals[i]);
      gsize group = i * estimator->n_boxes / n_goals;
      gboolean is_first = i == 0 || (i - 1) * estimator->n_boxes / n_goals != group;
      MwGoalBox *box = &estimator->boxes[group];
      MwGoalDisc *disc = &estimator->discs[group];

      if (maze->shape != NULL && is_first)
        *disc = (MwGoalDisc){ at };
      else if (maze->shape != NULL)
        disc->reach = fmax (disc->reach, measure_in_shape (estimator, maze->shape, disc->first, at));
      else if (is_first)
        *box = (MwGoalBox){ at.row, at.column, at.row, at.column };
      else
        *box = (MwGoalBox){ MIN (box->top, at.row), MIN (box->left, at.column), MAX (box->bottom, at.row),
                            MAX (box->right, at.column) };
    }
}

void
mw_estimator_init (MwEstimator *estimator, const MwMaze *maze, MwHeuristic heuristic)
{
  g_return_if_fail (heuristic.weight >= 0 && heuristic.weight <= MW_MAX_WEIGHT);

  MwScale scale = mw_scale_for_maze (maze);

  *estimator = (MwEstimator){ 0 };
  if (heuristic.distance == MW_DISTANCE_ZERO || heuristic.weight == 0)
    return;

  estimator->straight = (MwCost) (heuristic.weight * (double) scale.one);
  /* Rounding must not make one diagonal look longer than two straight moves. */
  estimator->diagonal =
      MIN (2 * estimator->straight,
           (MwCost) (heuristic.weight * (double) get_diagonal (heuristic.distance, maze->rule, scale)));
  estimator->is_euclidean = heuristic.distance == MW_DISTANCE_EUCLIDEAN;
  group_goals (estimator, maze);
}
