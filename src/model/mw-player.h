/* Plays one to four solvers on one maze, all at the same step. Paused, it has no timeout. */
#pragma once

#include "model/mw-timeline.h"

#define MW_MAX_LANES 4

/* The speed that means "as fast as possible". */
#define MW_FULL_SPEED 0

/* Anyone may read the first group of fields, and set `speed` and `glides`. */
typedef struct
{
  MwTimeline *lanes[MW_MAX_LANES];
  guint n_lanes;
  MwCount step; /* MW_END_OF_RUN while the end is wanted, but not yet known */
  gboolean is_playing;
  guint speed; /* in steps a second */
  gboolean glides;
  double lag; /* as in MwScene */

  guint timeout;
  gint64 last_tick;
  gint64 last_step;
  double earned; /* steps that time has paid for, and that are not yet taken */
  void (*notify) (gpointer data, gboolean has_stepped);
  gpointer data;
} MwPlayer;

/* @notify is called after every change. @has_stepped is FALSE if only the walker has glided on. */
MwPlayer *mw_player_new (void (*notify) (gpointer data, gboolean has_stepped), gpointer data);
void mw_player_free (MwPlayer *player);

/* Pauses, and lets go of the maze. Alone among these calls, it does not notify. */
void mw_player_unload (MwPlayer *player);

/* Sets up a lane for each of the @count options, paused at @step. */
void mw_player_load (MwPlayer *player, const MwMaze *maze, const MwRunOptions *options, guint count,
                     MwCount step);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlayer, mw_player_free)
