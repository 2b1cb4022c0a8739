/* Words on a picture or a page. They are always plain text, never markup. */
#pragma once

#include "render/mw-palette.h"

typedef struct
{
  double x, y, width, height;
} MwBox;

typedef struct
{
  double size;
  gboolean is_bold;
  gboolean is_centred;
  MwColour colour;
  gboolean is_at_right;
} MwType;

/* Wraps @text from the top of @box, and ends it with … where it does not fit. Returns the height it took. */
double mw_text_box_paint (cairo_t *cr, MwBox box, const char *text, MwType type);

/* The number of columns in which @count things of @aspect, width over height, come out largest in @box. Each
 * needs @margin_across and @margin_down besides. */
guint mw_box_choose_columns (MwBox box, guint count, double aspect, double margin_across, double margin_down);

/* In the colour of text on paper. */
MwType mw_type_new (double size, gboolean is_bold, gboolean is_centred);
/* Writes @text at the top of @box, in two lines at most, and takes that room from the box. */
void mw_box_write_on_top (MwBox *box, cairo_t *cr, const char *text, MwType type);
