/* What the author of a generator works with: rooms, each with a wall on every side that can be opened into a
 * passage. A room is known by its cell, and its sides are numbered like a cell's exits. Everything begins as
 * wall.
 *
 * On squares, the rooms lie in rows and columns with a cell of wall between each two. Only a generator with
 * MW_TRAIT_SQUARES may count on that. */
#pragma once

#include "search/mw-step.h"

/* The driver, for a generator: the movement rule plays no part in its step. */
#define MW_DEFINE_CARVE(State)                                                                               \
  MW_DEFINE_DRIVE (drive, State, run->maze.rule, FALSE)                                                      \
  MW_DEFINE_SLOW_DRIVE                                                                                       \
  static void advance (MwRun *run, MwCount max_steps)                                                        \
  {                                                                                                          \
    (mw_run_is_heard (run) ? drive_slowly : drive) (run, max_steps);                                         \
  }

typedef struct
{
  int origin; /* the row and the column of the first room: 1 inside a border, else 0 */
  int rows;   /* of rooms */
  int columns;
} MwLattice;

/* An even number of cells leaves a thicker last wall. */
MW_INLINE MwLattice
mw_lattice_new (const MwRun *run)
{
  int origin = run->options.has_border;

  return (MwLattice){ origin, (run->maze.grid->rows + 1) / 2 - origin,
                      (run->maze.grid->columns + 1) / 2 - origin };
}

MW_INLINE guint32
mw_lattice_count (MwLattice lattice)
{
  return lattice.rows * lattice.columns;
}

MW_INLINE MwCell
mw_lattice_get_room (MwLattice lattice, const MwRun *run, int row, int column)
{
  return mw_grid_cell (run->maze.grid, 2 * row + lattice.origin, 2 * column + lattice.origin);
}

/* Rooms are numbered row by row. */
MW_INLINE MwCell
mw_lattice_get_nth_room (MwLattice lattice, const MwRun *run, guint32 number)
{
  g_assert (lattice.columns > 0);
  return mw_lattice_get_room (lattice, run, (int) (number / lattice.columns),
                              (int) (number % lattice.columns));
}

/* A wall, as the side of one of its two rooms. */
typedef struct
{
  guint32 room; /* its number, */
  MwDirection side;
  guint32 other; /* and that of the room behind the wall, if there is one */
} MwWall;

/* Walls are numbered too, and some of those are outer walls. */
MW_INLINE guint32
mw_lattice_count_walls (MwLattice lattice)
{
  return 2 * mw_lattice_count (lattice);
}

MW_INLINE MwWall
mw_lattice_get_nth_wall (MwLattice lattice, guint32 number)
{
  guint32 room = number / 2;

  return number % 2 == 0 ? (MwWall){ room, MW_EAST, room + 1 }
                         : (MwWall){ room, MW_SOUTH, room + lattice.columns };
}

/* The directions in which @room has another room beside it. */
MW_INLINE MwMoves
mw_lattice_get_sides (MwLattice lattice, const MwRun *run, MwCell room)
{
  MwPosition at = mw_grid_position (run->maze.grid, room);
  int row = at.row / 2, column = at.column / 2;

  return (row > 0) << MW_NORTH | (column + 1 < lattice.columns) << MW_EAST
         | (row + 1 < lattice.rows) << MW_SOUTH | (column > 0) << MW_WEST;
}

/* The cell between @room and the next on that @side. */
MW_INLINE MwCell
mw_room_get_wall (const MwRun *run, MwCell room, MwDirection side)
{
  return mw_maze_follow (&run->maze, room, side);
}

MW_INLINE MwCell
mw_room_get_next (const MwRun *run, MwCell room, MwDirection side)
{
  return mw_grid_step_twice (run->maze.grid, room, side);
}

MW_INLINE gboolean
mw_room_is_carved (const MwRun *run, MwCell room)
{
  return mw_grid_is_open (run->maze.grid, room);
}

/* Those sides on which the next room has been carved, or else has not. */
MW_INLINE MwMoves
mw_lattice_filter_sides (MwLattice lattice, const MwRun *run, MwCell room, gboolean is_carved)
{
  MwMoves kept = 0;

  for (MwMoves sides = mw_lattice_get_sides (lattice, run, room); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);

      kept |= (MwMoves) (mw_room_is_carved (run, mw_room_get_next (run, room, side)) == is_carved) << side;
    }
  return kept;
}

/* Says of each room next to @room whether it is new. */
MW_INLINE void
mw_lattice_tell_looks (MwLattice lattice, const MwRun *run, MwCell room)
{
  for (MwMoves sides = mw_run_is_heard (run) ? mw_lattice_get_sides (lattice, run, room) : 0; sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);
      MwCell next = mw_room_get_next (run, room, side);

      mw_tell (run, mw_room_is_carved (run, next) ? MW_REMARK_CARVED_ROOM : MW_REMARK_NEW_ROOM, next, side);
    }
}

/* Makes @room the current one, and says why. @heading is the direction that the step is about, or
 * MW_N_DIRECTIONS. */
MW_INLINE void
mw_room_enter (MwRun *run, MwCell room, MwDirection heading, MwRemark reason)
{
  run->current = room;
  run->heading = heading;
  run->reason = reason;
  mw_tell (run, reason);
}

/* The run counts the rooms that have been carved as visited. */
MW_INLINE void
mw_room_carve (MwRun *run, MwCell room)
{
  run->tally.visited += !mw_room_is_carved (run, room);
  mw_grid_set_open (run->maze.grid, room, TRUE);
}

/* Carves @room, its neighbour in @direction, and the passage between them. */
MW_INLINE void
mw_room_join (MwRun *run, MwCell room, MwDirection direction)
{
  mw_room_carve (run, room);
  mw_grid_set_open (run->maze.grid, mw_room_get_wall (run, room, direction), TRUE);
  mw_room_carve (run, mw_room_get_next (run, room, direction));
}

/* Carves a room at random, and makes it the current one. */
MW_INLINE void
mw_lattice_begin (MwLattice lattice, MwRun *run)
{
  run->current =
      mw_lattice_get_nth_room (lattice, run, mw_random_below (&run->random, mw_lattice_count (lattice)));
  mw_room_carve (run, run->current);
}

/* Ends the run if @is_done. */
MW_INLINE void
mw_run_end_carving_if (MwRun *run, gboolean is_done)
{
  if (is_done && !mw_run_is_over (run))
    run->tally.result = MW_RESULT_CARVED;
}

MW_INLINE gboolean
mw_lattice_is_all_carved (MwLattice lattice, const MwRun *run)
{
  return run->tally.visited == mw_lattice_count (lattice);
}

/* One of @moves, which must not be empty, at random. */
MW_INLINE MwDirection
mw_run_pick (MwRun *run, MwMoves moves)
{
  for (guint32 skip = mw_random_below (&run->random, __builtin_popcount (moves)); skip > 0; skip--)
    mw_moves_take (&moves);
  return mw_moves_take (&moves);
}

/* The same for the sides of @room, and says which room that leads to. */
MW_INLINE MwDirection
mw_room_pick_side (MwRun *run, MwCell room, MwMoves sides)
{
  MwDirection side = mw_run_pick (run, sides);

  mw_tell (run, MW_REMARK_PICKED_ROOM, mw_room_get_next (run, room, side), side);
  return side;
}

/* Opens every cell from the first room to the one at @last. */
MW_INLINE void
mw_lattice_clear (MwLattice lattice, MwRun *run, MwPosition last)
{
  for (int row = lattice.origin; row <= last.row; row++)
    for (int column = lattice.origin; column <= last.column; column++)
      mw_grid_set_open (run->maze.grid, mw_grid_cell (run->maze.grid, row, column), TRUE);
}
