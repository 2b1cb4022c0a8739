/* The options of verify and grade, as a form. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-submission.h"

GtkWidget *mw_answer_form_new (const MwSubmission *submission);

/* Sets the options of @submission from what the form shows. */
void mw_answer_form_read (GtkWidget *form, MwSubmission *submission);
