/* The course format `digits`. */
#pragma once

#include "formats/common/mw-format.h"
#include "io/mw-source.h"

/* Without a size line, such rows are read as any other table is, and only get this name. */
extern const MwFormat mw_format_digits;

/* Whether @grid has a border with two openings. It is then not from this course, whose mazes have no border
 * and go from corner to corner. */
gboolean mw_digits_has_openings (const MwGrid *grid);

/* Whether the size line of @source gives the rows and then the columns of @grid, as this course does. */
gboolean mw_digits_has_size (MwSource *source, const MwGrid *grid);
