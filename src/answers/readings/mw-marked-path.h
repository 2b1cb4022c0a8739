/* The answer that a picture with its path marked gives. */
#pragma once

#include "answers/blocks/mw-printed-maze.h"
#include "answers/readings/mw-answer.h"

MwAnswer mw_marked_path_follow (MwKey *key, const MwPrintedMaze *picture);
