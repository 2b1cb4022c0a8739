/* From what a run did to its verdicts. The rule is that nobody gets a mark for what may be our doing. */
#pragma once

#include "programs/mw-outcome.h"

/* Changes the findings of @outcome, which until now tell only of its answer, to tell of the whole run. */
void mw_ruling_apply (MwOutcome *outcome, const MwProgram *program, const MwHandover *handover);
