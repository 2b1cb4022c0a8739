/* An assignment file: the mazes and the options of a piece of marking, written down once.
 *
 *   [assignment]       mazes, and any option by its long name
 *   [student NAME]     the same, for one student
 *   [maze FILE]        give: another file to hand to the programs in its place */
#pragma once

#include <glib.h>

typedef struct MwAssignment MwAssignment;

MwAssignment *mw_assignment_load (const char *path, GError **error);
void mw_assignment_free (MwAssignment *assignment);

/* The names of the students that have a group. */
GStrv mw_assignment_list_students (const MwAssignment *assignment);

/* Reads the options into the variables of @entries, an array of GOptionEntry that already hold what was typed
 * on the command line. What is typed outranks [assignment], and the group of @student, unless that is NULL,
 * outranks both. Paths become such as can be opened from here. */
gboolean mw_assignment_fill_in (const MwAssignment *assignment, const char *student, const GArray *entries,
                                GError **error);

/* The path of the file that programs get for the maze at @path: that one, unless it names another. */
char *mw_assignment_find_given (const MwAssignment *assignment, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwAssignment, mw_assignment_free)
