/* The faults that several formats can have, so that each is worded once. */

#include "core/mw-text.h"
#include "formats/common/mw-reader.h"

/* Of a faulty cell, in a message. */
#define MAX_QUOTED 24

void
mw_reader_refuse_as_empty (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  MwLine first = { "", 0, 1 };

  mw_diagnostics_forget_from (reader->diagnostics, 1);
  if (!reader->has_skipped)
    {
      mw_diagnostics_error (reader->diagnostics, &first, 0,
                            _ ("the file is empty, where a maze was expected"));
      return;
    }
  mw_diagnostics_error (reader->diagnostics, &first, 0,
                        _ ("found only text, where the rows of a maze were expected"));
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
                        expected == 1 ? ngettext ("this row has %d cell, where %d was expected",
                                                  "this row has %d cells, where %d was expected", length)
                                      : ngettext ("this row has %d cell, where %d were expected",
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
    }
}

static char *
name_symbol (MwSymbol symbol, const char *otherwise)
{
  gunichar character = mw_symbol_get_character (symbol);

  return character == ' ' ? g_strdup (_ ("a space"))
         : character != 0 ? mw_text_name_character (character)
                          : g_strdup (otherwise);
}

static char *
describe_expected (const MwLegend *legend)
{
  g_autofree char *wall = name_symbol (legend->wall, _ ("a wall"));
  g_autofree char *floor = name_symbol (legend->floor, _ ("floor"));

  return legend->has_costs ? g_strdup (_ ("a cost or “#”")) : g_strdup_printf (_ ("%s or %s"), wall, floor);
}

/* Returns FALSE if @piece is no number that cannot be a cost. */
static gboolean
refuse_cost (MwDiagnostics *diagnostics, const MwLine *line, MwPiece piece, const char *text)
{
  MwSort sort = mw_symbol_get_sort (piece.symbol);

  if (piece.symbol == 0)
    mw_diagnostics_error (diagnostics, line, piece.offset,
                          _ ("found 0 among costs, where a cell costs at least 1"));
  else if (sort == MW_SORT_TOO_HIGH)
    mw_diagnostics_error (diagnostics, line, piece.offset, _ ("the cost %s is past the limit of 65,535"),
                          text);
  else if (sort == MW_SORT_FRACTION)
    {
      mw_diagnostics_error (diagnostics, line, piece.offset,
                            _ ("found the fraction %s, where a whole number was expected"), text);
      mw_diagnostics_advise (
          diagnostics,
          _ ("scale the costs until all are whole, such as by 10 or 100; the cheapest path stays the same"));
    }
  return piece.symbol == 0 || sort == MW_SORT_TOO_HIGH || sort == MW_SORT_FRACTION;
}

/* What @character was probably typed for, as advice; or NULL. */
static const char *
find_likely_slip (gunichar character, const MwLegend *legend)
{
  if (g_unichar_tolower (character) == 'o' && (legend->floor == 0 || legend->wall == 0))
    return _ ("this is the letter O; did you mean the digit zero?");
  return character == ',' && mw_symbol_is_in (legend->floor, ".") ? _ ("this is a comma; did you mean a dot?")
                                                                  : NULL;
}

void
mw_reader_refuse_cell (MwReader *reader, const MwLine *line, MwPiece piece, const MwLegend *legend,
                       gboolean has_marks)
{
  g_return_if_fail (reader != NULL && line != NULL && legend != NULL);

  MwDiagnostics *diagnostics = reader->diagnostics;
  g_autofree char *text =
      g_strstrip (mw_text_make_safe (line->text + piece.offset, MIN (piece.length, MAX_QUOTED)));
  g_autofree char *expected = describe_expected (legend);
  gunichar character = piece.length > 0 ? g_utf8_get_char (line->text + piece.offset) : ' ';
  const char *slip = find_likely_slip (character, legend);

  if (legend->has_costs && refuse_cost (diagnostics, line, piece, text))
    return;
  if (piece.symbol == MW_SYMBOL_MISPLACED)
    {
      mw_reader_refuse_character (reader, line, piece.offset, _ ("a space"));
      mw_diagnostics_advise (diagnostics, _ ("the other rows have spacing in this column"));
    }
  else if (piece.is_half && mw_legend_look_up (legend, piece.symbol) == MW_MEANING_WALL)
    mw_diagnostics_error (diagnostics, line, piece.offset,
                          _ ("this is half a cell, where each is two characters wide"));
  else if (piece.symbol == MW_SYMBOL_BLANK)
    mw_diagnostics_error (diagnostics, line, piece.offset, _ ("this cell is empty, where %s was expected"),
                          expected);
  else if (mw_symbol_for_character (character) != piece.symbol)
    {
      mw_diagnostics_error (diagnostics, line, piece.offset, _ ("found “%s”, where %s was expected"), text,
                            expected);
      if (g_str_equal (text, "..."))
        mw_diagnostics_advise (
            diagnostics, _ ("NumPy leaves out the middle of a large array; write it with numpy.savetxt()"));
    }
  else if (slip == NULL && (has_marks || !mw_text_is_visible (character)))
    mw_reader_refuse_unknown (reader, line, piece.offset, expected);
  else
    mw_reader_refuse_character (reader, line, piece.offset, expected);
  if (slip != NULL)
    mw_diagnostics_advise (diagnostics, "%s", slip);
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
      _ ("if wall and floor are the other way round, make %s the wall in “How this maze was read”"), text);
  mw_diagnostics_advise_options (reader->diagnostics, advice, plain);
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
