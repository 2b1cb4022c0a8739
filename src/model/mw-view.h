/* How a player's maze is looked at: the zoom, the cursor, and what the cells show. The signal "changed"
 * follows every change. Its properties:
 *
 *   "player"
 *   "follows"                    a zoomed view keeps the current cell in sight
 *   "labels", "arrows"           as in MwLook; so is "thin-walls", where the maze allows them
 *   "prefers-thin-walls"         for mazes that are not drawn as rooms; those always begin thin
 *   "shows-original"             the picture that the maze was read from lies over it
 *   "is-puzzle"                  there is just that picture, and perhaps its path
 *   "missed", "fault", "divergence" cells to mark: a wrong prediction, where an answer fails, and where it
 * leaves the solver beside it
 */
#pragma once

#include "model/mw-player.h"
#include "render/mw-scene.h"

/* Where the user's pointer and cursor are. */
typedef struct
{
  MwPosition cursor;
  gboolean shows_cursor;
  MwCell pointed; /* under the pointer, or MW_NO_CELL */
  guint lane;     /* that either was last in */
  MwDirection
      side; /* in a shape: the wall that is meant, of the cell that is pointed at or else of the cursor */
} MwPointing;

#define MW_TYPE_VIEW (mw_view_get_type ())
G_DECLARE_FINAL_TYPE (MwView, mw_view, MW, VIEW, GObject)

/* These are for another file, for another maze, and for one that may have been edited. The player is yet to
 * be given the maze, so the caller must have frozen the view's notifications. @original is borrowed, or NULL.
 */
void mw_view_open (MwView *self, const MwMaze *maze, const MwOriginal *original);
void mw_view_reset (MwView *self, const MwMaze *maze);
void mw_view_adapt (MwView *self, const MwMaze *maze, const MwOriginal *original);

MwViewport mw_view_get_viewport (MwView *self);
void mw_view_set_viewport (MwView *self, MwViewport viewport);
MwPointing mw_view_get_pointing (MwView *self);
void mw_view_set_pointing (MwView *self, MwPointing pointing);
/* The cell under the pointer, else under a cursor that shows, else MW_NO_CELL. */
MwCell mw_view_get_cell_of_interest (MwView *self);

gboolean mw_view_follows (MwView *self);
gboolean mw_view_is_puzzle (MwView *self);
/* Whether thin walls are possible. */
gboolean mw_view_fits_rooms (MwView *self);
gboolean mw_view_has_original (MwView *self);
/* The original if that shows, in either way; else NULL. */
const MwOriginal *mw_view_get_original (MwView *self);

MwScene mw_view_get_scene (MwView *self, guint lane, const MwPalette *palette);
