/* What the author of a generator works with: rooms, each with a wall on every side that can be opened into a
 * passage. A room is known by its cell, and its sides are numbered like a cell's exits. Everything begins as
 * wall.
 *
 * On squares, the rooms lie in rows and columns with a cell of wall between each two. Only a generator with
 * MW_TRAIT_SQUARES may count on that. In any other shape each cell is a room.
 *
 * Rooms are numbered row by row. A maze that has a mask lacks some of them, so not every number is a room. */
#pragma once

#include "core/mw-mask.h"
#include "search/mw-step.h"

/* The driver, for a generator: the movement rule plays no part in its step. */
#define MW_DEFINE_CARVE(State)                                                                               \
  MW_DEFINE_DRIVE (drive, State, run->maze.rule, FALSE)                                                      \
  MW_DEFINE_SLOW_DRIVE                                                                                       \
  static void advance (MwRun *run, MwCount max_steps)                                                        \
  {                                                                                                          \
    (mw_run_can_go_fast (run) ? drive : drive_slowly) (run, max_steps);                                      \
  }

typedef struct
{
  int origin; /* the row and the column of the first room: 1 inside a border, else 0 */
  int rows;   /* of rooms */
  int columns;
  guint32 n_rooms;
} MwLattice;

/* The cells from one room to the next. */
MW_INLINE int
mw_run_get_pitch (const MwRun *run)
{
  return run->maze.shape != NULL ? 1 : 2;
}

/* Each room has a number below this. */
MW_INLINE guint32
mw_lattice_count (MwLattice lattice)
{
  return lattice.rows * lattice.columns;
}

MW_INLINE MwCell
mw_lattice_get_room (MwLattice lattice, const MwRun *run, int row, int column)
{
  return mw_grid_cell (run->maze.grid, mw_run_get_pitch (run) * row + lattice.origin,
                       mw_run_get_pitch (run) * column + lattice.origin);
}

MW_INLINE MwCell
mw_lattice_get_nth_room (MwLattice lattice, const MwRun *run, guint32 number)
{
  g_assert (lattice.columns > 0);
  return mw_lattice_get_room (lattice, run, (int) (number / lattice.columns),
                              (int) (number % lattice.columns));
}

MW_INLINE guint32
mw_lattice_get_number (MwLattice lattice, const MwRun *run, MwCell room)
{
  MwPosition at = mw_maze_get_position (&run->maze, room);

  return at.row / mw_run_get_pitch (run) * lattice.columns + at.column / mw_run_get_pitch (run);
}

/* Whether the mask leaves the maze a room with this @number. */
MW_INLINE gboolean
mw_lattice_has_room (MwLattice lattice, const MwRun *run, guint32 number)
{
  return run->maze.mask == NULL
         || mw_grid_is_open (run->maze.mask, mw_lattice_get_nth_room (lattice, run, number));
}

/* With squares, an even number of cells leaves a thicker last wall. */
MW_INLINE MwLattice
mw_lattice_new (const MwRun *run)
{
  int origin = run->options.has_border, pitch = mw_run_get_pitch (run);
  MwLattice lattice = { origin, (run->maze.grid->rows + pitch - 1) / pitch - origin,
                        (run->maze.grid->columns + pitch - 1) / pitch - origin };

  lattice.n_rooms = mw_lattice_count (lattice);
  for (guint32 number = 0; run->maze.mask != NULL && number < mw_lattice_count (lattice); number++)
    lattice.n_rooms -= !mw_lattice_has_room (lattice, run, number);
  return lattice;
}

/* The directions in which @room has another room beside it. */
MW_INLINE MwMoves
mw_lattice_get_sides (MwLattice lattice, const MwRun *run, MwCell room)
{
  MwMaze unwalled = mw_maze_get_unwalled (&run->maze);
  MwPosition at = mw_grid_position (run->maze.grid, room);
  int row = at.row / 2, column = at.column / 2;

  if (run->maze.mask != NULL)
    return mw_maze_get_moves (&unwalled, room);
  return (row > 0) << MW_NORTH | (column + 1 < lattice.columns) << MW_EAST
         | (row + 1 < lattice.rows) << MW_SOUTH | (column > 0) << MW_WEST;
}

/* A wall, as the side of one of its two rooms. */
typedef struct
{
  guint32 room; /* its number, */
  MwDirection side;
  guint32 other; /* and that of the room behind the wall, if there is one */
} MwWall;

/* The cell between @room and the next on that @side. Where walls are not cells, it is that next room. */
MW_INLINE MwCell
mw_room_get_wall (const MwRun *run, MwCell room, MwDirection side)
{
  return mw_maze_follow (&run->maze, room, side);
}

MW_INLINE MwCell
mw_room_get_next (const MwRun *run, MwCell room, MwDirection side)
{
  if (run->maze.shape != NULL)
    return mw_maze_follow (&run->maze, room, side);
  return mw_grid_step_twice (run->maze.grid, room, side);
}

/* Walls are numbered too, by a room and a side. A square needs only the two to its east and its south. */
MW_INLINE guint32
mw_lattice_count_walls (MwLattice lattice, const MwRun *run)
{
  return (run->maze.shape != NULL ? MW_N_DIRECTIONS : 2) * mw_lattice_count (lattice);
}

/* Whether a wall has this @number. It is so for just one of the numbers that a wall of a shape could have.
 * Among squares, the outer walls to the east and the south count too. */
MW_INLINE gboolean
mw_lattice_has_wall (MwLattice lattice, const MwRun *run, guint32 number)
{
  if (run->maze.shape == NULL)
    return TRUE;

  MwCell room = mw_lattice_get_nth_room (lattice, run, number / MW_N_DIRECTIONS);
  MwDirection side = number % MW_N_DIRECTIONS;

  return mw_moves_has (mw_lattice_get_sides (lattice, run, room), side)
         && mw_lattice_get_number (lattice, run, mw_room_get_next (run, room, side))
                > number / MW_N_DIRECTIONS;
}

MW_INLINE MwWall
mw_lattice_get_nth_wall (MwLattice lattice, const MwRun *run, guint32 number)
{
  if (run->maze.shape == NULL)
    return number % 2 == 0 ? (MwWall){ number / 2, MW_EAST, number / 2 + 1 }
                           : (MwWall){ number / 2, MW_SOUTH, number / 2 + lattice.columns };

  MwWall wall = { number / MW_N_DIRECTIONS, number % MW_N_DIRECTIONS };

  wall.other = mw_lattice_get_number (
      lattice, run, mw_room_get_next (run, mw_lattice_get_nth_room (lattice, run, wall.room), wall.side));
  return wall;
}

/* Opens or closes the wall on that @side of @room. */
MW_INLINE void
mw_room_set_passage (MwRun *run, MwCell room, MwDirection side, gboolean is_open)
{
  if (run->maze.shape != NULL)
    mw_maze_set_passage (&run->maze, room, side, is_open);
  else
    mw_grid_set_open (run->maze.grid, mw_room_get_wall (run, room, side), is_open);
}

MW_INLINE gboolean
mw_room_is_carved (const MwRun *run, MwCell room)
{
  return mw_grid_is_open (run->maze.grid, room);
}

/* Whether there is a room with this @number that has not been carved. */
MW_INLINE gboolean
mw_lattice_has_new_room (MwLattice lattice, const MwRun *run, guint32 number)
{
  return mw_lattice_has_room (lattice, run, number)
         && !mw_room_is_carved (run, mw_lattice_get_nth_room (lattice, run, number));
}

/* The number of the first such room from @number on. There must be one. */
MW_INLINE guint32
mw_lattice_find_new_room (MwLattice lattice, const MwRun *run, guint32 number)
{
  while (!mw_lattice_has_new_room (lattice, run, number))
    number++;
  return number;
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
  mw_room_set_passage (run, room, direction, TRUE);
  mw_room_carve (run, mw_room_get_next (run, room, direction));
}

/* Carves a room at random, and makes it the current one. */
MW_INLINE void
mw_lattice_begin (MwLattice lattice, MwRun *run)
{
  guint32 number;

  do
    number = mw_random_below (&run->random, mw_lattice_count (lattice));
  while (!mw_lattice_has_room (lattice, run, number));
  run->current = mw_lattice_get_nth_room (lattice, run, number);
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
  return run->tally.visited == lattice.n_rooms;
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

/* Takes away all inner walls. */
static inline void
mw_lattice_open_all (MwLattice lattice, MwRun *run)
{
  MwGrid *grid = run->maze.grid;

  if (run->maze.mask != NULL)
    {
      mw_grid_unref (grid);
      run->maze.grid = mw_grid_ref (run->maze.mask);
      return;
    }
  mw_lattice_clear (lattice, run,
                    (MwPosition){ grid->rows - 1 - lattice.origin, grid->columns - 1 - lattice.origin });
  /* Where there are rooms, a post stands at each of their corners. */
  for (int row = 0; run->maze.has_rooms && row < grid->rows; row += 2)
    for (int column = 0; column < grid->columns; column += 2)
      mw_grid_set_open (grid, mw_grid_cell (grid, row, column), FALSE);
}
