/* The statistics and the score of the mms simulator. Distances are in half steps. */
#pragma once

#include <glib.h>

#define MW_UNSOLVED_SCORE 2000

typedef struct
{
  double distance;
  double turns;
  double effective_distance;
} MwEffort;

/* What a run is judged by. */
static inline double
mw_effort_weigh (MwEffort effort)
{
  return effort.turns + effort.effective_distance;
}

/* All zero is how it begins. */
typedef struct
{
  MwEffort total;
  MwEffort current;
  MwEffort best;
  gboolean has_best;
  gboolean is_running; /* from the start, and not yet finished or abandoned */
  gboolean owes_reset;
  double least; /* of all the scores that it has had since it has a best run */
} MwScore;

/* A move of @distance, as it was asked for. */
void mw_score_move (MwScore *score, double distance, gboolean begins_on_start);

/* Says where that move has ended. Returns whether it has finished the best run so far. */
gboolean mw_score_stop (MwScore *score, gboolean on_start, gboolean on_goal);
void mw_score_turn (MwScore *score);
void mw_score_reset (MwScore *score);

/* Lower is better. */
double mw_score_get (const MwScore *score);

/* Finds the statistic that mms calls @name. */
gboolean mw_score_look_up (const MwScore *score, const char *name, double *value);
