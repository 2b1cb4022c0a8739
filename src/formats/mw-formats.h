/* The table of formats. */
#pragma once

#include "formats/common/mw-read-options.h"
#include "formats/mw-digits.h"
#include "formats/tables/mw-table-formats.h"

extern const MwFormat mw_format_png;
extern const MwFormat mw_format_lattice;
extern const MwFormat mw_format_pixels;
extern const MwFormat mw_format_entrance;
extern const MwFormat mw_format_movingai;
extern const MwFormat mw_format_lines;
extern const MwFormat mw_format_box;
extern const MwFormat mw_format_underscores;
extern const MwFormat mw_format_num;
extern const MwFormat mw_format_maz;
extern const MwFormat mw_format_hex;
extern const MwFormat mw_format_pyamaze;
extern const MwFormat mw_format_walls;

/* The format at @index in the table, or NULL past its end. */
const MwFormat *mw_format_get (guint index);

/* The same for the formats that can be written, in the order in which they are offered. */
const MwFormat *mw_format_get_written (guint index);

/* The error lists the ids that there are. */
const MwFormat *mw_format_find (const char *id, GError **error);

/* Adds @words to @options: each is an option, as on the command line, followed by its value. */
gboolean mw_read_options_add_all (MwReadOptions *options, const char *const *words, GError **error);
