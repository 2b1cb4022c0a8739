/* The third stage: each route or picture in an answer, followed through the maze by itself. Whether it counts
 * is left to the judge. */
#pragma once

#include "answers/blocks/mw-event.h"
#include "answers/mw-finding.h"

typedef enum
{
  MW_SHAPE_ROUTE,
  MW_SHAPE_UNFINISHED, /* its only fault is that it stops short */
  MW_SHAPE_SEARCH,     /* no route, but each of its cells touches an earlier one */
  MW_SHAPE_REMARK,     /* too short or too scattered to be meant as a route */
  MW_SHAPE_FOREIGN,    /* a picture of another maze */
} MwShape;

/* The ways to count the moves of one route. */
typedef enum
{
  MW_COUNT_WALKED,
  MW_COUNT_AS_WRITTEN, /* by rooms, say */
  MW_COUNT_KEPT,       /* without the dead ends */
  MW_COUNT_DISTINCT,
  MW_N_COUNTS,
} MwCounting;

typedef struct
{
  MwFinding finding;
  MwCalled called;
  MwShape shape;
  guint section; /* see MwEvidence */
  guint64 first_line;
  guint64 last_line;
  MwCount counts[MW_N_COUNTS];
  MwCost kept_cost;
  MwCount n_jumps;
  guint64 fingerprint;      /* the same for routes that keep the same cells */
  gboolean is_no_search;    /* it ends on a goal, legally or not, or marks a wall */
  gboolean departs;         /* from the solver that it must follow */
  gboolean lacks_dead_ends; /* it is the path of the solver that it must follow, but not its walk */
  gboolean needs_facing;    /* it is right only if it begins with another heading than the usual */
  gboolean is_counted;      /* set by the judge */
} MwAnswer;

static inline gboolean
mw_answer_is_valid (const MwAnswer *answer)
{
  return answer->finding.verdict == MW_VERDICT_VALID;
}
