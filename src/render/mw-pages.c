#include "render/mw-pages.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-measure.h"
#include "search/mw-reason.h"
#include "search/mw-sentences.h"

/* All the slides together draw no more cells than this, which takes about a minute. */
#define MAX_SLIDE_CELLS (1 << 23)

/* In points. */
#define GAP 18

/* In cells. The numbers of a larger terrain would be too small to read. */
#define MAX_NUMBERED_SIDE 40
#define TITLE_SIZE 20
#define CAPTION_SIZE 11
#define CODE_SIZE 12.5

struct MwPages
{
  const MwMaze *mazes;
  guint n_mazes;
  MwPicture picture;
  guint n_sheets; /* before the key */
  guint n_pages;
  MwFigure *slide; /* the last that was drawn */
};

static gboolean
count_slides (MwPages *pages, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = pages->mazes->grid;
  MwCount most = CLAMP (MAX_SLIDE_CELLS / ((MwCount) grid->rows * grid->columns * pages->picture.n_runs), 1,
                        MW_MAX_SLIDES);
  MwCount steps;

  if (!mw_figure_count_steps (pages->mazes, &pages->picture, &steps, progress, error))
    return FALSE;
  if (steps >= most)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("a page for each step would make %llu pages; for this maze the limit is %llu"),
                    steps + 1, most);
  pages->n_pages = steps + 1;
  return TRUE;
}

MwPages *
mw_pages_new (const MwMaze *mazes, guint count, const MwPicture *picture, const MwProgress *progress,
              GError **error)
{
  g_return_val_if_fail (count > 0 && picture->per_page > 0, NULL);
  g_return_val_if_fail (picture->n_runs > 0 || !(picture->each_step || picture->is_key), NULL);

  g_autoptr (MwPages) pages = g_new (MwPages, 1);

  *pages = (MwPages){ mazes, count, *picture, (count + picture->per_page - 1) / picture->per_page };
  pages->picture.type = MW_IMAGE_PDF;
  pages->n_pages = pages->n_sheets * (picture->is_key ? 2 : 1);
  for (guint i = 0; i < (picture->each_step ? 1 : count); i++)
    if (!mw_picture_check (&pages->picture, mazes[i].grid, error))
      return NULL;
  return !picture->each_step || count_slides (pages, progress, error) ? g_steal_pointer (&pages) : NULL;
}

void
mw_pages_free (MwPages *pages)
{
  g_return_if_fail (pages != NULL);

  g_clear_pointer (&pages->slide, mw_figure_free);
  g_free (pages);
}

guint
mw_pages_get_count (const MwPages *pages)
{
  g_return_val_if_fail (pages != NULL, 0);

  return pages->n_pages;
}

gboolean
mw_pages_is_landscape (const MwPages *pages, guint index)
{
  g_return_val_if_fail (index < pages->n_pages, FALSE);

  if (pages->picture.each_step || pages->picture.per_page > 1)
    return pages->picture.each_step;

  const MwGrid *grid = pages->mazes[index % pages->n_sheets].grid;
  return pages->picture.n_runs > 1 || grid->columns > 1.2 * grid->rows;
}

static MwType
make_type (double size, gboolean is_bold, gboolean is_centred)
{
  return (MwType){ size, is_bold, is_centred, mw_palette_get (FALSE, FALSE)->text };
}

/* Writes @text at the top of @box, in two lines at most, and takes that room from the box. */
static void
write_on_top (cairo_t *cr, MwBox *box, const char *text, MwType type)
{
  double height = mw_text_box_paint (cr, (MwBox){ box->x, box->y, box->width, 3 * type.size }, text, type)
                  + 0.6 * type.size;

  box->y += height;
  box->height -= height;
}

/* As large as it fits, at the top of @box and in the middle of its width. */
static gboolean
draw_figure (MwFigure *figure, cairo_t *cr, MwBox box, const MwProgress *progress, GError **error)
{
  double scale = MAX (1e-3, MIN (box.width / figure->width, box.height / figure->height));

  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - figure->width * scale) / 2, box.y);
  cairo_scale (cr, scale, scale);

  gboolean is_drawn = mw_figure_draw (figure, cr, progress, error);
  cairo_restore (cr);
  return is_drawn;
}

/* The page has the title, so its figures do not. */
static MwFigure *
new_figure (const MwPages *pages, guint maze, gboolean is_bare, GError **error)
{
  MwPicture picture = pages->picture;
  const MwGrid *grid = pages->mazes[maze].grid;

  picture.title = NULL;
  /* A terrain cannot be solved on paper without its numbers. */
  if (picture.is_key && picture.look.labels == MW_LABELS_NONE && mw_grid_has_costs (grid)
      && MAX (grid->rows, grid->columns) <= MAX_NUMBERED_SIDE)
    picture.look.labels = MW_LABELS_COST;
  picture.n_runs = is_bare ? 0 : picture.n_runs;
  return mw_figure_new (&pages->mazes[maze], &picture, error);
}

static void
write_cost (const MwRun *run, cairo_t *cr, MwBox *place)
{
  g_autofree char *cost = mw_measure_cost_to_string (&run->maze, run->tally.cost);
  g_autofree char *text = g_strdup_printf ("%s: %s", _ ("Cost"), cost);

  write_on_top (cr, place, text, make_type (CAPTION_SIZE, TRUE, TRUE));
}

static gboolean
draw_sheet (const MwPages *pages, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
            GError **error)
{
  gboolean is_key = index >= pages->n_sheets;
  guint per_page = MIN (pages->picture.per_page, pages->n_mazes);
  guint first = index % pages->n_sheets * per_page;
  const MwGrid *grid = pages->mazes[first].grid;

  if (is_key)
    write_on_top (cr, &box, _ ("Answer key"), make_type (0.7 * TITLE_SIZE, TRUE, TRUE));

  guint columns =
      mw_box_choose_columns (box, per_page, (double) grid->columns / grid->rows, GAP, GAP + 2 * CAPTION_SIZE);
  guint rows = (per_page + columns - 1) / columns;
  double across = (box.width + GAP) / columns, down = (box.height + GAP) / rows;

  for (guint i = 0; i < per_page && first + i < pages->n_mazes; i++)
    {
      guint row = i / columns;
      MwBox place = { box.x + i % columns * across, box.y + row * down, across - GAP, down - GAP };
      g_autofree char *caption = g_strdup_printf (_ ("Maze %u of %u"), first + i + 1, pages->n_mazes);
      g_autoptr (MwFigure) figure = new_figure (pages, first + i, pages->picture.is_key && !is_key, error);

      if (figure == NULL || !mw_figure_advance_to (figure, pages->picture.step, progress, error))
        return FALSE;
      if (pages->n_mazes > 1)
        write_on_top (cr, &place, caption, make_type (CAPTION_SIZE, FALSE, TRUE));
      if (is_key && figure->runs[0]->tally.result != MW_RESULT_FOUND)
        write_on_top (cr, &place,
                      figure->runs[0]->tally.result == MW_RESULT_NO_PATH ? _ ("No path") : _ ("Gave up"),
                      make_type (CAPTION_SIZE, TRUE, TRUE));
      else if (is_key && mw_grid_has_costs (pages->mazes[first + i].grid))
        write_cost (figure->runs[0], cr, &place);
      if (!draw_figure (figure, cr, place, progress, error))
        return FALSE;
    }
  return TRUE;
}

static void
draw_explanation (const MwRun *run, cairo_t *cr, MwBox box)
{
  const MwPalette *palette = mw_palette_get (FALSE, FALSE);
  g_autofree char *name = mw_run_options_describe (&run->options, run->maze.rule);
  g_autofree char *reason = mw_run_describe_step (run);
  int lit = mw_run_get_lit_line (run);

  write_on_top (cr, &box, name, make_type (0.8 * TITLE_SIZE, TRUE, FALSE));
  for (const MwCodeLine *line = run->options.algorithm->code; line->text != NULL; line++)
    {
      double indent = 6 + (double) line->depth * CODE_SIZE;
      double height =
          mw_text_box_paint (cr, (MwBox){ box.x + indent, box.y + 3, box.width - indent, 3 * CODE_SIZE },
                             _ (line->text), make_type (CODE_SIZE, FALSE, FALSE))
          + 6;

      if (line - run->options.algorithm->code == lit)
        {
          cairo_rectangle (cr, box.x, box.y, box.width, height);
          mw_colour_use_thinly (cr, palette->inks[MW_MARK_PATH], 0.2);
          cairo_fill (cr);
        }
      box.y += height;
      box.height -= height;
    }
  mw_text_box_paint (cr, (MwBox){ box.x, box.y + GAP, box.width, box.height - GAP }, reason,
                     make_type (1.15 * CODE_SIZE, FALSE, FALSE));
}

static gboolean
draw_slide (MwPages *pages, guint step, cairo_t *cr, MwBox box, const MwProgress *progress, GError **error)
{
  g_autofree char *caption =
      g_strdup_printf (_ ("Step %llu of %llu"), (MwCount) step, (MwCount) pages->n_pages - 1);

  if (pages->slide != NULL && mw_figure_get_step (pages->slide) > step)
    g_clear_pointer (&pages->slide, mw_figure_free);
  if ((pages->slide == NULL && (pages->slide = new_figure (pages, 0, FALSE, error)) == NULL)
      || !mw_figure_advance_to (pages->slide, step, progress, error))
    return FALSE;

  write_on_top (cr, &box, caption, make_type (CAPTION_SIZE, FALSE, FALSE));
  if (pages->picture.n_runs == 1)
    {
      double width = 0.4 * box.width;

      draw_explanation (pages->slide->runs[0], cr,
                        (MwBox){ box.x + box.width - width, box.y, width, box.height });
      box.width -= width + GAP;
    }
  return draw_figure (pages->slide, cr, box, progress, error);
}

gboolean
mw_pages_draw (MwPages *pages, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
               GError **error)
{
  g_return_val_if_fail (index < pages->n_pages, FALSE);

  if (pages->picture.title != NULL)
    write_on_top (cr, &box, pages->picture.title, make_type (TITLE_SIZE, TRUE, !pages->picture.each_step));
  if (pages->picture.each_step)
    return draw_slide (pages, index, cr, box, progress, error);
  return draw_sheet (pages, index, cr, box, progress, error);
}
