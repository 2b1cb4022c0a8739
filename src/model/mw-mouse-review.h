/* Reviewing a micromouse, in the one maze that is on screen. */
#pragma once

#include "mice/mw-mouse-result.h"
#include "model/mw-review.h"

/* Each fills in @review: by running the mouse at @path, or from a result with its replay, whose log it takes.
 */
gboolean mw_mouse_review_run (MwReview *review, const char *path, const MwProgress *progress, GError **error);
gboolean mw_mouse_review_fill (MwReview *review, MwMouseResult *result, GError **error);
