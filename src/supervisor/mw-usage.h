/* What the processes of a program are using, as /proc tells it. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

/* Stands for every process but the caller: all that can be seen in the sandbox belong to the program. */
#define MW_ANY_SESSION 0

/* The processor time of the processes in @session, and of those that they have waited for. */
double mw_usage_get_seconds (pid_t session);

/* The bytes that they hold in memory. The figure may be too high, but only while it is under @limit. */
uint64_t mw_usage_get_memory (pid_t session, uint64_t limit);
