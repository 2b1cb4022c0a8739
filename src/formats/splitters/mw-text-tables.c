/* A file has its rows, and round them empty lines, titles, and short lines of numbers. Rows are known by
 * being like one another: they share their characters, and have as many cells. */

#include "formats/splitters/mw-text-tables.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"
#include "formats/splitters/mw-fact-finder.h"
#include "formats/splitters/mw-sheet.h"

/* More lines than a maze with an empty one after each row. */
#define MAX_LINES (3 * MW_MAX_SIDE)

/* The start of a line that is enough to tell it by. */
#define GLANCE 256

/* A header has a size and two positions at most, and none of them has more digits than the largest size. */
#define MAX_NUMBERS 6
#define MAX_DIGITS 5

/* With fewer rows, it is a piece of one maze rather than a second. */
#define LEAST_ROWS 3

/* Of the characters of a row, so many are in the other rows too. */
#define FAMILIAR_SHARE 0.5

/* Even a maze of one row may have these. */
#define ALWAYS_FAMILIAR "#.SG"

typedef enum
{
  EMPTY,
  PROSE,
  UNFAMILIAR, /* no words, but not the characters of the rows either */
  NUMBERS,    /* a few of them, which may be a header or a narrow row */
  ROW
} Kind;

typedef struct
{
  MwLine line;
  Kind kind;
} Line;

typedef struct
{
  Line *lines;
  guint count;
  guint users[256]; /* for each character, the rows that have it; all digits count as 0 */
  guint n_rows;
  MwCutting cutting;
  MwFactFinder *finder;
} Text;

/* Adds the numbers of a line such as `7 10`, `(0, 1)` or `5x7` to @facts, unless that is NULL. Returns FALSE
 * for any other line. */
static gboolean
read_numbers (const MwLine *line, GArray *facts)
{
  int count = 0;

  for (gsize at = 0, end; at < line->length; at = MAX (end, at + 1))
    {
      gboolean is_minus = line->text[at] == '-' && at + 1 < line->length
                          && g_ascii_isdigit (line->text[at + 1])
                          && (at == 0 || mw_is_separator (line->text[at - 1]));

      for (end = at + is_minus; end < line->length && g_ascii_isdigit (line->text[end]);)
        end++;

      gboolean is_times = count == 1 && at + 1 < line->length && line->text[at] == 'x';
      if (end == at ? !is_times && strchr (" \t,;:\"()[]", line->text[at]) == NULL
                    : end - at > MAX_DIGITS || ++count > MAX_NUMBERS)
        return FALSE;
      if (end > at && facts != NULL)
        g_array_append_vals (
            facts,
            &(MwFact){ *line, at, end - at, mw_symbol_read (line->text + at, end - at), .group = line->text },
            1);
    }
  return count > 0 && mw_line_count (line, "()[]") <= count + 1;
}

/* Whether the words of @line are the same few again and again, as in "wall,path,path,wall". */
static gboolean
repeats_words (const MwLine *line)
{
  g_autofree char *start = g_strndup (line->text, MIN (line->length, GLANCE));
  g_auto (GStrv) words = g_strsplit_set (start, " \t,;\"", -1);
  int count = 0, repeated = 0;

  for (int i = 0; words[i] != NULL; i++)
    {
      count += *words[i] != '\0';
      repeated += *words[i] != '\0' && g_strv_contains ((const char *const *) words + i + 1, words[i]);
    }
  return repeated > 1 && 3 * repeated >= count;
}

/* As in `# Exported: 2020-01-17`, which has more digits than letters. */
static gboolean
has_label (const MwLine *line)
{
  const char *colon = memchr (line->text, ':', MIN (line->length, GLANCE));

  return colon != NULL && mw_line_is_prose (&(MwLine){ line->text, colon - line->text });
}

static Kind
guess_kind (const MwLine *line)
{
  if (mw_line_is_blank (line))
    return EMPTY;
  if (read_numbers (line, NULL))
    return NUMBERS;
  return (mw_line_is_prose (line) || has_label (line)) && !repeats_words (line) ? PROSE : ROW;
}

/* An index into `users`, or 0 for what does not count. */
static guint
classify (const char *at)
{
  gunichar character = (guchar) *at < 0x80 ? (gunichar) g_ascii_toupper (*at) : g_utf8_get_char (at);

  if (mw_is_separator (character) || character == '"')
    return 0;
  if (character == MW_REPLACEMENT_CHARACTER)
    return 1;
  return character >= 0x80 ? 0x80 + character % 0x80 : g_ascii_isdigit (*at) ? '0' : character;
}

static void
count_users (Text *text, const MwLine *line)
{
  gboolean is_used[256] = { FALSE };

  for (const char *at = line->text; at < line->text + MIN (line->length, GLANCE); at = g_utf8_next_char (at))
    {
      guint index = classify (at);

      text->users[index] += !is_used[index];
      is_used[index] = TRUE;
    }
  text->n_rows++;
}

static gboolean
is_familiar (const Text *text, guint index)
{
  return text->users[index] >= (text->n_rows > 4 ? 3 : MIN (text->n_rows, 2))
         || (index < 0x80 && strchr (ALWAYS_FAMILIAR, (int) index) != NULL);
}

/* The share of the visible characters of @line that the rows have too. */
static double
measure_familiarity (const Text *text, const MwLine *line)
{
  int familiar = 0, visible = 0;

  for (const char *at = line->text; at < line->text + MIN (line->length, GLANCE); at = g_utf8_next_char (at))
    if (classify (at) != 0)
      {
        familiar += is_familiar (text, classify (at));
        visible++;
      }
  return visible > 0 ? (double) familiar / visible : 0;
}

/* Returns whether the rows are made of digits, so that a few numbers may be a row too. */
static gboolean
find_familiar_rows (Text *text)
{
  gboolean have_no_floor = TRUE; /* the rows so far, which is then in the lines of numbers */

  for (guint i = 0; i < text->count; i++)
    if (text->lines[i].kind == ROW)
      {
        const MwLine *line = &text->lines[i].line;

        count_users (text, line);
        have_no_floor = have_no_floor && mw_line_count (line, "#SG\",-0123456789") == (int) line->length;
      }

  gboolean has_digits = have_no_floor || 2 * text->users['0'] >= text->n_rows;
  guint others = text->n_rows;
  for (guint i = 0; i < text->count && (has_digits || others == 1); i++)
    if (text->lines[i].kind == NUMBERS)
      count_users (text, &text->lines[i].line);
  for (guint i = 0; i < text->count; i++)
    if (text->lines[i].kind == ROW && measure_familiarity (text, &text->lines[i].line) < FAMILIAR_SHARE)
      text->lines[i].kind = UNFAMILIAR;
  return has_digits || (others == 1 && text->n_rows > LEAST_ROWS);
}

static gboolean
is_row (const Text *text, guint index)
{
  return index < text->count && text->lines[index].kind == ROW;
}

/* Whether @line is only cells with several letters, as XOXXB is. A title has words, or nothing familiar. */
static gboolean
is_false_prose (const Text *text, const MwLine *line)
{
  double familiarity = measure_familiarity (text, line);

  return familiarity >= FAMILIAR_SHARE
         || (familiarity > 0 && mw_line_count (line, G_CSET_A_2_Z) == (int) line->length);
}

/* Whether line @index, which was not taken for a row, has the shape of those in @sample. */
static gboolean
has_shape (const Text *text, guint index, const MwTable *sample, gboolean has_digits, MwPiece *pieces)
{
  const Line *line = &text->lines[index];
  gboolean is_next_to_row = is_row (text, index - 1) || is_row (text, index + 1);
  gboolean is_packed = sample->layout.cut == MW_CUT_LOOSE
                       && mw_line_count (mw_table_get_row (sample, sample->rows->len - 1), " \t") == 0;
  gboolean is_possible = is_next_to_row;

  if (line->kind == NUMBERS)
    is_possible =
        has_digits
        && !(is_packed && mw_line_count (&line->line, " \t,;x") > (int) mw_line_count_indent (&line->line));
  else if (line->kind == EMPTY)
    is_possible = sample->layout.cut == MW_CUT_FIELDS && sample->layout.separator != ' ';
  else if (line->kind == PROSE)
    is_possible = is_next_to_row && is_false_prose (text, &line->line);
  return is_possible
         && mw_layout_cut (&sample->layout, &line->line, pieces, MW_MAX_PIECES) == sample->columns;
}

static void
find_rows (Text *text)
{
  g_autoptr (MwTable) sample = mw_table_new ();
  g_autofree MwPiece *pieces = g_new (MwPiece, MW_MAX_PIECES);
  gboolean has_digits = find_familiar_rows (text);

  for (guint i = 0; i < text->count && sample->rows->len < GLANCE / 4; i++)
    if (text->lines[i].kind == ROW || (has_digits && text->lines[i].kind == NUMBERS))
      g_array_append_val (sample->rows, text->lines[i].line);
  if (sample->rows->len == 0)
    return;
  mw_cutting_choose (sample, text->cutting);
  for (guint i = 0; i < text->count; i++)
    if (text->lines[i].kind == NUMBERS && has_shape (text, i, sample, has_digits, pieces))
      text->lines[i].kind = ROW;
  for (guint i = 0; i < text->count; i++)
    {
      /* A spreadsheet has an empty row of cells below its title. */
      gboolean is_below_title = text->lines[i].kind == EMPTY && i > 0 && text->lines[i - 1].kind == PROSE;

      if (!is_row (text, i) && !is_below_title && has_shape (text, i, sample, has_digits, pieces))
        text->lines[i].kind = ROW;
    }
}

/* The first line from @index on that is a row or, without @wants_row, is not. */
static guint
skip (const Text *text, guint index, gboolean wants_row)
{
  while (index < text->count && is_row (text, index) != wants_row)
    index++;
  return index;
}

/* Whether @line is nearly all one character, packed or evenly spaced, as the wall along the top of a maze is.
 */
static gboolean
is_edge (const MwLine *line)
{
  const char *first = line->text + mw_line_count_indent (line),
             *end = line->text + MIN (line->length, GLANCE);
  int same = 0, others = 0, spaces = 0;

  for (const char *at = first; at < end; at = g_utf8_next_char (at))
    {
      spaces += mw_is_separator (*at);
      same += g_utf8_get_char (at) == g_utf8_get_char (first);
      others += !mw_is_separator (*at) && g_utf8_get_char (at) != g_utf8_get_char (first);
    }
  return same >= 4 && strchr (".0", *first) == NULL && others <= 1
         && (spaces <= 1 || ABS (spaces - same) <= 2);
}

/* Whether the lines from @gap to before @next part two tables, rather than interrupt one. */
static gboolean
is_between_mazes (const Text *text, guint first, guint gap, guint next)
{
  const MwLine *above = &text->lines[gap - 1].line, *below = &text->lines[next].line;
  gboolean has_header = FALSE;

  for (guint i = gap; i < next; i++)
    has_header |= text->lines[i].kind == NUMBERS || (text->lines[i].kind == PROSE && next - gap > 1);
  return gap - first >= LEAST_ROWS && skip (text, next, FALSE) - next >= LEAST_ROWS
         && (has_header || (is_edge (above) && is_edge (below)));
}

static void
add_facts (const Text *text, MwTable *table, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const Line *line = &text->lines[i];

      if (line->kind == NUMBERS)
        read_numbers (&line->line, table->facts);
      else if (mw_line_match (&line->line, MW_COSTS_TITLE, NULL, NULL))
        table->says_costs = TRUE;
      else if (line->kind != EMPTY && line->kind != ROW)
        mw_fact_finder_read (text->finder, &line->line, FALSE, table->facts);
    }
}

/* An empty line that halves the rows may lie between two mazes of one size. */
static void
look_for_gap (const Text *text, MwTable *table, guint first, guint end)
{
  guint gap = skip (text, first, FALSE), next = skip (text, gap, TRUE);

  if (next >= end || gap - first < LEAST_ROWS || skip (text, next, FALSE) - next != gap - first)
    return;
  table->gap = text->lines[gap].line.number;
  table->doubt =
      (MwNotice){ _ ("this may be the end of one maze, or a gap inside it"), text->lines[gap].line };
}

/* The table of the lines from @first to before @end, which has the lines from @before to @after round it. */
static MwTable *
make_table (const Text *text, guint before, guint first, guint end, guint after)
{
  MwTable *table = mw_table_new ();

  add_facts (text, table, before, first);
  add_facts (text, table, end, after);
  for (guint i = first; i < end; i++)
    if (text->lines[i].kind == ROW || text->lines[i].kind == NUMBERS)
      g_array_append_val (table->rows, text->lines[i].line);
  mw_cutting_choose (table, text->cutting);
  if (table->layout.cut == MW_CUT_FIELDS)
    mw_sheet_trim (
        table,
        first > 0 && (text->lines[first - 1].kind == PROSE || text->lines[first - 1].kind == UNFAMILIAR));
  table->first_line = mw_table_get_row (table, 0)->number;
  table->last_line = mw_table_get_row (table, table->rows->len - 1)->number;

  /* Where the floor is blank, an empty line is a row of it. */
  if (mw_layout_is_by_position (&table->layout) && !table->ends.is_double_spaced)
    {
      g_array_set_size (table->rows, 0);
      for (guint i = first; i < end; i++)
        g_array_append_val (table->rows, text->lines[i].line);
    }
  look_for_gap (text, table, first, end);
  return table;
}

static void
add_tables (GPtrArray *tables, const Text *text, gboolean may_part)
{
  for (guint before = 0, first = skip (text, 0, TRUE); first < text->count && tables->len <= MW_MAX_TABLES;)
    {
      guint end = skip (text, first, FALSE), next = skip (text, end, TRUE);

      while (next < text->count && !(may_part && is_between_mazes (text, first, end, next)))
        {
          end = skip (text, next, FALSE);
          next = skip (text, end, TRUE);
        }
      /* What stands between two tables belongs to the second. */
      g_ptr_array_add (tables, make_table (text, before, first, end, next < text->count ? end : next));
      before = end;
      first = next;
    }
}

GPtrArray *
mw_text_split (MwPreview preview, MwCutting cutting, guint64 first_line, guint64 last_line)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_table_free);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (MwFactFinder) finder = mw_fact_finder_new ();

  for (Line line; lines->len < MAX_LINES && mw_preview_next (&preview, &line.line);)
    {
      gboolean is_chosen = line.line.number >= first_line && line.line.number <= last_line;

      line.kind = guess_kind (&line.line);
      if (first_line > 0 && line.kind != EMPTY)
        line.kind = is_chosen ? ROW : PROSE;
      g_array_append_val (lines, line);
    }

  Text text = { (Line *) lines->data, lines->len, .cutting = cutting, .finder = finder };
  if (first_line == 0)
    find_rows (&text);
  for (guint i = 0; i < text.count && first_line > 0; i++)
    if (text.lines[i].kind == PROSE && read_numbers (&text.lines[i].line, NULL))
      text.lines[i].kind = NUMBERS;
    else if (text.lines[i].line.number - first_line <= last_line - first_line
             && text.lines[i].line.length > 0)
      text.lines[i].kind = ROW;
  add_tables (tables, &text, first_line == 0);

  gboolean goes_on =
      (!preview.is_whole || preview.at < preview.end) && (first_line == 0 || last_line >= preview.number);
  if (goes_on && tables->len > 0)
    {
      MwTable *last = tables->pdata[tables->len - 1];

      last->is_whole = FALSE;
      last->last_line = first_line > 0 ? last_line : G_MAXUINT64;
    }
  return tables;
}
