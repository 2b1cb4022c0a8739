/* Wilson's algorithm: from each room not yet in the maze, walk at random until the maze is met, and
 * carve that walk without its loops. Every possible maze is equally likely. Memory: a byte a room. */

#include "generators/mw-lattice.h"

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_auto (MwBuffer) buffer = { 0 };

  if (!mw_buffer_allocate_dense (&buffer, mw_lattice_count (lattice)))
    return mw_fail_no_memory (error);

  /* Keeping only the way that each room was last left is what erases the loops. */
  guint8 *exits = buffer.data;
  mw_lattice_begin (lattice);
  for (MwRoom first = 0; first < mw_lattice_count (lattice); first++)
    {
      for (MwRoom room = first; !mw_lattice_is_carved (lattice, room);
           room = mw_lattice_get_next (lattice, room, exits[room]))
        {
          exits[room] = mw_lattice_pick (lattice, mw_lattice_get_sides (lattice, room));
          if (!mw_lattice_continue (lattice, error))
            return FALSE;
        }
      for (MwRoom room = first; !mw_lattice_is_carved (lattice, room);
           room = mw_lattice_get_next (lattice, room, exits[room]))
        mw_lattice_leave (lattice, room, exits[room]);
    }
  return TRUE;
}

const MwGenerator mw_generator_wilson = { "wilson", N_ ("Wilson"), carve };
