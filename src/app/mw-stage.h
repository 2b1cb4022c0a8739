/* The middle of the window: one canvas, or several side by side. */
#pragma once

#include "app/mw-canvas.h"

#define MW_TYPE_STAGE (mw_stage_get_type ())
G_DECLARE_FINAL_TYPE (MwStage, mw_stage, MW, STAGE, GtkBox)

void mw_stage_bind (MwStage *self, MwWorkspace *workspace);

/* That of the first lane. */
MwCanvas *mw_stage_get_canvas (MwStage *self);
