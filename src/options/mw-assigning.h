/* The options in an assignment file. */
#pragma once

#include "options/mw-assignment.h"
#include "options/mw-typed.h"

/* Fills in the options of one @group. Those of MW_GROUP_WHOLE give way to any that @typed has, and those of a
 * student or a mouse take their place. Paths become such as can be opened from here. */
gboolean mw_assignment_fill_in (const MwAssignment *assignment, const char *group, MwTyped *typed,
                                GError **error);

/* Writes the option @name into @group as @typed has it. If that lacks it, the option is taken back there.
 * Fails if a value is not UTF-8. */
gboolean mw_assignment_put (MwAssignment *assignment, const char *group, const MwTyped *typed,
                            const char *name, GError **error);

/* The paths that @key of [assignment] has, such as "mazes", whether they are there or not. */
GStrv mw_assignment_list_paths (const MwAssignment *assignment, const char *key);
