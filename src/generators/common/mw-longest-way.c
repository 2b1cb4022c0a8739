/* Without loops two searches would do: the cell furthest from any cell is one end, and the cell furthest from
 * that is the other. With loops that can fall short, and a search from every cell would take far too long.
 *
 * So this uses the bounds of Takes and Kosters. Call the way from a cell to the one furthest from it that
 * cell's reach. If a search finds that a cell has a reach of 50, then another cell 10 moves from it has a
 * reach from 40 to 60. Searches go on, each narrowing the bounds of all cells, until none can beat the best
 * reach so far. They take turns between a cell that may reach furthest, which raises the best, and one that
 * may be the most central, which lowers the bounds. */
#include "generators/common/mw-longest-way.h"

#include "core/mw-error.h"
#include "core/mw-measure.h"
#include "search/mw-run.h"
#include "solvers/mw-bfs.h"

/* Steps between two chances to cancel. */
#define STRETCH (1 << 18)

typedef struct
{
  guint32 distance; /* from where the last search began */
  guint32 least_reach;
  guint32 most_reach; /* 0 for a cell that cannot be an end */
} Bounds;

/* Searches from @ends[0], notes each cell's distance, and sets @ends[1] to the furthest. */
static gboolean
measure (const MwMaze *maze, MwCell ends[2], Bounds *bounds, const MwProgress *progress, GError **error)
{
  g_auto (MwMaze) endless = mw_maze_copy (maze);

  endless.start = ends[1] = ends[0];
  mw_maze_set_no_exit (&endless);

  g_autoptr (MwRun) run = mw_run_new (&endless, &MW_RUN_OPTIONS (&mw_solver_bfs), error);

  while (run != NULL && !mw_run_is_over (run))
    {
      if ((run->tally.steps % STRETCH == 0 && !mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error))
          || !mw_run_advance (run, 1, error))
        return FALSE;

      Bounds *own = &bounds[run->current];

      own->distance =
          run->current == ends[0] ? 0 : bounds[mw_run_get_previous (run, run->current)].distance + 1;
      if (!mw_measure_counts_cell (maze, run->current))
        continue;
      ends[1] = run->current;
      own->most_reach = own->most_reach > 0 ? own->most_reach : G_MAXUINT32;
    }
  return run != NULL;
}

/* Narrows all bounds by a search that had this @reach. Sets @next to the cell that may reach furthest, and to
 * the most central one whose reach is not known. Both are MW_NO_CELL if no cell can reach further than the
 * @best. */
static void
narrow (const MwMaze *maze, Bounds *bounds, guint32 reach, guint32 best, MwCell next[2])
{
  next[0] = next[1] = MW_NO_CELL;
  for (guint32 rank = 0; rank < mw_maze_count_ranks (maze); rank++)
    {
      MwCell cell = mw_maze_get_nth (maze, rank);
      Bounds *own = &bounds[cell];

      if (own->most_reach == 0)
        continue;
      own->least_reach = MAX (own->least_reach, MAX (own->distance, reach - own->distance));
      own->most_reach = MIN (own->most_reach, reach + own->distance);
      if (own->most_reach > MAX (best, bounds[next[0]].most_reach))
        next[0] = cell;
      if (own->least_reach < own->most_reach
          && (next[1] == MW_NO_CELL || own->least_reach < bounds[next[1]].least_reach))
        next[1] = cell;
    }
  if (next[0] == MW_NO_CELL || next[1] == MW_NO_CELL)
    next[1] = next[0];
}

gboolean
mw_longest_way_find (const MwMaze *maze, MwCell ends[2], const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (mw_maze_is_open (maze, ends[0]), FALSE);

  g_auto (MwBuffer) buffer = { 0 };
  MwCell next[2] = { ends[0], ends[0] };
  guint32 best = 0;

  if (!mw_buffer_allocate (&buffer, mw_maze_get_span (maze) * sizeof (Bounds)))
    return mw_fail_no_memory (error);
  for (int turn = 1; next[turn] != MW_NO_CELL; turn = !turn)
    {
      Bounds *bounds = buffer.data;
      MwCell way[2] = { next[turn] };

      if (!measure (maze, way, bounds, progress, error))
        return FALSE;
      if (bounds[way[1]].distance > best)
        {
          best = bounds[way[1]].distance;
          memcpy (ends, way, sizeof way);
        }
      narrow (maze, bounds, bounds[way[1]].distance, best, next);
    }
  return TRUE;
}
