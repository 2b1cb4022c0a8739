/* One maze as a picture shows it: bare, with a run, or once for each run of a comparison. */
#pragma once

#include "core/mw-progress.h"
#include "pictures/mw-bitmap.h"
#include "render/mw-picture.h"
#include "render/mw-text-box.h"
#include "search/mw-numbers.h"

/* Anyone may read it. */
typedef struct
{
  const MwMaze *maze;
  MwPicture picture;
  MwRun *runs[MW_MAX_LANES];
  MwRun *stopped; /* shown in place of the first, at a line of its next step; or NULL */
  MwNumbers *numbers[MW_MAX_LANES];
  int cell_size;
  int width; /* of the whole, in the same units */
  int height;
  guint columns; /* of lanes */
  int type_size; /* of the captions */
  int margin;    /* round each lane; 0 if there is nothing but the maze */
  int title_height;
  int caption_height;
} MwFigure;

/* Borrows @maze and the title of @picture. The runs are at step 0. */
MwFigure *mw_figure_new (const MwMaze *maze, const MwPicture *picture, GError **error);
void mw_figure_free (MwFigure *figure);

/* Takes every run on to @step, or to its end. */
gboolean mw_figure_advance_to (MwFigure *figure, MwCount step, const MwProgress *progress, GError **error);

/* The same, but with a @line other than 0 the first run is shown at that line of @step. */
gboolean mw_figure_go_to (MwFigure *figure, MwCount step, guint line, const MwProgress *progress,
                          GError **error);
/* As it is shown. */
const MwRun *mw_figure_get_run (const MwFigure *figure, guint lane);
/* The step of the run that has gone furthest. */
MwCount mw_figure_get_step (const MwFigure *figure);

/* Finds the last step that @picture shows of @maze. */
gboolean mw_figure_count_steps (const MwMaze *maze, const MwPicture *picture, MwCount *steps,
                                const MwProgress *progress, GError **error);

/* Returns an image of the figure's size, which the caller must destroy. */
cairo_surface_t *mw_figure_new_image (const MwFigure *figure, GError **error);

/* Paints pixels into such an image. */
void mw_figure_paint (MwFigure *figure, cairo_surface_t *image);

/* Draws shapes, at the origin of @cr. Fails only if it is cancelled. */
gboolean mw_figure_draw (MwFigure *figure, cairo_t *cr, const MwProgress *progress, GError **error);
/* The same as large as it fits, at the top of @box and in the middle of its width. */
gboolean mw_figure_draw_in (MwFigure *figure, cairo_t *cr, MwBox box, const MwProgress *progress,
                            GError **error);

/* Says at the top of @box what the numbers in the cells of @picture are, and takes that room from the box. */
void mw_picture_write_key (const MwPicture *picture, cairo_t *cr, MwBox *box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFigure, mw_figure_free)
