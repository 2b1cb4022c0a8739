/* The options for answers, programs and mice. The signal "applied" follows when the user accepts them. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-submission.h"

#define MW_TYPE_ANSWER_DIALOG (mw_answer_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwAnswerDialog, mw_answer_dialog, MW, ANSWER_DIALOG, AdwWindow)

/* It begins with the options of @submission. */
GtkWindow *mw_answer_dialog_new (GtkWindow *parent, const MwSubmission *submission, gboolean is_for_mouse);

/* Asks whether they are for the one program of this @name, or for all. It shows the @problem, which may be
 * NULL, and begins at the option that this names. */
void mw_answer_dialog_ask_scope (MwAnswerDialog *self, const char *name, const char *problem);

/* These are for "applied": all the options, the same as they were typed, and the names of those that changed.
 */
const MwOptions *mw_answer_dialog_get_options (MwAnswerDialog *self);
const MwTyped *mw_answer_dialog_get_typed (MwAnswerDialog *self);
GStrv mw_answer_dialog_list_changes (MwAnswerDialog *self);
gboolean mw_answer_dialog_is_for_all (MwAnswerDialog *self);
