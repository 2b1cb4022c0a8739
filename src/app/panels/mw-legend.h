/* The legend: just the marks that the algorithms on screen use, drawn as the canvas draws them. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-view.h"

#define MW_TYPE_LEGEND (mw_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwLegend, mw_legend, MW, LEGEND, GtkGrid)

/* Borrows both. */
GtkWidget *mw_legend_new (MwPlayer *player, MwView *view);
