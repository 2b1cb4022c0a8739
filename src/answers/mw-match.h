/* Whether the next lines of an answer are a picture of a maze. Walls are matched by position. */
#pragma once

#include "answers/mw-layout.h"
#include "answers/mw-transcript.h"
#include "core/mw-grid.h"

typedef struct
{
  MwLayout layout;
  int skip;          /* the characters of a prompt in front of the first row */
  MwGlyph wall;      /* 0 for a maze that has none */
  gsize differences; /* cells that are wall in just one of the maze and the picture */
  MwPosition first_difference;
} MwMatch;

/* Reads row @row of the picture that begins @ahead lines on. */
gboolean mw_match_read_row (const MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid,
                            int row, MwGlyph *glyphs);

/* The cells of a row that differ from the maze. Sets *@first to the column of the first, if any. */
gsize mw_match_count_differences (const MwMatch *match, const MwGrid *grid, int row, const MwGlyph *glyphs,
                                  int *first);

/* Finds the layout under which the lines from @ahead on differ least from @grid. Returns FALSE if they
 * do not look like a picture of its size or, with @must_be_exact, differ at all. */
gboolean mw_match_find (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid,
                        gboolean must_be_exact);

/* Whether @line is mostly the characters that walls and floors are usually drawn with. */
gboolean mw_match_looks_like_row (const MwLine *line);
