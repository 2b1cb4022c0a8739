#include "render/mw-sprites.h"

#include "search/mw-way-back.h"

int
mw_sprites_list (const MwScene *scene, MwCell cell, MwPosition at, MwSprite sprites[MW_MAX_SPRITES])
{
  g_return_val_if_fail (scene->run != NULL, 0);

  const MwRun *run = scene->run;
  MwMark mark = mw_scene_get_mark (scene, cell);
  gboolean is_frontier = mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER;
  gboolean has_label = mw_scene_has_writing (scene);
  gboolean is_narrow = mw_scene_is_narrow (scene, at);
  gboolean is_end = cell == run->maze.start || mw_run_is_goal (run, cell);
  int count = 0;

  if (mark == MW_MARK_PATH && mw_scene_has_link (scene, cell))
    sprites[count++] = MW_SPRITE_LINK + mw_run_get_way_back (run, cell);
  if (is_narrow && is_frontier && !is_end)
    sprites[count++] = MW_SPRITE_MARK + mark;
  if (is_narrow || mark == MW_MARK_PATH || (is_end && !has_label))
    return count;

  if (scene->look.arrows && mw_run_get_parent (run, cell) != MW_NO_CELL)
    sprites[count++] = MW_SPRITE_ARROW + mw_run_get_way_back (run, cell);
  if (count == 0 && !has_label)
    sprites[count++] = MW_SPRITE_MARK + mark;
  else if (is_frontier)
    sprites[count++] = MW_SPRITE_FRAME;
  return count;
}

/* Between numbers, a link is only a short bridge from one cell to the next. */
static void
draw_link (cairo_t *cr, const MwScene *scene, MwDirection back, MwSquare square, double scale)
{
  double dx = mw_direction_columns (back) * scale, dy = mw_direction_rows (back) * scale;
  double from = 0, to = 1;

  if (mw_scene_has_writing (scene))
    {
      /* Only a room has a number, and the link does not know which of its two cells that is. */
      from = scene->look.thin_walls ? 0.5 : 0.42;
      to = 1 - from;
    }
  cairo_move_to (cr, square.x + dx * from, square.y + dy * from);
  cairo_line_to (cr, square.x + dx * to, square.y + dy * to);
  mw_icon_stroke_path (cr, square.size * (from > 0 ? 0.7 : 1), scale);
}

void
mw_sprite_draw (cairo_t *cr, const MwScene *scene, MwSprite sprite, double x, double y, double scale)
{
  g_return_if_fail (sprite < MW_N_SPRITES);

  MwSquare square = { x, y, mw_scene_get_icon_size (scene, scale) };

  if (sprite >= MW_SPRITE_LINK)
    draw_link (cr, scene, sprite - MW_SPRITE_LINK, square, scale);
  else if (sprite >= MW_SPRITE_ARROW)
    mw_icon_draw_arrow (cr, sprite - MW_SPRITE_ARROW, square, mw_scene_has_writing (scene));
  else if (sprite == MW_SPRITE_FRAME)
    mw_icon_draw_frame (cr, square, 0.035);
  else
    mw_icon_draw_mark (cr, sprite - MW_SPRITE_MARK, square);
}
