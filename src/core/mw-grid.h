/* The ground of a maze: its walls, at one bit a cell, and what each cell costs if any costs more than 1.
 *
 * A cell is addressed by one index. Rows of wall lie above and below the maze and each row ends in
 * wall, so a neighbour is always `cell + offset`, with no bounds to check.
 *
 * A grid is counted by reference, and may be read from any thread. Only its sole owner may change it. */
#pragma once

#include <string.h>

#include "core/mw-buffer.h"
#include "core/mw-direction.h"

#define MW_MAX_SIDE 30000
#define MW_MAX_COST 65535

/* In place of the cost of a cell. */
#define MW_WALL 0

/* Rows of padding above, and again below. Two, so that the neighbours of the first can be read too. */
#define MW_GRID_MARGIN 2

typedef guint32 MwCell;

/* Cell 0 is in the padding, so it can stand for "none". */
#define MW_NO_CELL ((MwCell) 0)

typedef struct
{
  int row;
  int column;
} MwPosition;

typedef struct
{
  int rows;
  int columns;
  int stride;                   /* cells from one row to the next: a multiple of 64 */
  int offsets[MW_N_DIRECTIONS]; /* what a move adds to a cell */
  MwBuffer bits;                /* of guint64; a set bit is an open cell */
  MwBuffer extra_costs;         /* of guint16: the cost of each cell, less 1. Empty until there is a cost */
  gsize n_costly;               /* the cells that cost more than 1 */
  guint highest_cost;           /* that any cell has had */
  gatomicrefcount references;
} MwGrid;

/* Returns a grid that is all wall. @rows may be 0, for a grid that will grow. */
MwGrid *mw_grid_new (int rows, int columns, GError **error);
MwGrid *mw_grid_ref (MwGrid *grid);
void mw_grid_unref (MwGrid *grid);

/* Adds rows of wall until there are @rows. */
gboolean mw_grid_grow (MwGrid *grid, int rows, GError **error);

/* Returns a new grid with the cells of @grid from @corner on. What lies past its edge is wall. */
MwGrid *mw_grid_extract (const MwGrid *grid, MwPosition corner, int rows, int columns, GError **error);

/* Replaces *@grid with a copy if anyone else holds it, so that the caller may change it. */
gboolean mw_grid_make_writable (MwGrid **grid, GError **error);

/* Makes @cell open at a @cost from 1 to MW_MAX_COST, or makes it MW_WALL. Fails only for want of memory. */
gboolean mw_grid_set_ground (MwGrid *grid, MwCell cell, guint cost, GError **error);

/* Says that a grid with no costs yet will get them, and will grow to about @rows. One block for them all can
 * have large pages, which make a search several times as fast. It is only a hint, and so cannot fail. */
void mw_grid_expect_costs (MwGrid *grid, int rows);

/* The same as mw_grid_set_ground() for a whole @row, which is still all wall, from a cost for each column. */
gboolean mw_grid_fill_row (MwGrid *grid, int row, const guint16 *costs, GError **error);

/* Whether the walls could be those of rooms: a cell whose row and column are both odd is open, and one whose
 * row and column are both even is a post of wall. */
gboolean mw_grid_fits_rooms (const MwGrid *grid);

/* Whether the two have the same size, walls and costs. */
gboolean mw_grid_equal (const MwGrid *grid, const MwGrid *other);

/* Of the stretches of open cells, or else of wall, along the rows or else down the columns: the share that
 * are one cell long. */
double mw_grid_measure_singles (const MwGrid *grid, gboolean is_open, gboolean is_downwards);

/* The direction in which @to is next to @from, or MW_N_DIRECTIONS if it is not. */
MwDirection mw_grid_find_direction (const MwGrid *grid, MwCell from, MwCell to);

/* The open cell nearest to @at, or @at if there is none. */
MwPosition mw_grid_find_nearest_open (const MwGrid *grid, MwPosition at);

/* The cells on the edge, and how many of them are open. */
int mw_grid_count_edge (const MwGrid *grid, int *open);

/* The number of cell indexes, padding included: the length of an array with an item for each cell. */
static inline gsize
mw_grid_get_span (const MwGrid *grid)
{
  return (gsize) (grid->rows + 2 * MW_GRID_MARGIN) * grid->stride;
}

static inline gboolean
mw_grid_contains (const MwGrid *grid, gint64 row, gint64 column)
{
  return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
}

static inline MwCell
mw_grid_cell (const MwGrid *grid, int row, int column)
{
  return (row + MW_GRID_MARGIN) * grid->stride + column;
}

static inline MwPosition
mw_grid_position (const MwGrid *grid, MwCell cell)
{
  return (MwPosition){ (int) (cell / grid->stride) - MW_GRID_MARGIN, (int) (cell % grid->stride) };
}

/* The neighbour of @cell in @direction. Round the maze lie two more rings of cells, which are wall. */
static inline MwCell
mw_grid_step (const MwGrid *grid, MwCell cell, MwDirection direction)
{
  return cell + grid->offsets[direction];
}

/* The cell that lies @columns further east in the same row. */
static inline MwCell
mw_grid_go_east (MwCell cell, int columns)
{
  return cell + columns;
}

/* The cell that @count moves in @direction lead to. */
static inline MwCell
mw_grid_leap (const MwGrid *grid, MwCell cell, MwDirection direction, int count)
{
  MwPosition at = mw_grid_position (grid, cell);

  return mw_grid_cell (grid, at.row + count * mw_direction_rows (direction),
                       at.column + count * mw_direction_columns (direction));
}

/* Reading order: row by row, and each from the left. The rank of a cell is its place in that order. The
 * padding at the end of each row has ranks too. */
static inline guint32
mw_grid_get_rank (const MwGrid *grid, MwCell cell)
{
  MwPosition at = mw_grid_position (grid, cell);

  return at.row * grid->stride + at.column;
}

static inline guint32
mw_grid_count_ranks (const MwGrid *grid)
{
  return grid->rows * grid->stride;
}

static inline MwCell
mw_grid_get_nth (const MwGrid *grid, guint32 rank)
{
  return mw_grid_cell (grid, (int) (rank / grid->stride), (int) (rank % grid->stride));
}

static inline gboolean
mw_grid_is_on_edge (const MwGrid *grid, MwPosition at)
{
  return at.row == 0 || at.column == 0 || at.row == grid->rows - 1 || at.column == grid->columns - 1;
}

/* The words that hold a row: column c is bit c % 64 of word c / 64. */
static inline guint64 *
mw_grid_get_row (const MwGrid *grid, int row)
{
  return (guint64 *) grid->bits.data + mw_grid_cell (grid, row, 0) / 64;
}

static inline gboolean
mw_grid_is_open (const MwGrid *grid, MwCell cell)
{
  return (((const guint64 *) grid->bits.data)[cell / 64] >> cell % 64 & 1) != 0;
}

static inline gboolean
mw_grid_is_open_at (const MwGrid *grid, int row, int column)
{
  return mw_grid_is_open (grid, mw_grid_cell (grid, row, column));
}

/* For a cell that costs 1, or a wall. */
static inline void
mw_grid_set_open (MwGrid *grid, MwCell cell, gboolean open)
{
  guint64 *word = (guint64 *) grid->bits.data + cell / 64;

  *word = (*word & ~((guint64) 1 << cell % 64)) | (guint64) (open != FALSE) << cell % 64;
}

static inline gboolean
mw_grid_has_costs (const MwGrid *grid)
{
  return grid->n_costly > 0;
}

/* What it costs to enter the open @cell. */
static inline guint
mw_grid_get_cost (const MwGrid *grid, MwCell cell)
{
  return mw_grid_has_costs (grid) ? ((const guint16 *) grid->extra_costs.data)[cell] + 1 : 1;
}

/* The cost of @cell, or MW_WALL. */
static inline guint
mw_grid_get_ground (const MwGrid *grid, MwCell cell)
{
  return mw_grid_is_open (grid, cell) ? mw_grid_get_cost (grid, cell) : MW_WALL;
}

/* The 64 cells from @cell on, with @cell in the lowest bit. */
static inline guint64
mw_grid_get_bits (const MwGrid *grid, MwCell cell)
{
  const guint64 *words = (const guint64 *) grid->bits.data + cell / 64;

  return words[0] >> cell % 64 | words[1] << 1 << (63 - cell % 64);
}

/* The directions in which @cell has an open neighbour. */
static inline MwMoves
mw_grid_get_neighbours (const MwGrid *grid, MwCell cell)
{
  /* Three cells of a row, west to east, as directions from the middle of the block of nine. */
  static const guint8 above[] = { 0x00, 0x80, 0x01, 0x81, 0x02, 0x82, 0x03, 0x83 };
  static const guint8 level[] = { 0x00, 0x40, 0x00, 0x40, 0x04, 0x44, 0x04, 0x44 };
  static const guint8 below[] = { 0x00, 0x20, 0x10, 0x30, 0x08, 0x28, 0x18, 0x38 };

  return above[mw_grid_get_bits (grid, cell - grid->stride - 1) & 7]
         | level[mw_grid_get_bits (grid, cell - 1) & 7]
         | below[mw_grid_get_bits (grid, cell + grid->stride - 1) & 7];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGrid, mw_grid_unref)
