/* A row is a bracket that holds only cells, or a string of cells. The open brackets are on a stack. Whatever
 * is round a row, such as `np.array(…)` or `maze.append(…)`, does not matter here. */

#include "formats/tables/mw-code-rows.h"

#include "formats/tables/mw-lexer.h"
#include "formats/tables/mw-value.h"

/* A string with more different letters is a sentence. */
#define MAX_LETTERS 5
#define MAX_SMALL_LETTERS 3

/* So many cells, one after the other, are meant as a row. */
#define STREAK 3

/* Of an end. */
#define LONGEST_NAME 12

typedef struct
{
  char closer;
  guint32 offset;
  guint first_cell;
  guint first_row;
  guint gap;         /* before it */
  guint n_words;     /* of its cells: those that no maze has */
  gboolean is_code;  /* it has a statement or a name in it */
  gboolean is_index; /* as in maze[3] */
  gboolean is_wrapped;
  MwSymbol name;
  MwSymbol last_word; /* the name that this could be, */
  MwSymbol next_name; /* and is, once a sign follows */
  guint streak;
  guint32 loose; /* the offset of a streak, which is odd unless the bracket is a row; or 0 */
} Bracket;

typedef struct
{
  MwCodeRows *found;
  Bracket stack[MW_MAX_NESTING + 1]; /* the first stands for the file */
  Bracket *top;
  MwLexeme before[2]; /* the last two lexemes that were no comments */
  guint gap;
} Finder;

void
mw_code_rows_clear (MwCodeRows *found)
{
  g_return_if_fail (found != NULL);

  g_clear_pointer (&found->cells, g_array_unref);
  g_clear_pointer (&found->rows, g_array_unref);
  g_clear_pointer (&found->oddities, g_array_unref);
}

MwSymbol
mw_name_get_end (const char *name, gsize length)
{
  g_return_val_if_fail (name != NULL, MW_SYMBOL_UNKNOWN);

  static const char *const endings[] = { "_pos",   "pos",   "_position", "position",
                                         "_point", "point", "_cell",     "s" };
  MwValue value = length > 2 ? mw_value_read (name, length) : MW_VALUE_WORD;

  for (gsize i = 0; value == MW_VALUE_WORD && i < G_N_ELEMENTS (endings); i++)
    {
      gsize ending = strlen (endings[i]);

      if (length > ending + 2 && g_ascii_strncasecmp (name + length - ending, endings[i], ending) == 0)
        value = mw_value_read (name, length - ending);
    }
  return value == mw_value_for_character ('S')   ? MW_SYMBOL_START
         : value == mw_value_for_character ('G') ? MW_SYMBOL_GOAL
                                                 : MW_SYMBOL_UNKNOWN;
}

static const char *
get_text (const Finder *finder, MwSpan span)
{
  return finder->found->text.at + span.offset;
}

static void
note_oddity (Finder *finder, guint32 offset)
{
  g_array_append_val (finder->found->oddities, offset);
}

static void
add_row (Finder *finder, MwCodeRow row)
{
  row.cells.length = finder->found->cells->len - row.cells.first;
  row.gap = finder->gap;
  finder->gap = 0;
  g_array_append_val (finder->found->rows, row);
}

static void
add_cell (Finder *finder, MwSpan cell)
{
  gboolean is_word = mw_value_read (get_text (finder, cell), cell.length) == MW_VALUE_WORD;

  finder->top->n_words += is_word;
  finder->top->streak = is_word ? 0 : finder->top->streak + 1;
  if (finder->top->streak == STREAK)
    finder->top->loose = cell.offset;
  g_array_append_val (finder->found->cells, cell);
}

/* What was taken for a cell turns out to be a name. */
static void
take_back_cell (Finder *finder)
{
  GArray *cells = finder->found->cells;
  MwSpan last = cells->len > finder->top->first_cell ? g_array_index (cells, MwSpan, cells->len - 1)
                                                     : (MwSpan){ G_MAXUINT32 };

  if (last.offset != finder->before[0].span.offset)
    return;
  finder->top->n_words -= mw_value_read (get_text (finder, last), last.length) == MW_VALUE_WORD;
  g_array_set_size (cells, cells->len - 1);
}

static gboolean
could_be_row (const char *text, const char *end)
{
  guint64 letters = 0;

  for (const char *at = text; at < end; at++)
    if (*at == '\\')
      at += at + 1 < end && at[1] == 'u' ? 5 : 1;
    else if (g_ascii_isalpha (*at))
      letters |= (guint64) 1 << (*at - 'A');
  return __builtin_popcountll (letters) <= MAX_LETTERS
         && __builtin_popcountll (letters >> ('a' - 'A')) <= MAX_SMALL_LETTERS;
}

static const char *
pass_character (const char *at, const char *end)
{
  const char *next =
      *at == '\\' && at + 1 < end
          ? (at[1] == 'u' && end - at >= 6 && g_ascii_isxdigit (at[5]) ? at + 6 : g_utf8_next_char (at + 1))
          : g_utf8_next_char (at);

  while (next < end && (guchar) *next >= 0x80 && g_unichar_iszerowidth (g_utf8_get_char (next)))
    next = g_utf8_next_char (next);
  return MIN (next, end);
}

static void
add_string_row (Finder *finder, const char *text, const char *end)
{
  MwCodeRows *found = finder->found;
  MwCodeRow row = { { found->cells->len }, { text - found->text.at, end - text }, TRUE };

  if (!could_be_row (text, end))
    {
      finder->gap++;
      return;
    }
  for (const char *at = text, *next; at < end; at = next)
    {
      next = pass_character (at, end);
      g_array_append_vals (found->cells, &(MwSpan){ at - found->text.at, next - at }, 1);
    }
  add_row (finder, row);
}

/* A string may hold several rows, with real or escaped line ends between them. */
static void
add_string (Finder *finder, MwSpan string)
{
  const char *text = get_text (finder, string), *end = text + string.length;
  guint first_row = finder->found->rows->len;

  for (const char *at = text; at <= end; at++)
    {
      gsize line_end = at == end || *at == '\n'                                         ? 1
                       : *at == '\\' && at + 1 < end && (at[1] == 'n' || at[1] == '\n') ? 2
                                                                                        : 0;
      const char *visible = text;

      if (line_end == 0)
        continue;
      while (visible < at && g_ascii_isspace (*visible))
        visible++;
      if (visible < at || (at == end && at - text == string.length))
        add_string_row (finder, text, at);
      at += line_end - 1;
      text = at + 1;
    }
  for (guint i = first_row; finder->found->rows->len - first_row > 1 && i < finder->found->rows->len; i++)
    g_array_index (finder->found->rows, MwCodeRow, i).parent = string.offset;
}

static void
open_bracket (Finder *finder, MwLexeme lexeme)
{
  const MwLexeme *last = &finder->before[0];
  char opener = *get_text (finder, lexeme.span);
  gboolean is_attached =
      lexeme.span.offset > 0 && last->span.offset + last->span.length == lexeme.span.offset;
  Bracket *outer = finder->top;

  if (last->kind == MW_LEXEME_WORD && (is_attached || opener == '{'))
    take_back_cell (finder);
  outer->streak = 0;
  *++finder->top = (Bracket){ .closer = (char) (opener == '(' ? ')' : opener + 2),
                              .offset = lexeme.span.offset,
                              .first_cell = finder->found->cells->len,
                              .first_row = finder->found->rows->len,
                              .gap = finder->gap,
                              .is_index = opener == '[' && is_attached
                                          && (last->kind == MW_LEXEME_WORD || last->kind == MW_LEXEME_CLOSE)
                                          && !g_ascii_isdigit (*get_text (finder, last->span))
                                          && get_text (finder, last->span)[last->span.length - 1] != '!',
                              .is_wrapped = outer > finder->stack && opener != '('
                                            && outer->closer == opener + 2 && !outer->is_code,
                              .name = outer->next_name != MW_SYMBOL_UNKNOWN ? outer->next_name
                                      : outer->is_code                      ? MW_SYMBOL_UNKNOWN
                                                                            : outer->name };
}

/* The rows in @bracket belong together, unless a bracket further in has taken them. */
static void
adopt_rows (Finder *finder, const Bracket *bracket)
{
  GArray *rows = finder->found->rows;
  guint orphans = 0;

  for (guint i = bracket->first_row; i < rows->len; i++)
    orphans += g_array_index (rows, MwCodeRow, i).parent == 0;
  for (guint i = bracket->first_row; orphans > 1 && i < rows->len; i++)
    if (g_array_index (rows, MwCodeRow, i).parent == 0)
      g_array_index (rows, MwCodeRow, i).parent = bracket->offset + 1;
  if (bracket->loose > 0)
    note_oddity (finder, bracket->loose);
}

static void
close_bracket (Finder *finder, MwLexeme lexeme)
{
  MwCodeRows *found = finder->found;
  Bracket bracket = *finder->top--;
  guint count = found->cells->len - bracket.first_cell;

  if (!bracket.is_index)
    finder->top->next_name = MW_SYMBOL_UNKNOWN;
  if (bracket.closer != *get_text (finder, lexeme.span))
    note_oddity (finder, lexeme.span.offset);
  if (found->rows->len > bracket.first_row)
    adopt_rows (finder, &bracket);
  /* As in np.int64(1). */
  else if (count == 1 && bracket.closer == ')' && !bracket.is_code)
    finder->top->n_words += bracket.n_words;
  else if (!bracket.is_code && !bracket.is_index && count >= (bracket.is_wrapped ? 1 : 2)
           && 2 * bracket.n_words < count)
    {
      finder->gap = bracket.gap;
      add_row (finder, (MwCodeRow){ { bracket.first_cell },
                                    { bracket.offset, lexeme.span.offset + 1 - bracket.offset },
                                    .is_wrapped = bracket.is_wrapped,
                                    .name = bracket.name });
    }
  else
    {
      if (bracket.loose > 0 && bracket.closer != ')')
        note_oddity (finder, bracket.loose);
      g_array_set_size (found->cells, bracket.first_cell);
    }
}

/* In a list inside a list, "wall" and "1.0" are cells too. */
static gboolean
is_one_cell (const Finder *finder, MwSpan string)
{
  MwLine line = { get_text (finder, string), string.length };

  if (line.length == 0 || pass_character (line.text, line.text + line.length) == line.text + line.length)
    return TRUE;
  return finder->top->is_wrapped && mw_value_read (line.text, line.length) != MW_VALUE_WORD
         && (line.length <= 2 || mw_line_count (&line, "0123456789") < (int) line.length);
}

/* As in `start_row = 2`, which is not followed up, but must not be passed over in silence. */
static void
note_mention (Finder *finder, MwLexeme value)
{
  MwSpan name = finder->before[1].span;
  const char *text = get_text (finder, name);
  MwSymbol symbol = MW_SYMBOL_UNKNOWN;

  if (finder->before[0].kind != MW_LEXEME_SIGN || name.length == 0 || !g_ascii_isalpha (*text)
      || (value.kind != MW_LEXEME_OPEN
          && (value.span.length == 0 || !g_ascii_isdigit (*get_text (finder, value.span)))))
    return;
  for (gsize length = 3; symbol == MW_SYMBOL_UNKNOWN && length <= MIN (name.length, LONGEST_NAME); length++)
    if (length == name.length || (name.length - length <= 4 && !g_ascii_islower (text[length])))
      symbol = mw_name_get_end (text, length);
  if (symbol != MW_SYMBOL_UNKNOWN)
    finder->found->mentions[symbol - MW_SYMBOL_START] = name.offset;
}

/* As in `"#" * 11`, which stands for a row that is not written out. */
static gboolean
repeats_wall (const Finder *finder, MwLexeme lexeme)
{
  MwSpan repeated = finder->before[finder->before[0].kind == MW_LEXEME_CLOSE].span;
  MwValue value = mw_value_read (get_text (finder, repeated), repeated.length);

  return lexeme.kind == MW_LEXEME_WORD && *get_text (finder, lexeme.span) == '*'
         && (finder->before[0].kind == MW_LEXEME_STRING || *get_text (finder, finder->before[0].span) == ']')
         && (value == 1 || mw_value_is_in (value, "#X"));
}

static void
take_word (Finder *finder, MwLexeme lexeme)
{
  const char *text = get_text (finder, lexeme.span);
  gboolean is_in_tuple = finder->before[0].kind == MW_LEXEME_COMMA && finder->before[1].kind == MW_LEXEME_WORD
                         && finder->top == finder->stack;

  /* `start, end = …` gives two things at once. */
  finder->top->last_word = is_in_tuple || !g_ascii_isalpha (*text)
                               ? MW_SYMBOL_UNKNOWN
                               : mw_name_get_end (text, lexeme.span.length);
  if (lexeme.kind == MW_LEXEME_STRING && !is_one_cell (finder, lexeme.span))
    add_string (finder, lexeme.span);
  else
    {
      add_cell (finder, lexeme.span);
      finder->gap++;
    }
}

static void
take_sign (Finder *finder)
{
  GArray *rows = finder->found->rows;

  /* A key is no row. */
  if (rows->len > finder->top->first_row
      && g_array_index (rows, MwCodeRow, rows->len - 1).text.offset == finder->before[0].span.offset
      && finder->before[0].kind == MW_LEXEME_STRING)
    g_array_set_size (rows, rows->len - 1);
  finder->top->next_name = finder->top->last_word;
  finder->top->is_code = TRUE;
  finder->top->streak = 0;
  finder->gap++;
}

/* Whether @comment ends in a list or a string of cells, or is nothing but 0 and 1. */
static gboolean
could_hide_row (const Finder *finder, MwSpan comment)
{
  MwLine line = { get_text (finder, comment), comment.length };
  const char *end = line.text + line.length, *row = line.text;

  for (const char *at = line.text; at < end && *row != '"' && *row != '\''; at++)
    row = strchr ("[{\"'", *at) != NULL ? at : row;
  if (mw_line_count (&line, "01") >= STREAK && mw_line_count (&line, "01.,; \t#%/-") == (int) line.length)
    return TRUE;
  if (mw_line_count (&line, ",") > STREAK && memchr (end - 2, ']', 2) != NULL)
    return TRUE;
  if (could_be_row (line.text, end))
    row = line.text;
  return mw_line_count (&(MwLine){ row, end - row }, "01#.,*X") > STREAK && mw_line_count (&line, "]}\"'") > 0
         && could_be_row (row, end);
}

static void
take (Finder *finder, MwLexeme lexeme)
{
  MwLexemeKind last = finder->before[0].kind;

  if (lexeme.begins_line && last != MW_LEXEME_SIGN && lexeme.kind != MW_LEXEME_OPEN)
    finder->top->next_name = MW_SYMBOL_UNKNOWN;
  note_mention (finder, lexeme);
  if (repeats_wall (finder, lexeme))
    note_oddity (finder, lexeme.span.offset);
  switch (lexeme.kind)
    {
    case MW_LEXEME_OPEN:
      open_bracket (finder, lexeme);
      break;
    case MW_LEXEME_CLOSE:
      if (finder->top > finder->stack)
        close_bracket (finder, lexeme);
      else
        note_oddity (finder, lexeme.span.offset);
      break;
    case MW_LEXEME_COMMA:
      /* Java prints a space as it is. */
      if (last == MW_LEXEME_COMMA || last == MW_LEXEME_OPEN)
        add_cell (finder, (MwSpan){ lexeme.span.offset - (get_text (finder, lexeme.span)[-1] == ' '),
                                    get_text (finder, lexeme.span)[-1] == ' ' });
      finder->top->next_name = MW_SYMBOL_UNKNOWN;
      break;
    case MW_LEXEME_SEMICOLON:
      finder->top->next_name = MW_SYMBOL_UNKNOWN;
      finder->top->is_code |= finder->top->closer != ']';
      break;
    case MW_LEXEME_SIGN:
      take_sign (finder);
      break;
    case MW_LEXEME_WORD:
    case MW_LEXEME_STRING:
      take_word (finder, lexeme);
      break;
    default:
      if (lexeme.kind == MW_LEXEME_BROKEN || could_hide_row (finder, lexeme.span))
        note_oddity (finder, lexeme.span.offset);
      return;
    }
  finder->before[1] = finder->before[0];
  finder->before[0] = lexeme;
}

MwCodeRows
mw_code_rows_find (MwPreview text)
{
  MwCodeRows found = { text, g_array_new (FALSE, FALSE, sizeof (MwSpan)),
                       g_array_new (FALSE, FALSE, sizeof (MwCodeRow)),
                       g_array_new (FALSE, FALSE, sizeof (guint32)) };
  Finder finder = { &found };
  MwLexer lexer = { text, text.at };

  finder.top = finder.stack;
  for (MwLexeme lexeme; !found.is_too_deep && (lexeme = mw_lexer_next (&lexer)).kind != MW_LEXEME_END;)
    {
      found.is_too_deep = lexeme.kind == MW_LEXEME_OPEN && finder.top == finder.stack + MW_MAX_NESTING;
      if (!found.is_too_deep)
        take (&finder, lexeme);
    }
  for (; finder.top > finder.stack; finder.top--)
    {
      adopt_rows (&finder, finder.top);
      note_oddity (&finder, finder.top->offset);
    }
  if (finder.top->loose > 0)
    note_oddity (&finder, finder.top->loose);
  return found;
}
