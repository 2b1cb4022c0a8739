/* A maze: a shared grid, with a start, goals and a movement rule.
 *
 * In a maze of squares a wall takes up a whole cell. In a maze that has a shape, such as hexagons, walls lie
 * between the cells. Its grid then serves as a table by row and column, or by ring and place: a cell is open
 * if the maze has it, and has passages to its neighbours.
 *
 * It is a small value. Copying one shares the grid and the goals, and costs nothing to speak of. */
#pragma once

#include "core/mw-grid.h"
#include "core/mw-rule.h"
#include "core/mw-shape.h"
#include "core/mw-turns.h"

typedef struct
{
  MwGrid *grid;
  MwCell start;  /* or MW_NO_CELL */
  GBytes *goals; /* of MwCell, in reading order; NULL until they are given, and empty if there is no exit */
  MwRule rule;
  MwTurning turning;       /* no file has this: it is set for a run or a check that counts turns */
  gboolean has_rooms;      /* its author thinks in rooms: room (r, c) is cell (2r + 1, 2c + 1) */
  gboolean has_mouse_axes; /* and names them as a mouse does: X, Y from the bottom left */
  gboolean
      is_rule_assumed; /* it is a table of numbers, and nobody has said whether it allows diagonal moves */
  gboolean is_wall_assumed;  /* nobody has said which of two digits is the wall */
  gboolean are_ends_assumed; /* neither its file nor the user has said where it starts */
  gboolean is_read_by_guess; /* its file was read with a warning */
  const MwShape *shape;      /* NULL for squares */
  MwGrid *mask; /* the same maze with no inner walls. With squares it is NULL, unless one is being carved in
                   an outline */
} MwMaze;

/* The rule of a maze that has a shape: each passage is a legal move, and all are equally long. */
#define MW_RULE_OF_SHAPES MW_RULE_8

/* Returns a copy, which the caller must clear. */
MwMaze mw_maze_copy (const MwMaze *maze);
void mw_maze_clear (MwMaze *maze);

/* Borrows the goals. */
const MwCell *mw_maze_get_goals (const MwMaze *maze, gsize *count);
gsize mw_maze_count_goals (const MwMaze *maze);

/* Copies @goals, which may be in any order and may repeat. */
void mw_maze_set_goals (MwMaze *maze, const MwCell *goals, gsize count);
/* Says that there is no goal, and that none is awaited: solvers search the maze, and find no path. */
void mw_maze_set_no_exit (MwMaze *maze);
gboolean mw_maze_is_goal (const MwMaze *maze, MwCell cell);
gboolean mw_maze_has_same_goals (const MwMaze *maze, const MwMaze *other);

/* Whether the start and the goals have been given, in walls or not. */
gboolean mw_maze_has_ends (const MwMaze *maze);
gboolean mw_maze_has_open_goal (const MwMaze *maze);

/* Returns the open cells of the edge as an array of MwCell: left, top, bottom, then right. */
GArray *mw_maze_list_openings (const MwMaze *maze);

/* The number of its cells, of which in a maze of squares some are walls. */
gsize mw_maze_count_cells (const MwMaze *maze);

/* Fails for a maze that has a shape. @reason, which is translated, says what needs squares. */
gboolean mw_maze_check_squares (const MwMaze *maze, const char *reason, GError **error);

/* Whether the cost of a path is more than its length. */
static inline gboolean
mw_maze_has_costs (const MwMaze *maze)
{
  return mw_grid_has_costs (maze->grid) || maze->turning.counts;
}

/* Whether a path of least cost can be another than one of fewest moves. */
static inline gboolean
mw_maze_has_unequal_moves (const MwMaze *maze)
{
  return maze->rule == MW_RULE_OCTILE || mw_maze_has_costs (maze);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMaze, mw_maze_clear)
