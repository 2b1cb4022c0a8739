/* Web pages for a class that has been graded: one for the teacher, and one for each student. */
#pragma once

#include "programs/mw-class.h"

/* One maze of one exercise: a column of the marks. */
typedef struct
{
  char *name;
  const MwMaze *maze;
  guint exercise;
  guint finding; /* its place among those of the exercise */
} MwColumn;

static inline const MwFinding *
mw_column_get_finding (const MwColumn *column, const MwStudent *student)
{
  return &g_array_index (student->papers[column->exercise].findings, MwFinding, column->finding);
}

/* Writes index.html and the students' pages into @folder, which must exist. @columns is of MwColumn. */
gboolean mw_feedback_write (const char *folder, const MwClass *class, const GArray *columns,
                            const MwProgress *progress, GError **error);
