/* The legend: just the marks that the algorithms on screen use, drawn as the canvas draws them. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-view.h"

#define MW_TYPE_LEGEND_PANEL (mw_legend_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwLegendPanel, mw_legend_panel, MW, LEGEND_PANEL, GtkGrid)

/* Borrows both. */
GtkWidget *mw_legend_panel_new (MwPlayer *player, MwView *view);
