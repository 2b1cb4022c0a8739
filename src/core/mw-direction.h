/* The eight directions, and sets of them. */
#pragma once

#include <glib.h>

/* Clockwise from north, which is also the order in which solvers try them. */
typedef enum
{
  MW_NORTH,
  MW_NORTH_EAST,
  MW_EAST,
  MW_SOUTH_EAST,
  MW_SOUTH,
  MW_SOUTH_WEST,
  MW_WEST,
  MW_NORTH_WEST,
  MW_N_DIRECTIONS,
} MwDirection;

/* A set of directions: bit d stands for direction d. */
typedef guint MwMoves;

#define MW_MOVES_STRAIGHT 0x55u
#define MW_MOVES_ALL 0xffu

/* An order in which to try the directions. Each of the eight appears once. */
typedef struct
{
  guint8 directions[MW_N_DIRECTIONS];
} MwOrder;

#define MW_ORDER_CLOCKWISE ((MwOrder){ { 0, 1, 2, 3, 4, 5, 6, 7 } })

/* In eighths of a circle. */
#define MW_HALF_TURN 4

/* Turns clockwise by @eighths of a circle, which may be negative. */
static inline MwDirection
mw_direction_turn (MwDirection direction, int eighths)
{
  return (direction + (guint) eighths) % MW_N_DIRECTIONS;
}

static inline MwDirection
mw_direction_opposite (MwDirection direction)
{
  return direction ^ MW_HALF_TURN;
}

static inline gboolean
mw_direction_is_diagonal (MwDirection direction)
{
  return direction % 2 == 1;
}

static inline int
mw_direction_rows (MwDirection direction)
{
  static const gint8 rows[] = { -1, -1, 0, 1, 1, 1, 0, -1 };

  return rows[direction];
}

static inline int
mw_direction_columns (MwDirection direction)
{
  return mw_direction_rows (mw_direction_turn (direction, 2));
}

/* In degrees, clockwise from north. */
static inline int
mw_direction_get_bearing (MwDirection direction)
{
  return 45 * (int) direction;
}

static inline gboolean
mw_moves_has (MwMoves moves, MwDirection direction)
{
  return (moves >> direction & 1) != 0;
}

/* Removes the first direction from a set that is not empty, and returns it. */
static inline MwDirection
mw_moves_take (MwMoves *moves)
{
  MwDirection first = __builtin_ctz (*moves);

  *moves &= *moves - 1;
  return first;
}

/* Of @moves: @direction itself, else the next clockwise, else the next anticlockwise; or MW_N_DIRECTIONS. */
static inline MwDirection
mw_moves_find_nearest (MwMoves moves, MwDirection direction)
{
  static const int turns[] = { 0, 1, -1 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (mw_moves_has (moves, mw_direction_turn (direction, turns[i])))
      return mw_direction_turn (direction, turns[i]);
  return MW_N_DIRECTIONS;
}

/* The direction of a move by @rows and @columns, or MW_N_DIRECTIONS if no single move does that. */
MwDirection mw_direction_of (gint64 rows, gint64 columns);

/* "NE". The same in every language. */
const char *mw_direction_get_id (MwDirection direction);

/* "north-east", translated. */
const char *mw_direction_get_name (MwDirection direction);

/* Reads an id or an English name, in any letter case. Returns MW_N_DIRECTIONS for anything else. */
MwDirection mw_direction_parse (const char *text);

/* Reads a list such as "E,SE,S". Directions that it leaves out follow, clockwise from north. */
gboolean mw_order_parse (MwOrder *order, const char *text, GError **error);
