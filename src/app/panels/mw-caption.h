/* The words under the maze: why the last step was taken, and how the run has ended. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-player.h"

#define MW_TYPE_CAPTION (mw_caption_get_type ())
G_DECLARE_FINAL_TYPE (MwCaption, mw_caption, MW, CAPTION, GtkBox)

/* Borrows @player. The caption is for one solver alone, and hides itself in a comparison. */
GtkWidget *mw_caption_new (MwPlayer *player);
