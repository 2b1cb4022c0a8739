/* How the user wants programs to be built and run. */
#pragma once

#include "programs/mw-limits.h"

/* It owns its texts, each of which may be NULL. */
typedef struct
{
  MwLimits limits;
  char *build; /* commands for the shell, in place of those of its language */
  char *run;
  char *maze_name;   /* in place of maze.txt */
  GStrv input;       /* lines for its standard input, in place of the maze */
  char *answer_name; /* of a file to judge, in place of its output */
  char *main;        /* a pattern for the name of its main file */
} MwProgramOptions;

MwProgramOptions mw_program_options_copy (const MwProgramOptions *options);
void mw_program_options_clear (MwProgramOptions *options);

/* Puts the libraries' real paths in place of their names. Fails if one is no folder, or if a name leads out
 * of the program's folder. */
gboolean mw_program_options_check (MwProgramOptions *options, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProgramOptions, mw_program_options_clear)
