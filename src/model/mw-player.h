/* Plays one to four algorithms on one maze, all at the same step. Paused, it has no timeout. Its signals:
 *
 *   "loaded"     the maze or the algorithms are others; "stepped"   follows
 *   "stepped"    the step, a run, or whether it plays has changed
 *   "glided"     only the walker has moved on a little
 *   "surveying"  now and then while the length of a run is being found, and grows */
#pragma once

#include "model/mw-signal.h"
#include "model/mw-timeline.h"
#include "render/mw-picture.h"

/* The speed that means "as fast as possible". */
#define MW_FULL_SPEED 0

/* What there is to play. The player copies all of it. */
typedef struct
{
  const MwMaze *maze;
  const MwMaze *beginning; /* that the runs are given: the same, or solid wall for a generator */
  const MwRunOptions *lanes;
  guint n_lanes;
  MwCell fault; /* to mark when a replay has ended, or MW_NO_CELL */
} MwPlaylist;

#define MW_TYPE_PLAYER (mw_player_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayer, mw_player, MW, PLAYER, GObject)

/* Anyone may read the first group of fields, and set `speed`, `glides` and `parting`. */
struct _MwPlayer
{
  GObject parent_instance;
  MwMaze maze;
  MwCell fault;
  MwCell parting; /* where a replay leaves the solver beside it, or MW_NO_CELL */
  MwTimeline *lanes[MW_MAX_LANES];
  guint n_lanes; /* 0 only while nothing is loaded */
  MwCount step;  /* MW_END_OF_RUN while the end is wanted, but not yet known */
  gboolean is_playing;
  guint speed; /* in steps a second */
  gboolean glides;
  double lag; /* as in MwScene */

  guint timeout;
  guint survey_timeout;
  gint64 last_tick;
  gint64 last_step;
  double earned; /* steps that time has paid for, and that are not yet taken */
};

/* Pauses, and lets go of the maze. Alone among these calls, it sends no signal. */
void mw_player_unload (MwPlayer *player);

/* It is then paused at @step. */
void mw_player_load (MwPlayer *player, const MwPlaylist *playlist, MwCount step);

/* NULL if the lane has none, as yet or at all. */
const MwRun *mw_player_get_run (const MwPlayer *player, guint lane);

/* At the end, this starts again from step 0. */
void mw_player_play (MwPlayer *player);
void mw_player_pause (MwPlayer *player);

/* Both pause. */
void mw_player_seek (MwPlayer *player, MwCount step);
void mw_player_step (MwPlayer *player, int by);

/* The steps of the longest lane, as far as they are known. */
MwCount mw_player_get_length (const MwPlayer *player);
gboolean mw_player_is_surveyed (const MwPlayer *player);
gboolean mw_player_is_seeking (const MwPlayer *player);
gboolean mw_player_is_at_end (const MwPlayer *player);

/* "Step 3 of 81", translated. */
char *mw_player_describe_step (const MwPlayer *player);
