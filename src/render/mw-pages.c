#include "render/mw-pages.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-measure.h"
#include "render/mw-labels.h"
#include "render/mw-slides.h"
#include "search/mw-reason.h"
#include "search/mw-sentences.h"

/* In points. */
#define GAP 18

#define TITLE_SIZE 20
#define CAPTION_SIZE 11

struct MwPages
{
  const MwMaze *mazes;
  guint n_mazes;
  MwPicture picture;
  guint n_sheets; /* before the key */
  guint n_pages;
  MwSlides *slides; /* or NULL */
};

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
    if (!mw_picture_check (&pages->picture, &mazes[i], error))
      return NULL;
  if (picture->each_step)
    {
      if ((pages->slides = mw_slides_new (mazes, &pages->picture, progress, error)) == NULL)
        return NULL;
      pages->n_pages = mw_slides_get_count (pages->slides);
    }
  return g_steal_pointer (&pages);
}

void
mw_pages_free (MwPages *pages)
{
  g_return_if_fail (pages != NULL);

  g_clear_pointer (&pages->slides, mw_slides_free);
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

  MwPoint extent = mw_maze_get_extent (&pages->mazes[index % pages->n_sheets]);
  return pages->picture.n_runs > 1 || extent.x > 1.2 * extent.y;
}

/* A terrain cannot be solved on paper without its numbers. */
static gboolean
shows_costs (const MwMaze *maze)
{
  return mw_grid_has_costs (maze->grid) && mw_paper_has_room_for_numbers (maze);
}

/* The page has the title, so its figures do not. */
static MwFigure *
new_figure (const MwPages *pages, guint maze, gboolean is_bare, GError **error)
{
  MwPicture picture = pages->picture;

  picture.title = NULL;
  picture.has_rulers = picture.original == NULL;
  picture.numbering.in_rooms = pages->mazes[maze].has_rooms;
  if (is_bare && mw_look_shows_search (picture.look))
    picture.look = (MwLook){ picture.look.thin_walls };
  if (picture.is_key && picture.look.labels == MW_LABELS_NONE && shows_costs (&pages->mazes[maze]))
    picture.look.labels = MW_LABELS_COST;
  picture.n_runs = is_bare ? 0 : picture.n_runs;
  return mw_figure_new (&pages->mazes[maze], &picture, error);
}

static void
write_result (const MwRun *run, cairo_t *cr, MwBox *place)
{
  g_autofree char *name = mw_run_options_describe (&run->options, &run->maze);
  g_autofree char *summary = mw_run_describe_end (run);
  g_autofree char *text = g_strdup_printf ("%s: %s", name, summary);

  mw_box_write_on_top (place, cr, text, mw_type_new (CAPTION_SIZE, TRUE, TRUE));
}

/* What a student must be told to arrive at the key. */
static void
write_rules (const MwPicture *picture, const MwMaze *maze, cairo_t *cr, MwBox *box)
{
  const MwRunOptions *run = &picture->runs[0];
  MwStructure structure = run->algorithm->structure;
  gboolean is_by_order = structure == MW_STRUCTURE_STACK
                         || (structure == MW_STRUCTURE_QUEUE && mw_look_shows_search (picture->look));
  g_autofree char *order = mw_order_to_string (
      run->algorithm->traits & MW_TRAIT_TAKES_ORDER ? run->order : MW_ORDER_CLOCKWISE, maze);
  g_autofree char *sentence = g_strdup_printf (_ ("Neighbours are tried in the order %s."), order);
  double turn_cost = mw_measure_turn_cost (maze, run->turning);
  g_autofree char *turns =
      run->turning.facing == MW_N_DIRECTIONS
          ? g_strdup_printf (_ ("Each turn by a right angle costs %g."), turn_cost)
          : g_strdup_printf (_ ("Each turn by a right angle costs %g. The first heading is %s."), turn_cost,
                             mw_direction_get_name (run->turning.facing));
  g_autofree char *costs = shows_costs (maze) ? mw_labels_explain (MW_LABELS_COST, run, 1) : NULL;

  if (costs != NULL)
    mw_box_write_on_top (box, cr, costs, mw_type_new (CAPTION_SIZE, FALSE, TRUE));
  if (run->algorithm->traits & MW_TRAIT_TURNS)
    mw_box_write_on_top (box, cr, turns, mw_type_new (CAPTION_SIZE, FALSE, TRUE));
  if (is_by_order)
    mw_box_write_on_top (box, cr, sentence, mw_type_new (CAPTION_SIZE, FALSE, TRUE));
}

static gboolean
draw_sheet (const MwPages *pages, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
            GError **error)
{
  gboolean is_key = index >= pages->n_sheets;
  gboolean is_bare = pages->picture.is_key && !is_key;
  guint per_page = MIN (pages->picture.per_page, pages->n_mazes);
  guint first = index % pages->n_sheets * per_page;
  MwPoint extent = mw_maze_get_extent (&pages->mazes[first]);

  if (is_key)
    mw_box_write_on_top (&box, cr, _ ("Answer key"), mw_type_new (0.7 * TITLE_SIZE, TRUE, TRUE));

  if (is_bare)
    write_rules (&pages->picture, &pages->mazes[first], cr, &box);
  else
    mw_picture_write_key (&pages->picture, cr, &box);

  guint columns = mw_box_choose_columns (box, per_page, extent.x / extent.y, GAP, GAP + 2 * CAPTION_SIZE);
  guint rows = (per_page + columns - 1) / columns;
  double across = (box.width + GAP) / columns, down = (box.height + GAP) / rows;

  for (guint i = 0; i < per_page && first + i < pages->n_mazes; i++)
    {
      guint row = i / columns;
      MwBox place = { box.x + i % columns * across, box.y + row * down, across - GAP, down - GAP };
      g_autofree char *caption = g_strdup_printf (_ ("Maze %u of %u"), first + i + 1, pages->n_mazes);
      g_autoptr (MwFigure) figure = new_figure (pages, first + i, is_bare, error);

      if (figure == NULL
          || !mw_figure_go_to (figure, pages->picture.step, pages->picture.line, progress, error))
        return FALSE;
      if (pages->n_mazes > 1)
        mw_box_write_on_top (&place, cr, caption, mw_type_new (CAPTION_SIZE, FALSE, TRUE));
      if (is_key && figure->picture.n_runs == 1 && mw_run_is_over (figure->runs[0]))
        write_result (figure->runs[0], cr, &place);
      if (!mw_figure_draw_in (figure, cr, place, progress, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
mw_pages_draw (MwPages *pages, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
               GError **error)
{
  g_return_val_if_fail (index < pages->n_pages, FALSE);

  if (pages->picture.title != NULL)
    mw_box_write_on_top (&box, cr, pages->picture.title,
                         mw_type_new (TITLE_SIZE, TRUE, !pages->picture.each_step));
  if (pages->picture.each_step)
    return mw_slides_draw (pages->slides, index, cr, box, progress, error);
  return draw_sheet (pages, index, cr, box, progress, error);
}
