/* Reading a file, in whichever format it is. */
#pragma once

#include "formats/common/mw-changes.h"
#include "formats/mw-formats.h"
#include "io/mw-source.h"

/* Reads all of @source. Returns NULL if @diagnostics, which are those of the source, have an error. Their
 * account may then offer other ways to read it. */
MwMazeFile *mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics);

/* The same, and puts @changes into their patch. */
MwMazeFile *mw_maze_file_read_for_changes (MwSource *source, const MwReadOptions *options, MwChanges *changes,
                                           MwDiagnostics *diagnostics);

/* Opens @location and reads it. */
MwMazeFile *mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                               const MwProgress *progress);
