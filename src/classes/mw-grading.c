#include "classes/mw-grading.h"

#include "programs/mw-entrant.h"
#include "programs/mw-parallel.h"

/* The share of the time that building and the first runs take, for the progress bar. */
#define PREPARING 0.4

typedef struct
{
  guint student;
  guint exercise;
} Run;

typedef struct
{
  MwClass *class;
  gboolean wants_excerpts;
  MwEntrant **entrants; /* one for each student */
  GArray *runs;         /* all but the first of each student */
} Grading;

/* Only what the feedback will show is kept: the first fault, and the first route that could be shorter. */
static void
fill_in (MwPaper *paper, MwOutcome *outcome)
{
  gboolean has_detour = FALSE;

  paper->findings = g_steal_pointer (&outcome->findings);
  for (guint i = 0; i < paper->findings->len; i++)
    {
      MwFinding *finding = &g_array_index (paper->findings, MwFinding, i);

      if (finding->verdict != MW_VERDICT_VALID && outcome->listing != NULL && paper->excerpt == NULL)
        paper->excerpt = mw_listing_excerpt (outcome->listing, finding->fault.line);
      else if (mw_finding_is_longer (finding) && !has_detour)
        has_detour = TRUE;
      else
        g_clear_pointer (&finding->script, g_bytes_unref);
    }
}

static gboolean
prepare (guint index, gpointer data, const MwProgress *progress, GError **error)
{
  const Grading *grading = data;
  MwStudent *student = mw_class_get (grading->class, index);
  MwEntrantOptions options = { &student->task->options.running, .is_alone = TRUE, grading->wants_excerpts };
  g_autoptr (MwOutcome) outcome = NULL;
  MwEntrant *entrant =
      mw_entrant_new (student->path, &options, student->task->exercises->pdata[0], &outcome, progress, error);

  if (entrant == NULL)
    return FALSE;
  grading->entrants[index] = entrant;
  student->notes = g_strdupv (entrant->notes);
  fill_in (&student->papers[0], outcome);
  return TRUE;
}

static gboolean
run (guint index, gpointer data, const MwProgress *progress, GError **error)
{
  const Grading *grading = data;
  Run own = g_array_index (grading->runs, Run, index);
  const MwStudent *student = mw_class_get (grading->class, own.student);
  g_autoptr (MwOutcome) outcome =
      mw_entrant_run (grading->entrants[own.student], student->task->exercises->pdata[own.exercise],
                      grading->wants_excerpts, progress, error);

  if (outcome != NULL)
    fill_in (&student->papers[own.exercise], outcome);
  return outcome != NULL;
}

gboolean
mw_class_grade (MwClass *class, gboolean wants_excerpts, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (class != NULL && mw_class_get (class, 0)->papers == NULL, FALSE);

  guint count = class->students->len;
  g_autofree MwEntrant **entrants = g_new0 (MwEntrant *, count);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Grading grading = { class, wants_excerpts, entrants, runs };

  for (guint i = 0; i < class->tasks->len; i++)
    ((MwTask *) class->tasks->pdata[i])->options.judging.keeps_script = wants_excerpts;
  for (guint i = 0; i < count; i++)
    {
      MwStudent *student = mw_class_get (class, i);

      student->papers = g_new0 (MwPaper, student->task->exercises->len);
      for (guint exercise = 1; exercise < student->task->exercises->len; exercise++)
        g_array_append_vals (runs, &(Run){ i, exercise }, 1);
    }

  gboolean is_done = mw_parallel_run (prepare, count, &grading, progress, 0, PREPARING, error)
                     && mw_parallel_run (run, runs->len, &grading, progress, PREPARING, 1, error);
  for (guint i = 0; i < count; i++)
    g_clear_pointer (&entrants[i], mw_entrant_free);
  return is_done;
}
