/* The right way to cut is the one that makes the rows equally long. Separators are tried first. Failing
 * those, each visible character is a cell. But a picture with only one common character must have a blank
 * floor, and there a cell is known by its position. */

#include "formats/splitters/mw-cutting.h"

#include "formats/splitters/mw-positions.h"

/* The first cells of the first rows are enough to tell by. */
#define GLANCE 200
#define GLANCED_ROWS 64

/* A separator counts if over a third of the text is then in rows of one length. */
#define LEAST_EVENNESS 0.34

/* More cells beside the commonest character are no marks. */
#define MAX_MARKS 4

/* Where any of these shows, the spaces are not the floor. */
#define VISIBLE_FLOORS ".-0"

/* Whether four different letters begin at @at, as in "maze". */
static gboolean
is_word (const char *at)
{
  guint32 letters = 0;

  for (int i = 0; i < 4; i++)
    letters |= g_ascii_islower (at[i]) || (i == 0 && g_ascii_isupper (*at)) ? 1U << (at[i] % 32) : 0;
  return __builtin_popcount (letters) == 4;
}

gboolean
mw_line_is_prose (const MwLine *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  const char *end = line->text + MIN (line->length, GLANCE);
  guint64 different = 0;
  int letters = 0, visible = 0;
  gboolean has_word = FALSE;

  for (const char *at = line->text; at < end; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      visible += !g_unichar_isspace (character) && !mw_is_separator (character) && character != '"';
      if (!g_unichar_isalpha (character) || character == 'S' || character == 'G')
        continue;
      letters++;
      has_word |= at + 3 < end && is_word (at);
      different |= (guint64) 1 << g_unichar_tolower (character) % 64;
    }

  /* Rows of letters repeat a few of them. Words seldom do, until there are so many that they must. */
  int kinds = __builtin_popcountll (different);
  return kinds >= 3 && (has_word || 2 * kinds > MIN (letters, 12)) && 2 * letters + 1 >= visible;
}

/* What the first cells of a table are like. */
typedef struct
{
  int cells;
  int filled;
  int garbled; /* they are neither a character, a number nor a word */
  int commonest;
  gboolean has_visible_floor;
} Glance;

static gboolean
is_garbled (const MwLine *line, MwPiece piece)
{
  MwLine text = mw_line_get_part (line, piece.offset, piece.length);
  const char *first = text.text + (text.length > 2 && (*text.text == '"' || *text.text == '\''));

  if (mw_symbol_get_sort (piece.symbol) != MW_SORT_WORD)
    return text.length == 2 && !g_ascii_isalnum (*first) && *first == first[1];
  return g_ascii_isalpha (*first) ? !mw_line_is_prose (&text)
                                  : mw_line_count (&text, "0123456789.,") < (int) text.length;
}

static Glance
glance_at (const MwTable *table)
{
  Glance glance = { 0 };
  int counts[256] = { 0 };

  for (guint row = 0; row < MIN (table->rows->len, GLANCED_ROWS); row++)
    {
      MwPiece pieces[GLANCE];
      int length = mw_layout_cut (&table->layout, mw_table_get_row (table, row), pieces, GLANCE);

      for (int i = 0; i < length; i++)
        {
          glance.filled += pieces[i].symbol != MW_SYMBOL_BLANK;
          glance.garbled += is_garbled (mw_table_get_row (table, row), pieces[i]);
          glance.has_visible_floor |= mw_symbol_is_in (pieces[i].symbol, VISIBLE_FLOORS);
          counts[pieces[i].symbol % 251]++;
        }
      glance.cells += length;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    glance.commonest = MAX (glance.commonest, counts[i]);
  return glance;
}

/* The share of the text that is in rows of the usual length, if it is cut at @separator; 0 if that gives no
 * proper cells. */
static double
try_fields (MwTable *table, char separator)
{
  table->layout.cut = MW_CUT_FIELDS;
  table->layout.separator = separator;

  double evenness = mw_table_measure (table);
  if (table->columns < 2)
    return 0;

  Glance glance = glance_at (table);
  return 4 * glance.garbled > glance.cells ? 0 : evenness;
}

static gboolean
has_any (const MwTable *table, char separator)
{
  for (guint row = 0; row < MIN (table->rows->len, GLANCED_ROWS); row++)
    if (memchr (mw_table_get_row (table, row)->text, separator, mw_table_get_row (table, row)->length)
        != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_mostly_filled (const MwTable *table)
{
  Glance glance = glance_at (table);

  return 4 * glance.filled > 3 * glance.cells;
}

/* A comma comes last, since it may be a decimal point. */
static gboolean
choose_separator (MwTable *table, MwCutting cutting)
{
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    if (has_any (table, *separator)
        && try_fields (table, *separator) > (cutting == MW_CUTTING_FIELDS ? 0 : LEAST_EVENNESS))
      return TRUE;
  /* These may be walls too, and so count only if they stand between every two cells of every row. */
  for (const char *separator = "|!:/"; *separator != '\0' && table->rows->len > 2; separator++)
    if (has_any (table, *separator) && try_fields (table, *separator) == 1 && table->columns > 2
        && is_mostly_filled (table))
      return TRUE;
  return FALSE;
}

void
mw_cutting_choose (MwTable *table, MwCutting cutting)
{
  g_return_if_fail (table != NULL && table->rows->len > 0);

  gboolean has_escapes = table->layout.has_escapes;

  table->layout = (MwLayout){ .has_escapes = has_escapes };
  if (choose_separator (table, cutting))
    return;

  gboolean has_spaces = has_any (table, ' ') || has_any (table, '\t');
  double as_words = has_spaces ? try_fields (table, ' ') : 0;

  table->layout = (MwLayout){ MW_CUT_NARROW, .has_escapes = has_escapes };
  double by_position = has_spaces ? mw_table_measure (table) : 0;

  table->layout.cut = MW_CUT_LOOSE;
  double loosely = mw_table_measure (table);
  Glance glance = glance_at (table);
  int others = glance.cells - glance.commonest;
  gboolean has_two_grounds = glance.has_visible_floor || others > MAX_MARKS || 4 * others > glance.cells;

  if (as_words == 1 || (has_two_grounds && as_words > 0.5 && as_words >= MAX (loosely, by_position)))
    try_fields (table, ' ');
  else if (!has_two_grounds || (has_spaces && (loosely < by_position || loosely <= 0.5)))
    mw_positions_settle (table, cutting != MW_CUTTING_NARROW);
}
