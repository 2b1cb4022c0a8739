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

  /* In any other shape no two links are alike, and the path is drawn as a whole. */
  if (mark == MW_MARK_PATH && scene->maze->shape == NULL && mw_scene_has_link (scene, cell))
    sprites[count++] = MW_SPRITE_LINK + mw_run_get_way_back (run, cell);
  if (is_narrow && is_frontier && !is_end)
    sprites[count++] = MW_SPRITE_MARK + mark;
  if (is_narrow || mark == MW_MARK_PATH || (is_end && !has_label))
    return count;

  if (scene->look.arrows && mw_run_get_parent (run, cell) != MW_NO_CELL)
    sprites[count++] =
        MW_SPRITE_ARROW
        + mw_maze_get_bearing (scene->maze, cell, mw_run_get_way_back (run, cell)) / MW_ARROW_STEP;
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

/* Beside a number, an arrow stands at the rim of its cell. That is furthest off in the corner of a square. */
static void
draw_arrow (cairo_t *cr, const MwScene *scene, int bearing, MwSquare square)
{
  double rim = scene->maze->shape == NULL && bearing % MW_RIGHT_ANGLE != 0 ? 0.64 : 0.5;

  mw_icon_draw_arrow (cr, bearing, square, mw_scene_has_writing (scene) ? rim : 0);
}

void
mw_sprite_draw (cairo_t *cr, const MwScene *scene, MwSprite sprite, double x, double y, double scale)
{
  g_return_if_fail (sprite < MW_N_SPRITES);

  MwSquare square = { x, y, mw_scene_get_icon_size (scene, scale) };

  if (sprite >= MW_SPRITE_LINK)
    draw_link (cr, scene, sprite - MW_SPRITE_LINK, square, scale);
  else if (sprite >= MW_SPRITE_ARROW)
    draw_arrow (cr, scene, (int) (sprite - MW_SPRITE_ARROW) * MW_ARROW_STEP, square);
  else if (sprite == MW_SPRITE_FRAME)
    mw_icon_draw_frame (cr, square, 0.035, scene->maze->shape != NULL);
  else
    mw_icon_draw_mark (cr, sprite - MW_SPRITE_MARK, square);
}

void
mw_sprites_draw_all (const MwScene *scene, const MwPlacement *placement, const GArray *cells, cairo_t *cr)
{
  g_return_if_fail (scene != NULL && cells != NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      MwCell cell = g_array_index (cells, MwCell, i);
      MwMark mark = mw_scene_get_mark (scene, cell);
      MwSprite sprites[MW_MAX_SPRITES];
      int count = mark != MW_MARK_NONE
                      ? mw_sprites_list (scene, cell, mw_maze_get_position (scene->maze, cell), sprites)
                      : 0;
      MwPoint centre = mw_placement_locate (placement, scene->maze, cell);

      mw_colour_use (cr, scene->palette->inks[mark]);
      for (int j = 0; j < count; j++)
        mw_sprite_draw (cr, scene, sprites[j], centre.x, centre.y, placement->scale);
    }
}
