#include "model/mw-job.h"

#include <gio/gio.h>
#include <stdatomic.h>

#include <sys/resource.h>

#define NICENESS 10

struct MwJob
{
  MwJobClass class;
  gpointer owner;
  gpointer data;
  gint64 began;
  GError *error;
  _Atomic double fraction;
  atomic_bool is_abandoned;
};

static gboolean
report (double fraction, gpointer data)
{
  MwJob *job = data;

  /* A part of the work that knows nothing of the whole leaves the figure as it is. */
  if (fraction >= 0)
    job->fraction = fraction;
  return !job->is_abandoned;
}

static gpointer
work (gpointer data)
{
  g_autoptr (GTask) task = data;
  MwJob *job = g_task_get_task_data (task);

  /* On Linux this lowers just the calling thread, so that the window comes first when all cores are busy.
   * It cannot be raised again, which is why no thread is used for a second job. */
  if (!job->class.keeps_priority)
    setpriority (PRIO_PROCESS, 0, NICENESS);
  if (!job->is_abandoned)
    job->class.work (job->data, &(MwProgress){ report, job }, &job->error);
  g_task_return_boolean (task, TRUE);
  return NULL;
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  MwJob *job = data;

  if (!job->is_abandoned)
    job->class.done (job->owner, job->data, job->error);
  job->class.free_data (job->data);
  g_clear_error (&job->error);
  g_free (job);
}

MwJob *
mw_job_start (const MwJobClass *class, gpointer owner, gpointer data)
{
  g_return_val_if_fail (class != NULL, NULL);

  MwJob *job = g_new (MwJob, 1);
  GTask *task = g_task_new (NULL, NULL, finish, job);

  *job = (MwJob){ *class, owner, data, g_get_monotonic_time (), .fraction = MW_PROGRESS_UNKNOWN };
  g_task_set_task_data (task, job, NULL);
  g_thread_unref (g_thread_new ("job", work, task));
  return job;
}

void
mw_job_abandon (MwJob *job)
{
  g_return_if_fail (job != NULL);

  job->is_abandoned = TRUE;
}

double
mw_job_get_fraction (const MwJob *job)
{
  g_return_val_if_fail (job != NULL, 0);

  return job->fraction;
}

gint64
mw_job_get_age (const MwJob *job)
{
  g_return_val_if_fail (job != NULL, 0);

  return g_get_monotonic_time () - job->began;
}
