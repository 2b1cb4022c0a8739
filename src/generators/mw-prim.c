/* Prim's algorithm: the maze grows by a random room at its edge, which gives many short dead ends.
 * Memory: a byte a room, and four for each room at the edge. */

#include "generators/mw-lattice.h"

static gboolean
add_neighbours (const MwLattice *lattice, MwRoom room, MwBuffer *edge, guint8 *is_listed)
{
  for (MwMoves sides = mw_lattice_filter_sides (lattice, room, FALSE); sides != 0;)
    {
      MwRoom next = mw_lattice_get_next (lattice, room, mw_moves_take (&sides));

      if (is_listed[next])
        continue;

      MwRoom *slot = mw_buffer_extend (edge, sizeof *slot);
      if (slot == NULL)
        return FALSE;
      *slot = next;
      is_listed[next] = TRUE;
    }
  return TRUE;
}

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_auto (MwBuffer) edge = { 0 };
  g_auto (MwBuffer) listed = { 0 };
  MwRoom room = mw_lattice_begin (lattice);

  if (!mw_buffer_allocate (&listed, mw_lattice_count (lattice)))
    return mw_fail_no_memory (error);

  while (mw_lattice_continue (lattice, error))
    {
      if (!add_neighbours (lattice, room, &edge, listed.data))
        return mw_fail_no_memory (error);
      if (edge.size == 0)
        return TRUE;

      MwRoom *rooms = edge.data;
      guint32 count = edge.size / sizeof room;
      guint32 chosen = mw_random_below (lattice->random, count);

      room = rooms[chosen];
      rooms[chosen] = rooms[count - 1];
      edge.size -= sizeof room;
      mw_lattice_leave (lattice, room,
                        mw_lattice_pick (lattice, mw_lattice_filter_sides (lattice, room, TRUE)));
    }
  return FALSE;
}

const MwGenerator mw_generator_prim = { "prim", N_ ("Prim"), carve };
