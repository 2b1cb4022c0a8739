/* The marks of a class that has been graded, as grade prints them. */
#pragma once

#include <stdio.h>

#include "classes/mw-class.h"

/* The table, and under it each student's first fault, and how many verdicts need a look. */
void mw_marks_write_text (const MwClass *class, FILE *stream);

/* The table, with a further column for each maze's fault. */
void mw_marks_write_csv (const MwClass *class, FILE *stream);
