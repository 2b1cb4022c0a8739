/* Nearly every row of a large maze has only the usual wall and floor, or only digits. Such a row is scanned
 * by a loop that the compiler can run on vectors. Any other is cut into pieces, and each is looked up. */

#include "formats/cells/mw-row.h"

static gboolean
scan_wall_and_floor (MwRow *row, const MwLegend *legend, const char *restrict text, int length)
{
  gunichar wall = mw_symbol_get_character (legend->wall), floor = mw_symbol_get_character (legend->floor);
  guint8 is_other = 0;

  if (wall == 0 || floor == 0 || MAX (wall, floor) >= 0x80
      || mw_legend_look_up (legend, legend->wall) != MW_MEANING_WALL
      || mw_legend_look_up (legend, legend->floor) != MW_MEANING_FLOOR)
    return FALSE;
  for (int i = 0; i < length; i++)
    {
      row->is_open[i] = text[i] == (char) floor;
      is_other |= (text[i] != (char) floor) & (text[i] != (char) wall);
    }
  return !is_other;
}

static gboolean
scan_digits (MwRow *row, const MwLegend *legend, const char *text, int length)
{
  guint8 highest = 0;

  for (MwSymbol digit = 1; digit <= 9; digit++)
    if (mw_legend_look_up (legend, digit) != MW_MEANING_COST)
      return FALSE;
  for (int i = 0; i < length; i++)
    {
      highest = MAX (highest, (guint8) (text[i] - '1'));
      row->costs[i] = (guint8) (text[i] - '0');
    }
  return highest <= '9' - '1';
}

/* Copies every second one of @length characters to @cells. Returns whether those between are all spaces. */
static gboolean
squeeze (const char *text, gssize length, char *cells)
{
  char others = 0;

  for (gssize i = 0; i < length / 2; i++)
    {
      cells[i] = text[2 * i];
      others = (char) (others | (text[2 * i + 1] ^ ' '));
    }
  cells[length / 2] = text[length - 1];
  return others == 0;
}

static gboolean
scan_quickly (MwRow *row, const MwLayout *layout, const MwLegend *legend, const MwLine *line)
{
  const char *text = line->text + MIN ((gsize) layout->indent, line->length);
  gssize length = line->text + line->length - text;
  gboolean has_words = layout->cut == MW_CUT_FIELDS && layout->separator == ' ' && layout->indent == 0;
  gboolean may_be_spaced = has_words || layout->cut == MW_CUT_LOOSE || layout->cut == MW_CUT_SPACED;
  char squeezed[MW_MAX_SIDE];

  if (length == 0 || mw_line_count_indent (line) < (gsize) layout->indent)
    return FALSE;
  if (may_be_spaced && length % 2 == 1 && (length == 1 || text[1] == ' ') && length / 2 < MW_MAX_SIDE
      && squeeze (text, length, squeezed))
    {
      text = squeezed;
      length = length / 2 + 1;
    }
  else if (layout->cut > MW_CUT_NARROW || length > MW_MAX_SIDE)
    return FALSE;
  row->length = row->plain = row->known = row->visible = (int) length;
  return legend->has_costs ? scan_digits (row, legend, text, (int) length)
                           : scan_wall_and_floor (row, legend, text, (int) length);
}

void
mw_row_scan (MwRow *row, const MwLayout *layout, const MwLegend *legend, const MwLine *line)
{
  g_return_if_fail (row != NULL && layout != NULL && legend != NULL && line != NULL);

  int counts[MW_N_MEANINGS] = { 0 };
  guint32 letters = 0;

  row->n_notable = 0;
  row->letters = 0;
  if (scan_quickly (row, layout, legend, line))
    return;
  row->length = mw_layout_cut (layout, line, row->pieces, MW_MAX_PIECES);
  for (int column = 0; column < row->length; column++)
    {
      MwPiece piece = row->pieces[column];
      MwMeaning meaning = mw_legend_look_up (legend, piece.symbol);
      guint letter = piece.symbol - mw_symbol_for_character ('A');

      row->is_open[column] = meaning != MW_MEANING_WALL;
      row->costs[column] = meaning == MW_MEANING_COST ? piece.symbol : meaning != MW_MEANING_WALL;
      counts[meaning] += piece.symbol != MW_SYMBOL_BLANK;
      if (meaning == MW_MEANING_UNKNOWN || mw_meaning_is_end (meaning)
          || (piece.is_half && meaning == MW_MEANING_WALL))
        row->notable[row->n_notable++] = column;
      else if (letter < 26)
        letters |= 1U << letter;
    }
  row->letters = letters;
  row->plain = counts[MW_MEANING_WALL] + counts[MW_MEANING_FLOOR] + counts[MW_MEANING_COST];
  row->known = row->plain + counts[MW_MEANING_START] + counts[MW_MEANING_GOAL];
  row->visible = row->known + counts[MW_MEANING_UNKNOWN];
}

gboolean
mw_row_is_plausible (const MwRow *row)
{
  g_return_val_if_fail (row != NULL, FALSE);

  gboolean is_mostly_ground = 2 * row->plain > row->visible;
  gboolean has_one_slip = 2 * row->plain == row->visible && row->plain > 1 && row->known + 1 == row->visible;

  return row->visible > 0 && (is_mostly_ground || has_one_slip || row->known == row->visible);
}
