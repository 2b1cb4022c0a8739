/* Pictures of mazes, as files. */
#pragma once

#include <stdio.h>

#include "core/mw-progress.h"
#include "render/mw-picture.h"

/* A PDF has all @count mazes; slides and the other types show the first. */
gboolean mw_image_write (FILE *stream, const MwMaze *mazes, guint count, const MwPicture *picture,
                         const MwProgress *progress, GError **error);
