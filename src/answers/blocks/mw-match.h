/* Whether the next lines of an answer are a picture of a maze. Walls are matched by position. */
#pragma once

#include "answers/blocks/mw-row-layout.h"
#include "core/mw-grid.h"

typedef struct
{
  MwRowLayout layout;
  int skip;             /* the characters of a prompt in front of the first row */
  int spacing;          /* 1, or 2 if an empty line or a rule follows each row */
  MwGlyph wall;         /* 0 for a maze that has none */
  MwGlyph mask;         /* the part of a glyph that tells a wall: its shape, or its hue too */
  gboolean hides_walls; /* they look like the floor, as in a matrix of 0 with the path in 1 */
  gsize differences;    /* cells that are wall in just one of the maze and the picture */
  MwPosition first_difference;
  gboolean is_transposed; /* it would have none if its rows were its columns */
} MwMatch;

/* Row @row of the picture that begins @ahead lines on, or NULL past the end. */
static inline const MwShownLine *
mw_match_get_line (const MwMatch *match, MwTranscript *transcript, guint ahead, int row)
{
  return mw_transcript_peek (transcript, ahead + row * match->spacing);
}

/* Reads that row. Returns how many of its cells differ from @grid, or -1 if it is no row. */
int mw_match_read_row (const MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid,
                       int row, MwGlyph *glyphs);

/* Finds the layout under which the lines from @ahead on differ least from @grid. Returns FALSE if they
 * do not look like a picture of its size, or differ in more than @limit cells. */
gboolean mw_match_find (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid,
                        gsize limit);

/* Finds another picture of @grid to the left of the one that @right has matched, from the character *@from
 * on, and moves that past it. */
gboolean mw_match_find_beside (MwMatch *match, const MwMatch *right, MwTranscript *transcript,
                               const MwGrid *grid, int *from);

/* The most differences that a slip in a picture of @grid explains. More make it a picture of another maze. */
static inline gsize
mw_match_get_slack (const MwGrid *grid)
{
  return MAX (1, (gsize) grid->rows * grid->columns / 16);
}

/* Whether @line is mostly the characters that walls and floors are usually drawn with. */
gboolean mw_match_looks_like_row (const MwLine *line);
