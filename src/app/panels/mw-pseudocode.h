/* The pseudocode of the algorithm that plays, with the lines of its last step lit. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-player.h"

#define MW_TYPE_PSEUDOCODE (mw_pseudocode_get_type ())
G_DECLARE_FINAL_TYPE (MwPseudocode, mw_pseudocode, MW, PSEUDOCODE, GtkBox)

/* Borrows @player. */
GtkWidget *mw_pseudocode_new (MwPlayer *player);
