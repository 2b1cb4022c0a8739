/* Movement rules: which moves are legal. */
#pragma once

#include "core/mw-direction.h"

typedef enum
{
  MW_RULE_4,      /* north, east, south and west */
  MW_RULE_8,      /* also diagonals, even between two walls, at the same cost */
  MW_RULE_OCTILE, /* also diagonals where both cells beside them are open, at a cost of √2 */
  MW_N_RULES,
} MwRule;

/* The legal moves from a cell whose open neighbours are @open. */
static inline MwMoves
mw_rule_filter (MwRule rule, MwMoves open)
{
  MwMoves straight = open & MW_MOVES_STRAIGHT;

  if (rule == MW_RULE_4)
    return straight;
  if (rule == MW_RULE_8)
    return open;
  return straight | (open & straight << 1 & (straight >> 1 | straight << 7));
}

/* The directions that a rule has are its sides, which are counted from 0. */
static inline int
mw_rule_count_sides (MwRule rule)
{
  return rule == MW_RULE_4 ? 4 : 8;
}

static inline MwDirection
mw_rule_get_side (MwRule rule, int side)
{
  return rule == MW_RULE_4 ? 2 * side : side;
}

/* "4", "8" or "octile". */
const char *mw_rule_get_id (MwRule rule);

/* "4 directions", translated. */
const char *mw_rule_get_title (MwRule rule);

/* "no diagonal moves", translated. */
const char *mw_rule_describe (MwRule rule);

gboolean mw_rule_parse (MwRule *rule, const char *id, GError **error);
