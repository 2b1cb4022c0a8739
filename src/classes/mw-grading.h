/* Running the students' programs on the mazes of their tasks. */
#pragma once

#include "classes/mw-class.h"
#include "programs/mw-batch.h"
#include "programs/mw-outcome.h"

/* Takes one run, on any thread. It may take things out of @outcome. @notes say how the program was run. */
typedef gboolean (*MwOutcomeTaker) (guint student, guint exercise, MwOutcome *outcome, GStrv notes,
                                    gpointer data, GError **error);

/* The most exercises that any student has, which are the columns of the batch. */
guint mw_class_count_exercises (const MwClass *class);

/* Has the findings keep their moves, and the runs their output. Before any is made. */
void mw_class_keep_details (const MwClass *class);

/* Changes nothing of @class. */
gboolean mw_class_run (const MwClass *class, MwBatchPart part, MwOutcomeTaker take, gpointer data,
                       const MwProgress *progress, GError **error);

/* Fills in the students' papers and notes. Fails only if @progress cancels, and then keeps what was done. */
gboolean mw_class_grade (MwClass *class, const MwProgress *progress, GError **error);
