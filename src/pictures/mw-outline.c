#include "pictures/mw-outline.h"

/* The outer wall as one shade would have it. */
typedef struct
{
  MwArea cells;
  gboolean is_found;
  int gaps;
  int length;
  gboolean is_outside; /* it lies round the body, and so may be only a margin */
} Ring;

typedef struct
{
  const MwPlane *samples;
  const MwCuts *const *cuts;
  MwArea body; /* in cells */
  MwShade shade;
} Search;

static gboolean
has_lines_of (const MwCuts *cuts, MwShade shade)
{
  return cuts->narrow >= 0 && (cuts->line_ink == MW_INK_DARK) == (shade == MW_SHADE_DARK);
}

/* The walls in the column or row @line, as far as it lies beside @span. Posts do not count. */
static int
count_walls (const Search *search, MwAxisName axis, int line, MwArea span, int *length)
{
  MwAxisName along = axis == MW_X ? MW_Y : MW_X;
  int walls = *length = 0;

  for (int i = span.first[along]; i < span.end[along]; i++)
    if (!has_lines_of (search->cuts[along], search->shade) || !mw_cuts_is_narrow (search->cuts[along], i))
      {
        walls += mw_samples_get_wall (search->samples, axis == MW_X ? line : i, axis == MW_X ? i : line,
                                      search->shade)
                 > 50;
        ++*length;
      }
  return walls;
}

static gboolean
is_wall_line (const Search *search, MwAxisName axis, int line, int least)
{
  const MwCuts *cuts = search->cuts[axis];
  int length;

  return line >= 0 && line < mw_cuts_count_cells (cuts)
         && (!has_lines_of (cuts, search->shade) || mw_cuts_is_narrow (cuts, line))
         && count_walls (search, axis, line, search->body, &length) >= least;
}

/* The outer wall is the body's own outermost line; or it was taken off with the margin; or arrows and labels
 * lie beyond it. Returns -1 if there is none. */
static int
find_side (const Search *search, MwAxisName axis, int inwards, int least)
{
  int own = inwards > 0 ? search->body.first[axis] : search->body.end[axis] - 1;

  for (int i = 0; i <= 1; i++)
    if (is_wall_line (search, axis, own - i * inwards, least))
      return own - i * inwards;
  for (int i = 1; 3 * i <= mw_area_get_side (search->body, axis); i++)
    if (is_wall_line (search, axis, own + i * inwards, least))
      return own + i * inwards;
  for (int i = 2; i < mw_cuts_count_cells (search->cuts[axis]); i++)
    if (is_wall_line (search, axis, own - i * inwards, least))
      return own - i * inwards;
  return -1;
}

static void
count_gaps (const Search *search, Ring *ring)
{
  ring->gaps = ring->length = 0;
  for (int side = 0; side < 4; side++)
    {
      MwAxisName axis = side % 2;
      int length,
          walls = count_walls (search, axis, side < 2 ? ring->cells.first[axis] : ring->cells.end[axis] - 1,
                               ring->cells, &length);

      ring->gaps += length - walls;
      ring->length += length;
    }
  ring->is_found = ring->gaps <= MAX (2, ring->length / 6);
}

static Ring
shrink (const Search *search, Ring ring)
{
  if (MIN (mw_area_get_side (ring.cells, MW_X), mw_area_get_side (ring.cells, MW_Y)) < 7)
    return (Ring){ 0 };
  for (MwAxisName axis = MW_X; axis <= MW_Y; axis++)
    {
      ring.cells.first[axis]++;
      ring.cells.end[axis]--;
    }
  ring.is_outside = FALSE;
  count_gaps (search, &ring);
  return ring;
}

static Ring
find_ring (Search search, MwShade shade)
{
  Ring ring = { .is_outside = TRUE };

  search.shade = shade;
  for (MwAxisName axis = MW_X; axis <= MW_Y; axis++)
    {
      int most = 0, length = 0;

      for (int line = MAX (search.body.first[axis] - 1, 0);
           line < MIN (search.body.end[axis] + 1, mw_cuts_count_cells (search.cuts[axis])); line++)
        if (is_wall_line (&search, axis, line, most))
          most = count_walls (&search, axis, line, search.body, &length);

      int least = MAX (MIN (most - 2, most * 3 / 4), (length + 1) / 2);
      ring.cells.first[axis] = find_side (&search, axis, 1, least);
      ring.cells.end[axis] = find_side (&search, axis, -1, least) + 1;
      if (ring.cells.first[axis] < 0 || mw_area_get_side (ring.cells, axis) < 3)
        return ring;
      ring.is_outside &=
          ring.cells.first[axis] < search.body.first[axis] && ring.cells.end[axis] > search.body.end[axis];
    }
  count_gaps (&search, &ring);

  /* A closed frame, with floor all round inside it, is round the maze and not of it. */
  Ring gap = shrink (&search, ring), inner = shrink (&search, gap);
  return ring.gaps == 0 && gap.gaps == gap.length && inner.is_found && inner.gaps > 0 && inner.gaps <= 4
             ? inner
             : ring;
}

/* A margin is a ring with no gap, and the first corridor is a ring with a gap for each wall that crosses it.
 * The real wall has just its one or two openings. */
static gboolean
is_light_better (Ring dark, Ring light, gboolean has_light_corner)
{
  if (!light.is_found || light.gaps > 4 || (light.is_outside && light.gaps == 0))
    return FALSE;
  if (!dark.is_found || dark.gaps > 2)
    return !dark.is_found || light.gaps < dark.gaps;
  if (dark.gaps > 0)
    return light.gaps > 0 && light.gaps <= dark.gaps && light.length > dark.length;
  return light.gaps <= 2 && !has_light_corner;
}

static MwArea
find_cells (const MwCuts *const cuts[2], MwArea pixels)
{
  MwArea cells;

  /* A sliver of a cell is not part of it. */
  for (MwAxisName axis = MW_X; axis <= MW_Y; axis++)
    {
      double slack = cuts[axis]->narrow >= 0 ? 0 : 0.4 * cuts[axis]->width;

      cells.first[axis] = mw_cuts_find_cell (cuts[axis], pixels.first[axis] + slack);
      cells.end[axis] =
          MAX (mw_cuts_find_cell (cuts[axis], pixels.end[axis] - 1 - (int) slack), cells.first[axis]) + 1;
    }
  return cells;
}

MwOutline
mw_outline_find (const MwPlane *samples, const MwCuts *const cuts[2], MwArea body, MwShade shade)
{
  g_return_val_if_fail (samples != NULL && cuts != NULL, (MwOutline){ 0 });

  Search search = { samples, cuts, find_cells (cuts, body) };
  Ring dark = find_ring (search, MW_SHADE_DARK), light = find_ring (search, MW_SHADE_LIGHT);
  gboolean has_dark_lines =
      has_lines_of (cuts[MW_X], MW_SHADE_DARK) && has_lines_of (cuts[MW_Y], MW_SHADE_DARK);
  gboolean has_light_lines =
      has_lines_of (cuts[MW_X], MW_SHADE_LIGHT) && has_lines_of (cuts[MW_Y], MW_SHADE_LIGHT);
  MwOutline outline = { .shade = shade };

  if (shade == MW_SHADE_UNKNOWN && !(has_dark_lines && dark.is_found))
    {
      gboolean is_light =
          has_light_lines
              ? light.is_found && (light.gaps <= 4 || !dark.is_found)
                    && !(dark.is_found && dark.gaps > 0 && dark.gaps < light.gaps)
              : is_light_better (dark, light, mw_samples_get_wall (samples, 0, 0, MW_SHADE_LIGHT) > 50);

      outline.shade = is_light ? MW_SHADE_LIGHT : MW_SHADE_DARK;
      outline.may_be_swapped = is_light && dark.is_found && dark.gaps <= 2 && !has_light_lines
                               && (light.gaps != 2 || light.length < 64);
    }
  outline.shade = outline.shade != MW_SHADE_UNKNOWN ? outline.shade : MW_SHADE_DARK;

  Ring ring = outline.shade == MW_SHADE_DARK ? dark : light;
  outline.is_walled = ring.is_found;
  outline.cells = ring.is_found ? ring.cells : search.body;
  outline.has_thin_walls =
      ring.is_found && (outline.shade == MW_SHADE_DARK ? has_dark_lines : has_light_lines);
  return outline;
}
