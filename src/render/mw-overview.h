/* Painting a maze at less than a pixel a cell.
 *
 * Picking one cell for each pixel gives moiré, and loses the path. An overview keeps the maze at a half,
 * a quarter and so on, where each byte has the share of wall below it and the most important mark. It
 * catches up from the tiles that a run has touched, a slice at a time, and may lag. */
#pragma once

#include "render/mw-scene.h"

typedef struct MwOverview MwOverview;

/* For mazes the size of @grid. Takes a third of a byte a cell; returns NULL if that cannot be had. */
MwOverview *mw_overview_new (const MwGrid *grid);
void mw_overview_free (MwOverview *overview);

gboolean mw_overview_suits (const MwOverview *overview, const MwGrid *grid);

/* Says that anything may have changed. */
void mw_overview_invalidate (MwOverview *overview);

/* Brings the tiles in view up to date, taking them from the `touched` of the scene's run, until the
 * monotonic time @deadline. Returns whether it finished. */
gboolean mw_overview_catch_up (MwOverview *overview, const MwScene *scene, const MwPlacement *placement,
                               gint64 deadline);

/* As mw_raster_paint(). */
void mw_overview_paint (const MwOverview *overview, const MwScene *scene, const MwPlacement *placement,
                        cairo_surface_t *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOverview, mw_overview_free)
