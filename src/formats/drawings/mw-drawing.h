/* What the formats share that draw rooms with strokes: the lines of the drawing, and the grid that they make.
 */
#pragma once

#include "formats/common/mw-respelling.h"

/* Where the posts stand along one axis, in characters or in lines. */
typedef struct
{
  int first;
  int last;
  int pitch;
} MwPosts;

typedef struct
{
  MwReader *reader;
  MwDraft draft;
  MwLegend marks;
  GArray *lines; /* of MwLine */
  int width;     /* of the longest, in characters */
} MwDrawing;

/* The evenly spaced posts that stand wherever two or more @strokes do. A single one is more likely a slip. */
MwPosts mw_posts_find_even (const guint *strokes, int count);

/* Whether most of the first lines of the file are ones that @is_drawn accepts. */
gboolean mw_drawing_detect (MwReader *reader, gboolean (*is_drawn) (const MwLine *line));

/* The marks that a drawing may have: the usual ones, or the user's. */
MwLegend mw_drawing_get_marks (const MwReader *reader);

/* The meaning of the character at @at, which is no stroke. It is counted in the reader's account. */
MwMeaning mw_drawing_look_up (MwReader *reader, const MwLegend *marks, const char *at);

/* Takes the lines from the first to the last that @is_drawn accepts. Fails if there are none, or too many. */
gboolean mw_drawing_take (MwDrawing *drawing, MwReader *reader, gboolean (*is_drawn) (const MwLine *line));
void mw_drawing_clear (MwDrawing *drawing);

/* Makes the grid: posts, and no other wall yet. */
gboolean mw_drawing_begin (MwDrawing *drawing, int rows, int columns);

/* Reads the character that @walk is at, which is no stroke, as what lies in a cell. */
void mw_drawing_read_mark (MwDrawing *drawing, const MwLineWalk *walk, int row, int column);

/* For a wall that stops between two posts. The user chooses whether it is closed, or whether each character
 * is a cell. */
void mw_drawing_doubt_wall (MwReader *reader, const MwLine *line, gsize offset);

static inline const MwLine *
mw_drawing_get_line (const MwDrawing *drawing, int index)
{
  return &g_array_index (drawing->lines, MwLine, index);
}

static inline void
mw_drawing_add_wall (MwDrawing *drawing, int row, int column)
{
  mw_grid_set_open (drawing->draft.maze.grid, mw_grid_cell (drawing->draft.maze.grid, row, column), FALSE);
}

/* The row or column of the grid that @position belongs to, or -1 outside the posts. */
static inline int
mw_posts_locate (MwPosts posts, int position)
{
  if (position < posts.first || position > posts.last)
    return -1;
  return (position - posts.first) / posts.pitch * 2 + ((position - posts.first) % posts.pitch != 0);
}

/* The first position of row or column @index. The one after its last is the first of the next. */
static inline int
mw_posts_find (MwPosts posts, int index)
{
  return posts.first + index / 2 * posts.pitch + index % 2;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDrawing, mw_drawing_clear)
