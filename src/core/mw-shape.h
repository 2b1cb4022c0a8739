/* What a shape is: a way to cover the plane with cells that are not squares.
 *
 * A shape knows nothing of any one maze. It answers questions about a position, which is a row and a column,
 * or a ring and a place in that ring. Each side of a cell is named after the point of the compass that it
 * roughly faces, so sides are numbered clockwise like the exits of a square.
 *
 * Lengths are in units in which a corridor is 1 wide. Most code does not call a shape itself, but goes
 * through mw-exits.h and mw-geometry.h, which answer for squares too. */
#pragma once

#include "core/mw-grid.h"
#include "core/mw-point.h"

#define MW_MAX_SHAPED_CELLS 1000000

/* Where a point lies: in which cell, and how near to which of its sides. */
typedef struct
{
  MwPosition at; /* which may be outside the maze */
  MwDirection side;
  double distance;
} MwSpot;

typedef struct
{
  const char *id;
  const char *title; /* translated where it is shown */
  int usual_rows;
  int usual_columns;

  /* The cells in a ring, or NULL if the cells lie in rows of equal length. Rings lie round the point 0, 0,
   * and a line between two points that are equally far from there is an arc. Rows begin at that point. */
  int (*count_ring) (int ring);

  /* Exits. A side may lead to a position outside the maze. */
  MwMoves all_sides; /* that any cell has */
  MwMoves (*get_sides) (MwPosition at);
  MwPosition (*follow) (MwPosition at, MwDirection side);
  MwDirection (*get_way_back) (MwPosition at, MwDirection side);
  /* The way that a side faces, in degrees clockwise from north: a multiple of 15. */
  int (*get_bearing) (MwPosition at, MwDirection side);
  /* The fewest moves between two cells if there are no walls. */
  int (*count_moves) (MwPosition from, MwPosition to);
  /* No move is longer than this, from the centre of one cell to that of the next. */
  double longest_move;

  /* Outlines. Going clockwise round a cell, each side begins at its corner and ends at the next side's. */
  MwPoint (*get_extent) (int rows, int columns);
  MwPoint (*get_centre) (MwPosition at);
  MwPoint (*get_corner) (MwPosition at, MwDirection side);
  MwSpot (*locate) (MwPoint point);
} MwShape;

static inline gboolean
mw_shape_has_rings (const MwShape *shape)
{
  return shape != NULL && shape->count_ring != NULL;
}

/* The cells in @row, of a maze whose longest row has @columns. */
static inline int
mw_shape_count_row (const MwShape *shape, int row, int columns)
{
  return mw_shape_has_rings (shape) ? shape->count_ring (row) : columns;
}
