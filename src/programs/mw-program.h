/* Someone's program: built once, and then run in a fresh copy of its folder each time. */
#pragma once

#include "programs/mw-plan.h"
#include "programs/mw-process.h"
#include "programs/mw-program-options.h"

/* Anyone may read it, and any number of threads may launch it. */
typedef struct
{
  const MwProgramOptions *options;
  MwLimits limits; /* of a run; its lists are borrowed from those */
  char *folder;
  GPtrArray *paths; /* of all that is in it */
  goffset size;
  MwPlan plan;
  char *main_path; /* or NULL */
  int n_arguments; /* that its main file seems to use */

  char *failure;    /* why it was not built, translated; or NULL */
  gboolean is_ours; /* that may be our doing, and names its remedy */
  char *words;      /* of the compiler, or NULL */
} MwProgram;

/* Looks at the file or folder at @path, as mw_sources_new() does. */
MwSources *mw_program_find_sources (const char *path, gboolean is_alone, const MwProgramOptions *options,
                                    GError **error);

/* Builds @sources from @main, and borrows @options. Fails only if @progress cancels. */
MwProgram *mw_program_build (const MwSources *sources, const MwMain *main, const MwProgramOptions *options,
                             const MwProgress *progress, GError **error);

/* The same for what is at @path, where the names alone must tell which file is the main one. */
MwProgram *mw_program_build_likeliest (const char *path, const MwProgramOptions *options,
                                       const MwProgress *progress, GError **error);

/* One that has not been built, for the reason in @failure, which is not its fault. */
MwProgram *mw_program_new_failed (const MwProgramOptions *options, const GError *failure);
void mw_program_free (MwProgram *program);

/* Prepares @process to run @program with the @arguments, which may be NULL, in a copy of its folder. The
 * caller has set what it needs of the process, but for the words, the limits and the settings. */
gboolean mw_program_prepare (const MwProgram *program, const char *const *arguments, MwProcess *process,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProgram, mw_program_free)
