/* The middle of the window: one canvas, or several side by side. */
#pragma once

#include "app/canvas/mw-canvas.h"

#define MW_TYPE_STAGE (mw_stage_get_type ())
G_DECLARE_FINAL_TYPE (MwStage, mw_stage, MW, STAGE, GtkBox)

/* Borrows both. */
GtkWidget *mw_stage_new (MwPlayer *player, MwView *view);

MwCanvas *mw_stage_get_canvas (MwStage *self, guint lane);
