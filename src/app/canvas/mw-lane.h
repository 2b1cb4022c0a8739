/* A canvas and, in a comparison, the name and the figures of its solver. Its properties are those of the
 * canvas. */
#pragma once

#include "app/canvas/mw-canvas.h"

#define MW_TYPE_LANE (mw_lane_get_type ())
G_DECLARE_FINAL_TYPE (MwLane, mw_lane, MW, LANE, GtkBox)

MwCanvas *mw_lane_get_canvas (MwLane *self);
