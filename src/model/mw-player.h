/* Plays one to four algorithms on one maze, all at the same step. Paused, it has no timeout. Its signals:
 *
 *   "loaded"     the maze or the algorithms are others; "stepped"   follows
 *   "stepped"    the step, a run, or whether it plays has changed
 *   "glided"     only the walker has moved on a little
 *   "surveying"  now and then while the length of a run is being found, and grows */
#pragma once

#include "model/mw-object.h"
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
} MwPlaylist;

/* Its properties are "speed", in steps a second, "glides": whether a walker moves smoothly, and "by-line",
 * with which it steps and plays a line of pseudocode at a time. */
#define MW_TYPE_PLAYER (mw_player_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayer, mw_player, MW, PLAYER, GObject)

/* Pauses, and lets go of the maze. Alone among these calls, it sends no signal. */
void mw_player_unload (MwPlayer *player);

/* It is then paused at @step. */
void mw_player_load (MwPlayer *player, const MwPlaylist *playlist, MwCount step);

const MwMaze *mw_player_get_maze (MwPlayer *player);
/* 0 only while nothing is loaded. */
guint mw_player_count_lanes (MwPlayer *player);
const MwTimeline *mw_player_get_lane (MwPlayer *player, guint lane);
/* NULL if the lane has none, as yet or at all. */
const MwRun *mw_player_get_run (MwPlayer *player, guint lane);

/* At the end, this starts again from step 0. */
void mw_player_play (MwPlayer *player);
void mw_player_pause (MwPlayer *player);

/* Both pause. @by is 1 or -1. */
void mw_player_seek (MwPlayer *player, MwCount step);
void mw_player_step (MwPlayer *player, int by);

/* MW_END_OF_RUN while the end is wanted, but not yet known. */
MwCount mw_player_get_step (MwPlayer *player);
gboolean mw_player_is_playing (MwPlayer *player);
/* Whether "by-line" applies: there is one lane, and its algorithm has pseudocode. */
gboolean mw_player_has_lines (MwPlayer *player);
/* Whether it also is on. */
gboolean mw_player_goes_by_line (MwPlayer *player);
/* As in MwScene. */
double mw_player_get_lag (MwPlayer *player);
/* The steps of the longest lane, as far as they are known. */
MwCount mw_player_get_length (MwPlayer *player);
gboolean mw_player_is_surveyed (MwPlayer *player);
gboolean mw_player_is_seeking (MwPlayer *player);
gboolean mw_player_is_at_end (MwPlayer *player);

/* "Step 3 of 81, part 2 of 9", translated. */
char *mw_player_describe_step (MwPlayer *player);
