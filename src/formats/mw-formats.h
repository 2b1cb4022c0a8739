/* The table of formats, and reading a file in whichever of them it is. */
#pragma once

#include "formats/common/mw-changes.h"
#include "formats/common/mw-read-options.h"
#include "io/mw-source.h"

extern const MwFormat mw_format_png;
extern const MwFormat mw_format_lattice;
extern const MwFormat mw_format_pixels;
extern const MwFormat mw_format_entrance;
extern const MwFormat mw_format_movingai;
extern const MwFormat mw_format_lines;
extern const MwFormat mw_format_costs;
extern const MwFormat mw_format_digits;
extern const MwFormat mw_format_grid;
extern const MwFormat mw_format_code;
extern const MwFormat mw_format_json;
extern const MwFormat mw_format_csv;
extern const MwFormat mw_format_blocks;
extern const MwFormat mw_format_box;
extern const MwFormat mw_format_underscores;
extern const MwFormat mw_format_num;
extern const MwFormat mw_format_maz;
extern const MwFormat mw_format_hex;
extern const MwFormat mw_format_pyamaze;

/* The format at @index in the table, or NULL past its end. Detection tries them in this order. */
const MwFormat *mw_format_get (guint index);

/* The same for the formats that can be written, in the order in which they are offered. */
const MwFormat *mw_format_get_written (guint index);

/* The error lists the ids that there are. */
const MwFormat *mw_format_find (const char *id, GError **error);

/* Reads all of @source. Returns NULL if @diagnostics, which are those of the source, have an error. */
MwMazeFile *mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics);

/* The same, and puts @changes into their patch. */
MwMazeFile *mw_maze_file_read_for_changes (MwSource *source, const MwReadOptions *options, MwChanges *changes,
                                           MwDiagnostics *diagnostics);

/* Opens @location and reads it. */
MwMazeFile *mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                               const MwProgress *progress);
