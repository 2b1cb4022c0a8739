/* What every judge works with: the answer key of a maze, and a way to record a fault. */
#pragma once

#include <glib/gi18n.h>

#include "answers/mw-finding.h"

typedef struct
{
  MwMaze maze; /* borrowed */
  const MwProgress *progress;
  MwTally best; /* MW_RESULT_RUNNING until it is asked for */
} MwKey;

/* One way to read an answer. */
typedef struct
{
  MwAnswerOptions options;
  gboolean line_by_line;  /* each line answers the next maze */
  gboolean starts_inside; /* moves from room to room begin in the room behind the entrance */
  gboolean is_loose;      /* empty lines are left out, and a few moves count under any label */
} MwInterpretation;

/* The figures of a search for a path of least cost, or NULL if that failed. */
const MwTally *mw_key_get_best (MwKey *key, GError **error);

/* The ended run of the solver that the answer must follow, or NULL. */
MwRun *mw_key_solve_as (const MwKey *key, MwRunOptions options, gboolean keep_detours, GError **error);

/* Gives @finding its verdict and fault, unless it has one: the first fault is the one that counts. */
void mw_finding_fail (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The same, for trouble that is not the answer's fault. */
void mw_finding_abort (MwFinding *finding, const GError *error);

/* Fails @finding unless a way of @moves and @cost is as short as the key's. */
void mw_finding_demand_shortest (MwFinding *finding, MwKey *key, guint64 line, MwCost cost);

/* Hands over a buffer of MwCell as the finding's script. */
void mw_finding_take_script (MwFinding *finding, MwBuffer *cells);

static inline gboolean
mw_finding_has_fault (const MwFinding *finding)
{
  return finding->fault.message != NULL;
}
