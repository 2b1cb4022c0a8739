/* One or more mice, each in all of the same mazes. */
#pragma once

#include "mice/mw-mouse.h"
#include "options/mw-assignment.h"
#include "options/mw-inputs.h"
#include "programs/mw-batch.h"

typedef struct
{
  char *name;
  const MwInput *input;
  guint index; /* of its maze in that */
  MwMaze course;
} MwRaceMaze;

typedef struct
{
  char *path;
  MwTyped *typed;
  MwOptions options;
  GPtrArray *results; /* an MwMouseResult for each maze, which is NULL until it has been run */
} MwRacer;

/* Anyone may read it. */
typedef struct
{
  MwOptions options; /* that all have in common */
  GPtrArray *inputs;
  GArray *mazes;  /* of MwRaceMaze */
  GArray *racers; /* of MwRacer. The first is the one in question, and is compared with the second */
} MwRace;

/* Sets up the mice and the mazes that @typed names; there may be none. @assignment may be NULL. If the
 * reporter gives up, this returns NULL and sets no error. */
MwRace *mw_race_new (const MwTyped *typed, const MwAssignment *assignment, const MwReporter *reporter,
                     GError **error);
void mw_race_free (MwRace *race);

/* Takes over one @result, on any thread. */
typedef gboolean (*MwResultTaker) (guint racer, guint maze, MwMouseResult *result, gpointer data,
                                   GError **error);

/* Changes nothing of @race. */
gboolean mw_race_run (const MwRace *race, MwBatchPart part, MwKeep keep, MwResultTaker take, gpointer data,
                      const MwProgress *progress, GError **error);

static inline MwRacer *
mw_race_get_racer (const MwRace *race, guint index)
{
  return &g_array_index (race->racers, MwRacer, index);
}

static inline const MwRaceMaze *
mw_race_get_maze (const MwRace *race, guint index)
{
  return &g_array_index (race->mazes, MwRaceMaze, index);
}

/* NULL until it has been run. */
static inline const MwMouseResult *
mw_race_get_result (const MwRace *race, guint racer, guint maze)
{
  return mw_race_get_racer (race, racer)->results->pdata[maze];
}

/* Whether every mouse has been run in this maze. */
gboolean mw_race_has_finished (const MwRace *race, guint maze);

/* Above 0 if the first mouse did worse in this maze than the second, and below 0 if it did better. */
int mw_race_compare (const MwRace *race, guint maze);

/* The figures of one mouse, added up over the mazes that all have finished. */
typedef struct
{
  guint n_mazes;
  guint n_reached;
  guint n_misled;
  guint n_worse; /* these two are by mw_race_compare() */
  guint n_better;
  MwCount rooms_moved;
  MwCount turns;
  MwCount collisions;
  double score;
  double mean_score; /* these two are MW_NO_FIGURE if there is nothing to take the mean of */
  double mean_ratio;
} MwRaceTotal;

MwRaceTotal mw_race_add_up (const MwRace *race, guint racer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRace, mw_race_free)
