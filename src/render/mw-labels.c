/* A frame may hold ten thousand digits. Laying out each number as text would take far too long, so the digits
 * are looked up in the font once, and all the numbers of one size go to cairo together. */

#include "render/mw-labels.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "core/mw-measure.h"

#define POINT 10

/* The sizes of type, as parts of a cell. A number gets the first in which it fits. */
static const double sizes[] = { 0.44, 0.36, 0.29, 0.22, 0.17, 0.13 };

#define FIRST_SMALL_SIZE 3
#define ROOMY_CELL 48

typedef struct
{
  const MwScene *scene;
  const MwNumbers *numbers;
  double side;                           /* of the square in a cell that can be written on */
  unsigned long glyphs[POINT + 1];       /* of the digits, and the decimal point */
  double widths[POINT + 1];              /* in type of size 1 */
  GArray *written[G_N_ELEMENTS (sizes)]; /* of cairo_glyph_t */
} Writer;

static void
look_up_digits (Writer *writer, cairo_t *cr)
{
  const double size = 100;
  g_autofree char *text = g_strconcat ("0123456789", *localeconv ()->decimal_point == ',' ? "," : ".", NULL);
  cairo_glyph_t *glyphs = NULL;
  int count = 0;

  cairo_set_font_size (cr, size);
  cairo_scaled_font_text_to_glyphs (cairo_get_scaled_font (cr), 0, 0, text, -1, &glyphs, &count, NULL, NULL,
                                    NULL);
  for (int i = 0; i < count && i <= POINT; i++)
    {
      cairo_text_extents_t extents;

      cairo_glyph_extents (cr, &glyphs[i], 1, &extents);
      writer->glyphs[i] = glyphs[i].index;
      writer->widths[i] = extents.x_advance / size;
    }
  cairo_glyph_free (glyphs);
}

/* Centres @value on @x, @y, no wider than @room of the cell. A fraction gets one decimal. */
static void
write_number (Writer *writer, double value, double x, double y, double room, gsize size)
{
  guint8 digits[24];
  int count = 0;
  gboolean is_whole = value == floor (value);
  double width = 0;

  /* They come out from right to left. */
  for (guint64 rest = (guint64) round (is_whole ? value : value * 10); rest > 0 || count < (is_whole ? 1 : 3);
       rest /= 10)
    {
      digits[count++] = rest % 10;
      if (count == 1 && !is_whole)
        digits[count++] = POINT;
    }
  for (int i = 0; i < count; i++)
    width += writer->widths[digits[i]];
  while (size + 1 < G_N_ELEMENTS (sizes) && width * sizes[size] > room)
    size++;

  double height = sizes[size] * writer->side;
  x -= width * height / 2;
  g_array_set_size (writer->written[size], writer->written[size]->len + count);
  for (cairo_glyph_t *glyph =
           &g_array_index (writer->written[size], cairo_glyph_t, writer->written[size]->len - count);
       count > 0; glyph++)
    {
      *glyph = (cairo_glyph_t){ writer->glyphs[digits[--count]], x, y + 0.36 * height };
      x += writer->widths[digits[count]] * height;
    }
}

static void
write_alone (Writer *writer, double value, double x, double y)
{
  write_number (writer, value, x, y, writer->scene->look.arrows ? 0.66 : 0.8, 0);
}

/* A* shows f above, and g and h below it. The others have just one of those. */
static void
write_scores (Writer *writer, MwCell cell, MwCost g, double x, double y)
{
  const MwRun *run = writer->scene->run;
  MwTraits traits = run->options.algorithm->traits;
  MwCost h = traits & MW_TRAIT_USES_H ? mw_numbers_get_h (writer->numbers, cell) : 0;
  /* Without the corners of a square, three numbers must stand closer together. */
  double side = writer->side * (run->maze.shape != NULL ? 0.9 : 1);

  if (traits & MW_TRAIT_USES_H && !(traits & MW_TRAIT_USES_G))
    write_alone (writer, mw_measure_cost (&run->maze, h), x, y);
  else if (!(traits & MW_TRAIT_USES_H) || writer->side < MW_LEAST_THREE_LABELS)
    write_alone (writer, mw_measure_cost (&run->maze, g + h), x, y);
  else
    {
      /* In a small cell, g and h need larger type to be read, and the arrows need the rim. */
      gsize size = side < ROOMY_CELL && !writer->scene->look.arrows && run->maze.shape == NULL
                       ? FIRST_SMALL_SIZE - 1
                       : FIRST_SMALL_SIZE;

      write_number (writer, mw_measure_cost (&run->maze, g + h), x, y - 0.13 * side, 0.66, 1);
      write_number (writer, mw_measure_cost (&run->maze, g), x - 0.21 * side, y + 0.22 * side, 0.39, size);
      write_number (writer, mw_measure_cost (&run->maze, h), x + 0.21 * side, y + 0.22 * side, 0.39, size);
    }
}

static void
write_cell (Writer *writer, MwCell cell, double x, double y)
{
  MwLabels labels = writer->scene->look.labels;
  MwCellNumbers found = { 0 };

  if (labels == MW_LABELS_COST)
    write_alone (writer, mw_grid_get_cost (writer->scene->maze->grid, cell), x, y);
  if (labels == MW_LABELS_COST || mw_scene_get_mark (writer->scene, cell) == MW_MARK_NONE)
    return;

  gboolean has_way = mw_numbers_get (writer->numbers, writer->scene->run, cell, &found);
  if (labels == MW_LABELS_ORDER && found.order > 0)
    write_alone (writer, found.order, x, y);
  else if (labels == MW_LABELS_DISTANCE && has_way)
    write_alone (writer, mw_measure_moves (writer->scene->maze, found.moves), x, y);
  else if (labels == MW_LABELS_SCORES && has_way)
    write_scores (writer, cell, found.g, x, y);
}

static gboolean
follow_run (const MwScene *scene, MwNumbers **numbers)
{
  if (*numbers == NULL)
    *numbers = mw_numbers_new (scene->run);
  return *numbers != NULL && mw_numbers_follow (*numbers, scene->run);
}

void
mw_labels_paint (const MwScene *scene, const MwPlacement *placement, MwNumbers **numbers, cairo_t *cr)
{
  g_return_if_fail (numbers != NULL);

  if (scene->look.labels == MW_LABELS_NONE
      || (scene->look.labels != MW_LABELS_COST && !follow_run (scene, numbers)))
    return;

  g_autoptr (GArray) cells = mw_placement_list_cells (placement, scene->maze);
  Writer writer = { scene, *numbers, mw_scene_get_icon_size (scene, placement->scale) };

  cairo_save (cr);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  look_up_digits (&writer, cr);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    writer.written[i] = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  for (guint i = 0; i < cells->len; i++)
    {
      MwCell cell = g_array_index (cells, MwCell, i);
      MwPoint centre = mw_placement_locate (placement, scene->maze, cell);

      if (mw_maze_is_open (scene->maze, cell)
          && !mw_scene_is_narrow (scene, mw_maze_get_position (scene->maze, cell)))
        write_cell (&writer, cell, centre.x, centre.y);
    }

  mw_colour_use (cr, scene->palette->text);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      cairo_set_font_size (cr, sizes[i] * writer.side);
      cairo_show_glyphs (cr, (const cairo_glyph_t *) writer.written[i]->data, (int) writer.written[i]->len);
      g_array_unref (writer.written[i]);
    }
  cairo_restore (cr);
}

static const char *
explain (MwLabels kind, const MwAlgorithm *algorithm)
{
  static const char *const sentences[MW_N_LABELS] = { NULL, N_ ("Each number is a distance in moves."),
                                                      N_ ("Each number is g, the cost so far."),
                                                      N_ ("Each number is what that cell costs to enter."),
                                                      N_ ("The numbers give the order of the visits.") };

  if (kind != MW_LABELS_SCORES || !(algorithm->traits & MW_TRAIT_USES_H))
    return _ (sentences[kind]);
  if (!(algorithm->traits & MW_TRAIT_USES_G))
    return _ ("Each number is h, the estimate of the rest.");
  return _ ("On top is f = g + h. At the left is g, the cost so far, and at the right h, the estimate of the "
            "rest.");
}

char *
mw_labels_explain (MwLabels kind, const MwRunOptions *runs, guint count)
{
  g_return_val_if_fail (kind < MW_N_LABELS, NULL);

  if (kind == MW_LABELS_NONE || count == 0)
    return NULL;

  /* Solvers that use no h all have the same numbers. Beside them, any other is named. */
  GString *key = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    if ((kind != MW_LABELS_SCORES || !(runs[i].algorithm->traits & MW_TRAIT_USES_H) || count == 1)
        && key->len == 0)
      g_string_append (key, explain (kind, runs[i].algorithm));
  for (guint i = 0; i < count; i++)
    if (strstr (key->str, explain (kind, runs[i].algorithm)) == NULL)
      g_string_append_printf (key, "%s%s: %s", key->len > 0 ? " " : "", _ (runs[i].algorithm->title),
                              explain (kind, runs[i].algorithm));
  return g_string_free (key, FALSE);
}
