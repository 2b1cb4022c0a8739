/* What the pointer, the fingers and the arrow keys do on a canvas. */
#pragma once

#include "app/canvas/mw-canvas.h"
#include "model/mw-editor.h"
#include "model/mw-quiz.h"
#include "model/mw-workspace.h"

/* Adds the event controllers, which live as long as @canvas, and borrow the rest. */
void mw_canvas_input_attach (MwCanvas *canvas, guint lane, MwWorkspace *workspace);
