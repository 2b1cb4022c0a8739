/* The bubblewrap sandbox: a program sees the system's folders, which it cannot change, and its own. */
#pragma once

#include <glib.h>

/* Appends the words that run a command there, with @folder as its own. @hidden, which may be NULL, is a
 * folder that it must not see even if that is among the system's. */
void mw_sandbox_add_arguments (GStrvBuilder *words, const char *folder, const char *hidden);

/* The whole environment of such a command. */
GStrv mw_sandbox_dup_environment (void);

/* Whether the command @name is to be found there. */
gboolean mw_sandbox_has_command (const char *name);
