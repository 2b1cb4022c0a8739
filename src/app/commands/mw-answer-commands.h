/* Reviewing an answer or a program, which then plays in place of a solver. */
#pragma once

#include "app/mw-window-private.h"

/* A review of what @document was to be read from, in case that is an answer to the maze on screen; or NULL.
 */
MwReview *mw_window_suspect_answer (MwWindow *self, const MwDocument *document);

/* Takes over @review, which has been carried out, and plays it. */
void mw_window_show_review (MwWindow *self, MwReview *review);

/* Reviews the latest submission again, against the maze as it now is. */
void mw_window_review_again (MwWindow *self);
