/* A class: each source file or folder in one folder is a student. */
#pragma once

#include "classes/mw-student.h"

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwClass, mw_class_free)
