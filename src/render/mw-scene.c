#include "render/mw-scene.h"

#include "render/mw-shapes.h"

/* More flags than this could not be told apart, and would take too long. */
#define MAX_FLAGS 400

static int
find_index (double distance, double scale, int inset)
{
  int index = (int) CLAMP (floor (distance / scale), -1, MW_MAX_SIDE);

  if (inset == 0 || index < 0)
    return index;
  return index - (distance < mw_edge_locate (index, (int) scale, inset))
         + (distance >= mw_edge_locate (index + 1, (int) scale, inset));
}

MwPosition
mw_scene_find_position (const MwScene *scene, const MwPlacement *placement, double x, double y)
{
  /* A thin wall is easier to hit than it looks. */
  int inset = mw_scene_get_inset (scene, placement->scale) / 3;

  return (MwPosition){ find_index (y - placement->y, placement->scale, inset),
                       find_index (x - placement->x, placement->scale, inset) };
}

/* Finds the square for a piece on @cell, and returns whether it is in view. */
static gboolean
locate (const MwScene *scene, const MwPlacement *placement, double least, MwCell cell, MwSquare *square)
{
  MwPosition at = mw_grid_position (scene->maze->grid, cell);
  double size = MAX (least, mw_grid_is_on_edge (scene->maze->grid, at)
                                ? placement->scale
                                : mw_scene_get_shape_size (scene, placement->scale));

  *square = (MwSquare){ placement->x + (at.column + 0.5) * placement->scale,
                        placement->y + (at.row + 0.5) * placement->scale, size };
  return cell != MW_NO_CELL && square->x > -size && square->y > -size && square->x < placement->width + size
         && square->y < placement->height + size;
}

static void
glide (const MwScene *scene, const MwPlacement *placement, MwSquare *square, cairo_t *cr)
{
  const MwRun *run = scene->run;
  double dx = mw_direction_columns (run->heading) * placement->scale;
  double dy = mw_direction_rows (run->heading) * placement->scale;
  gboolean extends = mw_run_get_mark (run, run->current) == MW_MARK_PATH && run->current != scene->maze->start
                     && !mw_scene_has_link (scene, run->current);

  if (extends)
    {
      cairo_move_to (cr, square->x - dx, square->y - dy);
      cairo_rel_line_to (cr, dx * (1 - scene->lag), dy * (1 - scene->lag));
      mw_colour_use (cr, scene->palette->inks[MW_MARK_PATH]);
      mw_shape_stroke_path (cr, mw_scene_get_shape_size (scene, placement->scale), placement->scale);
    }
  square->x -= dx * scene->lag;
  square->y -= dy * scene->lag;
}

void
mw_scene_paint_pieces (const MwScene *scene, const MwPlacement *placement, double least, cairo_t *cr)
{
  const MwRun *run = scene->run;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (scene->maze, &n_goals);
  MwSquare square, walker;
  /* Once the walker has arrived, it would only hide the flag. */
  gboolean shows_walker = run != NULL && (run->tally.result != MW_RESULT_FOUND || scene->lag > 0)
                          && locate (scene, placement, least, run->current, &walker);

  if (shows_walker && scene->lag > 0 && run->heading != MW_N_DIRECTIONS)
    glide (scene, placement, &walker, cr);
  if (locate (scene, placement, least, scene->maze->start, &square))
    mw_shape_paint_start (cr, scene->palette, square);
  for (gsize i = 0, flags = 0; i < n_goals && flags < MAX_FLAGS; i++)
    if (locate (scene, placement, least, goals[i], &square))
      {
        gboolean is_on_floor = square.size <= 2 * placement->scale
                               && mw_grid_is_open (scene->maze->grid, goals[i])
                               && mw_scene_get_mark (scene, goals[i]) != MW_MARK_PATH;

        mw_shape_paint_goal (cr, scene->palette, square, !is_on_floor);
        flags++;
      }
  if (shows_walker)
    {
      /* On the start, it leaves the ring in sight. */
      if (run->current == scene->maze->start && scene->lag == 0 && run->tally.steps == 0)
        walker.size *= 0.62;
      mw_shape_paint_current (cr, scene->palette, walker, run->heading);
    }
  if (locate (scene, placement, least, scene->fault, &square))
    mw_shape_paint_fault (cr, scene->palette, square);
}
