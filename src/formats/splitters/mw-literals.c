/* A row is a bracket that holds only cells, or a string of cells. The open brackets are on a stack. Whatever
 * is round a row, such as `np.array(…)` or `maze.append(…)`, does not matter here. */

#include "formats/splitters/mw-literals.h"

#include <glib/gi18n.h>

#include "formats/cells/mw-lexer.h"
#include "formats/splitters/mw-cutting.h"
#include "formats/splitters/mw-fact-finder.h"

/* So many cells, one after the other, are meant as a row. */
#define STREAK 3

/* A list of up to so many cells may be a position, such as `(rows - 1, columns - 1)`. */
#define LONGEST_POSITION 6

typedef struct
{
  MwLine opener;
  guint first_row;
  guint gap; /* before it */
  int n_cells;
  int n_words;       /* among those */
  gboolean is_code;  /* it has a statement or a name in it */
  gboolean is_index; /* as in maze[3] */
  gboolean is_nested;
  gboolean has_brackets;
  MwLine cells[2]; /* the first two */
  const char *name;
  const char *outer; /* the name of what has that name */
  const char *item;
  const char *list;

  const char *last_word;   /* the name that this could be, */
  const char *next_name;   /* and is, once a sign follows */
  const char *second_name; /* in `start, end = …`, the one for after the comma */
  int streak;
  MwLine loose_streak; /* which is odd unless the bracket is a row */
} Bracket;

typedef struct
{
  MwLiterals *found;
  MwFactFinder *fact_finder;
  MwLexer lexer;
  Bracket stack[MW_MAX_NESTING + 1]; /* the first stands for the file */
  Bracket *top;
  MwLexeme before[3]; /* the last lexemes that were no comments */
  gboolean was_word;  /* the last cell was one */
  guint gap;
} Finder;

void
mw_literals_clear (MwLiterals *found)
{
  g_return_if_fail (found != NULL);

  g_clear_pointer (&found->rows, g_array_unref);
  g_clear_pointer (&found->facts, g_array_unref);
  g_clear_pointer (&found->broken, g_array_unref);
  g_clear_pointer (&found->names, g_ptr_array_unref);
}

static MwLiteral *
get_row (const Finder *finder, guint index)
{
  return &g_array_index (finder->found->rows, MwLiteral, index);
}

static void
note_broken (const Finder *finder, const MwLine *place)
{
  g_array_append_vals (finder->found->broken, place, 1);
}

static void
add_row (Finder *finder, MwLiteral row)
{
  row.gap = finder->gap;
  finder->gap = 0;
  g_array_append_val (finder->found->rows, row);
}

static void
add_fact (const Finder *finder, MwFact fact, gboolean is_known)
{
  fact.length = fact.line.length;
  fact.symbol = is_known ? mw_symbol_read (fact.line.text, fact.length) : MW_NO_SYMBOL;
  g_array_append_val (finder->found->facts, fact);
}

/* A string may hold several rows, with real or escaped line ends between them. */
static void
add_string (Finder *finder, const MwLine *string)
{
  guint first_row = finder->found->rows->len;
  gboolean is_listed =
      finder->top > finder->stack && !finder->top->is_code && *finder->top->opener.text != '(';
  MwLine row = mw_line_get_part (string, 0, 0);

  for (const char *at = string->text, *end = at + string->length; at <= end; at++)
    {
      gboolean is_escaped = at + 1 < end && *at == '\\' && (at[1] == 'n' || at[1] == '\n');

      if (at < end && *at != '\n' && !is_escaped)
        continue;
      row.length = at - row.text;
      /* In a list, "XSOEX" is a row, however many different letters it has. */
      if (mw_line_is_prose (&row) && (!is_listed || mw_line_count (&row, " ") > 0))
        finder->gap++;
      else if (mw_line_count_indent (&row) < row.length || row.length == string->length)
        add_row (finder, (MwLiteral){ row, (int) g_utf8_strlen (row.text, (gssize) row.length), TRUE,
                                      .name = finder->top->next_name != NULL ? finder->top->next_name
                                                                             : finder->top->name });
      at += is_escaped;
      row.text = at + 1;
      row.number += at < end && *at == '\n';
    }
  for (guint i = first_row; finder->found->rows->len - first_row > 1 && i < finder->found->rows->len; i++)
    get_row (finder, i)->parent = string->text;
}

static char
get_closer (const Bracket *bracket)
{
  return (char) (*bracket->opener.text == '(' ? ')' : *bracket->opener.text + 2);
}

static void
open_bracket (Finder *finder, const MwLexeme *lexeme)
{
  const MwLexeme *last = &finder->before[0];
  Bracket *outer = finder->top, *bracket = ++finder->top;
  char opener = *lexeme->text.text;
  gboolean is_attached = last->text.length > 0 && last->text.text + last->text.length == lexeme->text.text;
  gboolean follows_name = last->kind == MW_LEXEME_WORD && (is_attached || opener == '{');
  gboolean is_item = outer > finder->stack && !outer->is_code;

  /* What was taken for a cell turns out to be a name. */
  outer->n_cells -= follows_name;
  outer->n_words -= follows_name && finder->was_word;
  outer->streak = 0;
  finder->found->n_outermost += outer == finder->stack;
  *bracket = (Bracket){ lexeme->text, finder->found->rows->len, finder->gap };
  /* But vec![…] is a list. */
  bracket->is_index = opener == '[' && is_attached
                      && (last->kind == MW_LEXEME_WORD || last->kind == MW_LEXEME_CLOSE)
                      && !g_ascii_isdigit (*last->text.text) && lexeme->text.text[-1] != '!';
  bracket->is_nested = is_item && opener != '(' && *outer->opener.text == opener;
  bracket->name = outer->next_name != NULL ? outer->next_name
                  : is_item                ? outer->name
                  : follows_name           ? last->text.text
                                           : NULL;
  bracket->outer = outer->next_name != NULL ? outer->name : outer->outer;
  bracket->item = is_item ? lexeme->text.text : outer->item;
  bracket->list = is_item ? outer->opener.text : outer->list;
  if (is_item && !outer->has_brackets && outer->name != NULL)
    g_ptr_array_add (finder->found->names, (gpointer) outer->name);
  outer->has_brackets = TRUE;
}

/* The rows in @bracket belong together, unless a bracket further in has taken them. */
static void
adopt_rows (const Finder *finder, const Bracket *bracket)
{
  guint orphans = 0, end = finder->found->rows->len;

  for (guint i = bracket->first_row; i < end; i++)
    orphans += get_row (finder, i)->parent == NULL;
  for (guint i = bracket->first_row; orphans > 1 && i < end; i++)
    if (get_row (finder, i)->parent == NULL)
      get_row (finder, i)->parent = bracket->opener.text;
}

/* A pair gives two facts. What is more than a pair gives one, whose value is not known. */
static void
add_position (const Finder *finder, const Bracket *pair)
{
  for (int i = 0;
       i < (pair->n_cells == 2 ? 2 : 1) && pair->cells[0].text != NULL && pair->cells[1].text != NULL; i++)
    add_fact (
        finder,
        (MwFact){ pair->cells[i], .name = pair->name, .outer = pair->outer, .group = pair->opener.text },
        pair->n_cells == 2);
}

static void
close_bracket (Finder *finder, const MwLexeme *lexeme)
{
  const Bracket *bracket = finder->top--;
  gboolean has_rows = finder->found->rows->len > bracket->first_row;
  gboolean is_list = !has_rows && !bracket->is_code && !bracket->is_index;
  gboolean has_cells = get_closer (bracket) != ')' || 2 * bracket->n_words < bracket->n_cells;

  if (!bracket->is_index)
    finder->top->next_name = NULL;
  if (get_closer (bracket) != *lexeme->text.text)
    note_broken (finder, &lexeme->text);
  if (is_list && bracket->name != NULL && bracket->n_cells >= 2 && bracket->n_cells <= LONGEST_POSITION)
    add_position (finder, bracket);

  /* As in np.int64(1). */
  if (is_list && bracket->n_cells == 1 && get_closer (bracket) == ')')
    finder->top->n_cells++;
  else if (is_list && has_cells && bracket->n_cells >= (bracket->is_nested ? 1 : 2))
    {
      finder->gap = bracket->gap;
      add_row (
          finder,
          (MwLiteral){ mw_line_get_part (&bracket->opener, 1, lexeme->text.text - bracket->opener.text - 1),
                       bracket->n_cells, .is_nested = bracket->is_nested, .name = bracket->name });
    }
  else if (bracket->loose_streak.text != NULL && (has_rows || get_closer (bracket) != ')'))
    note_broken (finder, &bracket->loose_streak);
  adopt_rows (finder, bracket);
}

/* In a list inside a list, "wall" and "1.0" are cells too, but "#..#" and "0110" are rows. */
static gboolean
is_one_cell (const Finder *finder, const MwLine *string)
{
  const char *end = string->text + string->length;

  if (string->length == 0 || mw_glyph_find_end (string->text, end, TRUE) == end)
    return TRUE;
  if (!finder->top->is_nested)
    return FALSE;
  if (mw_symbol_get_sort (mw_symbol_read (string->text, string->length)) == MW_SORT_WORD)
    return string->length <= 2 || mw_line_is_prose (string)
           || (g_ascii_islower (*string->text) && string->length <= 5);
  return string->length <= 2 || mw_line_count (string, "0123456789") < (int) string->length;
}

/* As in `WALL = 0`, or the other way round in `'#': WALL`. In `last = 10 - 1`, the value is not 10. */
static void
add_named_value (const Finder *finder, const MwLexeme *value)
{
  const Bracket *top = finder->top;
  const MwLexeme *key = &finder->before[1];
  MwLexer ahead = finder->lexer;
  MwLexeme next = mw_lexer_next (&ahead);
  gboolean is_sum = next.kind == MW_LEXEME_WORD && !next.begins_line && !g_ascii_isalpha (*next.text.text);
  gboolean is_key_symbol = key->content.length == 1
                           && (key->kind == MW_LEXEME_STRING || g_ascii_isdigit (*key->text.text))
                           && value->content.length > 2 && g_ascii_isalpha (*value->content.text);

  if (is_key_symbol)
    add_fact (finder, (MwFact){ key->text, .name = value->content.text, .group = key->text.text }, TRUE);
  else if (next.kind != MW_LEXEME_OPEN || next.begins_line)
    add_fact (finder,
              (MwFact){ value->text, .name = top->next_name, .outer = top->name, .group = value->text.text,
                        .item = top->item, .list = top->list },
              !is_sum);
}

static void
take_value (Finder *finder, const MwLexeme *lexeme)
{
  Bracket *top = finder->top;
  gboolean is_first = finder->before[0].kind == MW_LEXEME_SIGN || finder->before[0].kind == MW_LEXEME_COMMA;

  if (top->next_name != NULL && is_first)
    add_named_value (finder, lexeme);
  top->last_word = lexeme->content.text;
  if (lexeme->kind == MW_LEXEME_STRING && !is_one_cell (finder, &lexeme->content))
    {
      add_string (finder, &lexeme->content);
      return;
    }

  finder->was_word =
      lexeme->text.length > 1
      && mw_symbol_get_sort (mw_symbol_read (lexeme->text.text, lexeme->text.length)) == MW_SORT_WORD;
  if (top->n_cells < 2)
    top->cells[top->n_cells] = lexeme->text;
  top->n_cells++;
  top->n_words += finder->was_word;
  top->streak = finder->was_word ? 0 : top->streak + 1;
  if (top->streak == STREAK)
    top->loose_streak = lexeme->text;
  finder->gap++;
}

static void
take_sign (Finder *finder, const MwLexeme *sign)
{
  GArray *rows = finder->found->rows;
  const MwLexeme *before = finder->before;
  Bracket *top = finder->top;
  gboolean names_two = before[1].kind == MW_LEXEME_COMMA && before[2].kind == MW_LEXEME_WORD
                       && before[2].begins_line && top == finder->stack;
  gboolean follows_type =
      *sign->text.text == '=' && top == finder->stack && top->next_name != NULL && !before[0].begins_line;

  /* A key is no row. */
  if (rows->len > top->first_row && get_row (finder, rows->len - 1)->text.text == before[0].content.text)
    g_array_set_size (rows, rows->len - 1);
  top->second_name = names_two ? top->last_word : NULL;
  top->next_name = names_two ? before[2].text.text : follows_type ? top->next_name : top->last_word;
  top->is_code = TRUE;
  top->streak = 0;
  finder->gap++;
}

/* As in `"#" * 11`, which stands for a row that is not written out. */
static gboolean
repeats_cell (const Finder *finder, const MwLexeme *lexeme)
{
  const MwLexeme *last = &finder->before[0];

  return *lexeme->text.text == '*' && lexeme->text.length <= 4 && finder->top > finder->stack
         && !finder->top->is_code
         && (last->kind == MW_LEXEME_STRING || (last->kind == MW_LEXEME_CLOSE && *last->text.text == ']'));
}

/* One wrong character can turn a row into a comment. It then ends like a row, or has nothing but digits. */
static gboolean
could_hide_row (const MwLine *comment)
{
  const char *end = comment->text + comment->length;
  MwLine ending = { end - MIN (comment->length, 3), MIN (comment->length, 3) };

  if (mw_line_count (comment, "01") >= STREAK
      && mw_line_count (comment, "01.,; \t#%/-") == (int) comment->length)
    return TRUE;
  return mw_line_count (&ending, "]}\"'") > 0 && mw_line_count (comment, "01#.,*X") > STREAK;
}

static void
take (Finder *finder, const MwLexeme *lexeme)
{
  MwLexemeKind last = finder->before[0].kind;

  if (lexeme->begins_line && last != MW_LEXEME_SIGN && lexeme->kind != MW_LEXEME_OPEN)
    finder->top->next_name = finder->top->second_name = NULL;
  if (lexeme->kind == MW_LEXEME_COMMENT
      || (lexeme->kind == MW_LEXEME_STRING && mw_line_is_prose (&lexeme->content)
          && lexeme->content.length > 12))
    mw_fact_finder_read (finder->fact_finder, &lexeme->content, TRUE, finder->found->facts);
  switch (lexeme->kind)
    {
    case MW_LEXEME_OPEN:
      open_bracket (finder, lexeme);
      break;
    case MW_LEXEME_CLOSE:
      if (finder->top > finder->stack)
        close_bracket (finder, lexeme);
      else
        note_broken (finder, &lexeme->text);
      break;
    case MW_LEXEME_COMMA:
      finder->top->n_cells += last == MW_LEXEME_COMMA || last == MW_LEXEME_OPEN;
      finder->top->next_name = g_steal_pointer (&finder->top->second_name);
      break;
    case MW_LEXEME_SEMICOLON:
      finder->top->next_name = NULL;
      finder->top->is_code |= finder->top == finder->stack || get_closer (finder->top) != ']';
      break;
    case MW_LEXEME_SIGN:
      take_sign (finder, lexeme);
      break;
    case MW_LEXEME_WORD:
    case MW_LEXEME_STRING:
      if (repeats_cell (finder, lexeme))
        note_broken (finder, &lexeme->text);
      take_value (finder, lexeme);
      break;
    default:
      if (lexeme->kind == MW_LEXEME_BROKEN || could_hide_row (&lexeme->text))
        note_broken (finder, &lexeme->text);
      return;
    }
  finder->before[2] = finder->before[1];
  finder->before[1] = finder->before[0];
  finder->before[0] = *lexeme;
}

static const char *
find_trouble (const Finder *finder, const MwLexeme *lexeme)
{
  const MwLiterals *found = finder->found;

  if (lexeme->kind == MW_LEXEME_OPEN && finder->top == finder->stack + MW_MAX_NESTING)
    return _ ("brackets are nested deeper than the limit of 64");
  if (found->rows->len + found->facts->len + found->broken->len + found->names->len > MW_MAX_FACTS)
    return _ ("this file has more than the limit of 1,000,000 lists and named values");
  return NULL;
}

MwLiterals
mw_literals_find (const MwLine *code)
{
  MwLiterals found = { g_array_new (FALSE, FALSE, sizeof (MwLiteral)),
                       g_array_new (FALSE, FALSE, sizeof (MwFact)),
                       g_array_new (FALSE, FALSE, sizeof (MwLine)), g_ptr_array_new () };
  g_autoptr (MwFactFinder) fact_finder = mw_fact_finder_new ();
  Finder finder = { &found, fact_finder, mw_lexer_new (code) };

  finder.top = finder.stack;
  for (MwLexeme lexeme;
       found.trouble == NULL && (lexeme = mw_lexer_next (&finder.lexer)).kind != MW_LEXEME_END;)
    if ((found.trouble = find_trouble (&finder, &lexeme)) == NULL)
      take (&finder, &lexeme);
  for (; finder.top > finder.stack; finder.top--)
    {
      adopt_rows (&finder, finder.top);
      note_broken (&finder, &finder.top->opener);
    }
  if (finder.top->loose_streak.text != NULL)
    note_broken (&finder, &finder.top->loose_streak);
  return found;
}
