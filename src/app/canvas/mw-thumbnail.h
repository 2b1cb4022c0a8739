/* A small picture of a bare maze. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_THUMBNAIL (mw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MwThumbnail, mw_thumbnail, MW, THUMBNAIL, GtkDrawingArea)

/* Copies @maze, which is NULL to show nothing. */
void mw_thumbnail_set_maze (MwThumbnail *self, const MwMaze *maze);
