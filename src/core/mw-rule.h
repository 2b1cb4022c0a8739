/* Movement rules: which moves are legal, and what they cost. */
#pragma once

#include "core/mw-direction.h"

typedef enum
{
  MW_RULE_4,      /* north, east, south and west */
  MW_RULE_8,      /* also diagonals, even between two walls, at the same cost */
  MW_RULE_OCTILE, /* also diagonals where both cells beside them are open, at a cost of √2 */
  MW_N_RULES,
} MwRule;

/* Costs are whole numbers, so that sums never round. The ratio of these two is a convergent of the
 * continued fraction of √2: no fraction with a smaller denominator lies between it and √2. Two paths
 * therefore compare exactly as their true costs do while they have fewer than MW_COST_STRAIGHT
 * diagonals, which is more than the largest maze has cells. */
typedef guint64 MwCost;

#define MW_COST_STRAIGHT ((MwCost) 1311738121)
#define MW_COST_DIAGONAL ((MwCost) 1855077841)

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

static inline MwCost
mw_rule_cost (MwRule rule, MwDirection direction)
{
  return rule == MW_RULE_OCTILE && mw_direction_is_diagonal (direction) ? MW_COST_DIAGONAL : MW_COST_STRAIGHT;
}

/* The least cost of crossing @rows and @columns where there are no walls. */
static inline MwCost
mw_rule_distance (MwRule rule, guint rows, guint columns)
{
  MwCost diagonal = rule == MW_RULE_4 ? 2 * MW_COST_STRAIGHT : mw_rule_cost (rule, MW_NORTH_EAST);

  return MAX (rows, columns) * MW_COST_STRAIGHT + MIN (rows, columns) * (diagonal - MW_COST_STRAIGHT);
}

/* A cost as people count it, where a straight move is 1. */
double mw_cost_to_double (MwCost cost);

/* The same as text, to four decimals at most, with a point in every locale. */
char *mw_cost_to_string (MwCost cost);

/* "4", "8" or "octile". */
const char *mw_rule_get_id (MwRule rule);

/* "4 directions", translated. */
const char *mw_rule_get_title (MwRule rule);

/* "no diagonal moves", translated. */
const char *mw_rule_describe (MwRule rule);

gboolean mw_rule_parse (MwRule *rule, const char *id, GError **error);
