/* Checking what someone's program printed against the mazes that it was given. */
#pragma once

#include "formats/mw-maze-file.h"
#include "solvers/mw-run.h"

/* Where an answer is of several kinds at once, the earliest here is the one that is judged. */
typedef enum
{
  MW_KIND_UNKNOWN,
  MW_KIND_FRAMES,
  MW_KIND_PICTURE,
  MW_KIND_CELLS,
  MW_KIND_COMPASS,
  MW_KIND_TURNS,
} MwKind;

/* Where a maze is answered more than once, the latest here counts. */
typedef enum
{
  MW_VERDICT_UNANSWERED,
  MW_VERDICT_VALID,
  MW_VERDICT_UNREADABLE,
  MW_VERDICT_WRONG,
  MW_N_VERDICTS,
} MwVerdict;

typedef struct
{
  MwKind kind;         /* MW_KIND_UNKNOWN leaves it to the content */
  int base;            /* 0 or 1; -1 leaves it to the first cell */
  gboolean xy;         /* cells give the column first */
  MwDirection facing;  /* MW_N_DIRECTIONS leaves it to the maze */
  gunichar mark;       /* of the path in a picture, or 0 */
  const char *no_path; /* one more way to say that there is none, or NULL; borrowed */
  gboolean shortest;
  MwRunOptions as;   /* its solver is NULL unless the answer must be that solver's */
  guint maze;        /* from 1: the one maze to report on; 0 for all */
  gboolean by_rooms; /* directions and turns go from room to room */
  gboolean keeps_script;
} MwAnswerOptions;

#define MW_ANSWER_OPTIONS                                                                                    \
  ((MwAnswerOptions){ .base = -1, .facing = MW_N_DIRECTIONS, .as = MW_RUN_OPTIONS (NULL) })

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
  MwKind kind;
  MwVerdict verdict;
  MwCount moves;    /* those before the fault, if there is one; or MW_NO_COUNT */
  MwCount shortest; /* the moves of a path of least cost, or MW_NO_COUNT */
  MwFault fault;
  GBytes *script; /* for mw_solver_replay, if the options ask for it and there are moves */
} MwFinding;

/* Remembers what it has learnt about the mazes from one answer to the next. */
typedef struct MwChecker MwChecker;

/* Borrows @mazes, each of which must have its ends, and @progress. */
MwChecker *mw_checker_new (const MwMaze *mazes, guint count, const MwAnswerOptions *options,
                           const MwProgress *progress);
void mw_checker_free (MwChecker *checker);

/* Both return an array of MwFinding, in the order of the mazes. A file that cannot be read is
 * MW_VERDICT_UNREADABLE. Hints need a second reading, which a pipe allows only if it is short. */
GArray *mw_checker_check (MwChecker *checker, GInputStream *stream);
GArray *mw_checker_check_file (MwChecker *checker, GFile *file);

void mw_finding_clear (MwFinding *finding);

/* "frames"; NULL for MW_KIND_UNKNOWN. */
const char *mw_kind_get_id (MwKind kind);
gboolean mw_kind_parse (MwKind *kind, const char *id, GError **error);
const char *mw_verdict_get_id (MwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChecker, mw_checker_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwFinding, mw_finding_clear)
