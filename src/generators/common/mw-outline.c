/* The stencil is laid over the maze, and a room stays if the pixel at its centre is dark. */
#include "generators/common/mw-outline.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-geometry.h"
#include "generators/common/mw-lattice.h"
#include "generators/common/mw-sets.h"

/* Where an outline is thin or pointed, a few rooms are left that touch the rest only at a corner, or not at
 * all. Such a crumb has at most so many rooms, and the largest part has at least so many times as many. */
#define LARGEST_CRUMB 4
#define LEAST_TIMES_LARGER 10

/* Over rows, the stencil is stretched to fit. Over rings it keeps its proportions, since they have none to
 * choose. */
static gboolean
is_dark (const MwGrid *stencil, const MwMaze *maze, MwCell room)
{
  MwPoint centre = mw_maze_get_centre (maze, room), extent = mw_maze_get_extent (maze);
  MwPoint covered = { stencil->columns, stencil->rows };

  if (mw_shape_has_rings (maze->shape))
    covered.x = covered.y = MAX (covered.x, covered.y);

  int row = (int) floor ((centre.y / extent.y - 0.5) * covered.y + stencil->rows / 2.0);
  int column = (int) floor ((centre.x / extent.x - 0.5) * covered.x + stencil->columns / 2.0);

  return mw_grid_contains (stencil, row, column) && mw_grid_is_open_at (stencil, row, column);
}

/* A maze of squares has no mask until it needs one. */
static gboolean
give_mask (MwRun *run, GError **error)
{
  MwRun unwalled = { .maze = { .has_rooms = TRUE }, .options = run->options };
  MwLattice lattice = mw_lattice_new (run);

  if ((unwalled.maze.grid = run->maze.mask =
           mw_grid_new (run->maze.grid->rows, run->maze.grid->columns, error))
      == NULL)
    return FALSE;
  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    {
      MwCell room = mw_lattice_get_nth_room (lattice, &unwalled, number);

      mw_room_carve (&unwalled, room);
      for (MwMoves sides = mw_lattice_get_sides (lattice, &unwalled, room); sides != 0;)
        mw_room_set_passage (&unwalled, room, mw_moves_take (&sides), TRUE);
    }
  return TRUE;
}

/* Puts the rooms that hang together into one set, and counts at each set's root how many there are. */
static void
find_parts (MwLattice lattice, const MwRun *run, guint32 *sets, guint32 *sizes)
{
  mw_sets_separate (sets, mw_lattice_count (lattice));
  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    {
      MwCell room = mw_lattice_get_nth_room (lattice, run, number);

      for (MwMoves sides = mw_lattice_get_sides (lattice, run, room); sides != 0;)
        mw_sets_unite (
            sets, number,
            mw_lattice_get_number (lattice, run, mw_room_get_next (run, room, mw_moves_take (&sides))));
    }
  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    sizes[mw_sets_find (sets, number)] += mw_lattice_has_room (lattice, run, number);
}

static gboolean
keep_one_part (MwLattice lattice, MwRun *run, GError **error)
{
  guint32 count = mw_lattice_count (lattice), largest = 0, n_parts = 0;
  g_auto (MwBuffer) sets = { 0 };
  g_auto (MwBuffer) counts = { 0 };

  if (!mw_buffer_allocate (&sets, count * sizeof (guint32))
      || !mw_buffer_allocate (&counts, count * sizeof (guint32)))
    return mw_fail_no_memory (error);

  guint32 *sizes = counts.data;

  find_parts (lattice, run, sets.data, sizes);
  for (guint32 root = 0; root < count; root++)
    largest = sizes[root] > sizes[largest] ? root : largest;
  for (guint32 root = 0; root < count; root++)
    n_parts += sizes[root] > MIN (LARGEST_CRUMB, sizes[largest] / LEAST_TIMES_LARGER);
  if (sizes[largest] < 2)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the mask keeps no two neighbouring cells; make the maze larger, or the mask bolder"));
  if (n_parts > 1)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the cells under the mask fall into %u parts that are not joined; if thin lines join "
                       "them, make the maze larger; in a text, write _ in place of each space"),
                    n_parts);
  for (guint32 number = 0; number < count; number++)
    if (mw_sets_find (sets.data, number) != largest)
      mw_maze_leave_out (&run->maze, mw_lattice_get_nth_room (lattice, run, number));
  return TRUE;
}

gboolean
mw_outline_cut (MwRun *run, const MwGrid *stencil, GError **error)
{
  g_return_val_if_fail (run->maze.grid != NULL && stencil != NULL, FALSE);

  if (run->maze.mask == NULL && !give_mask (run, error))
    return FALSE;

  MwLattice lattice = mw_lattice_new (run);

  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    {
      MwCell room = mw_lattice_get_nth_room (lattice, run, number);

      if (mw_lattice_has_room (lattice, run, number) && !is_dark (stencil, &run->maze, room))
        mw_maze_leave_out (&run->maze, room);
    }
  return keep_one_part (lattice, run, error);
}
