/* The maze files that a command is given. */
#pragma once

#include "cli/mw-command.h"
#include "options/mw-inputs.h"

/* Reads a file and prints its diagnostics. Returns NULL, with the exit status raised, if it is bad.
 * With no @name it reads standard input or, on a terminal, asks until it gets a good file. */
MwInput *mw_input_load (MwCall *call, const char *name);

/* The same for a file that is named, and leaves all that was found in @diagnostics. */
MwInput *mw_input_read (MwCall *call, const char *name, MwDiagnostics *diagnostics);

/* One that prints what it hears, and raises the exit status. */
MwReporter mw_input_get_reporter (MwCall *call);

/* The operands after the first, with each folder replaced by the files below it that are not hidden. */
GPtrArray *mw_input_list_files (const MwCall *call, GError **error);

/* Whether each maze has its ends and suits @solver, which may be NULL. Reports what is amiss. */
gboolean mw_input_check_solvable (MwCall *call, const MwInput *input, const MwAlgorithm *solver);

/* Reports an error unless its mazes are of squares. @reason says what needs them. */
gboolean mw_input_check_squares (MwCall *call, const MwInput *input, const char *reason);

/* Warns of the options for solvers that none of these @count solvers takes. */
void mw_input_warn_of_idle_tuning (const MwCall *call, const MwRunOptions *runs, guint count);

/* The options of the call, with the solver of maze @index and the format's style where none was named. */
MwRunOptions mw_input_get_run_options (const MwCall *call, const MwInput *input, guint index);
const MwStyle *mw_input_get_style (const MwCall *call, const MwInput *input);

static inline MwNumberedMaze
mw_input_get (const MwInput *input, guint index)
{
  return (MwNumberedMaze){ mw_maze_file_get (input->file, index), index + 1, input->file->mazes->len };
}
