/* What mms lists for the maze of a micromouse contest. The goal is the centre, whatever the maze's own is. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-progress.h"

typedef struct
{
  const char *id;
  char *message; /* translated; it names the first place where the rule is broken */
} MwBrokenRule;

/* Returns an array of MwBrokenRule. Fails if @maze is not of rooms. */
GArray *mw_contest_check (const MwMaze *maze, const MwProgress *progress, GError **error);
