/* What the pointer, the fingers and the arrow keys do on a canvas. */
#pragma once

#include "app/mw-canvas.h"

/* Adds the event controllers, which live as long as @canvas. */
void mw_canvas_input_attach (MwCanvas *canvas, MwWorkspace *workspace, guint lane);
