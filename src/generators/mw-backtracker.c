/* A random depth-first walk, which gives long winding corridors. Memory: a byte a room. */

#include "generators/mw-lattice.h"

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_auto (MwBuffer) stack = { 0 };
  MwRoom room = mw_lattice_begin (lattice);

  if (!mw_buffer_allocate (&stack, mw_lattice_count (lattice)))
    return mw_fail_no_memory (error);

  guint8 *ways_back = stack.data;
  for (gsize depth = 0; mw_lattice_continue (lattice, error);)
    {
      MwMoves fresh = mw_lattice_filter_sides (lattice, room, FALSE);

      if (fresh != 0)
        {
          MwDirection direction = mw_lattice_pick (lattice, fresh);

          mw_lattice_join (lattice, room, direction);
          ways_back[depth++] = mw_direction_opposite (direction);
          room = mw_lattice_get_next (lattice, room, direction);
        }
      else if (depth > 0)
        room = mw_lattice_get_next (lattice, room, ways_back[--depth]);
      else
        return TRUE;
    }
  return FALSE;
}

const MwGenerator mw_generator_backtracker = { "backtracker", N_ ("Backtracker"), carve };
