/* Who is in a class: each source file or folder in one folder, but for what is plainly no program. */
#pragma once

#include "options/mw-inputs.h"

typedef struct
{
  char *name; /* no other entry has it */
  char *path;
} MwRollEntry;

/* Returns an array of MwRollEntry, by name. @others are paths that are known not to be students; the reporter
 * hears of what else is left out. Fails if nobody is left. */
GArray *mw_roll_read (const char *folder, const char *const *others, const MwReporter *reporter,
                      GError **error);
