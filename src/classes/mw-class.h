/* A class: each source file or folder in one folder is a student. */
#pragma once

#include "classes/mw-paper.h"
#include "classes/mw-task.h"

typedef struct
{
  char *name; /* no other student has it */
  char *path;
  const MwTask *task; /* one of those of the class */

  MwPaper *papers; /* one for each exercise of that */
  GStrv notes;     /* what was done to run the program */
} MwStudent;

/* Anyone may read it. */
typedef struct
{
  GArray *students; /* of MwStudent, by name */
  GPtrArray *tasks; /* the common one, and then those of students who have their own */
  GStrv inputs;     /* the paths of all that those read */
} MwClass;

/* Sets up the class that @typed names, which has the options of [assignment] in it already. @assignment may
 * be NULL. @others are paths that may lie in its folder, and are known not to be students. Fails if there are
 * no students; or, with no error, if the reporter gives up. */
MwClass *mw_class_open (const MwTyped *typed, const MwAssignment *assignment, const char *const *others,
                        const MwReporter *reporter, GError **error);
void mw_class_free (MwClass *class);

static inline MwStudent *
mw_class_get (const MwClass *class, guint index)
{
  return &g_array_index (class->students, MwStudent, index);
}

/* Fails if to write at @path, which may be NULL, would change what a student has handed in. */
gboolean mw_class_check_spares (const MwClass *class, const char *path, GError **error);

/* The names of the columns that any student has, borrowed. */
GPtrArray *mw_class_list_columns (const MwClass *class);

static inline const MwFinding *
mw_student_get_finding (const MwStudent *student, const MwColumn *column)
{
  return &g_array_index (student->papers[column->exercise].findings, MwFinding, column->finding);
}

/* NULL if the student's task has no column of this @name. */
const MwFinding *mw_student_find (const MwStudent *student, const char *name);

typedef struct
{
  guint valid;
  guint to_look_at; /* these may yet be valid */
  guint all;
} MwTotal;

MwTotal mw_student_get_total (const MwStudent *student);

/* "7", or "7 to 9" while two need a look: then no number may stand for the mark. The same in every language.
 */
char *mw_total_to_string (MwTotal total);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwClass, mw_class_free)
