/* The answer key of a maze: what solvers make of it, found when first asked for. */
#pragma once

#include <glib/gi18n.h>

#include "answers/mw-finding.h"

typedef struct
{
  MwMaze maze; /* borrowed, as are the next two */
  const MwAnswerOptions *options;
  const MwProgress *progress;
  MwTally best[MW_N_RULES];
  MwRun *runs[2]; /* of the solver that answers must follow: without its detours, and with them */
  MwBuffer paths[2];
} MwKey;

void mw_key_clear (MwKey *key);

/* The figures of a search for a path of least cost under @rule, or NULL if that failed. */
const MwTally *mw_key_get_best (MwKey *key, MwRule rule, GError **error);

/* Fills in `runs`, and `paths` if the solver finds any. */
gboolean mw_key_solve_as (MwKey *key, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwKey, mw_key_clear)
