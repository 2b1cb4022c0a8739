/* A maze as a picture in text. */
#pragma once

#include <stdio.h>

#include "search/mw-run.h"

typedef struct
{
  const char *id;
  char wall;
  char floor;
  int pitch;           /* characters from one cell to the next */
  int border;          /* 1 for a wall all round, else 0 */
  gboolean marks_ends; /* with S and G */
} MwStyle;

extern const MwStyle mw_style_spaced;
extern const MwStyle mw_style_packed;
extern const MwStyle mw_style_digits;

const MwStyle *mw_style_find (const char *id, GError **error);

/* The bytes in a line, with its line end, and in the whole picture. */
gsize mw_style_get_line_size (const MwStyle *style, const MwGrid *grid);
gsize mw_style_get_size (const MwStyle *style, const MwGrid *grid);

/* The offset of a cell in the whole picture. */
gsize mw_style_locate (const MwStyle *style, const MwGrid *grid, MwPosition at);

/* Fills in one line. Rows -1 and `rows` are those of the border. */
void mw_style_draw_row (const MwStyle *style, const MwGrid *grid, int row, char *line);

/* Writes the picture a line at a time. If @run is given, the path that it found is drawn as `x`. */
gboolean mw_style_write (const MwStyle *style, FILE *stream, const MwMaze *maze, const MwRun *run,
                         const MwProgress *progress, GError **error);
