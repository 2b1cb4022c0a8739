/* How an answer is to be judged, and what is found. */
#pragma once

#include "core/mw-position.h"
#include "solvers/mw-solvers.h"

/* Where an answer is of several kinds at once, the earliest here is the one that is reported. */
typedef enum
{
  MW_KIND_UNKNOWN,
  MW_KIND_FRAMES,
  MW_KIND_PICTURE,
  MW_KIND_CELLS,
  MW_KIND_COMPASS,
  MW_KIND_TURNS,
} MwAnswerKind;

/* Where a maze is answered more than once, the latest here counts. */
typedef enum
{
  MW_VERDICT_UNANSWERED,
  MW_VERDICT_VALID,
  MW_VERDICT_UNREADABLE,
  MW_VERDICT_WRONG,
  MW_VERDICT_NOT_BUILT, /* this and the rest are of a program that was to give the answer */
  MW_VERDICT_CRASHED,
  MW_VERDICT_TIMED_OUT,
  MW_VERDICT_TOO_MUCH_OUTPUT,
  MW_VERDICT_NOT_RUN, /* as it is meant to be, which may be our doing */
  MW_N_VERDICTS,
} MwVerdict;

/* Whether it is no mark yet, neither good nor bad, until a person has looked. */
static inline gboolean
mw_verdict_needs_look (MwVerdict verdict)
{
  return verdict == MW_VERDICT_UNREADABLE || verdict == MW_VERDICT_NOT_RUN;
}

typedef struct
{
  MwAnswerKind kind;   /* MW_KIND_UNKNOWN leaves it to the content */
  int base;            /* 0 or 1; -1 leaves it to the first cell */
  gboolean xy;         /* cells give the column first */
  MwDirection facing;  /* MW_N_DIRECTIONS leaves it to the maze */
  gunichar mark;       /* of the path in a picture, or 0 */
  GStrv no_path;       /* more ways to say that there is none, or NULL */
  GStrv ignored;       /* lines with any of these are passed over; or NULL */
  gboolean omits_goal; /* a route may end one move before it */
  gboolean exact;      /* only the strict format will do */
  gboolean shortest;
  MwRunOptions as;        /* its solver is NULL unless the answer must be that solver's */
  gboolean has_order;     /* its order of neighbours has been given, so no other will do */
  gboolean has_turn_cost; /* the one in `as` has been given */
  gboolean path_only;     /* the path of that solver is enough, without its dead ends */
  guint maze;             /* from 1: the one maze to report on; 0 for all */

  gboolean keeps_script;
} MwAnswerOptions;

#define MW_ANSWER_OPTIONS                                                                                    \
  ((MwAnswerOptions){ .base = -1, .facing = MW_N_DIRECTIONS, .as = MW_RUN_OPTIONS (NULL) })

MwAnswerOptions mw_answer_options_copy (const MwAnswerOptions *options);
void mw_answer_options_clear (MwAnswerOptions *options);

/* The solver that a maze must suit for its answers to be judged, or NULL if any maze will do. */
const MwAlgorithm *mw_answer_options_get_solver (const MwAnswerOptions *options);

/* Turns count if that is `turning`: it is demanded, or else their cost has been given. */
MwTurning mw_answer_options_get_turning (const MwAnswerOptions *options);

typedef struct
{
  char *message; /* translated; NULL if there is no fault */
  guint64 line;  /* from 1, or 0 */
  MwCount move;  /* likewise */
  MwCell cell;   /* where to mark it, or MW_NO_CELL */
} MwFault;

#define MW_NO_COUNT G_MAXUINT64

/* What became of one maze in one answer. */
typedef struct
{
  guint maze; /* from 0 */
  MwAnswerKind kind;
  MwVerdict verdict;
  MwCount moves;     /* those before the fault, if there is one; or MW_NO_COUNT */
  MwCount shortest;  /* the moves of a path of least cost, or MW_NO_COUNT */
  MwCost cost;       /* of the answer's moves, */
  MwCost least_cost; /* and of that path */
  MwTurning turning; /* by which those two count turns */
  MwFault fault;
  gboolean speaks_of_maze; /* it has no answer, but gives a length, shows the maze, or the like */
  gboolean is_mere_text;   /* it is unreadable, since it has only text that might be an answer */
  gboolean is_endless;     /* its fault is a loop that it never leaves */
  gboolean shows_other_maze;
  gboolean is_too_long;  /* its only fault is that another route costs less */
  MwNumbering numbering; /* of the rows and columns in its fault */
  char *assumed;         /* how the answer was read: translated, or NULL */
  GBytes *script;        /* of MwScriptStep, if the options ask for it and there are moves */
} MwFinding;

void mw_finding_clear (MwFinding *finding);

/* Returns an array of @count findings, which are all unanswered. */
GArray *mw_findings_new (guint count);
void mw_findings_fail (GArray *findings, MwVerdict verdict, guint64 line, const char *message);

/* Gives @finding its verdict and fault, unless it has one: the first fault is the one that counts. */
void mw_finding_fail (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Gives it a verdict and a fault in place of any that it has. */
void mw_finding_overrule (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Fails it for trouble that is not the answer's fault. A NULL @error means that memory is short. */
void mw_finding_abort (MwFinding *finding, const GError *error);

/* Adds a remark to the fault, which it must have. */
void mw_finding_add_hint (MwFinding *finding, const char *hint);

static inline gboolean
mw_finding_has_fault (const MwFinding *finding)
{
  return finding->fault.message != NULL;
}

/* Whether there is a route or a "no path" to judge, be that right or wrong, and not just words. */
static inline gboolean
mw_finding_has_answer (const MwFinding *finding)
{
  return finding->verdict != MW_VERDICT_UNANSWERED && !finding->is_mere_text;
}

/* @maze as it was for @finding, which borrows all from it. */
static inline MwMaze
mw_finding_get_maze (const MwFinding *finding, const MwMaze *maze)
{
  MwMaze judged = *maze;

  judged.turning = finding->turning;
  return judged;
}

/* Whether it has a whole route, and another costs less. */
static inline gboolean
mw_finding_is_longer (const MwFinding *finding)
{
  return (finding->verdict == MW_VERDICT_VALID || finding->is_too_long) && finding->moves != MW_NO_COUNT
         && finding->cost > finding->least_cost;
}

/* The verdict and its fault as a translated sentence. */
char *mw_finding_describe (const MwFinding *finding);

/* "frames"; NULL for MW_KIND_UNKNOWN. */
const char *mw_kind_get_id (MwAnswerKind kind);
gboolean mw_kind_parse (MwAnswerKind *kind, const char *id, GError **error);
const char *mw_verdict_get_id (MwVerdict verdict);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwFinding, mw_finding_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwAnswerOptions, mw_answer_options_clear)
