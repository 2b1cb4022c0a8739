#include "model/mw-lineup.h"

struct _MwLineup
{
  GObject parent_instance;
  MwRunOptions lanes[MW_MAX_LANES];
  guint count;
  MwRunOptions compared[MW_MAX_LANES]; /* the last comparison that was left */
  guint n_compared;
};

G_DEFINE_FINAL_TYPE (MwLineup, mw_lineup, G_TYPE_OBJECT)

static void
mw_lineup_init (MwLineup *self)
{
  self->lanes[self->count++] = MW_RUN_OPTIONS (mw_solver_get (0));
}

static void
mw_lineup_class_init (MwLineupClass *class)
{
  mw_class_add_signal (class, "chosen");
  mw_class_add_signal (class, "tuned");
  mw_class_add_signal (class, "counted");
}

guint
mw_lineup_get_count (MwLineup *self)
{
  g_return_val_if_fail (MW_IS_LINEUP (self), 1);

  return self->count;
}

const MwRunOptions *
mw_lineup_get_lanes (MwLineup *self)
{
  g_return_val_if_fail (MW_IS_LINEUP (self), NULL);

  return self->lanes;
}

void
mw_lineup_set_solver (MwLineup *self, guint lane, const MwAlgorithm *solver)
{
  g_return_if_fail (lane < self->count && solver != NULL);

  self->lanes[lane].algorithm = solver;
  /* Only A* shows its weight, so no other keeps one. */
  if (!(solver->traits & MW_TRAIT_USES_G))
    self->lanes[lane].heuristic.weight = 1;
  g_signal_emit_by_name (self, "chosen");
}

void
mw_lineup_set_order (MwLineup *self, guint lane, MwOrder order)
{
  g_return_if_fail (lane < self->count);

  self->lanes[lane].order = order;
  g_signal_emit_by_name (self, "tuned");
}

void
mw_lineup_set_heuristic (MwLineup *self, guint lane, MwHeuristic heuristic)
{
  g_return_if_fail (lane < self->count && heuristic.weight >= 0 && heuristic.weight <= MW_MAX_WEIGHT);

  self->lanes[lane].heuristic = heuristic;
  g_signal_emit_by_name (self, "tuned");
}

void
mw_lineup_set_turning (MwLineup *self, guint lane, MwTurning turning)
{
  g_return_if_fail (lane < self->count && turning.counts && turning.hundredths <= 100 * MW_MAX_TURN_COST);

  self->lanes[lane].turning = turning;
  g_signal_emit_by_name (self, "tuned");
}

static const MwAlgorithm *
find_spare_solver (const MwLineup *self)
{
  /* In the order in which a course meets them. */
  static const MwAlgorithm *const favourites[MW_MAX_LANES] = { &mw_solver_dfs, &mw_solver_bfs,
                                                               &mw_solver_dijkstra, &mw_solver_astar };

  for (const MwAlgorithm *const *solver = favourites;; solver++)
    {
      guint lane = 0;

      while (lane < self->count && self->lanes[lane].algorithm != *solver)
        lane++;
      if (lane == self->count)
        return *solver;
    }
}

void
mw_lineup_set_count (MwLineup *self, guint count)
{
  g_return_if_fail (count >= 1 && count <= MW_MAX_LANES);

  for (; self->count < count; self->count++)
    self->lanes[self->count] = MW_RUN_OPTIONS (find_spare_solver (self));
  self->count = count;
  g_signal_emit_by_name (self, "counted");
}

void
mw_lineup_set_comparing (MwLineup *self, gboolean compares)
{
  g_return_if_fail (MW_IS_LINEUP (self));

  if (self->count > 1)
    {
      memcpy (self->compared, self->lanes, sizeof self->lanes);
      self->n_compared = self->count;
    }
  /* With the solver on screen among them, the last comparison is taken up again. */
  for (guint lane = 0; compares && lane < self->n_compared; lane++)
    if (self->compared[lane].algorithm == self->lanes[0].algorithm)
      {
        memcpy (self->lanes, self->compared, sizeof self->lanes);
        self->count = self->n_compared;
        break;
      }
  mw_lineup_set_count (self, compares ? MAX (self->count, 2) : 1);
}

void
mw_lineup_remove (MwLineup *self, guint lane)
{
  g_return_if_fail (lane < self->count && self->count > 1);

  for (guint i = lane + 1; i < self->count; i++)
    self->lanes[i - 1] = self->lanes[i];
  mw_lineup_set_count (self, self->count - 1);
}
