/* The open list of a search over poses. A pose is a cell and the heading with which it was entered.
 *
 * Each pose has a number, and is to this list what a cell is to the usual one: it has a mark and a parent,
 * and waits in a heap. The run's own cells show the best pose of each cell. The start has just one pose,
 * since no path of least cost comes back to it. */
#pragma once

#include "search/mw-heap.h"
#include "search/mw-neighbours.h"

/* Each cell takes five bytes for each heading. */
#define MW_MAX_POSED_CELLS (4096 * 4096)

typedef struct
{
  MwHeap heap;   /* by g; an item has the number of a pose in place of a cell */
  MwCells marks; /* a byte for each pose: its mark, and the way back of its parent */
} MwPoses;

/* For the `start` of a solver: opens the start. @poses lies in the run's state. */
gboolean mw_poses_init (MwPoses *poses, MwRun *run);

/* For its `list`. */
void mw_poses_list (const MwPoses *poses, const MwRun *run, gsize first, gsize count, MwEntry *entries);

/* Removes the pose with the lowest g, and makes its cell, heading and g those of the run. */
void mw_poses_take_best (MwPoses *poses, MwRun *run);

/* Whether @pose has been taken. */
gboolean mw_poses_is_closed (const MwPoses *poses, const MwRun *run, MwPose pose);

/* Whether @g beats that of @pose, which is not closed. One that is new has none. */
gboolean mw_poses_is_better (const MwPoses *poses, const MwRun *run, MwPose pose, MwCost g);

/* Opens @pose with @g, or lowers its g to that. Its parent is the pose that was last taken. */
void mw_poses_put (MwPoses *poses, MwRun *run, MwPose pose, MwCost g);

/* The way back of the parent of @pose. */
MwDirection mw_poses_get_parent_back (const MwPoses *poses, const MwRun *run, MwPose pose);

/* Gives each cell of the way to the pose that was last taken the parent that it has on that way. */
void mw_poses_lay_path (const MwPoses *poses, MwRun *run);

MW_INLINE gboolean
mw_poses_is_empty (const MwPoses *poses)
{
  return mw_heap_get_length (&poses->heap) == 0;
}
