/* What grade and mouse share: the options that say how programs are run, and the mazes that they are given.
 */
#pragma once

#include "cli/mw-input.h"
#include "programs/mw-program.h"

#define MW_N_RUNNING_ENTRIES 8

/* The options as they were typed. */
typedef struct
{
  char *timeout;
  char *memory;
  char *output;
  gboolean has_no_sandbox;
  MwProgramOptions options;
} MwRunning;

/* Fills in the first MW_N_RUNNING_ENTRIES of @entries, to read into @running. */
void mw_running_describe (MwRunning *running, GOptionEntry *entries);

/* Completes its `options`, once they have been read, and makes sure that programs can be run so. */
gboolean mw_running_complete (MwRunning *running, const MwCall *call, GError **error);
void mw_running_clear (MwRunning *running);

/* Loads the mazes that follow the first operand, and those in folders, as an array of MwInput. A bad file in
 * a folder is reported and passed over. Returns NULL after any other trouble. */
GPtrArray *mw_running_load_mazes (MwCall *call, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRunning, mw_running_clear)
