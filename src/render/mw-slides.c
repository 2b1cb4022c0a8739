#include "render/mw-slides.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "render/mw-labels.h"
#include "search/mw-listener.h"
#include "search/mw-reason.h"
#include "search/mw-sentences.h"

/* All the slides together draw no more cells than this, which takes about a minute. */
#define MAX_SLIDE_CELLS (1 << 23)

/* In points. */
#define GAP 18
#define HEADING_SIZE 16
#define TEXT_SIZE 12.5
#define SMALL_SIZE 11
#define ROW_HEIGHT (SMALL_SIZE + 7)

/* The part of the width that the pseudocode and the list take. */
#define COLUMN_SHARE 0.36

typedef struct
{
  MwCount step;
  guint line;
} Moment;

struct MwSlides
{
  const MwMaze *maze;
  MwPicture picture;
  GArray *moments;  /* of Moment, one for each slide */
  MwFigure *figure; /* of the last that was drawn */
  guint drawn;
};

/* Lists the slides up to the step @last, but stops once there are more than @most. */
static gboolean
list_moments (MwSlides *slides, MwCount last, guint most, GError **error)
{
  gboolean each_line = slides->picture.each_line;
  g_autoptr (MwRun) run = each_line ? mw_run_new (slides->maze, &slides->picture.runs[0], error) : NULL;

  g_array_append_vals (slides->moments, &(Moment){ 0 }, 1);
  for (MwCount step = 1; step <= last && slides->moments->len <= most; step++)
    {
      MwRun *next = run != NULL ? mw_run_dup_line (run, MW_LAST_LINE, error) : NULL;

      if (each_line && next == NULL)
        return FALSE;
      g_clear_pointer (&run, mw_run_free);
      run = next;
      for (guint line = each_line; line <= (run != NULL ? run->line.total : 0); line++)
        g_array_append_vals (slides->moments, &(Moment){ step, line }, 1);
    }
  return TRUE;
}

MwSlides *
mw_slides_new (const MwMaze *maze, const MwPicture *picture, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (picture->n_runs == 1 || (picture->n_runs > 1 && !picture->each_line), NULL);

  MwCount most = CLAMP (MAX_SLIDE_CELLS / ((MwCount) MAX (mw_maze_count_cells (maze), 1) * picture->n_runs),
                        1, MW_MAX_SLIDES);
  g_autoptr (MwSlides) slides = g_new (MwSlides, 1);
  MwCount steps;

  *slides = (MwSlides){ maze, *picture, g_array_new (FALSE, FALSE, sizeof (Moment)) };
  slides->picture.title = NULL;
  slides->picture.has_rulers = TRUE;
  slides->picture.numbering.in_rooms = maze->has_rooms;
  if (!mw_figure_count_steps (maze, picture, &steps, progress, error)
      || !list_moments (slides, steps, (guint) most, error))
    return NULL;
  if (slides->moments->len <= most)
    return g_steal_pointer (&slides);

  if (picture->each_line)
    mw_fail (error, MW_ERROR_TOO_LARGE,
             _ ("a page for each line would make more than %llu pages; the steps up to %llu would fit"), most,
             g_array_index (slides->moments, Moment, most).step - 1);
  else
    mw_fail (error, MW_ERROR_TOO_LARGE,
             _ ("a page for each step would make %llu pages; for this maze the limit is %llu"), steps + 1,
             most);
  return NULL;
}

void
mw_slides_free (MwSlides *slides)
{
  g_return_if_fail (slides != NULL);

  g_clear_pointer (&slides->figure, mw_figure_free);
  g_array_unref (slides->moments);
  g_free (slides);
}

guint
mw_slides_get_count (const MwSlides *slides)
{
  g_return_val_if_fail (slides != NULL, 0);

  return slides->moments->len;
}

static void
light_up (cairo_t *cr, MwBox box, double height)
{
  cairo_rectangle (cr, box.x, box.y, box.width, height);
  mw_colour_use_thinly (cr, mw_palette_get (FALSE, FALSE)->inks[MW_MARK_PATH], 0.2);
  cairo_fill (cr);
}

static void
draw_pseudocode (const MwRun *run, cairo_t *cr, MwBox *box)
{
  g_autofree char *name = mw_run_options_describe (&run->options, &run->maze);
  const MwCodeLine *code = run->options.algorithm->code;

  mw_box_write_on_top (box, cr, name, mw_type_new (HEADING_SIZE, TRUE, FALSE));
  for (int i = 0; code[i].text != NULL; i++)
    {
      double indent = 6 + (double) code[i].depth * TEXT_SIZE;
      double height =
          6
          + mw_text_box_paint (cr, (MwBox){ box->x + indent, box->y + 3, box->width - indent, 3 * TEXT_SIZE },
                               _ (code[i].text), mw_type_new (TEXT_SIZE, FALSE, FALSE));

      if (i == mw_run_get_lit_line (run))
        light_up (cr, *box, height);
      box->y += height;
      box->height -= height;
    }
}

/* Writes @left and @right, which may be NULL, at the top of @box, and takes that room from the box. */
static void
write_row (MwBox *box, cairo_t *cr, const char *left, const char *right, gboolean is_bold)
{
  MwBox place = { box->x + 4, box->y + 3, box->width - 8 };
  MwType type = mw_type_new (SMALL_SIZE, is_bold, FALSE);

  mw_text_box_paint (cr, place, left, type);
  type.is_at_right = TRUE;
  if (right != NULL)
    mw_text_box_paint (cr, place, right, type);
  box->y += ROW_HEIGHT;
  box->height -= ROW_HEIGHT;
}

/* As many entries as fit, from the first on or, if need be, up to the one that the line is about. */
static void
draw_list (const MwRun *run, cairo_t *cr, MwBox box)
{
  g_autofree char *total = mw_run_count_entries (run);

  mw_box_write_on_top (&box, cr, mw_structure_get_title (run->options.algorithm->structure),
                       mw_type_new (TEXT_SIZE, TRUE, FALSE));
  write_row (&box, cr, total, mw_algorithm_get_figures (run->options.algorithm), TRUE);

  /* The dots may reach into the margin. */
  gsize count = MIN (run->entries, (gsize) MAX (box.height / ROW_HEIGHT - 1, 1));
  gsize first = MAX (run->line.place, count) - count;
  g_autofree MwEntry *entries = g_new0 (MwEntry, count);

  mw_run_list (run, first, count, entries);
  if (first > 0)
    write_row (&box, cr, "…", NULL, FALSE);
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *name = mw_run_name_entry (run, &entries[i]);
      g_autofree char *detail = mw_run_describe_entry (run, &entries[i]);

      if (entries[i].cell == run->line.neighbour)
        light_up (cr, box, ROW_HEIGHT);
      write_row (&box, cr, name, detail, FALSE);
    }
  if (first + count < run->entries)
    write_row (&box, cr, "…", NULL, FALSE);
}

/* The pseudocode and the list stand at the right, and the reason under the maze. What is left of @box is for
 * that. */
static void
draw_explanation (const MwRun *run, cairo_t *cr, MwBox *box)
{
  g_autofree char *reason = mw_run_describe_step (run);
  double width = COLUMN_SHARE * box->width;
  MwBox column = { box->x + box->width - width, box->y, width, box->height };

  draw_pseudocode (run, cr, &column);
  draw_list (run, cr, (MwBox){ column.x, column.y + GAP, width, column.height - GAP });
  box->width -= width + GAP;
  box->height -= 3 * HEADING_SIZE;
  mw_text_box_paint (
      cr, (MwBox){ box->x, box->y + box->height + HEADING_SIZE / 2.0, box->width, 4 * HEADING_SIZE }, reason,
      mw_type_new (HEADING_SIZE, FALSE, TRUE));
}

gboolean
mw_slides_draw (MwSlides *slides, guint index, cairo_t *cr, MwBox box, const MwProgress *progress,
                GError **error)
{
  g_return_val_if_fail (index < slides->moments->len, FALSE);

  Moment now = g_array_index (slides->moments, Moment, index);
  g_autoptr (GString) caption = g_string_new (NULL);

  if (index < slides->drawn)
    g_clear_pointer (&slides->figure, mw_figure_free);
  slides->drawn = index;
  if ((slides->figure == NULL
       && (slides->figure = mw_figure_new (slides->maze, &slides->picture, error)) == NULL)
      || !mw_figure_go_to (slides->figure, now.step, now.line, progress, error))
    return FALSE;

  const MwRun *run = mw_figure_get_run (slides->figure, 0);
  g_autofree char *summary = mw_run_summarise (run);
  g_string_printf (caption, _ ("Step %llu of %llu"), now.step,
                   g_array_index (slides->moments, Moment, slides->moments->len - 1).step);
  if (now.line > 0)
    g_string_append_printf (caption, _ (", part %u of %u"), now.line, run->line.total);
  if (slides->picture.n_runs == 1)
    g_string_append_printf (caption, " · %s", summary);
  mw_box_write_on_top (&box, cr, caption->str, mw_type_new (SMALL_SIZE, FALSE, FALSE));
  if (slides->picture.n_runs == 1)
    draw_explanation (run, cr, &box);
  mw_picture_write_key (&slides->picture, cr, &box);
  return mw_figure_draw_in (slides->figure, cr, box, progress, error);
}
