/* Playing is a timeout that ticks. Each tick works out how many steps the time since the last one has earned,
 * and takes as many as fit in its budget, so that there is always time left to paint. The player keeps only
 * the number of the step: each lane is an MwTimeline, which knows how to get its own run there. */
#include "model/mw-player.h"

#include <glib/gi18n.h>

#include "search/mw-listener.h"

#define TICK_MS 16
#define SURVEY_REFRESH_MS 200
#define USUAL_SPEED 8

/* Times in microseconds: the work of one tick, which leaves the rest of it for painting, and a glide. */
#define TICK_BUDGET 7000
#define LONGEST_GLIDE 180000.0

/* Above this speed, a glide would be shorter than three frames. */
#define FASTEST_GLIDE 20

struct _MwPlayer
{
  GObject parent_instance;
  MwMaze maze;
  MwTimeline *lanes[MW_MAX_LANES];
  guint n_lanes;
  MwCount step;
  gboolean is_playing;
  guint speed;
  gboolean glides;
  gboolean by_line;
  double lag;

  guint timeout;
  guint survey_timeout;
  gint64 last_tick;
  gint64 last_step;
  double earned; /* steps that time has paid for, and that are not yet taken */
};

G_DEFINE_FINAL_TYPE (MwPlayer, mw_player, G_TYPE_OBJECT)

static void
mw_player_init (MwPlayer *player)
{
  player->speed = USUAL_SPEED;
}

static void
dispose (GObject *object)
{
  mw_player_unload (MW_PLAYER (object));
  G_OBJECT_CLASS (mw_player_parent_class)->dispose (object);
}

/* Without "by-line", the step that it was within is finished. */
static void
notify (GObject *object, GParamSpec *property)
{
  MwPlayer *player = MW_PLAYER (object);

  if (!g_str_equal (property->name, "by-line") || player->n_lanes == 0)
    return;
  mw_timeline_seek (player->lanes[0], player->step);
  g_signal_emit_by_name (player, "stepped");
}

static void
mw_player_class_init (MwPlayerClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->notify = notify;
  mw_class_add_property (class, MwPlayer, by_line, "by-line", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwPlayer, speed, "speed", G_TYPE_UINT);
  mw_class_add_property (class, MwPlayer, glides, "glides", G_TYPE_BOOLEAN);
  mw_class_add_signal (class, "loaded");
  mw_class_add_signal (class, "stepped");
  mw_class_add_signal (class, "glided");
  mw_class_add_signal (class, "surveying");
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
  g_return_if_fail (player != NULL);

  stop (player);
  while (player->n_lanes > 0)
    mw_timeline_free (player->lanes[--player->n_lanes]);
  g_clear_handle_id (&player->survey_timeout, g_source_remove);
  mw_maze_clear (&player->maze);
  player->step = 0;
}

MwCount
mw_player_get_length (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, 0);

  MwCount length = 0;

  for (guint i = 0; i < player->n_lanes; i++)
    length = MAX (length, mw_timeline_get_length (player->lanes[i]));
  return length;
}

/* The furthest step that no survey has still to get to. */
static MwCount
get_horizon (MwPlayer *player)
{
  MwCount horizon = MW_END_OF_RUN;

  for (guint i = 0; i < player->n_lanes; i++)
    if (!player->lanes[i]->is_surveyed && player->lanes[i]->error == NULL)
      horizon = MIN (horizon, mw_timeline_get_length (player->lanes[i]));
  return horizon;
}

gboolean
mw_player_is_surveyed (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, FALSE);

  return get_horizon (player) == MW_END_OF_RUN;
}

gboolean
mw_player_is_seeking (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, FALSE);

  for (guint i = 0; i < player->n_lanes; i++)
    if (mw_timeline_is_seeking (player->lanes[i]))
      return TRUE;
  return FALSE;
}

gboolean
mw_player_has_lines (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, FALSE);

  return player->n_lanes == 1 && player->lanes[0]->options.algorithm->code->text != NULL;
}

gboolean
mw_player_goes_by_line (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, FALSE);

  return player->by_line && mw_player_has_lines (player);
}

static gboolean
is_within_step (MwPlayer *player)
{
  const MwTimeline *lane = player->lanes[0];

  return mw_player_goes_by_line (player) && lane->target_line > 0
         && (mw_timeline_is_seeking (lane) || mw_run_is_within_step (lane->run));
}

gboolean
mw_player_is_at_end (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, FALSE);

  return player->step == MW_END_OF_RUN
         || (mw_player_is_surveyed (player) && player->step == mw_player_get_length (player)
             && !is_within_step (player));
}

char *
mw_player_describe_step (MwPlayer *player)
{
  g_return_val_if_fail (player != NULL, NULL);

  MwCount length = mw_player_get_length (player);
  MwCount step = player->step == MW_END_OF_RUN ? length : player->step;
  const MwRun *run = mw_player_get_run (player, 0);
  GString *text = g_string_new (NULL);

  g_string_printf (
      text, mw_player_is_surveyed (player) ? _ ("Step %llu of %llu") : _ ("Step %llu of at least %llu"), step,
      MAX (step, length));
  if (run != NULL && run->line.number > 0)
    g_string_append_printf (text, _ (", part %u of %u"), run->line.number, run->line.total);
  return g_string_free (text, FALSE);
}

static void
go_to (MwPlayer *player, MwCount step)
{
  player->step = mw_player_is_surveyed (player) ? MIN (step, mw_player_get_length (player)) : step;
  for (guint i = 0; i < player->n_lanes; i++)
    mw_timeline_seek (player->lanes[i], player->step);
}

/* Goes one line on or back. Step 0 has no lines. */
static void
go_by_line (MwPlayer *player, int by)
{
  const MwRun *run = player->lanes[0]->run;

  if (run == NULL || mw_player_is_seeking (player) || (by > 0 ? mw_run_is_over (run) : run->tally.steps == 0))
    return;

  gboolean stays_in_step = by > 0 ? mw_run_is_within_step (run) : run->line.number != 1;
  guint line = by > 0 ? 1 : MW_LAST_LINE;

  if (!stays_in_step)
    player->step = run->tally.steps + by;
  else if (run->line.number > 0)
    line = run->line.number + by;
  mw_timeline_seek_line (player->lanes[0], player->step, player->step > 0 ? line : 0);
}

static void
on_timeline (gpointer data)
{
  MwPlayer *player = data;

  if (mw_player_is_surveyed (player))
    {
      player->step = MIN (player->step, mw_player_get_length (player));
      g_clear_handle_id (&player->survey_timeout, g_source_remove);
    }
  g_signal_emit_by_name (player, "stepped");
}

static gboolean
report_survey (gpointer player)
{
  g_signal_emit_by_name (player, "surveying");
  return G_SOURCE_CONTINUE;
}

void
mw_player_load (MwPlayer *player, const MwPlaylist *playlist, MwCount step)
{
  g_return_if_fail (playlist->n_lanes >= 1 && playlist->n_lanes <= MW_MAX_LANES);

  mw_player_unload (player);
  player->maze = mw_maze_copy (playlist->maze);
  for (; player->n_lanes < playlist->n_lanes; player->n_lanes++)
    player->lanes[player->n_lanes] =
        mw_timeline_new (playlist->beginning, &playlist->lanes[player->n_lanes],
                         MW_CHECKPOINT_BUDGET / playlist->n_lanes, on_timeline, player);
  go_to (player, step);
  if (!mw_player_is_surveyed (player))
    player->survey_timeout = g_timeout_add (SURVEY_REFRESH_MS, report_survey, player);
  g_signal_emit_by_name (player, "loaded");
  g_signal_emit_by_name (player, "stepped");
}

const MwMaze *
mw_player_get_maze (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), NULL);

  return &player->maze;
}

guint
mw_player_count_lanes (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), 0);

  return player->n_lanes;
}

MwCount
mw_player_get_step (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), 0);

  return player->step;
}

gboolean
mw_player_is_playing (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), FALSE);

  return player->is_playing;
}

double
mw_player_get_lag (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), 0);

  return player->lag;
}

const MwTimeline *
mw_player_get_lane (MwPlayer *player, guint lane)
{
  g_return_val_if_fail (lane < player->n_lanes, NULL);

  return player->lanes[lane];
}

const MwRun *
mw_player_get_run (MwPlayer *player, guint lane)
{
  g_return_val_if_fail (lane < MW_MAX_LANES, NULL);

  return lane < player->n_lanes ? player->lanes[lane]->run : NULL;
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

      if (mw_player_goes_by_line (player))
        go_by_line (player, 1);
      else
        go_to (player, player->step + steps);
      player->earned -= mw_player_goes_by_line (player) ? 1 : (double) steps;
      player->last_step = now;
    }
  /* What could not be done is not owed. */
  player->earned = MIN (player->earned, 1);
  player->is_playing = !mw_player_is_at_end (player);
}

static double
find_lag (MwPlayer *player, gint64 now)
{
  if (!player->glides || mw_player_goes_by_line (player) || mw_player_is_seeking (player)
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

  gboolean has_stepped = player->last_step == now || player->is_playing != was_playing;
  if (has_stepped || player->lag != lag)
    g_signal_emit_by_name (player, has_stepped ? "stepped" : "glided");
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
  g_return_if_fail (player != NULL);

  if (mw_player_is_at_end (player))
    go_to (player, 0);
  player->is_playing = TRUE;
  player->earned = 1;
  start_ticking (player);
  g_signal_emit_by_name (player, "stepped");
}

void
mw_player_pause (MwPlayer *player)
{
  g_return_if_fail (player != NULL);

  stop (player);
  g_signal_emit_by_name (player, "stepped");
}

void
mw_player_seek (MwPlayer *player, MwCount step)
{
  g_return_if_fail (player != NULL);

  stop (player);
  go_to (player, step);
  g_signal_emit_by_name (player, "stepped");
}

void
mw_player_step (MwPlayer *player, int by)
{
  g_return_if_fail (player != NULL);

  MwCount from = player->step == MW_END_OF_RUN ? mw_player_get_length (player) : player->step;

  stop (player);
  if (mw_player_goes_by_line (player))
    go_by_line (player, by);
  else
    go_to (player, by < 0 ? from - MIN (from, (MwCount) -by) : from + by);
  if (player->step == from + 1)
    {
      start_ticking (player);
      player->last_step = player->last_tick;
      player->lag = find_lag (player, player->last_step);
    }
  g_signal_emit_by_name (player, "stepped");
}
