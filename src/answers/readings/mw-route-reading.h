/* The ways to read a list of cells or directions: counted from 0 or 1, forwards or backwards, and so on.
 * Programs do not say which they mean, so all that fit the first move are followed at once. */
#pragma once

#include "answers/readings/mw-walk.h"

/* The move that a direction between two cells may be meant for. */
typedef enum
{
  MW_MEANS_MOVE_BETWEEN,
  MW_MEANS_MOVE_BEFORE,
  MW_MEANS_MOVE_AFTER,
  MW_N_MEANT,
} MwMeant;

typedef struct
{
  MwWalk walk;
  int rarity; /* how far it is from what is usual */

  /* Of cells. */
  gboolean is_xy;
  gboolean is_upward;   /* rows are counted from the bottom, as on a graph */
  gboolean is_numbered; /* the first of three numbers only counts the cells */
  gboolean omits_start;
  gboolean omits_goal; /* with which it would begin */
  gboolean begins_elsewhere;

  /* The latest two directions beside cells, and the meanings that have been wrong. A route from the goal may
   * give the opposites. */
  MwDirection said[2];
  gboolean is_refuted[MW_N_MEANT];
  gboolean is_opposite_refuted[MW_N_MEANT];
  MwDirection onward; /* what a third number says */

  /* Of directions. */
  MwDirection first_facing;
  MwDirection facing;
  gboolean ignores_loose_counts;
} MwRouteReading;

MwRouteReading mw_route_reading_new (MwKey *key, MwAnswerKind kind, guint64 line);

/* "counting from 1, rows first", translated. */
char *mw_route_reading_describe (const MwRouteReading *reading);
