#include "render/mw-shape-drawing.h"

#include "render/mw-colouring.h"
#include "render/mw-curves.h"
#include "render/mw-icons.h"
#include "render/mw-notes.h"
#include "render/mw-sprites.h"

/* The time that cairo takes to stroke a path grows faster than its length, so lines go to it in batches. */
#define LINES_A_STROKE 500

/* Between numbers, the path is only a bridge that reaches so far from each door. */
#define BRIDGE 0.08

typedef struct
{
  const MwScene *scene;
  const MwMaze *maze;
  const MwPlacement *placement;
  const MwCell *cells;
  guint count;
  cairo_t *cr;
} Painter;

/* All cells of one tone are filled as one figure, which leaves no seams between them. Where two tones meet,
 * the plain floor shows through the seam, and not whatever lies under the maze. */
static void
fill_floor (const Painter *painter, gboolean has_icons, gboolean is_on_paper)
{
  g_auto (MwColouring) colouring = { 0 };
  g_autofree guint8 *tones = g_malloc0 (painter->count + 1);

  mw_colouring_init (&colouring, painter->scene, has_icons);
  for (guint i = 0; i < painter->count; i++)
    tones[i] = mw_colouring_get_tone (&colouring, painter->cells[i]);
  for (int tone = is_on_paper ? 1 : 0; tone < MW_N_TONES; tone++)
    {
      if (tone > 0 && memchr (tones, tone, painter->count) == NULL)
        continue;
      for (guint i = 0; i < painter->count; i++)
        if (tones[i] == tone || tone == 0)
          mw_curve_add_outline (painter->cr, painter->placement, painter->maze, painter->cells[i]);
      mw_colour_use (painter->cr, colouring.colours[tone]);
      cairo_fill (painter->cr);
    }
}

typedef enum
{
  PASSAGE,
  UNSEEN_WALL,
  WALL
} SideKind;

static MwMoves
get_sides (const Painter *painter, MwCell cell, SideKind kind)
{
  MwMoves walls = mw_maze_get_walls (painter->maze, cell),
          unseen = mw_notes_get_unseen_walls (painter->scene, cell);

  return kind == PASSAGE ? mw_maze_get_moves (painter->maze, cell) : kind == WALL ? walls & ~unseen : unseen;
}

/* A side that two cells share is drawn by the first of them. */
static gboolean
is_owner (const MwMaze *maze, MwCell cell, MwDirection side)
{
  return mw_maze_leads_out (maze, cell, side)
         || mw_grid_get_rank (maze->grid, cell)
                < mw_grid_get_rank (maze->grid, mw_maze_follow (maze, cell, side));
}

/* Round ends make a clean join wherever walls meet, at any angle. */
static void
stroke_sides (const Painter *painter, SideKind kind, double width)
{
  guint count = 0;

  cairo_set_line_width (painter->cr, width);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
  for (const MwCell *cell = painter->cells; cell < painter->cells + painter->count; cell++)
    for (MwMoves sides = get_sides (painter, *cell, kind); sides != 0;)
      {
        MwDirection side = mw_moves_take (&sides);

        if (!is_owner (painter->maze, *cell, side))
          continue;
        mw_curve_add (painter->cr, painter->placement, mw_maze_get_side (painter->maze, *cell, side));
        if (++count % LINES_A_STROKE == 0)
          cairo_stroke (painter->cr);
      }
  cairo_stroke (painter->cr);
}

/* Whether the line of the path leads back from @cell through @side. */
static gboolean
leads_back (const MwScene *scene, MwCell cell, MwDirection side)
{
  return mw_scene_get_mark (scene, cell) == MW_MARK_PATH && mw_scene_has_link (scene, cell)
         && mw_run_get_way_back (scene->run, cell) == side;
}

/* Fills in the sides through which the line of the path comes into @cell and leaves it. Returns their number.
 */
static int
find_doors (const Painter *painter, MwCell cell, MwDirection doors[2])
{
  const MwMaze *maze = painter->maze;
  int count = 0;

  for (MwMoves sides = mw_maze_get_exits (maze, cell); sides != 0 && count < 2;)
    {
      MwDirection side = mw_moves_take (&sides);

      if (leads_back (painter->scene, cell, side)
          || leads_back (painter->scene, mw_maze_follow (maze, cell, side),
                         mw_maze_get_way_back (maze, cell, side)))
        doors[count++] = side;
    }
  return count;
}

static void
add_line (const Painter *painter, const MwPoint *points, int count)
{
  for (int i = 1; i < count; i++)
    (i == 1 ? mw_curve_add : mw_curve_follow) (painter->cr, painter->placement,
                                               mw_maze_connect (painter->maze, points[i - 1], points[i]));
}

/* The path does not go through the centre of every cell. Between two rings that would be a slant, where it
 * should keep to the ring and then go straight out. */
static void
add_path_in_cell (const Painter *painter, MwCell cell)
{
  const MwMaze *maze = painter->maze;
  MwDirection sides[2];
  int count = find_doors (painter, cell, sides);
  MwPoint centre = mw_maze_get_centre (maze, cell), doors[2], steps[2];

  for (int i = 0; i < count; i++)
    {
      doors[i] = mw_maze_get_door (maze, cell, sides[i]);
      steps[i] = mw_maze_get_doorstep (maze, cell, sides[i]);
    }
  if (mw_scene_has_writing (painter->scene))
    for (int i = 0; i < count; i++)
      {
        MwPoint inside = mw_point_get_distance (doors[i], steps[i]) > BRIDGE ? steps[i] : centre;

        add_line (
            painter,
            (MwPoint[]){ doors[i], mw_point_between (doors[i], inside,
                                                     BRIDGE / mw_point_get_distance (doors[i], inside)) },
            2);
      }
  else if (count == 1)
    add_line (painter, (MwPoint[]){ doors[0], steps[0], centre }, 3);
  else if (count == 2)
    add_line (painter, (MwPoint[]){ doors[0], steps[0], steps[1], doors[1] }, 4);
}

void
mw_shape_draw_path (const MwScene *scene, const MwPlacement *placement, const GArray *cells, cairo_t *cr)
{
  g_return_if_fail (scene->maze->shape != NULL && cells != NULL);

  const Painter painter = { scene, scene->maze, placement, (const MwCell *) cells->data, cells->len, cr };
  double size = placement->scale * (mw_scene_has_writing (scene) ? 0.7 : 1);
  guint count = 0;

  cairo_save (cr);
  mw_colour_use (cr, scene->palette->inks[MW_MARK_PATH]);
  for (guint i = 0; i < painter.count; i++)
    if (mw_scene_get_mark (scene, painter.cells[i]) == MW_MARK_PATH)
      {
        add_path_in_cell (&painter, painter.cells[i]);
        if (++count % LINES_A_STROKE == 0)
          mw_icon_stroke_path (cr, size, placement->scale);
      }
  mw_icon_stroke_path (cr, size, placement->scale);
  cairo_restore (cr);
}

void
mw_shape_draw_cells (const MwScene *scene, const MwPlacement *placement, const GArray *cells,
                     gboolean has_icons, gboolean is_on_paper, cairo_t *cr)
{
  g_return_if_fail (scene->maze->shape != NULL && cells != NULL);

  const Painter painter = { scene, scene->maze, placement, (const MwCell *) cells->data, cells->len, cr };
  const MwPalette *palette = scene->palette;
  double width = mw_shape_get_wall_width (placement->scale);

  cairo_save (cr);
  cairo_new_path (cr);
  fill_floor (&painter, has_icons, is_on_paper);
  /* Faint lines show which number belongs to which cell. */
  mw_colour_use_thinly (cr, palette->wall, 0.14);
  if (mw_scene_has_writing (scene))
    stroke_sides (&painter, PASSAGE, 0.6);
  mw_colour_use (cr, mw_colour_mix (palette->wall, palette->fills[MW_MARK_NONE], MW_UNSEEN_FADING));
  if (mw_notes_are_shown (scene))
    stroke_sides (&painter, UNSEEN_WALL, width);
  mw_colour_use (cr, palette->wall);
  stroke_sides (&painter, WALL, width);
  cairo_restore (cr);
  if (has_icons)
    {
      mw_shape_draw_path (scene, placement, cells, cr);
      mw_sprites_draw_all (scene, placement, cells, cr);
    }
}
