/* A run as an animated GIF. */
#pragma once

#include <stdio.h>

#include "render/mw-figure.h"

gboolean mw_gif_write (FILE *stream, const MwMaze *maze, const MwPicture *picture, const MwProgress *progress,
                       GError **error);
