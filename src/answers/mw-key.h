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
} MwKey;

/* The figures of a search for a path of least cost under @rule, or NULL if that failed. */
const MwTally *mw_key_get_best (MwKey *key, MwRule rule, GError **error);

/* The ended run of the solver that the answer must follow, or NULL. */
MwRun *mw_key_solve_as (const MwKey *key, gboolean keep_detours, GError **error);
