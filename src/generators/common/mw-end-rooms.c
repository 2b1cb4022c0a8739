#include "generators/common/mw-end-rooms.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-geometry.h"
#include "core/shapes/mw-shapes.h"
#include "generators/common/mw-longest-way.h"

/* Distances are rounded to so many parts of a unit, so that rooms which mirror each other are tied on every
 * machine. */
#define PARTS 1000

static const struct
{
  const char *id;
  const char *title;
} names[] = {
  [MW_ENDS_OPPOSITE] = { "opposite", N_ ("On opposite sides") },
  [MW_ENDS_CENTRE] = { "centre", N_ ("From the edge to the centre") },
  [MW_ENDS_FARTHEST] = { "farthest", N_ ("The longest way apart") },
};

const char *
mw_ends_get_title (MwEnds ends)
{
  g_return_val_if_fail (ends < MW_N_ENDS, NULL);

  return _ (names[ends].title);
}

gboolean
mw_ends_parse (MwEnds *ends, const char *id, GError **error)
{
  g_return_val_if_fail (ends != NULL && id != NULL, FALSE);

  const char *spelled = g_ascii_strcasecmp (id, "center") == 0 ? "centre" : id;

  for (*ends = 0; *ends < MW_N_ENDS; ++*ends)
    if (g_ascii_strcasecmp (spelled, names[*ends].id) == 0)
      return TRUE;
  return mw_fail (error, MW_ERROR_INVALID, _ ("--ends takes opposite, centre or farthest, not “%s”"), id);
}

/* The top left and the bottom right or, in a whole circle, the top and the bottom. */
static void
find_opposite (MwLattice lattice, const MwRun *run, MwCell rooms[2])
{
  const MwShape *shape = run->maze.shape;
  gboolean is_circle =
      mw_shape_has_rings (shape) && lattice.n_rooms == mw_shape_count_cells (shape, lattice.rows, 0);
  gint64 least = G_MAXINT64, most = G_MININT64;

  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    if (mw_lattice_has_room (lattice, run, number))
      {
        MwCell room = mw_lattice_get_nth_room (lattice, run, number);
        MwPoint centre = mw_maze_get_centre (&run->maze, room);
        gint64 along = llround (PARTS * (centre.y + (is_circle ? 0 : centre.x)));

        rooms[0] = along < least ? room : rooms[0];
        rooms[1] = along >= most ? room : rooms[1];
        least = MIN (least, along);
        most = MAX (most, along);
      }
}

/* Makes the goal the room that is nearest to the middle, unless that is the start. */
static void
find_centre (MwLattice lattice, const MwRun *run, MwCell rooms[2])
{
  MwPoint middle = mw_point_between ((MwPoint){ 0 }, mw_maze_get_extent (&run->maze), 0.5);
  gint64 least = G_MAXINT64;

  for (guint32 number = 0; number < mw_lattice_count (lattice); number++)
    if (mw_lattice_has_room (lattice, run, number))
      {
        MwCell room = mw_lattice_get_nth_room (lattice, run, number);
        gint64 distance =
            llround (PARTS * mw_point_get_distance (middle, mw_maze_get_centre (&run->maze, room)));

        if (distance < least && room != rooms[0])
          {
            least = distance;
            rooms[1] = room;
          }
      }
}

gboolean
mw_ends_choose (MwEnds ends, MwLattice lattice, const MwRun *run, MwCell rooms[2], const MwProgress *progress,
                GError **error)
{
  g_return_val_if_fail (ends < MW_N_ENDS && run != NULL, FALSE);

  rooms[0] = mw_lattice_get_nth_room (lattice, run, 0);
  rooms[1] = mw_lattice_get_nth_room (lattice, run, mw_lattice_count (lattice) - 1);
  if (run->maze.mask != NULL)
    find_opposite (lattice, run, rooms);
  if (ends == MW_ENDS_CENTRE)
    find_centre (lattice, run, rooms);
  return ends != MW_ENDS_FARTHEST || mw_longest_way_find (&run->maze, rooms, progress, error);
}
