/* The last stage, and the one rule: everything that an answer finally claims must be true. */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-evidence.h"

/* Marks the answers that count, and takes the finding of one of them. */
MwFinding mw_judge (MwKey *key, MwEvidence *evidence);
