/* The table of formats. */
#pragma once

#include "formats/common/mw-read-options.h"
#include "formats/mw-digits.h"
#include "formats/shapes/mw-shape-format.h"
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

/* The same for the formats in which squares can be written, in the order in which they are offered. */
const MwFormat *mw_format_get_written (guint index);

/* The error lists the ids that there are. */
const MwFormat *mw_format_find (const char *id, GError **error);

/* The format that someone who names @format means for a maze of @shape: the JSON of a shape is not that of a
 * table. */
static inline const MwFormat *
mw_format_suit_to_shape (const MwFormat *format, const MwShape *shape)
{
  return shape != NULL && format == &mw_format_json ? &mw_format_shape : format;
}

/* The format of a new maze, unless the user names one. */
const MwFormat *mw_format_choose_for_recipe (const MwRecipe *recipe);

/* Adds @words to @options: each is an option, as on the command line, followed by its value. */
gboolean mw_read_options_add_all (MwReadOptions *options, const char *const *words, GError **error);
