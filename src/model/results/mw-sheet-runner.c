#include "model/results/mw-sheet-runner.h"

#include "model/mw-job.h"
#include "model/results/mw-store.h"
#include "programs/mw-process.h"

/* Runs come in batches, so that the table is not drawn again for each. */
#define COLLECT_EVERY_MS 200

struct MwSheetRunner
{
  MwSheet *sheet;
  GAsyncQueue *arrivals;
  MwRunnerNews tell;
  gpointer owner;
  MwJob *job;
  guint timeout;
};

/* What the job has, which may outlive the runner. */
typedef struct
{
  MwSheet *sheet;
  GAsyncQueue *arrivals;
  GArray *is_wanted;
  guint first;
  GApplication *application; /* must not end before the programs' files have been removed; or NULL */
} Work;

static gboolean
keep (guint slot, GVariant *summary, GVariant *details, gpointer data, GError **error)
{
  const Work *work = data;

  if (!mw_store_save (work->sheet->store, work->sheet->keys->pdata[slot], summary, details, error))
    return FALSE;
  g_async_queue_push (work->arrivals, g_variant_ref_sink (g_variant_new ("(uv)", slot, summary)));
  return TRUE;
}

static gboolean
run (gpointer data, const MwProgress *progress, GError **error)
{
  const Work *work = data;
  const MwSheet *sheet = work->sheet;

  if (!mw_limits_check_sandbox (&sheet->options->running.limits, error)
      || !sheet->kind->run (sheet, (MwBatchPart){ (const gboolean *) work->is_wanted->data, work->first },
                            &(MwKeeper){ keep, data }, progress, error))
    return FALSE;
  mw_store_prune (sheet->store, sheet->keys);
  return TRUE;
}

static void
free_work (gpointer data)
{
  Work *work = data;

  mw_sheet_unref (work->sheet);
  g_async_queue_unref (work->arrivals);
  g_array_unref (work->is_wanted);
  g_clear_pointer (&work->application, g_application_release);
  g_free (work);
}

/* Returns whether there were any. */
static gboolean
take_arrivals (const MwSheetRunner *runner)
{
  guint n_before = runner->sheet->n_missing;

  for (GVariant *arrival; (arrival = g_async_queue_try_pop (runner->arrivals)) != NULL;
       g_variant_unref (arrival))
    {
      g_autoptr (GVariant) summary = NULL;
      guint slot;

      g_variant_get (arrival, "(uv)", &slot, &summary);
      mw_sheet_take (runner->sheet, slot, summary);
    }
  return runner->sheet->n_missing != n_before;
}

static gboolean
collect (gpointer data)
{
  const MwSheetRunner *runner = data;

  if (take_arrivals (runner))
    runner->tell (runner->owner, FALSE, NULL);
  return G_SOURCE_CONTINUE;
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  MwSheetRunner *runner = owner;

  runner->job = NULL;
  take_arrivals (runner);
  runner->tell (runner->owner, TRUE, error);
}

MwSheetRunner *
mw_sheet_runner_new (MwSheet *sheet, guint first, MwRunnerNews tell, gpointer owner)
{
  g_return_val_if_fail (sheet != NULL && first < sheet->n_programs && tell != NULL, NULL);

  static const MwJobClass class = { run, finish, free_work, .keeps_priority = TRUE };
  MwSheetRunner *runner = g_new (MwSheetRunner, 1);
  Work *work = g_new (Work, 1);

  *runner = (MwSheetRunner){ mw_sheet_ref (sheet), g_async_queue_new_full ((GDestroyNotify) g_variant_unref),
                             tell, owner };
  *work = (Work){ mw_sheet_ref (sheet), g_async_queue_ref (runner->arrivals),
                  g_array_copy (sheet->is_missing), first, g_application_get_default () };
  if (work->application != NULL)
    g_application_hold (work->application);
  runner->job = mw_job_start (&class, runner, work);
  runner->timeout = g_timeout_add (COLLECT_EVERY_MS, collect, runner);
  return runner;
}

void
mw_sheet_runner_free (MwSheetRunner *runner)
{
  g_return_if_fail (runner != NULL);

  g_clear_pointer (&runner->job, mw_job_abandon);
  g_source_remove (runner->timeout);
  take_arrivals (runner);
  g_async_queue_unref (runner->arrivals);
  mw_sheet_unref (runner->sheet);
  g_free (runner);
}
