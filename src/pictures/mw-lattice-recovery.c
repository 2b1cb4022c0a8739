/* Trying lattices on a picture, of which the coarsest one that fits is kept. */

#include <math.h>

#include "pictures/mw-proof.h"
#include "pictures/mw-recovery.h"
#include "pictures/mw-skew.h"

/* With less, the light may be uneven, and a part in shadow would pass for a wall. */
#define SHARP_CONTRAST 0.85

static gboolean
is_clean (const MwProof *attempt)
{
  return attempt->doubts != NULL && attempt->recovery.is_good && attempt->recovery.is_walled
         && attempt->doubts->len == 0 && attempt->fit >= MW_CLEAN_FIT;
}

static double
get_blemish (const MwProof *attempt)
{
  return 1 - attempt->fit + 10 * mw_proof_get_doubt_share (attempt) + (attempt->recovery.is_walled ? 0 : 0.3)
         + (attempt->recovery.is_good ? 0 : 10);
}

/* A finer lattice always fits a little better, and explains even a drawn route. So it replaces a good one
 * only if that leaves cells in doubt. Takes over @other. */
static void
keep_better (MwProof *best, MwProof *other, gboolean is_finer)
{
  gboolean is_better =
      other->doubts != NULL && (best->doubts == NULL || get_blemish (other) < get_blemish (best));

  if (is_better && is_finer && best->recovery.is_good)
    is_better = 3 * get_blemish (other) + 0.1 < get_blemish (best)
                && (mw_proof_get_doubt_share (best) > 0.005 || !best->recovery.is_walled
                    || !best->recovery.maze.has_rooms);
  if (is_better)
    {
      mw_proof_clear (best);
      *best = *other;
    }
  else
    mw_proof_clear (other);
  *other = (MwProof){ 0 };
}

/* The walls of a maze fall into pieces, and its floor does not. So if the floor does, the shades may be
 * swapped. */
static MwProof
try_shades (const MwPlane *ink, MwArea body, const MwPlane *samples, const MwCuts *const cuts[2],
            MwShade shade, gboolean is_ruled)
{
  MwOutline outline = mw_outline_find (samples, cuts, body, shade);

  outline.is_ruled = is_ruled;

  MwProof attempt = mw_proof_judge (ink, body, samples, cuts, outline);
  if (shade != MW_SHADE_UNKNOWN || !attempt.recovery.is_good || outline.has_thin_walls
      || attempt.largest_piece > 0.9)
    return attempt;

  outline =
      mw_outline_find (samples, cuts, body, outline.shade == MW_SHADE_DARK ? MW_SHADE_LIGHT : MW_SHADE_DARK);
  outline.is_ruled = is_ruled;

  MwProof other = mw_proof_judge (ink, body, samples, cuts, outline);
  gboolean is_other = other.recovery.is_good && outline.is_walled && other.largest_piece > 0.97
                      && mw_grid_measure_singles (other.recovery.maze.grid, TRUE, FALSE) > 0.2
                      && mw_area_get_side (outline.cells, MW_X) >= attempt.recovery.maze.grid->columns;
  mw_proof_clear (is_other ? &attempt : &other);
  return is_other ? other : attempt;
}

static MwProof
try_cuts (const MwPlane *ink, MwArea body, const MwCuts *const cuts[2], MwShade shade)
{
  if (mw_cuts_count_cells (cuts[MW_X]) < 3 || mw_cuts_count_cells (cuts[MW_Y]) < 3)
    return (MwProof){ 0 };

  g_auto (MwPlane) samples = mw_samples_take (ink, cuts);
  if (!mw_samples_are_ruled (&samples, cuts))
    return try_shades (ink, body, &samples, cuts, shade, FALSE);

  g_auto (MwCuts) across = mw_cuts_new_along_lines (cuts[MW_X]);
  g_auto (MwCuts) down = mw_cuts_new_along_lines (cuts[MW_Y]);
  const MwCuts *const squares[] = { &across, &down };
  g_auto (MwPlane) square_samples = mw_samples_take (ink, squares);
  return try_shades (ink, body, &square_samples, squares, shade, TRUE);
}

/* Returns nothing unless the pixels themselves are the cells. */
static MwProof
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
    return (MwProof){ 0 };

  MwProof attempt = try_cuts (ink, body, (const MwCuts *const[]){ &across, &down }, shade);
  attempt.recovery.is_good = attempt.recovery.is_walled && attempt.doubts != NULL;
  return attempt;
}

static MwProof
try_ink (const MwPlane *ink, MwShade shade)
{
  MwArea body = mw_ink_find_body (ink);
  MwProof best = try_pixels (ink, body, shade);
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

          MwProof attempt = try_cuts (ink, body, cuts, shade);
          keep_better (&best, &attempt, TRUE);
        }
  g_array_unref (suggestions[MW_X]);
  g_array_unref (suggestions[MW_Y]);
  return best;
}

/* A picture that was rendered says how large its cells are, which its edges alone may not show. */
static MwProof
try_stated_size (const MwOriginal *original, MwShade shade)
{
  double contrast;
  g_auto (MwPlane) ink = mw_ink_separate (original->image, (MwInkRecipe){ .is_exact = TRUE }, &contrast);
  int size = original->cell_size, inset = original->inset;

  if (size > MIN (ink.width, ink.height) || ink.width % size != 0 || ink.height % size != 0)
    return (MwProof){ 0 };

  g_auto (MwCuts) across = mw_cuts_new_even (ink.width, size, inset);
  g_auto (MwCuts) down = mw_cuts_new_even (ink.height, size, inset);
  const MwCuts *const cuts[] = { &across, &down };
  g_auto (MwPlane) samples = mw_samples_take (&ink, cuts);

  /* The piece for an end covers a wall that it stands in, except for the corners. */
  for (int row = 0; row < samples.height; row++)
    for (int column = 0; column < samples.width; column++)
      if (mw_plane_get_row (&ink, mw_cuts_get (&down, row))[mw_cuts_get (&across, column)] == MW_INK_DARK)
        mw_plane_get_row (&samples, row)[column] = 100;
  return mw_proof_draw (&ink, &samples, cuts,
                        (MwOutline){ mw_plane_get_area (&samples),
                                     shade == MW_SHADE_LIGHT ? shade : MW_SHADE_DARK, TRUE, inset > 0 });
}

/* Tries each way to tell ink from paper. @angle, unless it is NULL, gets the skew if none fits cleanly. */
static gboolean
try_image (MwProof *best, cairo_surface_t *image, MwShade shade, double *angle, const MwProgress *progress,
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
        MwProof attempt = contrast > (recipes[i].evens_light || i == 1 ? 0 : SHARP_CONTRAST)
                              ? try_ink (&ink, shade)
                              : (MwProof){ 0 };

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

  g_auto (MwProof) best = original->cell_size > 0 ? try_stated_size (original, shade) : (MwProof){ 0 };
  g_auto (MwProof) turned = { 0 };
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
