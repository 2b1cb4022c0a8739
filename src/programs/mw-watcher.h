/* Watching a program: which files it asks for, whether they are there or not, and whether it reads its input.
 *
 * The kernel holds the program at each such system call, as supervisor/mw-filter.h describes. */
#pragma once

#include "programs/mw-keyboard.h"
#include "programs/mw-limits.h"

/* A file of data. What a language looks for by itself, such as modules and libraries, is left out. */
typedef struct
{
  char *name;       /* as in mw-scratch.h */
  gboolean is_read; /* it was opened to be read, before any writing. Else it may only have been looked for */
  gboolean is_written;
  gboolean is_emptied; /* before it was written */
} MwFileUse;

typedef struct
{
  GArray *files; /* of MwFileUse, in the order of their first use; NULL if the program could not be watched */
  gboolean has_read_input;
} MwActivity;

void mw_activity_clear (MwActivity *activity);

/* The use of the file @name, or NULL. */
const MwFileUse *mw_activity_find (const MwActivity *activity, const char *name);

typedef struct
{
  int fd;
  const char *folder; /* the program's own, by the path that the program knows */
  const MwLimits *limits;
  MwKeyboard *keyboard; /* or NULL */
  MwActivity *activity;
} MwWatcher;

/* Notes the call that waits on `fd`, and lets the program go on. */
void mw_watcher_take_call (const MwWatcher *watcher);
