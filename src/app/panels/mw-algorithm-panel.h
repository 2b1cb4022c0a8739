/* The panel about the algorithm that plays: its idea, its options, its pseudocode and its figures so far. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"

#define MW_TYPE_ALGORITHM_PANEL (mw_algorithm_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwAlgorithmPanel, mw_algorithm_panel, MW, ALGORITHM_PANEL, AdwBin)

/* Borrows both. */
GtkWidget *mw_algorithm_panel_new (MwLineup *lineup, MwPlayer *player);

/* For an audience it has only the title, the pseudocode and the number of the step. */
void mw_algorithm_panel_set_presenting (MwAlgorithmPanel *self, gboolean is_presenting);
