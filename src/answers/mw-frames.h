/* Reading the moves out of a series of pictures. The current cell is the mark that moves, else the newest. */
#pragma once

#include "answers/mw-picture.h"
#include "answers/mw-walk.h"

typedef struct
{
  MwWalk walk;
  gboolean has_mover; /* some mark has left a cell for another */
} MwFrames;

void mw_frames_add (MwFrames *frames, const MwPicture *picture);

/* Makes the last move of a trail that cannot show it, because the goal keeps its label. */
void mw_frames_end (MwFrames *frames, const MwPicture *picture);
