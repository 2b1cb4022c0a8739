/* What symbols and names usually mean. These are the only lists of them. */
#pragma once

#include "formats/cells/mw-legend.h"
#include "formats/readings/mw-census.h"

/* How surely a symbol has a meaning. These are weights of evidence too. */
typedef enum
{
  MW_USAGE_NONE = 0,
  MW_USAGE_SEEN = 1,   /* some people use it so */
  MW_USAGE_COMMON = 3, /* most do, but many use it for the opposite */
  MW_USAGE_USUAL = 5,
  MW_USAGE_PLAIN = 12, /* it is hardly ever anything else */
} MwUsage;

/* How usual it is for the kind at @index of @census to have @meaning. */
MwUsage mw_convention_get_usage (const MwCensus *census, int index, MwMeaning meaning);

/* Whether @kind is one of several that together are the wall or the floor: a stroke of a drawing, or one of
 * Pac-Man's ghosts. However few it has, they are no slips. */
gboolean mw_convention_is_in_family (const MwCensus *census, int kind, MwMeaning meaning);

gboolean mw_convention_is_pacman (const MwCensus *census);

/* Gives @legend the usual marks for the start and the goals. */
void mw_convention_define_marks (MwLegend *legend);

/* What the name of a value says that it is. */
typedef struct
{
  MwMeaning meaning;
  char axis; /* 'r' for a row, 'c' for a column, 'x' or 'y'; else 0 */
  char side; /* of a room: 'n', 'e', 's' or 'w'; else 0 */
  char list; /* what is no maze: 's' for segments, 'o' for obstacles, 'e' for the edges of a graph; else 0 */
  gboolean is_size;
} MwNameRole;

/* Reads a name such as `WALL_CHAR`, `startRow` or `north`, which may be NULL. One with any word that is not
 * known, such as `start_time`, says nothing. */
MwNameRole mw_convention_read_name (const char *name);
