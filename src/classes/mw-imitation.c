/* Saving in place already changes a file cell by cell, and keeps all else. So a new maze of the same size is
 * just a thorough edit of the example. */

#include "classes/mw-imitation.h"

#include "formats/mw-resave.h"

MwExample *
mw_example_new (GBytes *text, const MwReadOptions *options)
{
  g_return_val_if_fail (text != NULL && options != NULL, NULL);

  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new_for_bytes (text, diagnostics, NULL);
  g_autoptr (MwMazeFile) file = mw_maze_file_read (source, options, diagnostics);
  const MwAccount *account = &diagnostics->account;

  if (file == NULL || !mw_maze_has_ends (mw_maze_file_get (file, 0)))
    return NULL;

  gboolean has_row_lines =
      account->last_line - account->first_line + 1 == (guint64) mw_maze_file_get (file, 0)->grid->rows;
  MwExample *example = g_new (MwExample, 1);
  *example = (MwExample){ g_bytes_ref (text), options, g_steal_pointer (&file),
                          has_row_lines ? account->first_line : 0 };
  return example;
}

void
mw_example_free (MwExample *example)
{
  g_return_if_fail (example != NULL);

  g_bytes_unref (example->text);
  mw_maze_file_free (example->file);
  g_free (example);
}

static gboolean
has_end_in_row (const MwMaze *maze, int row)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  for (gsize i = 0; i < n_goals; i++)
    if (mw_grid_position (maze->grid, goals[i]).row == row)
      return TRUE;
  return mw_grid_position (maze->grid, maze->start).row == row;
}

/* In a square maze, a header such as "21 21" has the number twice. The first is taken for the rows. */
static void
correct_header (GString *header, int rows, int fewer)
{
  g_autofree char *pattern = g_strdup_printf ("(?<!\\d)%d(?!\\d)", rows);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *number = g_strdup_printf ("%d", fewer);
  int begin, end;

  if (g_regex_match (regex, header->str, 0, &match) && g_match_info_fetch_pos (match, 0, &begin, &end))
    g_string_insert (g_string_erase (header, begin, end - begin), begin, number);
}

MwExample *
mw_example_shorten (const MwExample *example, int count)
{
  g_return_val_if_fail (example != NULL && count > 0, NULL);

  const MwMaze *maze = mw_maze_file_get (example->file, 0);
  int rows = maze->grid->rows, n_left = count;
  g_autofree char *whole =
      g_strndup (g_bytes_get_data (example->text, NULL), g_bytes_get_size (example->text));
  g_auto (GStrv) lines = g_strsplit (whole, "\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; example->first_line > 0 && lines[i] != NULL; i++)
    {
      int row = i + 1 - (int) example->first_line;

      if (row == 0)
        correct_header (text, rows, rows - count);
      if (row > 0 && row < rows - 1 && n_left > 0 && !has_end_in_row (maze, row))
        n_left--;
      else
        g_string_append_printf (text, "%s%s", lines[i], lines[i + 1] != NULL ? "\n" : "");
    }

  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (MwExample) shorter = n_left == 0 ? mw_example_new (bytes, example->options) : NULL;
  const MwGrid *grid = shorter != NULL ? mw_maze_file_get (shorter->file, 0)->grid : NULL;
  return grid != NULL && grid->rows == rows - count && grid->columns == maze->grid->columns
             ? g_steal_pointer (&shorter)
             : NULL;
}

GBytes *
mw_example_imitate (const MwExample *example, const MwMaze *maze, gboolean *is_alike, GError **error)
{
  g_return_val_if_fail (example != NULL && maze != NULL && is_alike != NULL, NULL);

  const MwFormat *format = example->file->format;
  g_auto (MwResave) resave = { 0 };

  if (!mw_resave_plan (&resave, example->text, format, example->options, maze, 1, NULL, error))
    return NULL;
  if (resave.bytes != NULL && resave.loss == NULL)
    return g_bytes_ref (resave.bytes);

  /* With no bytes and no loss, the example is just what its format writes. */
  gboolean fits = format->write != NULL && mw_format_check (format, maze, 1, NULL);
  *is_alike &= fits && resave.loss == NULL;
  return mw_format_dup_bytes (fits                             ? format
                              : mw_grid_has_costs (maze->grid) ? &mw_format_costs
                                                               : &mw_format_grid,
                              maze, 1, NULL, error);
}
