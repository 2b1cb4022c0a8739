/* The text of the answer that is being reviewed, or the log of a mouse, in step with the timeline. Its
 * properties are "workspace", "editor" and "player". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_ANSWER_PANEL (mw_answer_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwAnswerPanel, mw_answer_panel, MW, ANSWER_PANEL, GtkBox)
