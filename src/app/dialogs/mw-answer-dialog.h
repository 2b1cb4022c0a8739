/* The options of verify and grade, as a form. It sends the signal "applied" when it has changed them. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-submission.h"

#define MW_TYPE_ANSWER_DIALOG (mw_answer_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwAnswerDialog, mw_answer_dialog, MW, ANSWER_DIALOG, AdwWindow)

/* Borrows @submission. A mouse gives no answer, so for one there is only how it is run. */
GtkWindow *mw_answer_dialog_new (GtkWindow *parent, MwSubmission *submission, gboolean is_for_mouse);
