#include "classes/mw-grading.h"

#include "programs/mw-entrant.h"

typedef struct
{
  const MwClass *class;
  MwBatch batch;
  MwOutcomeTaker take;
  gpointer data;
} Grading;

guint
mw_class_count_exercises (const MwClass *class)
{
  g_return_val_if_fail (class != NULL, 0);

  guint most = 0;

  for (guint i = 0; i < class->tasks->len; i++)
    most = MAX (most, ((const MwTask *) class->tasks->pdata[i])->exercises->len);
  return most;
}

void
mw_class_keep_details (const MwClass *class)
{
  g_return_if_fail (class != NULL);

  for (guint i = 0; i < class->tasks->len; i++)
    ((MwTask *) class->tasks->pdata[i])->options.judging.keeps_script = TRUE;
}

/* A program is tried on the first exercise, and the run that is settled on is the one that counts for that.
 */
static gpointer
prepare (guint row, gpointer data, const MwProgress *progress, GError **error)
{
  const Grading *grading = data;
  const MwStudent *student = mw_class_get (grading->class, row);
  const MwTask *task = student->task;
  MwEntrantOptions options = { &task->options.running, .is_alone = TRUE, task->options.judging.keeps_script };
  g_autoptr (MwOutcome) outcome = NULL;
  g_autoptr (MwEntrant) entrant =
      mw_entrant_new (student->path, &options, task->exercises->pdata[0], &outcome, progress, error);

  if (entrant == NULL
      || (mw_batch_wants (&grading->batch, row, 0)
          && !grading->take (row, 0, outcome, entrant->notes, grading->data, error)))
    return NULL;
  return g_steal_pointer (&entrant);
}

static gboolean
run (guint row, guint exercise, gconstpointer prepared, gpointer data, const MwProgress *progress,
     GError **error)
{
  const Grading *grading = data;
  const MwEntrant *entrant = prepared;
  const MwTask *task = mw_class_get (grading->class, row)->task;

  if (exercise == 0 || exercise >= task->exercises->len)
    return TRUE;

  g_autoptr (MwOutcome) outcome = mw_entrant_run (entrant, task->exercises->pdata[exercise],
                                                  task->options.judging.keeps_script, progress, error);
  return outcome != NULL && grading->take (row, exercise, outcome, entrant->notes, grading->data, error);
}

gboolean
mw_class_run (const MwClass *class, MwBatchPart part, MwOutcomeTaker take, gpointer data,
              const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (class != NULL && take != NULL, FALSE);

  Grading grading = { class,
                      { class->students->len, mw_class_count_exercises (class), part, prepare, run,
                        (GDestroyNotify) mw_entrant_free, &grading },
                      take,
                      data };

  return mw_batch_run (&grading.batch, progress, error);
}

static gboolean
fill_in_paper (guint index, guint exercise, MwOutcome *outcome, GStrv notes, gpointer class, GError **error)
{
  MwStudent *student = mw_class_get (class, index);

  mw_paper_fill_in (&student->papers[exercise], g_steal_pointer (&outcome->findings), outcome->listing);
  if (exercise == 0)
    {
      g_strfreev (student->notes);
      student->notes = g_strdupv (notes);
    }
  return TRUE;
}

gboolean
mw_class_grade (MwClass *class, const MwProgress *progress, GError **error)
{
  return mw_class_run (class, (MwBatchPart){ 0 }, fill_in_paper, class, progress, error);
}
