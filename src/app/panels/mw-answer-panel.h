/* The text of the answer that is being reviewed, or the log of a mouse, in step with the timeline. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-workspace.h"

#define MW_TYPE_ANSWER_PANEL (mw_answer_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwAnswerPanel, mw_answer_panel, MW, ANSWER_PANEL, GtkBox)

GtkWidget *mw_answer_panel_new (MwWorkspace *workspace);
