/* The options in an assignment file. */
#pragma once

#include "options/mw-assignment.h"
#include "options/mw-typed.h"

/* With no @student, fills in the options of [assignment] that @typed does not have yet. With one, that
 * student's take the place of any that it has. Paths become such as can be opened from here. */
gboolean mw_assignment_fill_in (const MwAssignment *assignment, const char *student, MwTyped *typed,
                                GError **error);
