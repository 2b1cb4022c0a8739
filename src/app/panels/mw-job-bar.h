/* A job in the background, with its progress and a Cancel button. A quick job never shows its bar. */
#pragma once

#include <gtk/gtk.h>

#include "model/mw-job.h"

#define MW_TYPE_JOB_BAR (mw_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwJobBar, mw_job_bar, MW, JOB_BAR, GtkBox)

/* Starts a job as mw_job_start() does, and adds its bar to @shelf. The bar removes itself when the job
 * ends; if it is removed before that, the job is abandoned. */
MwJobBar *mw_job_bar_start (GtkWidget *shelf, const char *title, const MwJobClass *class, gpointer owner,
                            gpointer data);

void mw_job_bar_cancel (MwJobBar *self);

gboolean mw_job_bar_is_running (GtkWidget *shelf, const MwJobClass *class);

/* Cancels each job on @shelf that is of @class, or all of them if that is NULL. */
void mw_job_bar_cancel_all (GtkWidget *shelf, const MwJobClass *class);
