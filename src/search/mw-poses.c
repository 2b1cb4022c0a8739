#include "search/mw-poses.h"

static MwPose
get_pose (const MwRun *run, guint32 number)
{
  int n_sides = mw_rule_count_sides (run->maze.rule);

  return (MwPose){ number / n_sides, mw_rule_get_side (run->maze.rule, (int) (number % n_sides)) };
}

/* Of poses with the same g, the first in reading order comes first. */
static MwHeapItem
make_item (const MwRun *run, MwPose pose, MwCost g)
{
  return (MwHeapItem){ g, mw_grid_get_rank (run->maze.grid, pose.cell) * MW_N_DIRECTIONS + pose.back,
                       mw_run_number_pose (run, pose) };
}

gboolean
mw_poses_init (MwPoses *poses, MwRun *run)
{
  g_return_val_if_fail (run->maze.turning.counts, FALSE);

  MwBuffer *buffers[] = { &poses->heap.items, &poses->heap.index.places, &poses->heap.index.pages,
                          &poses->marks };
  gsize count = mw_run_count_poses (run);

  for (gsize i = 0; i < G_N_ELEMENTS (buffers); i++)
    mw_state_own (&run->state, buffers[i]);
  run->heading = run->maze.turning.facing;
  mw_run_set_mark (run, run->maze.start, MW_MARK_FRONTIER);
  mw_run_set_entries (run, 1);
  return mw_heap_init (&poses->heap, count) && mw_buffer_allocate_dense (&poses->marks, count)
         && mw_heap_add (&poses->heap, make_item (run, (MwPose){ run->maze.start }, 0));
}

void
mw_poses_list (const MwPoses *poses, const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  g_autofree MwHeapItem *items = g_new0 (MwHeapItem, count);

  mw_heap_list (&poses->heap, first, count, items);
  for (gsize i = 0; i < count; i++)
    {
      MwPose pose = get_pose (run, items[i].cell);

      entries[i] = (MwEntry){ pose.cell, mw_run_get_heading (run, pose), items[i].priority };
    }
}

void
mw_poses_take_best (MwPoses *poses, MwRun *run)
{
  MwHeapItem best = mw_heap_take (&poses->heap);
  MwPose pose = get_pose (run, best.cell);

  mw_cells_set_mark (&poses->marks, best.cell, MW_MARK_VISITED);
  if (!mw_run_is_closed (run, pose.cell))
    {
      mw_cells_reach (&run->cells, pose.cell, MW_MARK_VISITED, pose.back);
      mw_run_count_visit (run, pose.cell, TRUE);
    }
  run->entries--;
  run->current = pose.cell;
  run->heading = mw_run_get_heading (run, pose);
  run->back = pose.back;
  run->is_on_the_spot = pose.cell == run->maze.start;
  run->g = best.priority;
}

gboolean
mw_poses_is_closed (const MwPoses *poses, const MwRun *run, MwPose pose)
{
  return pose.cell == run->maze.start
         || mw_cells_get_mark (&poses->marks, mw_run_number_pose (run, pose)) == MW_MARK_VISITED;
}

gboolean
mw_poses_is_better (const MwPoses *poses, const MwRun *run, MwPose pose, MwCost g)
{
  gboolean is_new = mw_cells_get_mark (&poses->marks, mw_run_number_pose (run, pose)) == MW_MARK_NONE;
  gboolean is_lower = !is_new && g < mw_heap_get_priority (&poses->heap, mw_run_number_pose (run, pose));

  mw_tell_of_g (run, pose.cell, mw_run_get_heading (run, pose), g, is_new, is_lower);
  return is_new || is_lower;
}

/* Whether a pose of @cell with @g is to be the one that the cell shows. */
static gboolean
is_best_so_far (const MwPoses *poses, const MwRun *run, MwCell cell, MwCost g)
{
  if (mw_run_get_mark (run, cell) != MW_MARK_FRONTIER)
    return mw_run_get_mark (run, cell) == MW_MARK_NONE;
  return g < mw_heap_get_priority (&poses->heap, mw_run_number_pose (run, mw_run_get_pose (run, cell)));
}

void
mw_poses_put (MwPoses *poses, MwRun *run, MwPose pose, MwCost g)
{
  MwHeapItem item = make_item (run, pose, g);
  gboolean is_new = mw_cells_get_mark (&poses->marks, item.cell) == MW_MARK_NONE;
  MwCost old_g = is_new ? 0 : mw_heap_get_priority (&poses->heap, item.cell);

  if (is_new && !mw_heap_add (&poses->heap, item))
    {
      mw_run_fail_for_memory (run);
      return;
    }
  if (is_best_so_far (poses, run, pose.cell, g))
    mw_cells_reach (&run->cells, pose.cell, MW_MARK_FRONTIER, pose.back);
  if (!is_new)
    mw_heap_lower (&poses->heap, item);
  mw_cells_reach (&poses->marks, item.cell, MW_MARK_FRONTIER, mw_run_get_current_pose (run).back);
  mw_run_set_entries (run, mw_heap_get_length (&poses->heap));
  mw_tell (run, is_new ? MW_REMARK_OPENED : MW_REMARK_LOWERED, pose.cell, mw_run_get_heading (run, pose), g,
           0, old_g);
}

MwDirection
mw_poses_get_parent_back (const MwPoses *poses, const MwRun *run, MwPose pose)
{
  return mw_cells_get_way_back (&poses->marks, mw_run_number_pose (run, pose));
}

void
mw_poses_lay_path (const MwPoses *poses, MwRun *run)
{
  for (MwPose pose = mw_run_get_current_pose (run); pose.cell != run->maze.start;)
    {
      mw_cells_reach (&run->cells, pose.cell, MW_MARK_VISITED, pose.back);
      pose = (MwPose){ mw_maze_follow (&run->maze, pose.cell, pose.back),
                       mw_poses_get_parent_back (poses, run, pose) };
    }
}
