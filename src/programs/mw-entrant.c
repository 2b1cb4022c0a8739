#include "programs/mw-entrant.h"

#include <glib/gi18n.h>

#include "programs/mw-ruling.h"

/* A folder with more programs than this is a whole course's work, and the user must name the one. */
#define MOST_MAINS 12

/* One of the files that could be the main one, built and tried. */
typedef struct
{
  const MwMain *main;
  MwProgram *program;
  MwTrial trial;
} Candidate;

static void
clear_candidate (gpointer data)
{
  Candidate *candidate = data;

  mw_trial_clear (&candidate->trial);
  g_clear_pointer (&candidate->program, mw_program_free);
}

/* What it did counts most, and then what it is called. One that does not build might have read the maze. */
static int
weigh (const Candidate *candidate)
{
  gboolean may_have_read = mw_trial_get_stage (&candidate->trial) > MW_STAGE_NOTHING
                           || candidate->trial.outcome->remedy != NULL || candidate->program->failure != NULL;
  int behaviour = mw_trial_has_succeeded (&candidate->trial) ? 2 : may_have_read;

  return behaviour * (MW_SURE_RATING + 1) + candidate->main->rating;
}

/* Returns NULL, with the reason in @undecided, if two weigh the same. */
static Candidate *
choose (GArray *candidates, const MwSources *sources, GError **undecided)
{
  Candidate *best = &g_array_index (candidates, Candidate, 0);
  const MwMain *rival = NULL;

  for (Candidate *other = best + 1; other < &g_array_index (candidates, Candidate, candidates->len); other++)
    if (weigh (other) >= weigh (best))
      {
        rival = weigh (other) == weigh (best) ? other->main : NULL;
        best = rival == NULL ? other : best;
      }
  if (rival == NULL && !mw_trial_has_succeeded (&best->trial) && sources->mains->len > candidates->len)
    rival = mw_sources_get_main (sources, candidates->len);
  return rival == NULL || mw_main_fail_undecided (best->main, rival, undecided) ? best : NULL;
}

/* Tries the likeliest first, and stops when no other could weigh as much as one that has succeeded. */
static gboolean
try_mains (GArray *candidates, const MwSources *sources, const MwEntrantOptions *options,
           MwExercise *exercise, const MwProgress *progress, GError **error)
{
  for (guint i = 0, least_rating = 0; i < MIN (sources->mains->len, MOST_MAINS); i++)
    {
      const MwMain *main = mw_sources_get_main (sources, i);

      if ((guint) main->rating < least_rating)
        break;

      Candidate *candidate = &g_array_index (g_array_set_size (candidates, i + 1), Candidate, i);
      *candidate = (Candidate){ main, mw_program_build (sources, main, options->options, progress, error) };
      if (candidate->program == NULL
          || !mw_trial_run (&candidate->trial, candidate->program, exercise, options->wants_listing, progress,
                            error))
        return FALSE;
      least_rating = mw_trial_has_succeeded (&candidate->trial) ? (guint) main->rating : least_rating;
    }
  return TRUE;
}

static GStrv
write_notes (const Candidate *chosen, const MwSources *sources)
{
  g_autoptr (GStrvBuilder) notes = g_strv_builder_new ();
  g_autofree char *name = sources != NULL && chosen->main != NULL ? mw_main_dup_name (chosen->main) : NULL;

  if (name != NULL && sources->misses_pattern)
    mw_notes_add (notes, _ ("None of its files fits --main."));
  if (name != NULL && sources->mains->len > 1)
    mw_notes_add (notes,
                  mw_trial_has_succeeded (&chosen->trial)
                      ? _ ("“%s” was taken for its main file, since that reads the maze and answers.")
                      : _ ("“%s” was taken for its main file."),
                  name);
  if (chosen->program->failure == NULL)
    mw_handover_describe (chosen->trial.handover, chosen->program, notes);
  if (chosen->trial.outcome->answer_name != NULL && chosen->program->options->answer_name == NULL)
    mw_notes_add (notes, _ ("Its answer was read from “%s”, which it writes."),
                  chosen->trial.outcome->answer_name);
  return g_strv_builder_end (notes);
}

MwEntrant *
mw_entrant_new (const char *path, const MwEntrantOptions *options, MwExercise *exercise, MwOutcome **outcome,
                const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (path != NULL && options != NULL && outcome != NULL, NULL);

  g_autoptr (GError) failure = NULL;
  g_autoptr (MwSources) sources =
      mw_program_find_sources (path, options->is_alone, options->options, &failure);
  g_autoptr (GArray) candidates = g_array_new (FALSE, TRUE, sizeof (Candidate));

  g_array_set_clear_func (candidates, clear_candidate);
  if (sources != NULL && !try_mains (candidates, sources, options, exercise, progress, error))
    return NULL;

  Candidate *chosen = sources != NULL ? choose (candidates, sources, &failure) : NULL;
  if (chosen == NULL)
    {
      g_array_append_vals (candidates,
                           &(Candidate){ NULL, mw_program_new_failed (options->options, failure) }, 1);
      chosen = &g_array_index (candidates, Candidate, candidates->len - 1);
      if (!mw_trial_run (&chosen->trial, chosen->program, exercise, options->wants_listing, progress, error))
        return NULL;
    }

  MwEntrant *entrant = g_new (MwEntrant, 1);
  entrant->notes = write_notes (chosen, sources);
  entrant->program = g_steal_pointer (&chosen->program);
  entrant->handover = g_steal_pointer (&chosen->trial.handover);
  *outcome = g_steal_pointer (&chosen->trial.outcome);
  mw_ruling_apply (*outcome, entrant->program, entrant->handover);
  return entrant;
}

void
mw_entrant_free (MwEntrant *entrant)
{
  g_return_if_fail (entrant != NULL);

  mw_program_free (entrant->program);
  mw_handover_free (entrant->handover);
  g_strfreev (entrant->notes);
  g_free (entrant);
}

MwOutcome *
mw_entrant_run (const MwEntrant *entrant, MwExercise *exercise, gboolean wants_listing,
                const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (entrant != NULL, NULL);

  MwOutcome *outcome =
      mw_outcome_new (entrant->program, entrant->handover, exercise, wants_listing, progress, error);

  if (outcome != NULL)
    mw_ruling_apply (outcome, entrant->program, entrant->handover);
  return outcome;
}
