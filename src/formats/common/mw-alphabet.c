#include "formats/common/mw-alphabet.h"

typedef char Bytes __attribute__ ((vector_size (16), aligned (1)));

MwAlphabet
mw_alphabet_new (void)
{
  MwAlphabet alphabet = { 0 };

  mw_alphabet_define_all (&alphabet, " \t,;", MW_SYMBOL_SPACING);
  return alphabet;
}

void
mw_alphabet_define (MwAlphabet *alphabet, gunichar character, MwSymbol symbol)
{
  g_return_if_fail (alphabet != NULL);

  if (character == 0)
    return;
  if (character < G_N_ELEMENTS (alphabet->ascii))
    alphabet->ascii[(int) g_ascii_tolower ((char) character)] =
        alphabet->ascii[(int) g_ascii_toupper ((char) character)] = symbol;
  else if (alphabet->n_wide < MW_MAX_WIDE_SYMBOLS)
    {
      alphabet->wide[alphabet->n_wide].character = g_unichar_tolower (character);
      alphabet->wide[alphabet->n_wide++].symbol = symbol;
    }
}

void
mw_alphabet_define_all (MwAlphabet *alphabet, const char *characters, MwSymbol symbol)
{
  g_return_if_fail (alphabet != NULL);

  for (const char *at = characters; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    mw_alphabet_define (alphabet, g_utf8_get_char (at), symbol);
}

void
mw_alphabet_forget (MwAlphabet *alphabet, MwSymbol symbol)
{
  g_return_if_fail (alphabet != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (alphabet->ascii); i++)
    if (alphabet->ascii[i] == symbol)
      alphabet->ascii[i] = MW_SYMBOL_UNKNOWN;
  for (int i = 0; i < alphabet->n_wide; i++)
    if (alphabet->wide[i].symbol == symbol)
      alphabet->wide[i].symbol = MW_SYMBOL_UNKNOWN;
}

MwSymbol
mw_alphabet_look_up (const MwAlphabet *alphabet, gunichar character)
{
  if (character < G_N_ELEMENTS (alphabet->ascii))
    return alphabet->ascii[character];
  for (int i = alphabet->n_wide - 1; i >= 0; i--)
    if (alphabet->wide[i].character == g_unichar_tolower (character))
      return alphabet->wide[i].symbol;
  return MW_SYMBOL_UNKNOWN;
}

MwRow *
mw_row_new (void)
{
  MwRow *row = g_new0 (MwRow, 1);

  row->marks = g_array_new (FALSE, FALSE, sizeof (MwRowMark));
  return row;
}

void
mw_row_free (MwRow *row)
{
  g_return_if_fail (row != NULL);

  g_array_unref (row->marks);
  g_free (row);
}

/* The lowest bit of each of eight bytes, gathered into one. */
static inline guint64
gather (guint64 bytes)
{
  return (GUINT64_FROM_LE (bytes) & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

/* Reads 64 characters as 64 cells, if each is the usual wall or floor. */
static inline gboolean
scan_word (const MwAlphabet *alphabet, const char *text, guint64 *word)
{
  Bytes known = ~(Bytes){ 0 };
  guint64 halves[2];
  guint64 bits = 0;

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    {
      Bytes bytes = ((const Bytes *) text)[i];
      Bytes open = (Bytes) (bytes == (char) alphabet->floor);

      known &= open | (Bytes) (bytes == (char) alphabet->wall);
      memcpy (halves, &open, sizeof halves);
      bits |= (gather (halves[0]) | gather (halves[1]) << 8) << 16 * i;
    }
  memcpy (halves, &known, sizeof halves);
  *word = bits;
  return (halves[0] & halves[1]) == G_MAXUINT64;
}

/* Takes as many whole words of cells from @text as it can, and returns the bytes used. */
static gsize
scan_words (MwRow *row, const MwAlphabet *alphabet, const char *text, gsize length)
{
  gsize used = 0;
  int before = row->length;

  for (guint64 word;
       used + 64 <= length && row->length <= MW_MAX_SIDE - 64 && scan_word (alphabet, text + used, &word);
       used += 64)
    {
      row->bits[row->length / 64] = word;
      row->length += 64;
      /* A floor of spaces is not visible. */
      if (alphabet->floor == ' ')
        before += __builtin_popcountll (word);
    }
  row->plain += row->length - before;
  return used;
}

static inline gboolean
is_cell_position (const MwAlphabet *alphabet, int position)
{
  return position >= alphabet->indent && (alphabet->pitch == 1 || (position - alphabet->indent) % 2 == 0);
}

static inline void
add_cell (MwRow *row, MwSymbol symbol)
{
  guint64 *word = &row->bits[row->length / 64];

  *word = (row->length % 64 == 0 ? 0 : *word) | (guint64) (symbol != MW_SYMBOL_WALL) << row->length % 64;
  row->length++;
}

static void
add_mark (MwRow *row, gsize offset, MwSymbol symbol)
{
  MwRowMark mark = { offset, row->length, symbol };

  g_array_append_val (row->marks, mark);
}

void
mw_row_scan (MwRow *row, const MwAlphabet *alphabet, const MwLine *line)
{
  g_return_if_fail (row != NULL && alphabet != NULL);

  gboolean has_words = alphabet->pitch <= 1 && MAX (alphabet->wall, alphabet->floor) < 0x80
                       && mw_alphabet_look_up (alphabet, alphabet->wall) == MW_SYMBOL_WALL
                       && mw_alphabet_look_up (alphabet, alphabet->floor) == MW_SYMBOL_OPEN;
  int marks = 0;
  int unknown = 0;

  row->length = row->plain = 0;
  row->letters = 0;
  g_array_set_size (row->marks, 0);
  for (gsize at = 0, position = 0; at < line->length && row->length <= MW_MAX_SIDE;
       at += g_utf8_skip[(guchar) line->text[at]], position++)
    {
      if (has_words && row->length % 64 == 0 && (int) position >= alphabet->indent)
        {
          at += scan_words (row, alphabet, line->text + at, line->length - at);
          if (at == line->length)
            break;
        }

      guchar byte = line->text[at];
      MwSymbol symbol = byte < 0x80 ? alphabet->ascii[byte]
                                    : mw_alphabet_look_up (alphabet, g_utf8_get_char (line->text + at));
      gboolean is_blank = byte == ' ' || byte == '\t';
      gboolean is_cell =
          alphabet->pitch == 0 ? symbol != MW_SYMBOL_SPACING : is_cell_position (alphabet, (int) position);

      if (!is_cell && (is_blank || alphabet->pitch == 0))
        continue;
      if (!is_cell || symbol < MW_SYMBOL_WALL || symbol > MW_SYMBOL_OPEN)
        add_mark (row, at,
                  !is_cell                      ? MW_SYMBOL_SPACING
                  : symbol == MW_SYMBOL_SPACING ? MW_SYMBOL_UNKNOWN
                                                : symbol);
      if (is_cell)
        add_cell (row, symbol);
      if (is_blank)
        continue;
      if (symbol == MW_SYMBOL_WALL || symbol == MW_SYMBOL_OPEN)
        {
          row->plain++;
          row->letters |= (guint32) (byte / 64 == 1) << (byte - 1) % 32U;
        }
      else if (symbol >= MW_SYMBOL_START)
        marks++;
      else
        unknown++;
    }
  row->known = row->plain + marks;
  row->visible = row->known + unknown;
}

gboolean
mw_row_is_plausible (const MwRow *row)
{
  g_return_val_if_fail (row != NULL, FALSE);

  gboolean is_mostly_ground = 2 * row->plain > row->visible;
  gboolean has_one_slip = 2 * row->plain == row->visible && row->plain > 1 && row->known + 1 == row->visible;

  return row->visible > 0 && (is_mostly_ground || has_one_slip || row->known == row->visible);
}

gboolean
mw_alphabet_is_cell (const MwAlphabet *alphabet, gunichar character, int position)
{
  g_return_val_if_fail (alphabet != NULL, FALSE);

  return alphabet->pitch == 0 ? mw_alphabet_look_up (alphabet, character) != MW_SYMBOL_SPACING
                              : is_cell_position (alphabet, position);
}

gsize
mw_alphabet_find_cell (const MwAlphabet *alphabet, const MwLine *line, int column)
{
  g_return_val_if_fail (alphabet != NULL && line != NULL, 0);

  gsize at = 0;

  for (int position = 0; at < line->length; at = g_utf8_next_char (line->text + at) - line->text, position++)
    if (mw_alphabet_is_cell (alphabet, g_utf8_get_char (line->text + at), position) && column-- == 0)
      break;
  return at;
}
