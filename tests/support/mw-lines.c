#include "mw-lines.h"

#include "search/mw-listener.h"
#include "search/mw-sentences.h"

MwLines
mw_lines_new (const MwMaze *maze, const MwRunOptions *options)
{
  return (MwLines){ mw_run_new (maze, options, NULL), .whole = mw_run_new (maze, options, NULL),
                    .texts = g_string_chunk_new (4096) };
}

void
mw_lines_finish (MwLines *lines)
{
  g_assert_true (lines->before == NULL || (mw_run_is_over (lines->before) && lines->number == 0));
  g_clear_pointer (&lines->before, mw_run_free);
  g_clear_pointer (&lines->shown, mw_run_free);
  g_clear_pointer (&lines->whole, mw_run_free);
  g_string_chunk_free (lines->texts);
}

static MwPosition
get_outlined (const MwRun *run)
{
  return run->line.neighbour != MW_NO_CELL ? mw_grid_position (run->maze.grid, run->line.neighbour)
                                           : MW_NOWHERE;
}

void
mw_lines_expect (MwLines *lines, const char *code, MwPosition outlined, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *expected = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_false (mw_run_is_over (lines->before));
  g_clear_pointer (&lines->shown, mw_run_free);
  lines->shown = mw_run_dup_line (lines->before, ++lines->number, NULL);

  const MwRun *run = lines->shown;
  g_autofree char *caption = mw_run_describe_step (run);
  g_assert_cmpstr (caption, ==, expected);
  g_assert_nonnull (strstr (run->options.algorithm->code[mw_run_get_lit_line (run)].text, code));
  g_assert_true (mw_lines_are_same (get_outlined (run), outlined));
  g_assert_cmpuint (run->line.number, ==, lines->number);
  if (mw_run_is_within_step (run))
    return;

  /* Being listened to changes nothing of a step. */
  g_assert_true (mw_run_advance (lines->whole, 1, NULL));
  mw_test_assert_same_run (run, lines->whole);
  mw_run_free (lines->before);
  lines->before = mw_run_copy (run, NULL);
  lines->number = 0;
}

MwPosition
mw_lines_peek_current (const MwLines *lines, guint ahead)
{
  g_autoptr (MwRun) run = mw_run_dup_line (lines->before, lines->number + ahead, NULL);

  return mw_grid_position (run->maze.grid, run->current);
}

MwPosition
mw_lines_peek_outlined (const MwLines *lines, guint ahead)
{
  g_autoptr (MwRun) run = mw_run_dup_line (lines->before, lines->number + ahead, NULL);

  return get_outlined (run);
}

gboolean
mw_lines_peek_says (const MwLines *lines, guint ahead, const char *words)
{
  g_autoptr (MwRun) run = mw_run_dup_line (lines->before, lines->number + ahead, NULL);
  g_autofree char *caption = mw_run_describe_step (run);

  return strstr (caption, words) != NULL;
}

const char *
mw_lines_place (MwLines *lines, MwPosition at)
{
  g_autofree char *text = g_strdup_printf ("row %d, column %d", at.row, at.column);

  return g_string_chunk_insert (lines->texts, text);
}

const char *
mw_lines_figure (MwLines *lines, double value)
{
  gboolean is_in_halves = fabs (2 * value - round (2 * value)) < 1e-9;
  g_autofree char *text =
      g_strdup_printf (is_in_halves ? "%g" : "%.2f", is_in_halves ? round (2 * value) / 2 : value);

  return g_string_chunk_insert (lines->texts, text);
}

const char *
mw_lines_side (int side)
{
  static const char *const names[] = { "north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west" };

  return names[side & 7];
}

MwPosition
mw_lines_go (MwPosition from, int side, int cells)
{
  static const int rows[] = { -1, -1, 0, 1, 1, 1, 0, -1 }, columns[] = { 0, 1, 1, 1, 0, -1, -1, -1 };

  return (MwPosition){ from.row + cells * rows[side & 7], from.column + cells * columns[side & 7] };
}
