/* Some of the marks of a picture, taken as its path: put in order, and followed like any list of cells. */
#pragma once

#include "answers/blocks/mw-printed-maze.h"
#include "answers/readings/mw-answer.h"

/* Choices of marks, beside those of one glyph. */
#define MW_ALL_MARKS 0
#define MW_POINTERS 1
#define MW_NUMBERS MW_GLYPH_NUMBER

gboolean mw_glyph_is_chosen (MwGlyph glyph, MwGlyph choice);

/* Whether the marks of @choice number their cells. */
gboolean mw_printed_maze_is_numbered (const MwPrintedMaze *picture, MwGlyph choice);

/* @stride is 2 if only rooms are marked. */
MwAnswer mw_chosen_marks_follow (MwKey *key, const MwPrintedMaze *picture, MwGlyph choice, MwRule rule,
                                 int stride);
