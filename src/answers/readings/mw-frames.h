/* Reading the moves out of a series of pictures. The current cell is the mark that moves, else the newest. */
#pragma once

#include "answers/blocks/mw-printed-maze.h"
#include "answers/readings/mw-walk.h"

typedef struct
{
  MwWalk walk;
  guint64 count;
  guint64 first_line;
  gboolean has_mover;  /* some mark has left a cell for another */
  gboolean is_redrawn; /* the latest picture differs by more than a move, or comes after the arrival */
} MwFrames;

void mw_frames_add (MwFrames *frames, const MwPrintedMaze *picture);

/* Whether the latest @picture marks just the cells that have been visited. */
gboolean mw_frames_end_in_trail (const MwFrames *frames, const MwPrintedMaze *picture);

/* @picture is the latest, or NULL. */
MwAnswer mw_frames_end (MwFrames *frames, const MwPrintedMaze *picture);
