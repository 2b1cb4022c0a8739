/* Painting a view that changes from frame to frame, at any zoom. A frame costs what is on screen. */
#pragma once

#include "render/mw-scene.h"

/* The microseconds that a frame may spend on catching up. */
#define MW_FRAME_BUDGET 2000

typedef struct MwPainter MwPainter;

MwPainter *mw_painter_new (void);
void mw_painter_free (MwPainter *painter);

/* Says that the scene has changed in some other way than by steps of its run, and lets go of its maze. */
void mw_painter_invalidate (MwPainter *painter);

/* A view from far out may lag behind the run. This works on it for up to @budget microseconds, and
 * returns whether it is up to date. */
gboolean mw_painter_catch_up (MwPainter *painter, const MwScene *scene, const MwPlacement *placement,
                              gint64 budget);

/* Paints at the origin of @cr, whose units must be pixels. @least is as for mw_pieces_paint(). */
void mw_painter_paint (MwPainter *painter, const MwScene *scene, const MwPlacement *placement, double least,
                       cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPainter, mw_painter_free)
