/* The files of mazes that a command or an assignment names, read with its options. */
#pragma once

#include "options/mw-options.h"

typedef struct
{
  char *name; /* as it was typed */
  MwMazeFile *file;
  gboolean in_rooms; /* positions are shown as rooms */
  guint first;       /* the indexes of the mazes that --maze leaves */
  guint end;
} MwInput;

/* Opens the file @name, or standard input for "-". Returns NULL, with the reason in @diagnostics, on failure.
 */
MwSource *mw_input_open_source (const char *name, MwDiagnostics *diagnostics, const MwProgress *progress);

/* Reads it. Returns NULL if @diagnostics then have an error. */
MwInput *mw_input_new (const char *name, const MwOptions *options, MwDiagnostics *diagnostics,
                       const MwProgress *progress);
void mw_input_free (MwInput *input);

/* Adds an error to @diagnostics unless each maze has its ends and suits the solver of @run, which may have
 * none. */
void mw_input_find_obstacles (const MwInput *input, const MwRunOptions *run, MwDiagnostics *diagnostics);

/* Adds an error to @diagnostics, and returns FALSE, unless its mazes are of squares. See
 * mw_maze_check_squares(). */
gboolean mw_input_require_squares (const MwInput *input, const char *reason, MwDiagnostics *diagnostics);

/* "mazes.txt#2" for the second of several. */
char *mw_input_name_maze (const MwInput *input, guint index);

/* @paths, with each folder replaced by the files below it that are not hidden. */
GPtrArray *mw_inputs_list (const char *const *paths, GError **error);

/* Whoever is told of the warnings and the errors that turn up while many files are read. */
typedef struct
{
  /* The file @name has been passed over if @diagnostics have an error. It @is_needed unless it only lay in a
   * folder. Returns FALSE to give up. */
  gboolean (*hear) (const char *name, const MwDiagnostics *diagnostics, gboolean is_needed, gpointer data);
  gpointer data;
  const MwProgress *progress;
} MwReporter;

G_GNUC_PRINTF (3, 4)
void mw_reporter_warn (const MwReporter *reporter, const char *name, const char *format, ...);

/* Reads the mazes that @paths, which may be NULL, stand for, as an array of MwInput. If the reporter gives
 * up, this returns NULL and sets no error. */
GPtrArray *mw_inputs_load (const char *const *paths, const MwOptions *options, const MwReporter *reporter,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwInput, mw_input_free)
