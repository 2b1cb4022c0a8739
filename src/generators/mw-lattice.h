/* What the author of a generator works with: rooms in rows and columns, with a wall between each two.
 * Room (r, c) is cell (2r + 1, 2c + 1) of the grid. Everything begins as wall. */
#pragma once

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "generators/mw-generator.h"

/* Rooms are numbered row by row. */
typedef guint32 MwRoom;

struct MwLattice
{
  MwGrid *grid;
  guint32 rows;
  guint32 columns;
  MwRandom *random;
  const MwProgress *progress;
  guint32 joins;
  guint32 ticks;
};

static inline guint32
mw_lattice_count (const MwLattice *lattice)
{
  return lattice->rows * lattice->columns;
}

static inline MwCell
mw_lattice_get_cell (const MwLattice *lattice, MwRoom room)
{
  g_assert (lattice->columns > 0);
  return mw_grid_cell (lattice->grid, (int) (room / lattice->columns * 2 + 1),
                       (int) (room % lattice->columns * 2 + 1));
}

static inline MwRoom
mw_lattice_get_next (const MwLattice *lattice, MwRoom room, MwDirection direction)
{
  return room + mw_direction_rows (direction) * lattice->columns + mw_direction_columns (direction);
}

/* The directions in which @room has another room beside it. */
static inline MwMoves
mw_lattice_get_sides (const MwLattice *lattice, MwRoom room)
{
  guint32 row = room / lattice->columns;
  guint32 column = room % lattice->columns;

  return (row > 0) << MW_NORTH | (column + 1 < lattice->columns) << MW_EAST
         | (row + 1 < lattice->rows) << MW_SOUTH | (column > 0) << MW_WEST;
}

/* Those of them in which that room has been carved, or else has not. */
static inline MwMoves
mw_lattice_filter_sides (const MwLattice *lattice, MwRoom room, gboolean carved)
{
  MwCell cell = mw_lattice_get_cell (lattice, room);
  MwMoves kept = 0;

  for (MwMoves sides = mw_lattice_get_sides (lattice, room); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);

      kept |= (MwMoves) (mw_grid_is_open (lattice->grid, cell + 2 * lattice->grid->offsets[side]) == carved)
              << side;
    }
  return kept;
}

static inline gboolean
mw_lattice_is_carved (const MwLattice *lattice, MwRoom room)
{
  return mw_grid_is_open (lattice->grid, mw_lattice_get_cell (lattice, room));
}

/* Carves @room, and the passage from it in @direction. */
static inline void
mw_lattice_leave (MwLattice *lattice, MwRoom room, MwDirection direction)
{
  MwCell cell = mw_lattice_get_cell (lattice, room);

  mw_grid_set_open (lattice->grid, cell, TRUE);
  mw_grid_set_open (lattice->grid, cell + lattice->grid->offsets[direction], TRUE);
  lattice->joins++;
}

static inline void
mw_lattice_carve (MwLattice *lattice, MwRoom room)
{
  mw_grid_set_open (lattice->grid, mw_lattice_get_cell (lattice, room), TRUE);
}

/* Carves @room, its neighbour in @direction, and the passage between them. */
static inline void
mw_lattice_join (MwLattice *lattice, MwRoom room, MwDirection direction)
{
  mw_lattice_leave (lattice, room, direction);
  mw_lattice_carve (lattice, mw_lattice_get_next (lattice, room, direction));
}

/* Carves a room at random, and returns it. */
static inline MwRoom
mw_lattice_begin (MwLattice *lattice)
{
  MwRoom room = mw_random_below (lattice->random, mw_lattice_count (lattice));

  mw_lattice_carve (lattice, room);
  return room;
}

/* One of @moves, which must not be empty, at random. */
static inline MwDirection
mw_lattice_pick (MwLattice *lattice, MwMoves moves)
{
  for (guint32 skip = mw_random_below (lattice->random, __builtin_popcount (moves)); skip > 0; skip--)
    mw_moves_take (&moves);
  return mw_moves_take (&moves);
}

/* To be called in every long loop. Fails when the work is cancelled. */
static inline gboolean
mw_lattice_continue (MwLattice *lattice, GError **error)
{
  return ++lattice->ticks % (1 << 16) != 0
         || mw_progress_report (lattice->progress,
                                MIN (1, (double) lattice->joins / mw_lattice_count (lattice)), error);
}
