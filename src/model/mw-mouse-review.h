/* Reviewing a micromouse: it runs in one maze, and its log is the listing. */
#pragma once

#include "model/mw-review.h"

/* Fills in @review. */
gboolean mw_mouse_review_run (MwReview *review, const char *path, const MwProgress *progress, GError **error);
