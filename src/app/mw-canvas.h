/* The drawing area that shows one lane of a workspace. Its input is in mw-canvas-input.c. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkDrawingArea)

/* Borrows @workspace. The functions below need it to have a maze. */
GtkWidget *mw_canvas_new (MwWorkspace *workspace, guint lane);

/* Where the maze is now, in the pixels of the screen. */
MwPlacement mw_canvas_get_placement (MwCanvas *self);

/* These take a point of the widget. The position may be outside the maze. */
MwPosition mw_canvas_find_position (MwCanvas *self, double x, double y);
void mw_canvas_zoom (MwCanvas *self, double factor, double x, double y);

/* Zooms about the pointer if that is over the canvas, else about the cursor or the current cell. */
void mw_canvas_zoom_by_key (MwCanvas *self, double factor);

void mw_canvas_pan (MwCanvas *self, double dx, double dy);
