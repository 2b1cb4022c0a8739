/* Where a straight jump must stop: at a wall, at a goal, or just past the corner of a wall, where a
 * shortest path may turn. There is a plane of bits for each of the four directions. Those for north
 * and south are stored by column, so that every jump scans 64 cells at a time. A fifth plane has the open
 * cells, by row. */
#pragma once

#include "search/mw-cells.h"

/* A view of the buffer that holds the planes. */
typedef struct
{
  guint64 *words;
  gsize plane_words;
  gsize row_stride;    /* bits from one row to the next, east and west */
  gsize column_stride; /* bits from one column to the next, north and south */
} MwStops;

/* Fills the empty @planes, without goals. */
gboolean mw_stops_build (MwBuffer *planes, const MwGrid *grid);

/* Makes every jump stop on @cell, or only those that the walls make stop there. */
void mw_stops_set_goal (const MwStops *stops, const MwGrid *grid, MwCell cell, gboolean is_goal);

MW_INLINE MwStops
mw_stops_view (const MwBuffer *planes, const MwGrid *grid)
{
  gsize column_stride = (gsize) (grid->rows + 2 * MW_GRID_MARGIN + 63) / 64 * 64;

  return (MwStops){ planes->data, column_stride * grid->width / 64, grid->width, column_stride };
}

/* The number of the bit for @at, counted from the start of the first plane. */
MW_INLINE gsize
mw_stops_locate (const MwStops *stops, MwPosition at, MwDirection direction)
{
  gsize row = at.row + MW_GRID_MARGIN;
  gsize plane = direction / 2 * stops->plane_words * 64;

  return plane
         + (direction % 4 == MW_NORTH ? at.column * stops->column_stride + row
                                      : row * stops->row_stride + at.column);
}

#define MW_OPEN_PLANE 4

/* The number of the bit for @at in the plane of open cells. */
MW_INLINE gsize
mw_stops_locate_open (const MwStops *stops, MwPosition at)
{
  return MW_OPEN_PLANE * stops->plane_words * 64 + (at.row + MW_GRID_MARGIN) * stops->row_stride + at.column;
}

/* Whether the cell that @moves in @direction lead to from @at is open. */
MW_INLINE gboolean
mw_stops_is_open (const MwStops *stops, MwPosition at, MwDirection direction, int moves)
{
  gsize bit = mw_stops_locate_open (stops, mw_position_move (at, direction, moves));

  return (stops->words[bit / 64] >> bit % 64 & 1) != 0;
}

/* The moves from @at to the next stop in the straight @direction. The padding stops every scan. */
MW_INLINE int
mw_stops_scan (const MwStops *stops, MwPosition at, MwDirection direction)
{
  gsize from = mw_stops_locate (stops, at, direction);
  gsize index = from / 64;
  guint64 bits = stops->words[index];

  if (direction == MW_EAST || direction == MW_SOUTH)
    {
      for (bits &= ~(guint64) 1 << from % 64; bits == 0;)
        bits = stops->words[++index];
      return (int) (index * 64 + __builtin_ctzll (bits) - from);
    }
  for (bits &= ((guint64) 1 << from % 64) - 1; bits == 0;)
    bits = stops->words[--index];
  return (int) (from - (index * 64 + 63 - __builtin_clzll (bits)));
}
