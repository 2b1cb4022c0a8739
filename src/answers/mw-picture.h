/* The latest picture of a maze in an answer, and how it differs from the one before. */
#pragma once

#include "answers/mw-key.h"
#include "answers/mw-match.h"

/* A small number for each glyph that has been seen. 0 stands on walls. */
typedef guint8 MwSymbolId;

typedef struct
{
  MwCell cell;
  MwSymbolId before;
} MwChange;

typedef struct
{
  const MwMaze *maze;
  const MwAnswerOptions *options;
  MwMatch match;
  guint64 line;     /* of the first row */
  MwBuffer ids;     /* an MwSymbolId for each cell */
  MwBuffer changes; /* of MwChange */
  MwGlyph glyphs[256];
  gsize counts[256]; /* of the cells that bear each */
  guint n_ids;
  MwSymbolId floor; /* 0 until it is known */
  char **rows;      /* as they were written, so that only a changed row is read again */
  MwGlyph *scratch;
} MwPicture;

/* Borrows both. Returns NULL if memory is short. */
MwPicture *mw_picture_new (const MwMaze *maze, const MwAnswerOptions *options);
void mw_picture_free (MwPicture *picture);

/* Whether the lines from @ahead on are another picture in the layout of the last, with the same walls. */
gboolean mw_picture_comes_again (MwPicture *picture, MwTranscript *transcript, guint ahead);

/* Reads the next lines, which @match must fit exactly. Returns FALSE if memory is short. */
gboolean mw_picture_read (MwPicture *picture, MwTranscript *transcript, const MwMatch *match);

/* Whether @cell is the start or a goal, and bears the sign that says so rather than a mark. */
gboolean mw_picture_has_label (const MwPicture *picture, MwCell cell);

/* Whether this is more than an echo of the maze. */
gboolean mw_picture_has_marks (const MwPicture *picture);

/* The marks that are neither on the start or a goal nor, if @spares_first_moves, one move from the start. */
gsize mw_picture_count_marks (const MwPicture *picture, gboolean spares_first_moves);

static inline MwSymbolId
mw_picture_get (const MwPicture *picture, MwCell cell)
{
  return ((const MwSymbolId *) picture->ids.data)[cell];
}

static inline gboolean
mw_picture_is_marked (const MwPicture *picture, MwCell cell)
{
  return mw_picture_get (picture, cell) != 0 && mw_picture_get (picture, cell) != picture->floor;
}

static inline gboolean
mw_picture_is_end (const MwPicture *picture, MwCell cell)
{
  return cell == picture->maze->start || mw_maze_is_goal (picture->maze, cell);
}
