/* Someone's program: built once in a folder of its own, and then run in a fresh copy of that each time. */
#pragma once

#include "programs/mw-plan.h"
#include "programs/mw-process.h"

/* It owns its texts, each of which may be NULL. */
typedef struct
{
  MwLimits limits;
  char *build; /* commands for the shell, in place of those of its language */
  char *run;
  char *maze_name;   /* in place of maze.txt */
  GStrv input;       /* lines for its standard input, in place of the maze */
  char *answer_name; /* of a file to judge, in place of its output */
} MwProgramOptions;

MwProgramOptions mw_program_options_copy (const MwProgramOptions *options);
void mw_program_options_clear (MwProgramOptions *options);

/* Fails if a name leads out of the program's folder, or the sandbox cannot start. */
gboolean mw_program_options_check (const MwProgramOptions *options, GError **error);

/* Anyone may read it. */
typedef struct
{
  const MwProgramOptions *options;
  char *folder;
  GPtrArray *paths; /* of all that is in it */
  goffset size;
  MwPlan plan;
  char *failure; /* why it was not built, translated; or NULL */
  char *words;   /* of the compiler, or NULL */
} MwProgram;

/* Builds the source file or the folder at @path. A file that is @alone has no use of those beside it. Borrows
 * @options. Fails only for reasons that are not the program's. */
MwProgram *mw_program_build (const char *path, gboolean alone, const MwProgramOptions *options,
                             const MwProgress *progress, GError **error);
void mw_program_free (MwProgram *program);

/* One run. Any number of threads may each have one. */
typedef struct
{
  GStrv words;
  MwProcess process; /* the caller sets its input before it is prepared */
} MwLaunch;

/* @argument is the name of the maze, or NULL. */
gboolean mw_launch_prepare (MwLaunch *launch, const MwProgram *program, const char *argument, GError **error);
void mw_launch_clear (MwLaunch *launch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProgramOptions, mw_program_options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLaunch, mw_launch_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProgram, mw_program_free)
