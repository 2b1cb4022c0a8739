/* The diagonal jumps of earlier queries on the same maze.
 *
 * A diagonal jump looks along a row and a column at each move, and is most of the work of jump point search.
 * But each query jumps from the same few corners, and only its goal can make a jump end otherwise. So a jump
 * is kept and used again, unless it comes to the goal's row or column. */
#pragma once

#include "search/mw-cells.h"

#define MW_JUMP_CACHE_BITS 13

typedef struct
{
  guint16 moves;
  guint16 is_point; /* it ends on a jump point, and not before a wall */
} MwJump;

typedef struct
{
  guint32 key; /* or 0 */
  MwJump jump;
} MwKeptJump;

/* All zero, it keeps nothing. */
typedef struct
{
  MwBuffer slots;  /* of MwKeptJump. Each jump has one slot, and takes it from any other */
  MwPosition goal; /* a query has just one */
} MwJumpCache;

static inline gboolean
mw_jump_cache_init (MwJumpCache *cache)
{
  return mw_buffer_allocate (&cache->slots, sizeof (MwKeptJump) << MW_JUMP_CACHE_BITS);
}

/* Different for each place and each diagonal, and never 0. */
MW_INLINE guint32
mw_jump_get_key (MwPosition at, MwDirection diagonal)
{
  return (guint32) (at.row * MW_MAX_SIDE + at.column) * 4 + diagonal / 2 + 1;
}

/* Knuth's multiplicative hash. */
MW_INLINE MwKeptJump *
mw_jump_cache_locate (const MwJumpCache *cache, guint32 key)
{
  return (MwKeptJump *) cache->slots.data + (key * 2654435761u >> (32 - MW_JUMP_CACHE_BITS));
}

/* Whether the goal may lie on @jump, or be seen from it along a row or a column. */
MW_INLINE gboolean
mw_jump_cache_meets_goal (const MwJumpCache *cache, MwPosition at, MwDirection diagonal, MwJump jump)
{
  int rows = (cache->goal.row - at.row) * mw_direction_rows (diagonal);
  int columns = (cache->goal.column - at.column) * mw_direction_columns (diagonal);

  /* A goal that is behind gives a negative number, which is a very large one without its sign. */
  return (guint) MIN (rows, columns) <= jump.moves;
}

MW_INLINE gboolean
mw_jump_cache_find (const MwJumpCache *cache, MwPosition at, MwDirection diagonal, MwJump *jump)
{
  guint32 key = mw_jump_get_key (at, diagonal);

  if (cache->slots.data == NULL || mw_jump_cache_locate (cache, key)->key != key)
    return FALSE;
  *jump = mw_jump_cache_locate (cache, key)->jump;
  return !mw_jump_cache_meets_goal (cache, at, diagonal, *jump);
}

MW_INLINE void
mw_jump_cache_keep (MwJumpCache *cache, MwPosition at, MwDirection diagonal, MwJump jump)
{
  guint32 key = mw_jump_get_key (at, diagonal);

  if (cache->slots.data != NULL && !mw_jump_cache_meets_goal (cache, at, diagonal, jump))
    *mw_jump_cache_locate (cache, key) = (MwKeptJump){ key, jump };
}
