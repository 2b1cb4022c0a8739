/* Trying lattices on a picture. Each is proved by drawing it again: cell by cell, what it says is compared
 * with the ink that is there. The coarsest one that fits is kept. */

#include <math.h>

#include "pictures/mw-marks.h"
#include "pictures/mw-recovery.h"
#include "pictures/mw-skew.h"

/* A cell with between so many percent of wall, and 100 less that, is doubtful. */
#define DOUBT 28

/* A lattice is good with this much of the ink explained, and no more than this share of doubtful cells. */
#define GOOD_FIT 0.55
#define GOOD_DOUBTS 0.04

/* There is no need to look further. */
#define CLEAN_FIT 0.93

/* With less, the light may be uneven, and a part in shadow would pass for a wall. */
#define SHARP_CONTRAST 0.85

/* In pixels: blocks of this size cannot fit a drawing by chance. */
#define LEAST_WIDE_BLOCK 4

typedef struct
{
  MwRecovery recovery;
  cairo_matrix_t to_cells;
  double pitch[2];
  double angle;
  double fit;
  GArray *doubts;
} Attempt;

static void
clear_attempt (Attempt *attempt)
{
  mw_maze_clear (&attempt->recovery.maze);
  g_clear_pointer (&attempt->doubts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, clear_attempt)

static double
get_doubt_share (const Attempt *attempt)
{
  return (double) attempt->doubts->len / attempt->recovery.maze.grid->rows
         / attempt->recovery.maze.grid->columns;
}

static gboolean
is_clean (const Attempt *attempt)
{
  return attempt->doubts != NULL && attempt->recovery.is_good && attempt->recovery.is_walled
         && attempt->doubts->len == 0 && attempt->fit >= CLEAN_FIT;
}

static double
get_blemish (const Attempt *attempt)
{
  return 1 - attempt->fit + 10 * get_doubt_share (attempt) + (attempt->recovery.is_walled ? 0 : 0.3)
         + (attempt->recovery.is_good ? 0 : 10);
}

/* A finer lattice always fits a little better, and explains even a drawn route. So it replaces a good one
 * only if that leaves cells in doubt. Takes over @other. */
static void
keep_better (Attempt *best, Attempt *other, gboolean is_finer)
{
  gboolean is_better =
      other->doubts != NULL && (best->doubts == NULL || get_blemish (other) < get_blemish (best));

  if (is_better && is_finer && best->recovery.is_good)
    is_better =
        3 * get_blemish (other) + 0.1 < get_blemish (best)
        && (get_doubt_share (best) > 0.005 || !best->recovery.is_walled || !best->recovery.maze.has_rooms);
  if (is_better)
    {
      clear_attempt (best);
      *best = *other;
    }
  else
    clear_attempt (other);
  *other = (Attempt){ 0 };
}

static void
draw_again (Attempt *attempt, const MwPlane *samples, const MwCuts *const cuts[2], const MwOutline *outline)
{
  MwGrid *grid = attempt->recovery.maze.grid;
  double explained = 0, unexplained = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        int x = outline->cells.first[MW_X] + column, y = outline->cells.first[MW_Y] + row;
        int wall = mw_samples_get_wall (samples, x, y, outline->shade);
        double area = (double) (mw_cuts_get (cuts[MW_X], x + 1) - mw_cuts_get (cuts[MW_X], x))
                      * (mw_cuts_get (cuts[MW_Y], y + 1) - mw_cuts_get (cuts[MW_Y], y));

        if (outline->has_thin_walls && row % 2 == 0 && column % 2 == 0)
          continue;
        mw_grid_set_open (grid, mw_grid_cell (grid, row, column), wall <= 50);
        explained += wall > 50 ? area * wall : 0;
        unexplained += area * MIN (wall, 100 - wall);
        if (wall > DOUBT && wall < 100 - DOUBT)
          g_array_append_vals (attempt->doubts, &(MwPosition){ row, column }, 1);
      }
  attempt->fit = unexplained > 0 ? explained / (explained + unexplained) : 1;
}

/* Hairlines that fall between the samples have hardly any ink, but they do have edges. Returns the share of
 * the edges along @axis that the grid has too. */
static double
compare_edges (const MwGrid *grid, const MwPlane *ink, const MwCuts *const cuts[2], const MwOutline *outline,
               MwAxisName axis)
{
  MwArea cells = outline->cells;
  MwInk wall = outline->shade == MW_SHADE_LIGHT ? MW_INK_LIGHT : MW_INK_DARK;
  gsize step = axis == MW_X ? 1 : ink->width, found = 0, drawn = 0;
  int first[2], end[2];

  for (MwAxisName each = MW_X; each <= MW_Y; each++)
    {
      first[each] =
          (mw_cuts_get (cuts[each], cells.first[each]) + mw_cuts_get (cuts[each], cells.first[each] + 1)) / 2
          + 1;
      end[each] =
          (mw_cuts_get (cuts[each], cells.end[each] - 1) + mw_cuts_get (cuts[each], cells.end[each]) + 1) / 2;
    }
  for (int y = first[MW_Y]; y < end[MW_Y]; y++)
    for (const guint8 *pixel = mw_plane_get_row (ink, y) + first[MW_X];
         pixel < mw_plane_get_row (ink, y) + end[MW_X]; pixel++)
      found += (*pixel == wall) != (*(pixel - step) == wall);
  for (int row = axis == MW_Y; row < grid->rows; row++)
    for (int column = axis == MW_X; column < grid->columns; column++)
      if (mw_grid_is_open_at (grid, row, column)
          != mw_grid_is_open_at (grid, row - (axis == MW_Y), column - (axis == MW_X)))
        {
          int along = axis == MW_X ? cells.first[MW_Y] + row : cells.first[MW_X] + column;

          drawn += mw_cuts_get (cuts[axis == MW_X], along + 1) - mw_cuts_get (cuts[axis == MW_X], along);
        }
  return found > drawn ? (double) drawn / (double) found : 1;
}

/* The middles of the first and the last cell fix the scale. */
static void
place (Attempt *attempt, const MwCuts *const cuts[2], const MwOutline *outline)
{
  double scale[2], shift[2];

  for (MwAxisName axis = MW_X; axis <= MW_Y; axis++)
    {
      int first = outline->cells.first[axis], last = outline->cells.end[axis] - 1;
      double from = (mw_cuts_get (cuts[axis], first) + mw_cuts_get (cuts[axis], first + 1)) / 2.0;
      double to = (mw_cuts_get (cuts[axis], last) + mw_cuts_get (cuts[axis], last + 1)) / 2.0;

      scale[axis] = last > first ? (last - first) / (to - from) : 1 / cuts[axis]->width;
      shift[axis] = 0.5 - from * scale[axis];
      attempt->pitch[axis] = (outline->has_thin_walls ? 2 : 1) / scale[axis];
    }
  cairo_matrix_init (&attempt->to_cells, scale[MW_X], 0, 0, scale[MW_Y], shift[MW_X], shift[MW_Y]);
}

/* The marks are found in a copy of @ink, since other lattices may need them too. */
static Attempt
build (const MwPlane *ink, const MwPlane *samples, const MwCuts *const cuts[2], MwOutline outline)
{
  Attempt attempt = {
    { { mw_grid_new (mw_area_get_side (outline.cells, MW_Y), mw_area_get_side (outline.cells, MW_X), NULL),
        .has_rooms = outline.has_thin_walls },
      outline.shade,
      .is_walled = outline.is_walled,
      .may_be_swapped = outline.may_be_swapped }
  };

  if (attempt.recovery.maze.grid == NULL)
    return attempt;
  attempt.doubts = g_array_new (FALSE, FALSE, sizeof (MwPosition));
  draw_again (&attempt, samples, cuts, &outline);
  for (MwAxisName axis = MW_X; axis <= MW_Y && !outline.is_ruled; axis++)
    attempt.fit = MIN (attempt.fit, compare_edges (attempt.recovery.maze.grid, ink, cuts, &outline, axis));
  place (&attempt, cuts, &outline);
  attempt.recovery.is_good =
      attempt.fit >= GOOD_FIT && (get_doubt_share (&attempt) <= GOOD_DOUBTS || attempt.doubts->len <= 2);
  if (attempt.recovery.is_good)
    {
      g_auto (MwPlane)
          copy = { ink->width, ink->height, g_memdup2 (ink->bytes, (gsize) ink->width * ink->height) };

      mw_marks_place (&attempt.recovery.maze, &copy, cuts, &outline);
    }
  return attempt;
}

static gboolean
has_walls_inside (const MwGrid *grid)
{
  for (int row = 1; row < grid->rows - 1; row++)
    for (int column = 1; column < grid->columns - 1; column++)
      if (mw_grid_is_open_at (grid, row, column) != mw_grid_is_open_at (grid, 1, 1))
        return TRUE;
  return FALSE;
}

/* Thin lines can be found in any drawing. But then many posts stand alone, or many rooms are solid. */
static gboolean
has_imagined_rooms (const MwGrid *grid, const MwPlane *samples, const MwOutline *outline)
{
  int posts = 0, imagined = 0, solid = 0;

  for (int row = 2; outline->has_thin_walls && row < grid->rows - 1; row += 2)
    for (int column = 2; column < grid->columns - 1; column += 2, posts++)
      {
        imagined += (mw_grid_get_neighbours (grid, mw_grid_cell (grid, row, column)) & MW_MOVES_STRAIGHT)
                        == MW_MOVES_STRAIGHT
                    && mw_samples_get_wall (samples, outline->cells.first[MW_X] + column,
                                            outline->cells.first[MW_Y] + row, outline->shade)
                           < DOUBT;
        solid += !mw_grid_is_open_at (grid, row - 1, column - 1);
      }
  return 8 * imagined > posts + 8 || 3 * solid > posts;
}

/* The share of the floor that its largest connected part has. */
static double
measure_largest_piece (const MwGrid *grid)
{
  g_auto (MwPlane) floor = mw_plane_new (grid->columns, grid->rows);
  gsize all = 0, largest = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      all += mw_plane_get_row (&floor, row)[column] = mw_grid_is_open_at (grid, row, column);
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if (mw_plane_get_row (&floor, row)[column] != 0)
        {
          gsize size = mw_plane_fill (&floor, column, row, 0, FALSE).size;

          largest = MAX (largest, size);
        }
  return all > 0 ? (double) largest / (double) all : 0;
}

/* Small enough blocks fit any drawing. But then its corridors are many blocks wide. */
static gboolean
is_only_pixels (const Attempt *attempt, const MwCuts *const cuts[2])
{
  for (MwAxisName axis = MW_X; axis <= MW_Y; axis++)
    if ((cuts[axis]->width < LEAST_WIDE_BLOCK || attempt->doubts->len > 0)
        && mw_grid_measure_singles (attempt->recovery.maze.grid, TRUE, axis == MW_Y) < 0.1)
      return TRUE;
  return FALSE;
}

static Attempt
try_outline (const MwPlane *ink, MwArea body, const MwPlane *samples, const MwCuts *const cuts[2],
             MwOutline outline)
{
  gboolean fills_picture =
      memcmp (&body, &(MwArea){ { 0, 0 }, { ink->width, ink->height } }, sizeof body) == 0;
  Attempt attempt = build (ink, samples, cuts, outline);
  const MwGrid *grid = attempt.recovery.maze.grid;

  if (!attempt.recovery.is_good)
    return attempt;

  /* With no wall round it, only a perfect fit shows that it is a lattice at all. */
  gboolean is_certain =
      outline.is_walled
      || (attempt.fit > CLEAN_FIT && MIN (cuts[MW_X]->width, cuts[MW_Y]->width) >= LEAST_WIDE_BLOCK);
  attempt.recovery.is_good = is_certain && has_walls_inside (grid)
                             && !has_imagined_rooms (grid, samples, &outline)
                             && !is_only_pixels (&attempt, cuts);
  attempt.recovery.is_walled |= (fills_picture || outline.is_ruled) && cuts[MW_X]->width > 1
                                && cuts[MW_X]->narrow < 0 && cuts[MW_Y]->narrow < 0;
  attempt.recovery.is_in_pieces = attempt.recovery.is_good && measure_largest_piece (grid) < 0.5;
  return attempt;
}

/* The walls of a maze fall into pieces, and its floor does not. So if the floor does, the shades may be
 * swapped. */
static Attempt
try_shades (const MwPlane *ink, MwArea body, const MwCuts *const cuts[2], MwShade shade, gboolean is_ruled)
{
  g_auto (MwPlane) samples = mw_samples_take (ink, cuts);
  MwOutline outline = mw_outline_find (&samples, cuts, body, shade);

  outline.is_ruled = is_ruled;

  Attempt attempt = try_outline (ink, body, &samples, cuts, outline);
  if (shade != MW_SHADE_UNKNOWN || !attempt.recovery.is_good || outline.has_thin_walls
      || measure_largest_piece (attempt.recovery.maze.grid) > 0.9)
    return attempt;

  outline =
      mw_outline_find (&samples, cuts, body, outline.shade == MW_SHADE_DARK ? MW_SHADE_LIGHT : MW_SHADE_DARK);
  outline.is_ruled = is_ruled;

  Attempt other = try_outline (ink, body, &samples, cuts, outline);
  gboolean is_other = other.recovery.is_good && outline.is_walled
                      && measure_largest_piece (other.recovery.maze.grid) > 0.97
                      && mw_grid_measure_singles (other.recovery.maze.grid, TRUE, FALSE) > 0.2
                      && mw_area_get_side (outline.cells, MW_X) >= attempt.recovery.maze.grid->columns;
  clear_attempt (is_other ? &attempt : &other);
  return is_other ? other : attempt;
}

static Attempt
try_cuts (const MwPlane *ink, MwArea body, const MwCuts *const cuts[2], MwShade shade)
{
  if (mw_cuts_count_cells (cuts[MW_X]) < 3 || mw_cuts_count_cells (cuts[MW_Y]) < 3)
    return (Attempt){ 0 };

  g_auto (MwPlane) samples =
      cuts[MW_X]->narrow >= 0 && cuts[MW_Y]->narrow >= 0 ? mw_samples_take (ink, cuts) : (MwPlane){ 0 };
  if (samples.bytes == NULL || !mw_samples_are_ruled (&samples, cuts))
    return try_shades (ink, body, cuts, shade, FALSE);

  g_auto (MwCuts) across = mw_cuts_new_along_lines (cuts[MW_X]);
  g_auto (MwCuts) down = mw_cuts_new_along_lines (cuts[MW_Y]);
  return try_shades (ink, body, (const MwCuts *const[]){ &across, &down }, shade, TRUE);
}

/* Returns nothing unless the pixels themselves are the cells. */
static Attempt
try_pixels (const MwPlane *ink, MwArea body, MwShade shade)
{
  g_auto (MwCuts) across = mw_cuts_new_even (ink->width, 1, 0);
  g_auto (MwCuts) down = mw_cuts_new_even (ink->height, 1, 0);
  gsize runs = 0, single[2] = { 0 };

  for (int y = body.first[MW_Y]; y < body.end[MW_Y]; y++)
    {
      const guint8 *row = mw_plane_get_row (ink, y);

      for (int x = body.first[MW_X] + 1; x < body.end[MW_X] - 1; x++)
        if (row[x] != row[x - 1] && row[x] <= MW_INK_DARK)
          {
            runs++;
            single[row[x]] += row[x] != row[x + 1];
          }
    }
  if (8 * MIN (single[MW_INK_LIGHT], single[MW_INK_DARK]) <= runs)
    return (Attempt){ 0 };

  Attempt attempt = try_cuts (ink, body, (const MwCuts *const[]){ &across, &down }, shade);
  attempt.recovery.is_good = attempt.recovery.is_walled && attempt.doubts != NULL;
  return attempt;
}

static Attempt
try_ink (const MwPlane *ink, MwShade shade)
{
  MwArea body = mw_ink_find_body (ink);
  Attempt best = try_pixels (ink, body, shade);
  GArray *suggestions[2];

  if (best.recovery.is_good)
    return best;
  mw_cuts_suggest (ink, body, suggestions);
  /* The coarser pairs come first. */
  for (guint sum = 0; sum + 1 < suggestions[MW_X]->len + suggestions[MW_Y]->len; sum++)
    for (guint i = 0; i <= sum && i < suggestions[MW_X]->len && !is_clean (&best); i++)
      if (sum - i < suggestions[MW_Y]->len)
        {
          const MwCuts *const cuts[] = { &g_array_index (suggestions[MW_X], MwCuts, i),
                                         &g_array_index (suggestions[MW_Y], MwCuts, sum - i) };
          double ratio = cuts[MW_X]->width / cuts[MW_Y]->width;

          if ((cuts[MW_X]->narrow < 0) != (cuts[MW_Y]->narrow < 0) && sum > 0 && fabs (ratio - 1) > 0.1)
            continue;
          if ((sum > 0 && (ratio > 3 || ratio < 1 / 3.0))
              || (sum > 4 && best.recovery.is_good && best.recovery.is_walled))
            continue;

          Attempt attempt = try_cuts (ink, body, cuts, shade);
          keep_better (&best, &attempt, TRUE);
        }
  g_array_unref (suggestions[MW_X]);
  g_array_unref (suggestions[MW_Y]);
  return best;
}

/* A picture that was rendered says how large its cells are, which its edges alone may not show. */
static Attempt
try_stated_size (const MwOriginal *original, MwShade shade)
{
  double contrast;
  g_auto (MwPlane) ink = mw_ink_separate (original->image, (MwInkRecipe){ .is_exact = TRUE }, &contrast);
  int size = original->cell_size, inset = original->inset;

  if (size > MIN (ink.width, ink.height) || ink.width % size != 0 || ink.height % size != 0)
    return (Attempt){ 0 };

  g_auto (MwCuts) across = mw_cuts_new_even (ink.width, size, inset);
  g_auto (MwCuts) down = mw_cuts_new_even (ink.height, size, inset);
  const MwCuts *const cuts[] = { &across, &down };
  g_auto (MwPlane) samples = mw_samples_take (&ink, cuts);

  /* The piece for an end covers a wall that it stands in, except for the corners. */
  for (int row = 0; row < samples.height; row++)
    for (int column = 0; column < samples.width; column++)
      if (mw_plane_get_row (&ink, mw_cuts_get (&down, row))[mw_cuts_get (&across, column)] == MW_INK_DARK)
        mw_plane_get_row (&samples, row)[column] = 100;
  return build (&ink, &samples, cuts,
                (MwOutline){ mw_plane_get_area (&samples), shade == MW_SHADE_LIGHT ? shade : MW_SHADE_DARK,
                             TRUE, inset > 0 });
}

/* Tries each way to tell ink from paper. @angle, unless it is NULL, gets that of the first. */
static gboolean
try_image (Attempt *best, cairo_surface_t *image, MwShade shade, double *angle, const MwProgress *progress,
           GError **error)
{
  gboolean is_likely;
  guint colours = mw_ink_find_body_colours (image, &is_likely);
  const MwInkRecipe recipes[] = { { is_likely ? colours : 0 },
                                  { is_likely ? 0 : colours },
                                  { is_likely ? colours : 0, TRUE } };

  for (gsize i = 0; i < G_N_ELEMENTS (recipes) && !is_clean (best); i++)
    if (i != 1 || colours != 0)
      {
        double contrast;
        g_auto (MwPlane) ink = mw_ink_separate (image, recipes[i], &contrast);
        Attempt attempt = contrast > (recipes[i].evens_light || i == 1 ? 0 : SHARP_CONTRAST)
                              ? try_ink (&ink, shade)
                              : (Attempt){ 0 };

        keep_better (best, &attempt, attempt.pitch[MW_X] < 0.9 * best->pitch[MW_X] || i == 1);
        if (angle != NULL && i == G_N_ELEMENTS (recipes) - 1 && !is_clean (best))
          *angle = mw_skew_measure (&ink);
        if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error))
          return FALSE;
      }
  return TRUE;
}

gboolean
mw_recover_lattice (MwRecovery *recovery, MwOriginal *original, MwShade shade, const MwProgress *progress,
                    GError **error)
{
  g_return_val_if_fail (recovery != NULL && original != NULL, FALSE);

  g_auto (Attempt) best = original->cell_size > 0 ? try_stated_size (original, shade) : (Attempt){ 0 };
  g_auto (Attempt) turned = { 0 };
  double angle = 0;

  best.recovery.is_good |= best.doubts != NULL && best.doubts->len == 0;
  if (!best.recovery.is_good && !try_image (&best, original->image, shade, &angle, progress, error))
    return FALSE;
  if (angle != 0)
    {
      cairo_matrix_t turn;
      cairo_surface_t *straight = mw_skew_undo (original->image, angle, &turn);
      gboolean goes_on = straight == NULL || try_image (&turned, straight, shade, NULL, progress, error);

      cairo_surface_destroy (straight);
      if (!goes_on)
        return FALSE;
      cairo_matrix_multiply (&turned.to_cells, &turn, &turned.to_cells);
      turned.angle = angle;
      keep_better (&best, &turned, FALSE);
    }

  *recovery = best.recovery;
  best.recovery = (MwRecovery){ 0 };
  if (recovery->maze.grid == NULL)
    return TRUE;
  original->is_lattice = TRUE;
  original->size = (MwPosition){ recovery->maze.grid->rows, recovery->maze.grid->columns };
  original->to_cells = best.to_cells;
  original->angle = best.angle * 180 / G_PI;
  original->fit = best.fit;
  memcpy (original->pitch, best.pitch, sizeof best.pitch);
  g_array_append_vals (original->doubts, best.doubts->data, best.doubts->len);
  return TRUE;
}
