/* One answer: a run of cells or of directions, a picture, or a series of frames, followed through the maze by
 * itself. What it counts for is left to the judge. */
#pragma once

#include "answers/blocks/mw-event.h"
#include "answers/mw-finding.h"

/* What an answer looks like, if it is not valid. */
typedef enum
{
  MW_ANSWER_IS_ROUTE,
  MW_ANSWER_IS_UNFINISHED, /* its only fault is that it stops short */
  MW_ANSWER_IS_SEARCH,     /* no route, but each of its cells touches an earlier one */
  MW_ANSWER_IS_SCATTERED,  /* cells all over the maze: a queue, a map of distances, or things to collect */
  MW_ANSWER_IS_REMARK,     /* a cell or two that a sentence mentions */
  MW_ANSWER_IS_FOREIGN,    /* a picture of another maze, */
  MW_ANSWER_IS_TRANSPOSED, /* or of this one, with its rows as columns */
} MwAnswerShape;

/* The ways to count the moves of one route. */
typedef enum
{
  MW_COUNT_WALKED,
  MW_COUNT_AS_WRITTEN, /* by rooms, say */
  MW_COUNT_KEPT,       /* without the dead ends */
  MW_COUNT_DISTINCT,
  MW_N_COUNTS,
} MwWayToCount;

typedef struct
{
  MwFinding finding;
  MwAnswerShape shape;

  /* How it stands in the text. */
  MwCalled called;
  guint wording;
  guint64 first_line;
  guint64 last_line;
  guint64 prose_line;      /* the last before it that has other words, or 0 */
  gboolean has_words;      /* on its own lines */
  gboolean is_stepwise;    /* it has a line or a frame for each step, as if printed along the way */
  gboolean is_interleaved; /* with moves in other words, which may belong to it */
  gboolean has_triples;    /* its first cell has three numbers */

  /* Where it goes. */
  MwCount counts[MW_N_COUNTS];
  MwCount n_claimed; /* all its moves, past any fault */
  MwCount misses_by; /* the moves from where those end to its goal, with the walls left out */
  MwCount n_jumps;
  MwCost kept_cost;
  guint64 fingerprint; /* the same for routes that keep the same cells */
  gboolean is_whole;   /* it gets to a goal, legally or not, or a picture marks a wall */
  gboolean meets_wall;
  gboolean falls_short;      /* the marks of a picture do not lead from the start to a goal */
  gboolean is_next_to_goal;  /* where it stops short */
  gboolean begins_elsewhere; /* than on the start */
  gboolean fits_other_maze;  /* better than this one, by the walls that it meets */
  gboolean departs;          /* from the solver that it must follow */
  gboolean lacks_dead_ends;  /* it is the path of that solver, but not its walk */
  gboolean needs_facing;     /* it is right only if it begins with another heading than the usual */

  gboolean is_counted; /* set by the judge */
} MwAnswer;

static inline gboolean
mw_answer_is_valid (const MwAnswer *answer)
{
  return answer->finding.verdict == MW_VERDICT_VALID;
}
