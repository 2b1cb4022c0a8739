/* What a window shows until it has a maze: the ways to get one. */
#pragma once

#include "app/mw-widgets.h"

GtkWidget *mw_start_page_new (void);

/* The file of the sample with this name. */
GFile *mw_sample_get_file (const char *name);
