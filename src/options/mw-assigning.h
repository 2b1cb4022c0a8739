/* The options in an assignment file. */
#pragma once

#include "options/mw-assignment.h"
#include "options/mw-typed.h"

/* Fills in the options of one @group. Those of MW_GROUP_WHOLE give way to any that @typed has, and those of a
 * student or a mouse take their place. Paths become such as can be opened from here. */
gboolean mw_assignment_fill_in (const MwAssignment *assignment, const char *group, MwTyped *typed,
                                GError **error);
