/* The middle of the window: one canvas, or several side by side. Its properties are "player" and "view". */
#pragma once

#include "app/canvas/mw-canvas.h"

#define MW_TYPE_STAGE (mw_stage_get_type ())
G_DECLARE_FINAL_TYPE (MwStage, mw_stage, MW, STAGE, GtkBox)

MwCanvas *mw_stage_get_canvas (MwStage *self, guint lane);
