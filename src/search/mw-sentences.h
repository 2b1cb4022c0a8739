/* Putting what an algorithm has remarked into words. */
#pragma once

#include "search/mw-run.h"

/* The line that @run is at, or else its last step with the reason for it; translated. */
char *mw_run_describe_step (const MwRun *run);
