/* Kruskal's algorithm: take the walls in random order, and open each that joins two separate parts.
 * Memory: twelve bytes a room. */

#include "generators/mw-lattice.h"
#include "generators/mw-sets.h"

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_auto (MwBuffer) sets = { 0 };
  g_auto (MwBuffer) order = { 0 };
  /* Wall 2r is east of room r, and wall 2r + 1 south of it. */
  guint32 count = 2 * mw_lattice_count (lattice);

  if (!mw_buffer_allocate_dense (&sets, count / 2 * sizeof (guint32))
      || !mw_buffer_allocate_dense (&order, count * sizeof (guint32)))
    return mw_fail_no_memory (error);

  guint32 *walls = order.data;
  mw_sets_separate (sets.data, count / 2);
  for (guint32 i = 0; i < count; i++)
    walls[i] = i;

  for (; count > 0; count--)
    {
      guint32 chosen = mw_random_below (lattice->random, count);
      MwRoom room = walls[chosen] / 2;
      MwDirection side = walls[chosen] % 2 == 0 ? MW_EAST : MW_SOUTH;

      walls[chosen] = walls[count - 1];
      if (mw_moves_has (mw_lattice_get_sides (lattice, room), side)
          && mw_sets_unite (sets.data, room, mw_lattice_get_next (lattice, room, side)))
        mw_lattice_join (lattice, room, side);
      if (!mw_lattice_continue (lattice, error))
        return FALSE;
    }
  return TRUE;
}

const MwGenerator mw_generator_kruskal = { "kruskal", N_ ("Kruskal"), carve };
