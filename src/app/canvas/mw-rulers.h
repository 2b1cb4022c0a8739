/* The row and column numbers beside a maze. */
#pragma once

#include <gtk/gtk.h>

#include "render/mw-scene.h"

/* The margins that they need, in the widget's own units: above and below, and to the left and right. */
GtkBorder mw_rulers_measure (GtkWidget *widget, const MwGrid *grid);

/* Paints them round @placement, which is in pixels. The origin of @cr is the corner of its area. */
void mw_rulers_paint (GtkWidget *widget, const MwScene *scene, const MwPlacement *placement, cairo_t *cr);
