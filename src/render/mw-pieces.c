#include "render/mw-pieces.h"

#include "render/mw-curves.h"
#include "render/mw-icons.h"
#include "search/mw-way-back.h"

/* More flags than this could not be told apart, and would take too long. */
#define MAX_FLAGS 400

/* The way back is followed for this many cells, which fits in a frame. */
#define MAX_WAY_BACK 20000

typedef struct
{
  const MwScene *scene;
  const MwPlacement *placement;
  double least;
  cairo_t *cr;
} Painter;

/* Finds the square for a piece on @cell, and returns whether it is in view. */
static gboolean
locate (const Painter *painter, MwCell cell, MwSquare *square)
{
  const MwPlacement *placement = painter->placement;
  const MwGrid *grid = painter->scene->maze->grid;
  MwPosition at = mw_grid_position (grid, cell);
  double size = MAX (painter->least, mw_grid_is_on_edge (grid, at)
                                         ? placement->scale
                                         : mw_scene_get_icon_size (painter->scene, placement->scale));
  MwPoint centre =
      cell != MW_NO_CELL ? mw_placement_locate (placement, painter->scene->maze, cell) : (MwPoint){ 0 };

  *square = (MwSquare){ centre.x, centre.y, size };
  return cell != MW_NO_CELL && square->x > -size && square->y > -size && square->x < placement->width + size
         && square->y < placement->height + size;
}

static gboolean
has_label (const MwScene *scene, MwCell cell)
{
  return mw_scene_has_writing (scene)
         && !mw_scene_is_narrow (scene, mw_grid_position (scene->maze->grid, cell))
         && (scene->has_texts || scene->look.labels == MW_LABELS_COST
             || mw_scene_get_mark (scene, cell) != MW_MARK_NONE);
}

/* The way from the centre of a shape's cell to its top corner; of two, the one that is further to @side. */
static MwPoint
find_top_corner (const MwMaze *maze, MwCell cell, int side)
{
  MwPoint centre = mw_maze_get_centre (maze, cell), best = { 0 };

  for (MwMoves sides = mw_maze_get_exits (maze, cell); sides != 0;)
    {
      MwCurve edge = mw_maze_get_side (maze, cell, mw_moves_take (&sides));
      MwPoint way = { edge.from.x - centre.x, edge.from.y - centre.y };

      if (side * way.x - way.y > side * best.x - best.y)
        best = way;
    }
  return best;
}

/* A piece would hide the number of its cell, so it moves to a top corner: @side is -1 for the left. */
static MwSquare
avoid_label (const Painter *painter, MwCell cell, MwSquare square, int side)
{
  const MwScene *scene = painter->scene;
  MwPoint offset = { side * 0.36 * square.size, -0.36 * square.size };

  if (!has_label (scene, cell))
    return square;
  if (scene->maze->shape != NULL)
    {
      MwPoint corner = find_top_corner (scene->maze, cell, side);
      double reach = 0.52 * painter->placement->scale;

      /* Their corners have less room than a square's. */
      square.size *= 0.85;
      offset = (MwPoint){ reach * corner.x, reach * corner.y };
    }
  return (MwSquare){ square.x + offset.x, square.y + offset.y, 0.5 * square.size };
}

/* Adds a line, which goes on from the current point if there is one. */
static void
add_line (const Painter *painter, MwPoint from, MwPoint to)
{
  MwCurve curve = mw_maze_connect (painter->scene->maze, from, to);

  (cairo_has_current_point (painter->cr) ? mw_curve_follow : mw_curve_add) (painter->cr, painter->placement,
                                                                            curve);
}

static void
add_move (const Painter *painter, MwCell from, MwCell to)
{
  const MwMaze *maze = painter->scene->maze;

  add_line (painter, mw_maze_get_centre (maze, from), mw_maze_get_centre (maze, to));
}

/* Adds the way from @point in @cell to the @next cell, by the same doors as the path takes. Returns where it
 * ends. */
static MwPoint
add_way (const Painter *painter, MwPoint point, MwCell cell, MwCell next)
{
  const MwMaze *maze = painter->scene->maze;
  MwDirection side = maze->shape != NULL ? mw_maze_find_move (maze, cell, next) : MW_N_DIRECTIONS;

  if (side == MW_N_DIRECTIONS)
    {
      add_line (painter, point, mw_maze_get_centre (maze, next));
      return mw_maze_get_centre (maze, next);
    }

  MwPoint points[] = { point, mw_maze_get_doorstep (maze, cell, side), mw_maze_get_door (maze, cell, side),
                       mw_maze_get_doorstep (maze, next, mw_maze_get_way_back (maze, cell, side)) };

  for (gsize i = 1; i < G_N_ELEMENTS (points); i++)
    add_line (painter, points[i - 1], points[i]);
  return points[G_N_ELEMENTS (points) - 1];
}

/* Which way a walker on @cell points when it faces @direction, on which that cell may have no side. */
static int
get_bearing (const MwMaze *maze, MwCell cell, MwDirection direction)
{
  if (direction == MW_N_DIRECTIONS)
    return MW_NO_BEARING;
  return mw_moves_has (mw_maze_get_exits (maze, cell), direction)
             ? mw_maze_get_bearing (maze, cell, direction)
             : mw_direction_get_bearing (direction);
}

static void
paint_border (const Painter *painter)
{
  const MwScene *scene = painter->scene;
  const MwPlacement *placement = painter->placement;
  /* Cairo cannot hold coordinates far outside the area. */
  double left = MAX (placement->x, -2), top = MAX (placement->y, -2);
  double right =
      MIN (placement->x + ceil (scene->maze->grid->columns * placement->scale), placement->width + 2);
  double bottom =
      MIN (placement->y + ceil (scene->maze->grid->rows * placement->scale), placement->height + 2);

  if (right <= left || bottom <= top)
    return;
  cairo_rectangle (painter->cr, left + 0.5, top + 0.5, right - left - 1, bottom - top - 1);
  mw_colour_use_thinly (painter->cr, scene->palette->wall, 0.45);
  cairo_set_line_width (painter->cr, 1);
  cairo_stroke (painter->cr);
}

static void
paint_way_back (const Painter *painter)
{
  const MwScene *scene = painter->scene;
  cairo_t *cr = painter->cr;
  MwPose pose = mw_run_get_pose (scene->run, scene->pointed);
  MwPoint point = mw_maze_get_centre (scene->maze, pose.cell);
  double width = MAX (painter->least / 8, mw_scene_get_icon_size (scene, painter->placement->scale) * 0.08);

  cairo_new_path (cr);
  for (int count = 0; count < MAX_WAY_BACK; count++)
    {
      MwCell child = pose.cell;

      if (!mw_run_step_back (scene->run, &pose, &(MwCount){ 0 }, &(MwCost){ 0 }))
        break;
      point = add_way (painter, point, child, pose.cell);
    }
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  /* Numbers must show through it. */
  mw_colour_use_thinly (cr, scene->palette->goal, scene->look.labels != MW_LABELS_NONE ? 0.3 : 1);
  cairo_set_line_width (cr, scene->look.labels != MW_LABELS_NONE ? 3 * width : width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The parts of the stack that have been cut out of the path. */
static void
paint_detours (const Painter *painter)
{
  const MwRun *run = painter->scene->run;
  gsize count = MIN (run->entries, MAX_WAY_BACK);
  g_autofree MwEntry *stack = g_new0 (MwEntry, count);
  MwSquare from, to;

  mw_run_list (run, 0, count, stack);
  for (gsize i = 1; i < count; i++)
    if ((mw_run_get_mark (run, stack[i - 1].cell) != MW_MARK_PATH
         || mw_run_get_mark (run, stack[i].cell) != MW_MARK_PATH)
        && locate (painter, stack[i - 1].cell, &from) && locate (painter, stack[i].cell, &to))
      {
        cairo_move_to (painter->cr, from.x, from.y);
        add_move (painter, stack[i - 1].cell, stack[i].cell);
      }
  mw_icon_stroke_detour (painter->cr, painter->scene->palette, painter->placement->scale,
                         mw_scene_has_writing (painter->scene));
}

static void
paint_route (const Painter *painter, MwMouseRoute route)
{
  const MwScene *scene = painter->scene;
  const MwBuffer *cells = scene->run->options.algorithm->get_route (scene->run, route);
  gsize count = cells->size / sizeof (MwCell);
  /* The line must not run ahead of a mouse that still glides. */
  gsize end = route == MW_ROUTE_OWN && scene->lag > 0 && count > 0 ? count - 1 : count;
  MwSquare square;

  cairo_new_path (painter->cr);
  for (gsize i = end - MIN (end, MAX_WAY_BACK); i < end; i++)
    {
      locate (painter, ((const MwCell *) cells->data)[i], &square);
      cairo_line_to (painter->cr, square.x, square.y);
    }
  mw_icon_stroke_route (painter->cr, scene->palette, route,
                        mw_scene_get_icon_size (scene, painter->placement->scale),
                        mw_scene_has_writing (scene));
}

static void
glide (const Painter *painter, MwSquare *square)
{
  const MwScene *scene = painter->scene;
  const MwRun *run = scene->run;
  double scale = painter->placement->scale;
  MwPoint from = mw_placement_locate (painter->placement, scene->maze,
                                      mw_maze_follow (scene->maze, run->current, mw_run_get_way_in (run)));
  double dx = square->x - from.x, dy = square->y - from.y;

  if (mw_run_get_mark (run, run->current) == MW_MARK_PATH && run->current != scene->maze->start
      && !mw_scene_has_link (scene, run->current))
    {
      cairo_move_to (painter->cr, square->x - dx, square->y - dy);
      cairo_rel_line_to (painter->cr, dx * (1 - scene->lag), dy * (1 - scene->lag));
      mw_colour_use (painter->cr, scene->palette->inks[MW_MARK_PATH]);
      mw_icon_stroke_path (painter->cr, mw_scene_get_icon_size (scene, scale), scale);
    }
  square->x -= dx * scene->lag;
  square->y -= dy * scene->lag;
}

static void
paint_ends (const Painter *painter)
{
  const MwScene *scene = painter->scene;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (scene->maze, &n_goals);
  MwSquare square;

  /* A generator has a cell to start from, but its maze has no ends yet. */
  if (scene->run != NULL && scene->run->options.algorithm->traits & MW_TRAIT_CARVES)
    return;
  if (locate (painter, scene->maze->start, &square))
    mw_icon_paint_start (painter->cr, scene->palette, avoid_label (painter, scene->maze->start, square, -1));
  for (gsize i = 0, flags = 0; i < n_goals && flags < MAX_FLAGS; i++)
    if (locate (painter, goals[i], &square))
      {
        gboolean is_on_floor = !scene->is_puzzle && square.size <= 2 * painter->placement->scale
                               && !has_label (scene, goals[i])
                               && mw_grid_get_ground (scene->maze->grid, goals[i]) == 1
                               && mw_scene_get_mark (scene, goals[i]) != MW_MARK_PATH;

        mw_icon_paint_goal (painter->cr, scene->palette, avoid_label (painter, goals[i], square, -1),
                            !is_on_floor);
        flags++;
      }
}

/* A wall follower chose its move in the cell that it has just left. That is shown, as it stood there. */
static void
paint_trace_of_walker (const Painter *painter)
{
  const MwRun *run = painter->scene->run;
  MwCell left = mw_maze_follow (&run->maze, run->current, mw_run_get_way_in (run));
  MwSquare square;

  if (locate (painter, left, &square) && square.size >= MW_LEAST_ARROW
      && painter->placement->scale >= MW_LEAST_ICON)
    mw_icon_paint_former (painter->cr, painter->scene->palette, avoid_label (painter, left, square, 1),
                          get_bearing (&run->maze, left, run->facing));
}

static void
paint_walker (const Painter *painter, MwSquare square)
{
  const MwScene *scene = painter->scene;
  const MwRun *run = scene->run;
  int bearing = get_bearing (&run->maze, run->current, run->heading);

  /* The heading of a walker that takes notes matters more than the note under it. */
  if (scene->has_texts)
    {
      mw_icon_paint_current (painter->cr, scene->palette, square, bearing);
      return;
    }
  if (has_label (scene, run->current))
    {
      mw_colour_use (painter->cr, scene->palette->current);
      mw_icon_draw_frame (painter->cr, square, 0.08, scene->maze->shape != NULL);
      if (run->heading == MW_N_DIRECTIONS)
        return;
    }
  /* On the start, it leaves the ring in sight. */
  else if (run->current == scene->maze->start && scene->lag == 0 && run->tally.steps == 0)
    square.size *= 0.62;
  mw_icon_paint_current (painter->cr, scene->palette, avoid_label (painter, run->current, square, 1),
                         bearing);
}

/* The cell as it is drawn, which may be a thin wall, with a little room round it. */
static void
outline_square (const Painter *painter, MwSquare square)
{
  double scale = painter->placement->scale;
  MwPosition at = mw_grid_position (painter->scene->maze->grid, painter->scene->run->line.neighbour);
  int inset = mw_scene_get_inset (painter->scene, scale);
  double width = mw_edge_locate (at.column + 1, scale, inset) - mw_edge_locate (at.column, scale, inset);
  double height = mw_edge_locate (at.row + 1, scale, inset) - mw_edge_locate (at.row, scale, inset);

  mw_icon_paint_outline (painter->cr, painter->scene->palette, square, MAX (width, square.size / 2),
                         MAX (height, square.size / 2));
}

/* Where walls lie between cells, a look that meets one is about the wall, and not about the cell behind it.
 */
static void
outline_in_shape (const Painter *painter, MwSquare square)
{
  const MwRun *run = painter->scene->run;
  MwDirection side = run->line.side;
  gboolean is_about_wall = !(run->options.algorithm->traits & MW_TRAIT_CARVES) && side < MW_N_DIRECTIONS
                           && mw_moves_has (mw_maze_get_walls (&run->maze, run->current), side)
                           && mw_maze_follow (&run->maze, run->current, side) == run->line.neighbour;

  cairo_new_path (painter->cr);
  if (is_about_wall)
    mw_curve_add (painter->cr, painter->placement, mw_maze_get_side (&run->maze, run->current, side));
  else
    mw_curve_add_outline (painter->cr, painter->placement, &run->maze, run->line.neighbour);
  mw_icon_stroke_outline (painter->cr, painter->scene->palette, square.size * (is_about_wall ? 2 : 1));
}

static gboolean
may_have_cut (const MwRun *run)
{
  return run->options.algorithm->traits & MW_TRAIT_CUTS_DETOURS
         && (run->tally.result == MW_RESULT_FOUND || mw_run_is_within_step (run));
}

void
mw_pieces_paint (const MwScene *scene, const MwPlacement *placement, double least, cairo_t *cr)
{
  g_return_if_fail (scene->maze->grid != NULL);

  const Painter painter = { scene, placement, least, cr };
  const MwRun *run = scene->run;
  MwSquare square, walker;
  /* Once the walker has arrived, it would only hide the flag. */
  gboolean shows_walker = run != NULL && !scene->shows_only_path
                          && (run->tally.result != MW_RESULT_FOUND || scene->lag > 0)
                          && locate (&painter, run->current, &walker);

  if (scene->has_grid && !scene->look.thin_walls && scene->maze->shape == NULL)
    paint_border (&painter);
  if (run != NULL && may_have_cut (run) && !scene->shows_only_path && placement->scale >= MW_LEAST_ICON)
    paint_detours (&painter);
  if (run != NULL && scene->pointed != MW_NO_CELL && mw_run_get_parent (run, scene->pointed) != MW_NO_CELL)
    paint_way_back (&painter);
  for (MwMouseRoute route = 0;
       run != NULL && run->options.algorithm->get_route != NULL && route < MW_N_ROUTES; route++)
    paint_route (&painter, route);
  if (shows_walker && scene->lag > 0 && run->heading != MW_N_DIRECTIONS)
    glide (&painter, &walker);
  paint_ends (&painter);
  if (shows_walker && run->facing != MW_N_DIRECTIONS)
    paint_trace_of_walker (&painter);
  if (shows_walker)
    paint_walker (&painter, walker);
  if (run != NULL && locate (&painter, run->line.neighbour, &square))
    (run->maze.shape != NULL ? outline_in_shape : outline_square) (&painter, square);
  if (locate (&painter, scene->divergence, &square))
    mw_icon_paint_divergence (cr, scene->palette, square);
  if (locate (&painter, scene->fault, &square))
    mw_icon_paint_fault (cr, scene->palette, avoid_label (&painter, scene->fault, square, 1));
}
