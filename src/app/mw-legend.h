/* The legend: just the marks that the solvers on screen use, drawn as the canvas draws them. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_LEGEND (mw_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwLegend, mw_legend, MW, LEGEND, GtkGrid)

void mw_legend_bind (MwLegend *self, MwWorkspace *workspace);
