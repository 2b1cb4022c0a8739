#include "render/mw-notes.h"

/* How much of a room's own colour covers its floor. */
#define TINT 0.45

#define ROW_LENGTH 5

/* Below this many pixels a cell, there would be too many to paint, and none could be seen. */
#define LEAST_SCALE 2

/* By the letters of mms. Black and white would be lost on one of the two floors, so all are toned down. */
static MwColour
get_colour (char letter)
{
  static const char letters[] = "kbacgorwyBCAGORVY";
  static const MwColour colours[] = { 0x303030, 0x3070f0, 0xa0a0a0, 0x20c8d8, 0x30c050, 0xff9020,
                                      0xf04040, 0xe8e8e8, 0xf0d820, 0x183890, 0x107078, 0x606060,
                                      0x187030, 0xa05010, 0x901818, 0x7030a0, 0x908010 };

  return colours[strchr (letters, letter) - letters];
}

/* Five characters make a row, and fewer are written larger. */
static void
write_text (cairo_t *cr, const char *text, double x, double y, double side)
{
  int length = (int) strlen (text), n_rows = length > ROW_LENGTH ? 2 : 1;
  double size = side * (length <= 2 ? 0.5 : length == 3 ? 0.4 : 0.28);

  cairo_set_font_size (cr, size);
  for (int row = 0; row < n_rows; row++)
    {
      char part[ROW_LENGTH + 1];
      cairo_text_extents_t extents;

      g_strlcpy (part, text + (gsize) row * ROW_LENGTH, sizeof part);
      cairo_text_extents (cr, part, &extents);
      cairo_move_to (cr, x - extents.x_advance / 2, y + size * (0.36 + 1.1 * (row - (n_rows - 1) / 2.0)));
      cairo_show_text (cr, part);
    }
  cairo_new_path (cr);
}

static void
cover (const MwScene *scene, const MwPlacement *placement, MwPosition at, MwColour colour, double alpha,
       cairo_t *cr)
{
  double scale = placement->scale;
  int inset = mw_scene_get_inset (scene, scale);
  double left = mw_edge_locate (at.column, scale, inset), top = mw_edge_locate (at.row, scale, inset);

  cairo_rectangle (cr, placement->x + left, placement->y + top,
                   mw_edge_locate (at.column + 1, scale, inset) - left,
                   mw_edge_locate (at.row + 1, scale, inset) - top);
  mw_colour_use_thinly (cr, colour, alpha);
  cairo_fill (cr);
}

void
mw_notes_paint (const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  g_return_if_fail (scene != NULL && placement != NULL);

  if (!mw_notes_are_shown (scene) || placement->scale < LEAST_SCALE)
    return;

  const MwGrid *grid = scene->maze->grid;
  const MwPalette *palette = scene->palette;
  g_autoptr (GArray) cells = mw_placement_list_cells (placement, scene->maze);
  double side = mw_scene_get_icon_size (scene, placement->scale);

  cairo_save (cr);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  for (guint i = 0; i < cells->len; i++)
    {
      MwCell cell = g_array_index (cells, MwCell, i);
      MwPosition at = mw_grid_position (grid, cell);
      MwPoint centre = mw_placement_locate (placement, scene->maze, cell);
      MwNote note = scene->run->options.algorithm->get_note (scene->run, cell);
      gboolean is_wall = !mw_grid_is_open_at (grid, at.row, at.column);

      if (is_wall && !note.is_known)
        cover (scene, placement, at, palette->fills[MW_MARK_NONE], MW_UNSEEN_FADING / 256.0, cr);
      else if (!is_wall && note.is_believed)
        cover (scene, placement, at, palette->fault, 1, cr);
      else if (note.colour != '\0')
        cover (scene, placement, at, get_colour (note.colour), TINT, cr);
      if (*note.text == '\0' || !scene->has_texts || mw_scene_is_narrow (scene, at))
        continue;
      mw_colour_use (cr, palette->text);
      write_text (cr, note.text, centre.x, centre.y, side);
    }
  cairo_restore (cr);
}
