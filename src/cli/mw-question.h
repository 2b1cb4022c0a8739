/* Showing the ways in which a file that was refused can be read. */
#pragma once

#include "cli/mw-command.h"

/* Draws a corner of each offer of @account, with its options, on standard error. */
void mw_question_draw (const MwCall *call, const MwAccount *account);
