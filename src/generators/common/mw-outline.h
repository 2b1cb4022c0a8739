/* Cutting a new maze to the outline of a picture. */
#pragma once

#include "search/mw-run.h"

/* Gives the solid maze of @run, of which only the maze and the options are set, a mask of the rooms that lie
 * under the dark part of @stencil. A stencil is a grid of pixels, in which the dark ones are open. Fails
 * unless those rooms hang together. */
gboolean mw_outline_cut (MwRun *run, const MwGrid *stencil, GError **error);
