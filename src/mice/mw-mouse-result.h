/* What came of one mouse in one maze. */
#pragma once

#include "answers/mw-listing.h"
#include "mice/mw-best-run.h"
#include "mice/mw-mms.h"

typedef enum
{
  MW_MOUSE_EXITED,
  MW_MOUSE_ON_GOAL, /* and that was all that was asked */
  MW_MOUSE_AT_LIMIT,
  MW_MOUSE_TIMED_OUT,
  MW_MOUSE_CRASHED,
  MW_MOUSE_NOT_BUILT,
} MwMouseEnding;

typedef struct
{
  MwMouseEnding ending;
  gboolean has_reached;
  gboolean is_misled; /* it has not, but it did stop in the centre, where the goal usually is */
  gboolean is_stuck;  /* its time ran out while it waited, not while it ran about */
  MwCount rooms_moved;
  MwCount rooms_seen;
  MwCount turns;
  MwCount collisions;
  MwCount commands;
  MwCount shortest; /* in rooms, or MW_NO_COUNT */
  double score;
  double best_run; /* this and the next may be MW_NO_FIGURE */
  double best_possible;
} MwMouseFigures;

/* Anyone may read it. */
typedef struct
{
  MwMouseFigures figures;
  GArray *runs;  /* of MwMouseRun */
  char *trouble; /* why it did not end by itself, translated; or NULL */
  char *garbled; /* the first line that was no command, or NULL */

  /* Each is NULL unless it was asked for. */
  MwListing *log; /* with the garbled lines; or the words of the compiler */
  GBytes *script; /* for mw_mouse_replay */
  GArray *lines;  /* of guint32: the latest line of the log at each step of that */
} MwMouseResult;

/* That of a mouse which has done nothing. */
MwMouseResult *mw_mouse_result_new (void);
void mw_mouse_result_free (MwMouseResult *result);

/* "exit", "goal", "limit" and so on. */
const char *mw_mouse_ending_get_id (MwMouseEnding ending);

/* Its best run as a multiple of the best possible, or MW_NO_FIGURE. */
double mw_mouse_figures_get_ratio (const MwMouseFigures *figures);

/* Above 0 if @one did worse than @other, and below 0 if it did better. */
int mw_mouse_figures_compare (const MwMouseFigures *one, const MwMouseFigures *other);

/* How it did, as translated sentences. */
char *mw_mouse_result_describe (const MwMouseResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMouseResult, mw_mouse_result_free)
