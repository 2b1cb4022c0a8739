/* The ground of a maze: its walls, at one bit a cell, and what each cell costs if any costs more than 1.
 *
 * A cell is one number. Only this file, and the tuning in search/, know how the cells are numbered. A search
 * spreads in all directions, so cells that are near each other should be near in memory too. Row after row,
 * the cell below would be a whole row away. So the rows are taken in bands of eight, and a band is numbered
 * column by column:
 *
 *     0   8  16  24 …
 *     1   9  17  25 …
 *     ⋮
 *     7  15  23  31 …
 *
 * In an array with a byte for each cell, a square of 8 by 8 is then one line of the processor's cache. Wall
 * lies all round the maze, so a step to a neighbour has no bounds to check. A cell keeps its number when rows
 * are added.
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

/* The rows of a band. */
#define MW_BAND 8

/* Rows of wall above the maze, and at least as many below. Two, so that the neighbours of the first can be
 * read too. At the sides there may be just one column of wall: the end of one band is also what lies before
 * the next. */
#define MW_GRID_MARGIN 2

/* Cells of wall before the first band, and after the last. */
#define MW_GRID_LEAD 64

typedef guint32 MwCell;

/* Cell 0 is in the padding, so it can stand for "none". */
#define MW_NO_CELL ((MwCell) 0)

typedef struct
{
  int row;
  int column;
} MwPosition;

/* Where so many @moves in @direction lead from @at. */
static inline MwPosition
mw_position_move (MwPosition at, MwDirection direction, int moves)
{
  return (MwPosition){ at.row + moves * mw_direction_rows (direction),
                       at.column + moves * mw_direction_columns (direction) };
}

typedef struct
{
  int rows;
  int columns;
  int width;                                  /* columns, with those of padding: a multiple of 64 */
  int offsets[MW_N_DIRECTIONS][MW_BAND];      /* what a move adds to a cell, by the cell's row in its band */
  int long_offsets[MW_N_DIRECTIONS][MW_BAND]; /* and what two moves add */
  MwBuffer bits;        /* a byte for each column of a band; a set bit is an open cell */
  MwBuffer extra_costs; /* of guint16: the cost of each cell, less 1. Empty until there is a cost */
  gsize n_costly;       /* the cells that cost more than 1 */
  guint highest_cost;   /* that any cell has had */
  MwBuffer passages;    /* a byte for each cell: its open sides, as MwMoves. Empty in a maze of squares */
  gatomicrefcount references;
} MwGrid;

/* Returns a grid that is all wall. @rows may be 0, for a grid that will grow. */
MwGrid *mw_grid_new (int rows, int columns, GError **error);
MwGrid *mw_grid_ref (MwGrid *grid);
void mw_grid_unref (MwGrid *grid);

/* For a maze whose walls lie between its cells: gives each cell a set of passages, which is empty. */
gboolean mw_grid_add_passages (MwGrid *grid, GError **error);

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

/* Opens the cells of @row that have a 1 in @is_open, which has a byte for each column. They cost 1. */
void mw_grid_open_row (MwGrid *grid, int row, const guint8 *is_open);

/* Fills in a 1 for each open cell, and a 0 for each wall, of the @count from @first eastwards. */
void mw_grid_read_row (const MwGrid *grid, MwPosition first, int count, guint8 *is_open);

/* Whether the walls could be those of rooms: a cell whose row and column are both odd is open, and one whose
 * row and column are both even is a post of wall. */
gboolean mw_grid_fits_rooms (const MwGrid *grid);

/* Whether the two have the same size, walls and costs. */
gboolean mw_grid_equal (const MwGrid *grid, const MwGrid *other);

/* Of the stretches of open cells, or else of wall, along the rows: the share that are one cell long. */
double mw_grid_measure_singles (const MwGrid *grid, gboolean is_open);

/* The direction in which @to is next to @from, or MW_N_DIRECTIONS if it is not. */
MwDirection mw_grid_find_direction (const MwGrid *grid, MwCell from, MwCell to);

/* The open cell nearest to @at, or @at if there is none. */
MwPosition mw_grid_find_nearest_open (const MwGrid *grid, MwPosition at);

gsize mw_grid_count_open (const MwGrid *grid);

/* The cells on the edge, and how many of them are open. */
int mw_grid_count_edge (const MwGrid *grid, int *open);

/* The number of cells, padding included: the length of an array with an item for each cell. */
static inline gsize
mw_grid_get_span (const MwGrid *grid)
{
  gsize bands = (grid->rows + 2 * MW_GRID_MARGIN + MW_BAND - 1) / MW_BAND;

  return MW_GRID_LEAD + bands * MW_BAND * grid->width + MW_GRID_LEAD;
}

static inline gboolean
mw_grid_contains (const MwGrid *grid, gint64 row, gint64 column)
{
  return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
}

static inline MwCell
mw_grid_cell (const MwGrid *grid, int row, int column)
{
  guint padded_row = row + MW_GRID_MARGIN;

  return MW_GRID_LEAD + (padded_row / MW_BAND * grid->width + column) * MW_BAND + padded_row % MW_BAND;
}

/* Any cell has a position. That of one in the padding is outside the maze, though not always where a step to
 * it would suggest. */
static inline MwPosition
mw_grid_position (const MwGrid *grid, MwCell cell)
{
  /* The lead counts as the end of one more band, above the first. */
  guint32 columns_before = cell / MW_BAND + grid->width - MW_GRID_LEAD / MW_BAND;
  int band = (int) (columns_before / grid->width) - 1;

  return (MwPosition){ band * MW_BAND + (int) (cell % MW_BAND) - MW_GRID_MARGIN,
                       (int) (columns_before % grid->width) };
}

/* The neighbour of @cell in @direction. */
static inline MwCell
mw_grid_step (const MwGrid *grid, MwCell cell, MwDirection direction)
{
  return cell + grid->offsets[direction][cell % MW_BAND];
}

/* The same twice, which leads from a room to the next. */
static inline MwCell
mw_grid_step_twice (const MwGrid *grid, MwCell cell, MwDirection direction)
{
  return cell + grid->long_offsets[direction][cell % MW_BAND];
}

/* The cell that lies @columns further east in the same row. */
static inline MwCell
mw_grid_go_east (MwCell cell, int columns)
{
  return cell + columns * MW_BAND;
}

/* The cell that @count moves in @direction lead to. */
static inline MwCell
mw_grid_leap (const MwGrid *grid, MwCell cell, MwDirection direction, int count)
{
  MwPosition at = mw_position_move (mw_grid_position (grid, cell), direction, count);

  return mw_grid_cell (grid, at.row, at.column);
}

/* Reading order: row by row, and each from the left. The rank of a cell is its place in that order. The
 * padding at the end of each row has ranks too. */
static inline guint32
mw_grid_get_rank (const MwGrid *grid, MwCell cell)
{
  MwPosition at = mw_grid_position (grid, cell);

  return at.row * grid->width + at.column;
}

static inline guint32
mw_grid_count_ranks (const MwGrid *grid)
{
  return grid->rows * grid->width;
}

static inline MwCell
mw_grid_get_nth (const MwGrid *grid, guint32 rank)
{
  return mw_grid_cell (grid, (int) (rank / grid->width), (int) (rank % grid->width));
}

static inline gboolean
mw_grid_is_on_edge (const MwGrid *grid, MwPosition at)
{
  return at.row == 0 || at.column == 0 || at.row == grid->rows - 1 || at.column == grid->columns - 1;
}

static inline gboolean
mw_grid_is_open (const MwGrid *grid, MwCell cell)
{
  return (((const guint8 *) grid->bits.data)[cell / MW_BAND] >> cell % MW_BAND & 1) != 0;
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
  /* By the word: after a store of a byte, the compiler would have to load the whole grid's fields again. */
  guint64 *word = (guint64 *) grid->bits.data + cell / 64;
  guint64 bit = GUINT64_TO_LE ((guint64) 1 << cell % 64);

  *word = open ? *word | bit : *word & ~bit;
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

static inline guint8 *
mw_grid_locate_passages (const MwGrid *grid, MwCell cell)
{
  return (guint8 *) grid->passages.data + cell;
}

/* Whether @cell and its neighbours to the west and the east are open, in the lowest bits of three bytes. */
static inline guint32
mw_grid_get_three (const MwGrid *grid, MwCell cell)
{
  guint32 bytes;

  memcpy (&bytes, (const guint8 *) grid->bits.data + cell / MW_BAND - 1, sizeof bytes);
  return GUINT32_FROM_LE (bytes) >> cell % MW_BAND & 0x010101;
}

/* The directions in which @cell has an open neighbour. */
static inline MwMoves
mw_grid_get_neighbours (const MwGrid *grid, MwCell cell)
{
  /* Three cells of a column, north to south, as directions from the middle of the block of nine. */
  static const guint8 west[] = { 0x00, 0x80, 0x40, 0xc0, 0x20, 0xa0, 0x60, 0xe0 };
  static const guint8 middle[] = { 0x00, 0x01, 0x00, 0x01, 0x10, 0x11, 0x10, 0x11 };
  static const guint8 east[] = { 0x00, 0x02, 0x04, 0x06, 0x08, 0x0a, 0x0c, 0x0e };
  guint32 nine = mw_grid_get_three (grid, mw_grid_step (grid, cell, MW_NORTH))
                 | mw_grid_get_three (grid, cell) << 1
                 | mw_grid_get_three (grid, mw_grid_step (grid, cell, MW_SOUTH)) << 2;

  return west[nine & 0xff] | middle[nine >> 8 & 0xff] | east[nine >> 16];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGrid, mw_grid_unref)
