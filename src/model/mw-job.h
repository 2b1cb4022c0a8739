/* Work that runs off the main thread. */
#pragma once

#include "core/mw-progress.h"

typedef struct MwJob MwJob;

typedef struct
{
  /* On another thread, which has @data to itself. */
  gboolean (*work) (gpointer data, const MwProgress *progress, GError **error);

  /* On the main thread. @error is NULL on success. The job is gone when this returns. */
  void (*done) (gpointer owner, gpointer data, const GError *error);

  GDestroyNotify free_data;

  /* Other jobs give way to the window. One that runs someone's program must not pass that on to it. */
  gboolean keeps_priority;
} MwJobClass;

/* Copies @class, borrows @owner, and takes @data. */
MwJob *mw_job_start (const MwJobClass *class, gpointer owner, gpointer data);

/* Cancels the job and forgets it. `done` is not called, and the data is freed when the work has stopped. */
void mw_job_abandon (MwJob *job);

/* From 0 to 1, or MW_PROGRESS_UNKNOWN. */
double mw_job_get_fraction (const MwJob *job);

/* The microseconds since it started. */
gint64 mw_job_get_age (const MwJob *job);
