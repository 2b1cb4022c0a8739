#include "formats/cells/mw-layout.h"

#include "formats/cells/mw-lexer.h"

/* It asks for the character before it to be drawn as an emoji. */
#define EMOJI_STYLE "\xef\xb8\x8f"

gboolean
mw_glyph_is_wide (const char *at, const char *end)
{
  return (guchar) *at >= 0x80
         && (g_unichar_iswide (g_utf8_get_char (at))
             || memmem (at, end - at, EMOJI_STYLE, strlen (EMOJI_STYLE)) != NULL);
}

/* The character at @offset. Past the end of the line, it is a blank that takes no room. */
static inline MwPiece
read_glyph (const MwLayout *layout, const MwLine *line, gsize offset)
{
  const char *at = line->text + offset;

  if (offset >= line->length)
    return (MwPiece){ MW_SYMBOL_BLANK, offset, offset < line->length + line->blanks };
  if ((guchar) *at < 0x80 && *at != '\\')
    return (MwPiece){ mw_symbol_for_character (*at), offset, 1 };

  gsize length = mw_glyph_find_end (at, line->text + line->length, layout->has_escapes) - at;
  return (MwPiece){ *at == '\\' ? mw_symbol_read (at, length)
                                : mw_symbol_for_character (g_utf8_get_char (at)),
                    offset, length };
}

static int
cut_loosely (const MwLayout *layout, const MwLine *line, MwPiece *pieces, int room)
{
  int count = 0;

  for (gsize at = 0; at < line->length && count < room;)
    {
      char first = line->text[at];

      if (first == ' ' || first == '\t' || (layout->separator != '\0' && mw_is_separator (first)))
        at++;
      else
        {
          pieces[count] = read_glyph (layout, line, at);
          at += pieces[count++].length;
        }
    }
  return count;
}

static gboolean
is_wide (const MwLine *line, MwPiece piece)
{
  const char *at = line->text + piece.offset;

  return piece.symbol != MW_SYMBOL_BLANK && mw_glyph_is_wide (at, at + piece.length);
}

/* Makes one cell of two characters. A mark may stand in either half. */
static MwPiece
join_halves (const MwLine *line, MwPiece left, MwPiece right)
{
  MwPiece cell = { left.symbol, left.offset, left.length + right.length };

  if (left.symbol == right.symbol)
    return cell;
  cell.is_half = left.symbol == MW_SYMBOL_BLANK || right.symbol == MW_SYMBOL_BLANK;
  cell.symbol = mw_symbol_read (line->text + cell.offset, cell.length);
  return cell;
}

static int
cut_by_position (const MwLayout *layout, const MwLine *line, MwPiece *pieces, int room)
{
  int count = 0;

  for (gsize at = 0; at < MIN ((gsize) layout->indent, line->length); at++)
    if (!g_ascii_isspace (line->text[at]))
      {
        pieces[0] = (MwPiece){ MW_SYMBOL_MISPLACED, at, 1 };
        return 1;
      }
  for (gsize at = layout->indent; at < line->length && count < room; count++)
    {
      MwPiece cell = pieces[count] = read_glyph (layout, line, at);

      at += cell.length;
      if (layout->cut == MW_CUT_NARROW || (layout->cut == MW_CUT_DOUBLED && is_wide (line, cell)))
        continue;

      MwPiece next = read_glyph (layout, line, at);
      at += next.length;
      if (layout->cut == MW_CUT_DOUBLED)
        pieces[count] = join_halves (line, cell, next);
      else if (next.symbol != MW_SYMBOL_BLANK)
        pieces[count] = (MwPiece){ MW_SYMBOL_MISPLACED, next.offset, next.length };
    }
  return count;
}

static inline MwPiece
make_piece (const MwLine *line, const char *first, const char *end)
{
  /* Most cells are one character, or a few digits. */
  MwSymbol number = 0;
  const char *at = first;

  for (; at < end && g_ascii_isdigit (*at) && number <= MW_MAX_COST; at++)
    number = number * 10 + (*at - '0');

  gboolean is_plain = at == end && at > first && number <= MW_MAX_COST;
  return (MwPiece){ is_plain ? number : mw_symbol_read (first, end - first), first - line->text,
                    end - first };
}

static inline gboolean
is_separator (const MwLayout *layout, char character)
{
  return character == layout->separator || (layout->separator == ' ' && character == '\t');
}

static int
cut_fields (const MwLayout *layout, const MwLine *line, MwPiece *pieces, int room)
{
  /* Tabs at the end of a line have empty cells between them. */
  const char *end = line->text + line->length + (layout->separator == '\t' ? line->blanks : 0);
  int count = 0, skipped = 0;

  for (const char *at = line->text; at <= end && count < room && end > line->text; at++)
    {
      while (at < end && (*at == ' ' || (*at == '\t' && layout->separator != '\t')))
        at++;

      const char *first = at;
      const char *closing =
          at < end && (*at == '"' || *at == '\'') ? memchr (at + 1, *at, end - at - 1) : NULL;

      at = closing != NULL ? closing : at;
      while (at < end && !is_separator (layout, *at))
        at++;

      MwPiece piece = make_piece (line, first, at);
      if (skipped < layout->indent && (piece.symbol == MW_SYMBOL_BLANK || skipped == 0))
        skipped++;
      else
        pieces[count++] = piece;
    }
  for (int i = 0;
       i < layout->margin && count > 0 && count < room && pieces[count - 1].symbol == MW_SYMBOL_BLANK; i++)
    count--;
  while (layout->last_field > 0 && count > layout->last_field && pieces[count - 1].symbol == MW_SYMBOL_BLANK)
    count--;
  return count;
}

static int
cut_literals (const MwLine *line, MwPiece *pieces, int room)
{
  MwLexer lexer = mw_lexer_new (line);
  const char *end = line->text + line->length;
  gboolean awaits_cell = TRUE;
  int count = 0;

  for (MwLexeme lexeme; count < room && (lexeme = mw_lexer_next (&lexer)).kind != MW_LEXEME_END;)
    if (lexeme.kind == MW_LEXEME_WORD || lexeme.kind == MW_LEXEME_STRING)
      {
        /* A call, such as np.int64(1), is one cell. */
        const char *closing =
            lexer.at < end && *lexer.at == '(' ? memchr (lexer.at, ')', end - lexer.at) : NULL;

        lexer.at = closing != NULL ? closing + 1 : lexer.at;
        pieces[count++] = make_piece (line, lexeme.text.text, lexer.at);
        awaits_cell = FALSE;
      }
    else if (lexeme.kind == MW_LEXEME_COMMA)
      {
        const char *comma = lexeme.text.text;

        /* Java prints a space as it is. */
        if (awaits_cell)
          pieces[count++] = make_piece (line, comma - (comma > line->text && comma[-1] == ' '), comma);
        awaits_cell = TRUE;
      }
  return count;
}

int
mw_layout_cut (const MwLayout *layout, const MwLine *line, MwPiece *pieces, int room)
{
  g_return_val_if_fail (layout != NULL && line != NULL && room > 0, 0);

  switch (layout->cut)
    {
    case MW_CUT_LOOSE:
      return cut_loosely (layout, line, pieces, room);
    case MW_CUT_FIELDS:
      return cut_fields (layout, line, pieces, room);
    case MW_CUT_LITERALS:
      return cut_literals (line, pieces, room);
    default:
      return cut_by_position (layout, line, pieces, room);
    }
}
