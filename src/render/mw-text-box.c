#include "render/mw-text-box.h"

#include <pango/pangocairo.h>

double
mw_text_box_paint (cairo_t *cr, MwBox box, const char *text, MwType type)
{
  g_return_val_if_fail (text != NULL, 0);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string (type.is_bold ? "Sans Bold" : "Sans");
  int height;

  /* A page may be shown at any size, so letters must not be spaced for the pixels of one. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, type.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_height (layout, pango_units_from_double (MAX (box.height, 0)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, type.is_centred    ? PANGO_ALIGN_CENTER
                                      : type.is_at_right ? PANGO_ALIGN_RIGHT
                                                         : PANGO_ALIGN_LEFT);
  pango_layout_set_text (layout, valid, -1);
  pango_layout_get_size (layout, NULL, &height);
  mw_colour_use (cr, type.colour);
  cairo_move_to (cr, box.x, box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (layout);
  return pango_units_to_double (height);
}

guint
mw_box_choose_columns (MwBox box, guint count, double aspect, double margin_across, double margin_down)
{
  g_return_val_if_fail (count > 0, 1);

  guint best = count;
  double best_height = 0;

  for (guint columns = count; columns > 0; columns--)
    {
      guint rows = (count + columns - 1) / columns;
      double height = MIN ((box.width / columns - margin_across) / aspect, box.height / rows - margin_down);

      if (height >= best_height)
        {
          best = columns;
          best_height = height;
        }
    }
  return best;
}

MwType
mw_type_new (double size, gboolean is_bold, gboolean is_centred)
{
  return (MwType){ size, is_bold, is_centred, mw_palette_get (FALSE, FALSE)->text };
}

void
mw_box_write_on_top (MwBox *box, cairo_t *cr, const char *text, MwType type)
{
  g_return_if_fail (box != NULL);

  double height = mw_text_box_paint (cr, (MwBox){ box->x, box->y, box->width, 3 * type.size }, text, type)
                  + 0.6 * type.size;

  box->y += height;
  box->height -= height;
}
