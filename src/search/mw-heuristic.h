/* h: an estimate of the cost from a cell to the nearest goal, made with the walls left out. */
#pragma once

#include <math.h>
#include <stdlib.h>

#include "core/mw-cost.h"
#include "search/mw-cells.h"

#define MW_MAX_WEIGHT 100

typedef enum
{
  MW_DISTANCE_BY_RULE, /* exactly what the rule's own moves would cost on plain ground */
  MW_DISTANCE_MANHATTAN,
  MW_DISTANCE_OCTILE,
  MW_DISTANCE_EUCLIDEAN,
  MW_DISTANCE_ZERO,
  MW_N_DISTANCES,
} MwDistance;

/* What the user chooses: h is the distance times the weight. */
typedef struct
{
  MwDistance distance;
  double weight;
} MwHeuristic;

#define MW_USUAL_HEURISTIC ((MwHeuristic){ MW_DISTANCE_BY_RULE, 1 })

/* "manhattan"; NULL for MW_DISTANCE_BY_RULE. */
const char *mw_distance_get_id (MwDistance distance);

/* "Manhattan", translated. */
const char *mw_distance_get_title (MwDistance distance);

gboolean mw_distance_parse (MwDistance *distance, const char *id, GError **error);
gboolean mw_heuristic_parse_weight (double *weight, const char *text, GError **error);

static inline gboolean
mw_distance_needs_squares (MwDistance distance)
{
  return distance == MW_DISTANCE_MANHATTAN || distance == MW_DISTANCE_OCTILE;
}

/* How many times too high h can be on @maze. At 1 or less it is admissible, and A* finds the least cost.
 */
double mw_heuristic_get_overestimate (MwHeuristic heuristic, const MwMaze *maze);

static inline gboolean
mw_heuristic_is_usual (MwHeuristic heuristic)
{
  return heuristic.distance == MW_DISTANCE_BY_RULE && heuristic.weight == 1;
}

/* With more goals than this, neighbouring goals share a box and h is the distance to the nearest box.
 * That is never more than the distance to a goal, and costs the same however many goals there are. */
#define MW_MAX_GOAL_BOXES 16

typedef struct
{
  int top, left, bottom, right;
} MwGoalBox;

/* Among other shapes, goals share a disc in place of a box: none is further than its reach from its first. */
typedef struct
{
  MwPosition first;
  double reach;
} MwGoalDisc;

/* A heuristic, made ready for one maze. All zero, it estimates 0 everywhere. */
typedef struct
{
  MwCost straight; /* the estimate for a goal that is one cell away, */
  MwCost diagonal; /* and one cell away on the diagonal */
  gboolean is_euclidean;
  guint n_boxes;
  union
  {
    MwGoalBox boxes[MW_MAX_GOAL_BOXES];
    MwGoalDisc discs[MW_MAX_GOAL_BOXES];
  };
} MwEstimator;

typedef struct
{
  MwCost cost;
  /* Decides between equal priorities. The cell nearest to a goal as the crow flies comes first, which keeps
   * a search from fanning out over all the paths that are equally good. */
  guint32 tie;
} MwEstimate;

/* For a search with no h. Of equal cells, the first in reading order comes first. */
MW_INLINE MwEstimate
mw_estimate_nothing (MwPosition at)
{
  return (MwEstimate){ 0, at.row * MW_MAX_SIDE + at.column };
}

void mw_estimator_init (MwEstimator *estimator, const MwMaze *maze, MwHeuristic heuristic);

MW_INLINE gboolean
mw_estimator_is_zero (const MwEstimator *estimator)
{
  return estimator->n_boxes == 0;
}

/* For a goal that is so many @rows and @columns away. */
MW_INLINE MwEstimate
mw_estimator_measure (const MwEstimator *estimator, guint rows, guint columns)
{
  guint square = rows * rows + columns * columns;

  if (G_UNLIKELY (estimator->is_euclidean))
    return (MwEstimate){ (MwCost) (sqrt (square) * (double) estimator->straight), square };
  return (MwEstimate){ MAX (rows, columns) * estimator->straight
                           + MIN (rows, columns) * (estimator->diagonal - estimator->straight),
                       square };
}

MwEstimate mw_estimator_estimate_for_shape (const MwEstimator *estimator, const MwShape *shape,
                                            MwPosition at);

/* Estimates for the cell at @at of @maze, for which the estimator was made. */
MW_INLINE MwEstimate
mw_estimator_estimate (const MwEstimator *estimator, const MwMaze *maze, MwPosition at)
{
  MwEstimate best = { G_MAXUINT64, 0 };

  if (maze->shape != NULL && !mw_estimator_is_zero (estimator))
    return mw_estimator_estimate_for_shape (estimator, maze->shape, at);

  /* A single goal is usual, and its box is one cell. */
  if (G_LIKELY (estimator->n_boxes == 1))
    return mw_estimator_measure (estimator, abs (at.row - estimator->boxes[0].top),
                                 abs (at.column - estimator->boxes[0].left));
  if (mw_estimator_is_zero (estimator))
    return mw_estimate_nothing (at);

  for (guint i = 0; i < estimator->n_boxes; i++)
    {
      const MwGoalBox *box = &estimator->boxes[i];
      MwEstimate estimate =
          mw_estimator_measure (estimator, MAX (0, MAX (box->top - at.row, at.row - box->bottom)),
                                MAX (0, MAX (box->left - at.column, at.column - box->right)));

      if (estimate.cost < best.cost)
        best = estimate;
    }
  return best;
}
