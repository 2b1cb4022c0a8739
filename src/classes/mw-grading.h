/* Running every student's program on every maze of their task, on all the cores. */
#pragma once

#include "classes/mw-class.h"

/* Fills in the students' papers and notes. Fails only if @progress cancels. */
gboolean mw_class_grade (MwClass *class, gboolean wants_excerpts, const MwProgress *progress, GError **error);
