/* The pages of a handout, for a PDF or a printer: sheets of mazes, their answer key, or a slide for each
 * step. */
#pragma once

#include "render/mw-figure.h"

typedef struct MwPages MwPages;

/* Borrows @mazes and the title of @picture. */
MwPages *mw_pages_new (const MwMaze *mazes, guint count, const MwPicture *picture, const MwProgress *progress,
                       GError **error);
void mw_pages_free (MwPages *pages);

guint mw_pages_get_count (const MwPages *pages);

/* Whether page @index is best on paper that is wider than it is high. */
gboolean mw_pages_is_landscape (const MwPages *pages, guint index);

/* Draws page @index to fill @box, which is in points. Slides are quickest in their order. */
gboolean mw_pages_draw (MwPages *pages, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPages, mw_pages_free)
