/* The panel about the algorithm that plays: its idea, its options, its pseudocode and its figures so far. Its
 * properties are "lineup", "player", "view", and "is-presenting", with which it has only what an audience
 * needs. That includes an MwEntryList, whose "hides-order" it has too. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_ALGORITHM_PANEL (mw_algorithm_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwAlgorithmPanel, mw_algorithm_panel, MW, ALGORITHM_PANEL, AdwBin)
