/* The words under the maze: why the last step was taken, and how the run has ended. They are for one solver
 * alone, and hide in a comparison. Its property is "player". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_CAPTION (mw_caption_get_type ())
G_DECLARE_FINAL_TYPE (MwCaption, mw_caption, MW, CAPTION, GtkBox)
