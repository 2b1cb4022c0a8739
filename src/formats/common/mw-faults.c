/* The faults that several formats can have, so that each is worded once. */

#include "core/mw-text.h"
#include "formats/common/mw-reader.h"

void
mw_reader_refuse_as_empty (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  MwLine first = { "", 0, 1 };

  mw_diagnostics_forget_from (reader->diagnostics, 1);
  if (reader->n_skipped == 0)
    {
      mw_diagnostics_error (reader->diagnostics, &first, 0,
                            _ ("the file is empty, where a maze was expected"));
      return;
    }
  mw_diagnostics_error (reader->diagnostics, &first, 0,
                        _ ("found only text, where the rows of a maze were expected"));
  mw_diagnostics_advise_naming (reader->diagnostics,
                                _ ("if this is a maze, name its characters with --wall and --open"));
  if (reader->n_skipped >= 2 && reader->n_skipped <= MW_FEW_CHARACTERS)
    mw_diagnostics_note_alphabet (reader->diagnostics, reader->skipped, reader->n_skipped);
}

void
mw_reader_refuse_rows (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        _ ("this maze has more than the limit of 30,000 rows"));
  reader->diagnostics->closed = TRUE;
}

void
mw_reader_refuse_columns (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        _ ("this maze has more than the limit of 30,000 columns"));
  reader->diagnostics->closed = TRUE;
}

void
mw_reader_refuse_length (MwReader *reader, const MwLine *line, gsize offset, int length, int expected)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        ngettext ("this row has %d cell, where %d were expected",
                                  "this row has %d cells, where %d were expected", length),
                        length, expected);
}

void
mw_reader_refuse_character (MwReader *reader, const MwLine *line, gsize offset, const char *expected)
{
  g_return_if_fail (reader != NULL && line != NULL);

  g_autofree char *name = mw_text_name_character (g_utf8_get_char (line->text + offset));

  if (g_utf8_get_char (line->text + offset) == MW_REPLACEMENT_CHARACTER)
    {
      mw_diagnostics_error (reader->diagnostics, line, offset,
                            _ ("found a byte that is not UTF-8, where %s was expected"), expected);
      mw_diagnostics_advise (reader->diagnostics, _ ("open the file in an editor, and save it as UTF-8"));
      return;
    }
  /* Translators: a character, then what should be there, such as: “#” or “.” */
  mw_diagnostics_error (reader->diagnostics, line, offset, _ ("found %s, where %s was expected"), name,
                        expected);
}

void
mw_reader_refuse_unknown (MwReader *reader, const MwLine *line, gsize offset, const char *expected)
{
  g_return_if_fail (reader != NULL && line != NULL);

  gunichar character = g_utf8_get_char (line->text + offset);

  mw_reader_refuse_character (reader, line, offset, expected);
  if (!mw_text_is_visible (character))
    mw_diagnostics_advise (reader->diagnostics,
                           _ ("this character is invisible; delete it, or type the row again"));
  /* To name these as cells would add columns to the maze. */
  else if (g_utf8_strchr ("[]{}()\"'", -1, character) != NULL)
    mw_diagnostics_advise (reader->diagnostics,
                           _ ("if this is a table, check that its brackets and quotes come in pairs"));
  else if (!mw_is_separator (character))
    {
      mw_diagnostics_advise_naming (reader->diagnostics,
                                    _ ("say what it means with --start, --goal, --wall or --open"));
      mw_diagnostics_note_unknown (reader->diagnostics, character);
    }
}

void
mw_reader_refuse_zero (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  MwDiagnostics *diagnostics = reader->diagnostics;

  mw_diagnostics_error (diagnostics, line, offset, _ ("found 0 among costs, where a cell costs at least 1"));
  mw_diagnostics_advise_options (
      diagnostics, _ ("if 0 is a wall, use --wall 0; if it is free ground, add 1 to every cost"),
      _ ("if 0 is free ground, add 1 to every cost"));
  if (diagnostics->n_errors == 1)
    mw_diagnostics_note_alphabet (diagnostics, &(gunichar){ '0' }, 1);
}

void
mw_reader_refuse_cost (MwReader *reader, const MwLine *line, gsize offset, const char *text,
                       gboolean is_fraction)
{
  g_return_if_fail (reader != NULL && text != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        is_fraction ? _ ("found the fraction %s, where a whole number was expected")
                                    : _ ("the cost %s is past the limit of 65,535"),
                        text);
  if (is_fraction)
    mw_diagnostics_advise (
        reader->diagnostics,
        _ ("scale the costs until all are whole, such as by 10 or 100; the cheapest path stays the same"));
}

void
mw_reader_warn_of_short_row (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_warn (reader->diagnostics, line, offset,
                       _ ("this row is not as long as the others, and was read as open on the right; has a "
                          "character slipped?"));
}

void
mw_reader_check_split (MwReader *reader, const MwLine *before, const MwLine *line, int width)
{
  g_return_if_fail (reader != NULL && before != NULL && line != NULL);

  if (before->length == 0 || line->length == 0 || before->number + 1 != line->number)
    return;
  if (g_utf8_strlen (before->text, (gssize) before->length)
          + g_utf8_strlen (line->text, (gssize) line->length)
      <= width)
    mw_diagnostics_warn (
        reader->diagnostics, line, 0,
        _ ("this line and the one above it are both short; are they one row that was broken in two?"));
}

void
mw_reader_check_splits (MwReader *reader, const GArray *lines)
{
  g_return_if_fail (lines != NULL);

  const MwLine *all = (const MwLine *) lines->data;
  glong width = 0;

  for (guint i = 0; i < lines->len; i++)
    width = MAX (width, g_utf8_strlen (all[i].text, (gssize) all[i].length));
  for (guint i = 1; i < lines->len; i++)
    if (all[i].length == 0)
      mw_diagnostics_warn (reader->diagnostics, &all[i], 0,
                           _ ("this empty line inside the maze was read as an open row"));
    else
      mw_reader_check_split (reader, &all[i - 1], &all[i], (int) width);
}

void
mw_reader_advise_swapping (MwReader *reader, gunichar floor)
{
  g_return_if_fail (reader != NULL);

  char text[8] = { 0 };

  g_unichar_to_utf8 (floor, text);

  g_autofree char *quoted = g_unichar_isalnum (floor) ? g_strdup (text) : g_shell_quote (text);
  g_autofree char *advice =
      g_strdup_printf (_ ("if wall and floor are the other way round, use --wall %s"), quoted);
  g_autofree char *plain = g_strdup_printf (
      _ ("if wall and floor are the other way round, give %s as the wall in the side panel"), text);
  mw_diagnostics_advise_options (reader->diagnostics, advice, plain);
}

void
mw_reader_warn_of_swapping (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  g_autofree char *wall = mw_text_name_character (reader->file->wall);

  mw_diagnostics_warn (reader->diagnostics, NULL, 0, _ ("%s was read as wall, but it could be the floor"),
                       wall);
  mw_reader_advise_swapping (reader, reader->file->floor);
}

void
mw_reader_check_edge (MwReader *reader, const MwGrid *grid)
{
  g_return_if_fail (reader != NULL && grid != NULL);

  int open, edge = mw_grid_count_edge (grid, &open);
  gint64 floors = 0;

  if (reader->options->wall != 0 || reader->file->floor != '0' || edge - open > 2 || edge < 20)
    return;
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column += 64)
      floors += __builtin_popcountll (mw_grid_get_row (grid, row)[column / 64]);
  /* A field with a few obstacles has floor all round it too. */
  if (4 * floors < 3 * (gint64) grid->rows * grid->columns)
    mw_reader_warn_of_swapping (reader);
}

void
mw_reader_report (MwReader *reader, MwSeverity severity, MwPreview text, const char *at, const char *message)
{
  g_return_if_fail (reader != NULL && message != NULL);

  MwLine line = mw_preview_find_line (text, at);

  mw_diagnostics_add (reader->diagnostics, severity, &line, at - line.text, "%s", message);
}

gboolean
mw_reader_has_said_enough (const MwReader *reader)
{
  g_return_val_if_fail (reader != NULL, TRUE);

  return reader->diagnostics->closed || reader->diagnostics->counts[MW_ERROR_IN_FILE] == MW_MAX_DIAGNOSTICS;
}
