#include "formats/common/mw-reader.h"

/* The most cells for each byte of a file. */
#define MAX_EMPTINESS 64

gboolean
mw_reader_next (MwReader *reader, MwLine *line)
{
  g_return_val_if_fail (reader != NULL, FALSE);

  return reader->diagnostics->n_errors <= MW_MAX_SIDE && mw_source_next (reader->source, line);
}

void
mw_reader_skip (MwReader *reader, const MwLine *line)
{
  g_return_if_fail (reader != NULL && line != NULL);

  if (++reader->strays > MW_MAX_STRAY_LINES)
    {
      mw_diagnostics_forget_from (reader->diagnostics,
                                  line->number - MIN (line->number - 1, MW_MAX_STRAY_LINES));
      mw_diagnostics_error (reader->diagnostics, line, 0,
                            _ ("more than the limit of 10,000 lines in a row belong to no maze"));
      reader->diagnostics->closed = TRUE;
    }
  else if (!mw_line_is_blank (line))
    {
      reader->has_skipped = TRUE;
      mw_diagnostics_warn (reader->diagnostics, line, 0,
                           _ ("this line is not part of a maze, and was skipped"));
    }
}

gboolean
mw_reader_check_side (MwReader *reader, const MwLine *line, int index, gint64 size, gboolean is_rows)
{
  g_return_val_if_fail (reader != NULL, FALSE);

  gsize offset = line != NULL ? mw_line_find_number (line, index) : 0;

  if (size < 1)
    mw_diagnostics_error (reader->diagnostics, line, offset,
                          _ ("found a size of %lld, where at least 1 was expected"), (long long) size);
  else if (size > MW_MAX_SIDE && is_rows)
    mw_reader_refuse_rows (reader, line, offset);
  else if (size > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, line, offset);
  return size >= 1 && size <= MW_MAX_SIDE;
}

void
mw_reader_apply_names (const MwReader *reader, MwLegend *legend)
{
  g_return_if_fail (reader != NULL && legend != NULL);

  MwLegend named = mw_read_options_get_legend (reader->options, NULL, 0);

  mw_legend_overlay (legend, &named);
}

void
mw_reader_propose (MwReader *reader, const char *option, const char *value)
{
  g_return_if_fail (reader != NULL && option != NULL && value != NULL);

  g_ptr_array_add (reader->proposals, g_strdupv ((GStrv) (const char *[]){ option, value, NULL }));
}

void
mw_reader_ask (MwReader *reader, const MwLine *line, gsize offset, const char *message)
{
  g_return_if_fail (reader != NULL && message != NULL);

  reader->diagnostics->account.is_question = !reader->diagnostics->is_faulty;
  mw_diagnostics_error (reader->diagnostics, line, offset, "%s", message);
}

GArray *
mw_reader_take_lines (MwReader *reader, MwPreview text, gboolean (*is_drawn) (const MwLine *line))
{
  g_return_val_if_fail (reader != NULL && is_drawn != NULL, NULL);

  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MwLine));
  guint drawn = 0, filled = 0;

  for (MwLine line; !reader->diagnostics->closed && mw_preview_next (&text, &line);)
    {
      gboolean belongs = is_drawn (&line);

      if (!belongs && drawn == 0)
        mw_reader_skip (reader, &line);
      else if (lines->len > 2 * MW_MAX_SIDE)
        mw_reader_refuse_rows (reader, &line, 0);
      else
        g_array_append_val (lines, line);
      drawn = belongs ? lines->len : drawn;
    }
  for (guint i = drawn; i < lines->len; i++)
    mw_reader_skip (reader, &g_array_index (lines, MwLine, i));

  /* With an empty line after every one, they are only spacing. */
  while (filled < drawn && (g_array_index (lines, MwLine, filled).length == 0) == (filled % 2 == 1))
    filled++;
  for (guint i = 0; filled == drawn && drawn > 3 && i < drawn; i += 2)
    g_array_index (lines, MwLine, i / 2) = g_array_index (lines, MwLine, i);
  return g_array_set_size (lines, reader->diagnostics->closed    ? 0
                                  : filled == drawn && drawn > 3 ? (drawn + 1) / 2
                                                                 : drawn);
}

gboolean
mw_reader_check_area (MwReader *reader, gsize rows, gsize columns)
{
  g_return_val_if_fail (reader != NULL, FALSE);

  if (rows * columns <= MAX_EMPTINESS * mw_source_count_read (reader->source))
    return TRUE;
  mw_diagnostics_error (reader->diagnostics, NULL, 0, _ ("most rows are far shorter than the longest"));
  return FALSE;
}
