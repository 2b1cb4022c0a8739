/* The legend: just the marks that the algorithms on screen use, drawn as the canvas draws them. Its
 * properties are "player" and "view". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_LEGEND_PANEL (mw_legend_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwLegendPanel, mw_legend_panel, MW, LEGEND_PANEL, GtkGrid)
