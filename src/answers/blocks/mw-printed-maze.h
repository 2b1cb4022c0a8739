/* The latest picture of a maze in an answer, and how it differs from the one before. */
#pragma once

#include "answers/blocks/mw-match.h"
#include "answers/mw-key.h"

/* Past this many kinds of glyph, all further ones are counted together. */
#define MW_MAX_GLYPH_KINDS 48

typedef struct
{
  MwCell cell;
  MwGlyph before; /* 0 in a first picture */
} MwChange;

typedef struct
{
  const MwKey *key;
  MwMatch match;
  guint64 line;                      /* of the first row */
  MwBuffer glyphs;                   /* an MwGlyph for each cell; 0 on walls */
  MwBuffer changes;                  /* of MwChange */
  MwGlyph kinds[MW_MAX_GLYPH_KINDS]; /* numbers from 10 up are one kind, MW_GLYPH_NUMBER */
  gsize counts[MW_MAX_GLYPH_KINDS];  /* of the cells that bear each */
  guint n_kinds;
  MwGlyph floor; /* 0 until it is known */
  char **rows;   /* as they were written, so that only a changed row is read again */
  MwGlyph *scratch;
} MwPrintedMaze;

/* Borrows @key. Returns NULL if memory is short. */
MwPrintedMaze *mw_printed_maze_new (const MwKey *key);
void mw_printed_maze_free (MwPrintedMaze *picture);

/* Whether the lines from @ahead on are another picture in the layout of the last, with the same walls. */
gboolean mw_printed_maze_comes_again (MwPrintedMaze *picture, MwTranscript *transcript, guint ahead);

/* Reads the next lines, which @match must fit exactly. Returns FALSE if memory is short. */
gboolean mw_printed_maze_read (MwPrintedMaze *picture, MwTranscript *transcript, const MwMatch *match);

/* How many cells bear the kind of @glyph. */
gsize mw_printed_maze_count (const MwPrintedMaze *picture, MwGlyph glyph);

/* Whether @cell is the start or a goal, and bears the sign that says so rather than a mark. */
gboolean mw_printed_maze_has_label (const MwPrintedMaze *picture, MwCell cell);

/* Whether this is more than an echo of the maze. */
gboolean mw_printed_maze_has_marks (const MwPrintedMaze *picture);

/* The marks that are neither on the start or a goal nor, if @spares_first_moves, one move from the start. */
gsize mw_printed_maze_count_marks (const MwPrintedMaze *picture, gboolean spares_first_moves);

static inline MwGlyph
mw_printed_maze_get (const MwPrintedMaze *picture, MwCell cell)
{
  return ((const MwGlyph *) picture->glyphs.data)[cell];
}

static inline gboolean
mw_printed_maze_is_marked (const MwPrintedMaze *picture, MwCell cell)
{
  return mw_printed_maze_get (picture, cell) != 0 && mw_printed_maze_get (picture, cell) != picture->floor;
}

static inline gboolean
mw_printed_maze_is_end (const MwPrintedMaze *picture, MwCell cell)
{
  return cell == picture->key->maze.start || mw_maze_is_goal (&picture->key->maze, cell);
}

static inline guint64
mw_printed_maze_get_line (const MwPrintedMaze *picture, MwCell cell)
{
  return picture->line
         + (guint64) mw_grid_position (picture->key->maze.grid, cell).row * picture->match.spacing;
}
