/* The drawing area that shows one lane of a player. Its properties are "player", "view" and "lane". */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-view.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkDrawingArea)

/* The other functions need the player to have its lane. */
gboolean mw_canvas_has_lane (MwCanvas *self);

/* The look of the view, without the numbers and the arrows for which there is no room now. */
MwLook mw_canvas_get_look (MwCanvas *self);
/* The pixels that a number has, each way. */
double mw_canvas_get_cell_size (MwCanvas *self);

/* These take a point of the widget. The position may be outside the maze. */
MwSpot mw_canvas_find_spot (MwCanvas *self, double x, double y);

/* The same as a point of the maze. */
MwPoint mw_canvas_find_point (MwCanvas *self, double x, double y);
void mw_canvas_zoom (MwCanvas *self, double factor, double x, double y);

/* Zooms about the pointer if that is over the canvas, else about the cursor or the current cell. */
void mw_canvas_zoom_by_key (MwCanvas *self, double factor);

void mw_canvas_pan (MwCanvas *self, double dx, double dy);
