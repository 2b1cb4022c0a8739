/* An assignment file: the class, the mazes and the options of a piece of marking, written down once.
 *
 *   [assignment]       class, mazes, and any option by its long name
 *   [student NAME]     the same, for one student
 *   [mouse PATH]       the same for one mouse, where `mice` stands in place of `class`
 *   [maze FILE]        give: another file to hand to the programs in its place
 *   [verdict NAME/MAZE]  what the teacher has said of one run; see classes/mw-set-verdict.h
 *
 * This is the file alone. mw-assigning.h knows the options in it. */
#pragma once

#include <glib.h>

#define MW_GROUP_WHOLE "assignment"
#define MW_GROUP_STUDENT "student "
#define MW_GROUP_MOUSE "mouse "
#define MW_GROUP_VERDICT "verdict "

/* Anyone may read it. */
typedef struct
{
  char *path;
  GKeyFile *file;
} MwAssignment;

MwAssignment *mw_assignment_load (const char *path, GError **error);

/* The same, but a file that is not there yet is taken as empty. */
MwAssignment *mw_assignment_open (const char *path, GError **error);

/* Its comments and its order are kept. */
gboolean mw_assignment_save (const MwAssignment *assignment, GError **error);

/* Whether the file at @path begins as an assignment does, be it sound or not. */
gboolean mw_is_assignment (const char *path);
void mw_assignment_free (MwAssignment *assignment);

/* Fails with a message that names the file and the @group. */
G_GNUC_PRINTF (4, 5)
gboolean mw_assignment_refuse (const MwAssignment *assignment, const char *group, GError **error,
                               const char *format, ...);

/* The names in the groups of one @kind, such as MW_GROUP_STUDENT. */
GStrv mw_assignment_list_names (const MwAssignment *assignment, const char *kind);

/* Turns a @path that is written in it into one that can be opened from here. */
char *mw_assignment_resolve (const MwAssignment *assignment, const char *path);

/* The other way round: the way from its folder to @path or, if they lie far apart, the absolute path. */
char *mw_assignment_relate (const MwAssignment *assignment, const char *path);

/* The group of this @kind for @name, in which what no group's name can hold is written as \xNN. */
char *mw_assignment_name_group (const char *kind, const char *name);
char *mw_assignment_name_mouse (const MwAssignment *assignment, const char *path);

/* The path of the file that programs get for the maze at @path: that one, unless it names another. */
char *mw_assignment_find_given (const MwAssignment *assignment, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwAssignment, mw_assignment_free)
