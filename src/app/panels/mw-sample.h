/* A maze that comes with Mazewalk, as a button of the start page. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_SAMPLE (mw_sample_get_type ())
G_DECLARE_FINAL_TYPE (MwSample, mw_sample, MW, SAMPLE, GtkFlowBoxChild)

/* The one on which the searches of a course are taught. */
#define MW_LESSON "lesson.txt"

GtkWidget *mw_sample_new (const char *name, const char *title);
/* The file of the sample with this name. */
GFile *mw_sample_get_file (const char *name);
