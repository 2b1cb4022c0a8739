/* The bubblewrap sandbox: a program sees the system's folders and its libraries, which it cannot change, and
 * its scratch space. */
#pragma once

#include "programs/mw-limits.h"

/* Where a program finds the scratch space, which is in memory. */
#define MW_SANDBOX_SCRATCH "/tmp"

/* Appends the words that start the @supervisor there, with a scratch space of @size bytes. Those of @names,
 * which may be NULL, that are absolute lead into that space. */
void mw_sandbox_add_arguments (GStrvBuilder *words, const char *supervisor, const MwLimits *limits,
                               guint64 size, const char *const *names);

/* The whole environment of a command there. */
GStrv mw_sandbox_dup_environment (void);

/* Whether the command @name is to be found there. */
gboolean mw_sandbox_has_command (const char *name);

/* Whether a file could be put at the absolute @path, since that is no part of the system. */
gboolean mw_sandbox_is_vacant (const char *path);

/* Why the sandbox does not start and what to do about it, translated, given what bubblewrap has @said. */
char *mw_sandbox_explain (const char *said);
