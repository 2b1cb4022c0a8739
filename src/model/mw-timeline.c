#include "model/mw-timeline.h"

#include "search/mw-listener.h"

/* Up to this many cells, a whole run takes a few milliseconds, and needs no thread. */
#define SMALL_SPAN (1 << 16)

/* While the timeline is dragged, a seek younger than this may finish, so that something is seen. */
#define PATIENCE (G_USEC_PER_SEC / 4)

/* What a survey or a seek is given, and what it brings back. */
typedef struct
{
  MwCheckpoints *checkpoints;
  MwCount step;
  guint line;
  MwRun *run;
  MwConclusion conclusion;
} Request;

static Request *
new_request (const MwTimeline *timeline)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ mw_checkpoints_ref (timeline->checkpoints), timeline->target, timeline->target_line };
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->run, mw_run_free);
  mw_conclusion_clear (&request->conclusion);
  mw_checkpoints_unref (request->checkpoints);
  g_free (request);
}

static gboolean
survey (gpointer data, const MwProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (MwRun) run = mw_checkpoints_survey (request->checkpoints, progress, error);

  if (run != NULL)
    mw_conclusion_find (&request->conclusion, run, progress);
  return run != NULL;
}

static gboolean
restore (gpointer data, const MwProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (MwRun) run =
      mw_checkpoints_restore (request->checkpoints, request->step - (request->line > 0), progress, error);

  if (run != NULL && request->line > 0 && !mw_run_is_over (run))
    request->run = mw_run_dup_line (run, request->line, error);
  else
    request->run = g_steal_pointer (&run);
  return request->run != NULL;
}

/* Takes over whatever @request has brought. */
static void
receive (MwTimeline *timeline, Request *request, const GError *error)
{
  if (error != NULL && timeline->error == NULL)
    timeline->error = g_error_copy (error);
  if (request->conclusion.tally.result != MW_RESULT_RUNNING)
    {
      timeline->conclusion = request->conclusion;
      timeline->is_surveyed = TRUE;
      request->conclusion.reach = NULL;
    }
  if (request->run != NULL)
    {
      g_clear_pointer (&timeline->run, mw_run_free);
      timeline->run = g_steal_pointer (&request->run);
      timeline->generation++;
      mw_run_watch (timeline->run);
      /* Only now is it known which line is the last. */
      if (request->step == timeline->target && request->line == timeline->target_line)
        timeline->target_line = timeline->run->line.number;
    }
}

static void
go_on (MwTimeline *timeline, Request *request, const GError *error)
{
  receive (timeline, request, error);
  mw_timeline_seek_line (timeline, timeline->target, timeline->target_line);
  timeline->notify (timeline->data);
}

static void
end_survey (gpointer owner, gpointer request, const GError *error)
{
  ((MwTimeline *) owner)->survey = NULL;
  go_on (owner, request, error);
}

static void
end_seek (gpointer owner, gpointer request, const GError *error)
{
  ((MwTimeline *) owner)->seek = NULL;
  go_on (owner, request, error);
}

static const MwJobClass survey_class = { survey, end_survey, free_request };
static const MwJobClass seek_class = { restore, end_seek, free_request };

/* Returns NULL if the request is already done. */
static MwJob *
dispatch (MwTimeline *timeline, const MwJobClass *class)
{
  Request *request = new_request (timeline);
  g_autoptr (GError) error = NULL;

  if (!timeline->is_small)
    return mw_job_start (class, timeline, request);
  class->work (request, NULL, &error);
  receive (timeline, request, error);
  free_request (request);
  return NULL;
}

MwTimeline *
mw_timeline_new (const MwMaze *maze, const MwRunOptions *options, gsize budget,
                 void (*notify) (gpointer data), gpointer data)
{
  g_return_val_if_fail (maze != NULL && options != NULL, NULL);

  MwTimeline *timeline = g_new (MwTimeline, 1);

  *timeline = (MwTimeline){ .options = *options,
                            .checkpoints = mw_checkpoints_new (maze, options, budget),
                            /* The user's own walk is short, and must not vanish for a moment at each move. */
                            .is_small = mw_grid_get_span (maze->grid) <= SMALL_SPAN
                                        || options->algorithm->traits & MW_TRAIT_BY_HAND,
                            .notify = notify,
                            .data = data };
  timeline->survey = dispatch (timeline, &survey_class);
  return timeline;
}

void
mw_timeline_free (MwTimeline *timeline)
{
  g_return_if_fail (timeline != NULL);

  g_clear_pointer (&timeline->survey, mw_job_abandon);
  g_clear_pointer (&timeline->seek, mw_job_abandon);
  g_clear_pointer (&timeline->run, mw_run_free);
  g_clear_error (&timeline->error);
  mw_conclusion_clear (&timeline->conclusion);
  mw_checkpoints_unref (timeline->checkpoints);
  g_free (timeline);
}

/* The last step of a large run may mark a path of millions of cells, so it is never near. */
static gboolean
is_near (const MwTimeline *timeline)
{
  const MwRun *run = timeline->run;

  return run != NULL && timeline->target_line == 0 && run->line.number == 0
         && timeline->target >= run->tally.steps && timeline->target - run->tally.steps <= MW_NEAR_STEPS
         && (timeline->is_small || timeline->target <= mw_checkpoints_get_reach (timeline->checkpoints));
}

void
mw_timeline_seek (MwTimeline *timeline, MwCount step)
{
  mw_timeline_seek_line (timeline, step, 0);
}

void
mw_timeline_seek_line (MwTimeline *timeline, MwCount step, guint line)
{
  g_return_if_fail (timeline != NULL);

  timeline->target = timeline->is_surveyed ? MIN (step, timeline->conclusion.tally.steps) : step;
  timeline->target_line = timeline->target == step ? line : 0;
  if (timeline->seek != NULL
      && (!mw_timeline_is_seeking (timeline) || is_near (timeline)
          || mw_job_get_age (timeline->seek) > PATIENCE))
    g_clear_pointer (&timeline->seek, mw_job_abandon);
  /* The survey is on its way to the end already. */
  if (!mw_timeline_is_seeking (timeline) || timeline->seek != NULL || timeline->target == MW_END_OF_RUN)
    return;
  if (is_near (timeline))
    mw_run_advance (timeline->run, timeline->target - timeline->run->tally.steps, &timeline->error);
  else
    timeline->seek = dispatch (timeline, &seek_class);
}

gboolean
mw_timeline_is_seeking (const MwTimeline *timeline)
{
  g_return_val_if_fail (timeline != NULL, FALSE);

  const MwRun *run = timeline->run;

  return timeline->error == NULL
         && (run == NULL || timeline->target < run->tally.steps
             || (timeline->target == run->tally.steps && timeline->target_line != run->line.number)
             || (timeline->target > run->tally.steps && !mw_run_is_over (run)));
}

MwCount
mw_timeline_get_length (const MwTimeline *timeline)
{
  g_return_val_if_fail (timeline != NULL, 0);

  return timeline->is_surveyed ? timeline->conclusion.tally.steps
                               : mw_checkpoints_get_reach (timeline->checkpoints);
}
