#include "model/mw-player.h"

#define TICK_MS 16

/* Times in microseconds: the work of one tick, which leaves the rest of it for painting, and a glide. */
#define TICK_BUDGET 7000
#define LONGEST_GLIDE 180000.0

/* Above this speed, a glide would be shorter than three frames. */
#define FASTEST_GLIDE 20

MwPlayer *
mw_player_new (void (*notify) (gpointer data, gboolean has_stepped), gpointer data)
{
  MwPlayer *player = g_new (MwPlayer, 1);

  *player = (MwPlayer){ .speed = 8, .notify = notify, .data = data };
  return player;
}

void
mw_player_free (MwPlayer *player)
{
  mw_player_unload (player);
  g_free (player);
}

static void
stop (MwPlayer *player)
{
  g_clear_handle_id (&player->timeout, g_source_remove);
  player->is_playing = FALSE;
  player->lag = 0;
}

void
mw_player_unload (MwPlayer *player)
{
  stop (player);
  while (player->n_lanes > 0)
    mw_timeline_free (player->lanes[--player->n_lanes]);
  player->step = 0;
}

MwCount
mw_player_get_length (const MwPlayer *player)
{
  MwCount length = 0;

  for (guint i = 0; i < player->n_lanes; i++)
    length = MAX (length, mw_timeline_get_length (player->lanes[i]));
  return length;
}

/* The furthest step that no survey has still to get to. */
static MwCount
get_horizon (const MwPlayer *player)
{
  MwCount horizon = MW_END_OF_RUN;

  for (guint i = 0; i < player->n_lanes; i++)
    if (!player->lanes[i]->is_surveyed && player->lanes[i]->error == NULL)
      horizon = MIN (horizon, mw_timeline_get_length (player->lanes[i]));
  return horizon;
}

gboolean
mw_player_is_surveyed (const MwPlayer *player)
{
  return get_horizon (player) == MW_END_OF_RUN;
}

gboolean
mw_player_is_seeking (const MwPlayer *player)
{
  for (guint i = 0; i < player->n_lanes; i++)
    if (mw_timeline_is_seeking (player->lanes[i]))
      return TRUE;
  return FALSE;
}

gboolean
mw_player_is_at_end (const MwPlayer *player)
{
  return player->step == MW_END_OF_RUN
         || (mw_player_is_surveyed (player) && player->step == mw_player_get_length (player));
}

static void
go_to (MwPlayer *player, MwCount step)
{
  player->step = mw_player_is_surveyed (player) ? MIN (step, mw_player_get_length (player)) : step;
  for (guint i = 0; i < player->n_lanes; i++)
    mw_timeline_seek (player->lanes[i], player->step);
}

static void
on_timeline (gpointer data)
{
  MwPlayer *player = data;

  if (mw_player_is_surveyed (player))
    player->step = MIN (player->step, mw_player_get_length (player));
  player->notify (player->data, TRUE);
}

void
mw_player_load (MwPlayer *player, const MwMaze *maze, const MwRunOptions *options, guint count, MwCount step)
{
  mw_player_unload (player);
  for (; player->n_lanes < count; player->n_lanes++)
    player->lanes[player->n_lanes] =
        mw_timeline_new (maze, &options[player->n_lanes], MW_CHECKPOINT_BUDGET / count, on_timeline, player);
  mw_player_seek (player, step);
}

/* Takes the steps that the time since the last tick has earned, or as many as the budget allows. */
static void
play_on (MwPlayer *player, gint64 now)
{
  double seconds = (double) MIN (now - player->last_tick, G_USEC_PER_SEC / 4) / G_USEC_PER_SEC;

  player->earned += player->speed == MW_FULL_SPEED ? G_MAXUINT : seconds * player->speed;
  while (player->earned >= 1 && !mw_player_is_at_end (player) && !mw_player_is_seeking (player)
         && player->step < get_horizon (player) && g_get_monotonic_time () < now + TICK_BUDGET)
    {
      MwCount steps =
          MIN ((MwCount) MIN (player->earned, MW_NEAR_STEPS), get_horizon (player) - player->step);

      go_to (player, player->step + steps);
      player->earned -= (double) steps;
      player->last_step = now;
    }
  /* What could not be done is not owed. */
  player->earned = MIN (player->earned, 1);
  player->is_playing = !mw_player_is_at_end (player);
}

static double
find_lag (const MwPlayer *player, gint64 now)
{
  if (!player->glides || mw_player_is_seeking (player)
      || (player->is_playing && (player->speed == MW_FULL_SPEED || player->speed > FASTEST_GLIDE)))
    return 0;

  double duration =
      player->is_playing ? MIN (LONGEST_GLIDE, (double) G_USEC_PER_SEC / player->speed) : LONGEST_GLIDE / 2;
  return MAX (0, 1 - (double) (now - player->last_step) / duration);
}

static gboolean
tick (gpointer data)
{
  MwPlayer *player = data;
  gint64 now = g_get_monotonic_time ();
  MwCount step = player->step;
  gboolean was_playing = player->is_playing;
  double lag = player->lag;

  if (was_playing)
    play_on (player, now);
  player->last_tick = now;
  player->lag = player->step > step + 1 ? 0 : find_lag (player, now);
  if (!player->is_playing && player->lag == 0)
    stop (player);

  gboolean has_stepped = player->step != step || player->is_playing != was_playing;
  if (has_stepped || player->lag != lag)
    player->notify (player->data, has_stepped);
  return G_SOURCE_CONTINUE;
}

/* At the default priority, a busy timeout would keep the window from ever being painted. */
static void
start_ticking (MwPlayer *player)
{
  player->last_tick = g_get_monotonic_time ();
  if (player->timeout == 0)
    player->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MS, tick, player, NULL);
}

void
mw_player_play (MwPlayer *player)
{
  if (mw_player_is_at_end (player))
    go_to (player, 0);
  player->is_playing = TRUE;
  player->earned = 1;
  start_ticking (player);
  player->notify (player->data, TRUE);
}

void
mw_player_pause (MwPlayer *player)
{
  mw_player_seek (player, player->step);
}

void
mw_player_seek (MwPlayer *player, MwCount step)
{
  stop (player);
  go_to (player, step);
  player->notify (player->data, TRUE);
}

void
mw_player_step (MwPlayer *player, int by)
{
  MwCount from = player->step == MW_END_OF_RUN ? mw_player_get_length (player) : player->step;

  stop (player);
  go_to (player, by < 0 ? from - MIN (from, (MwCount) -by) : from + by);
  if (player->step == from + 1)
    {
      start_ticking (player);
      player->last_step = player->last_tick;
      player->lag = find_lag (player, player->last_step);
    }
  player->notify (player->data, TRUE);
}
