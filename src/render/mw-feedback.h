/* Web pages for a class that has been graded: one for the teacher, and one for each student. */
#pragma once

#include "classes/mw-class.h"

/* Whether there is nothing in @folder but pages that were written here. */
gboolean mw_feedback_is_only_content (const char *folder);

/* Makes @folder. Fails if a page for @class would replace a file that was not written here. */
gboolean mw_feedback_prepare (const char *folder, const MwClass *class, GError **error);

/* Writes index.html and the students' pages into that folder. */
gboolean mw_feedback_write (const char *folder, const MwClass *class, const MwProgress *progress,
                            GError **error);
