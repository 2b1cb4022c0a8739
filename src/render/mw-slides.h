/* A slide for each step of a run, or for each line: the maze, the pseudocode, the list and the reason. */
#pragma once

#include "render/mw-figure.h"

#define MW_MAX_SLIDES 2000

typedef struct MwSlides MwSlides;

/* Borrows @maze. Fails if there would be too many. */
MwSlides *mw_slides_new (const MwMaze *maze, const MwPicture *picture, const MwProgress *progress,
                         GError **error);
void mw_slides_free (MwSlides *slides);
guint mw_slides_get_count (const MwSlides *slides);
/* Draws one to fill @box, which is in points. They are quickest in their order. */
gboolean mw_slides_draw (MwSlides *slides, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSlides, mw_slides_free)
