/* The table of shapes. Squares are not in it: a maze of squares has no shape, and is a plain MwGrid. */
#pragma once

#include "core/mw-shape.h"

extern const MwShape mw_shape_hexagon;
extern const MwShape mw_shape_triangle;
extern const MwShape mw_shape_round;

/* The shape at @index in the table, or NULL past its end. */
const MwShape *mw_shape_get (guint index);

/* Sets *@shape, which for the id "square" is NULL. The error lists the ids that there are. */
gboolean mw_shape_parse (const MwShape **shape, const char *id, GError **error);

/* The cells of a maze of this size. Rings need no @columns. */
gint64 mw_shape_count_cells (const MwShape *shape, int rows, int columns);

/* Fails if a maze of this size would have too many cells. */
gboolean mw_shape_check_size (const MwShape *shape, int rows, int columns, GError **error);
