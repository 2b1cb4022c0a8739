/* The last stage. Under the plausible readings:
 *
 *   every answer is right under one, and no claim is false or in doubt   valid
 *   some answer or claim is false under all of them                      wrong
 *   there is no answer                                                   unanswered
 *   anything else                                                        unreadable */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-output-facts.h"

/* Marks the answers that count, and takes the finding of one of them. */
MwFinding mw_judge (MwKey *key, MwOutputFacts *facts);
