/* The format `blocks`: a picture whose cells are emoji or two characters wide, or whose wall is a character
 * that `grid` does not know. The wall shows by running round the edge. */

#include "formats/drawings/mw-strokes.h"
#include "formats/tables/mw-meanings.h"
#include "solvers/mw-solvers.h"

#define SURVEYED_LINES 40

/* Of a line, in characters. */
#define GLANCE 200

/* A row has no more different characters. */
#define MAX_KINDS 7

#define GRID_WALLS "#%@*X█1"
#define EMOJI_STYLE 0xfe0f

typedef enum
{
  NOT_BLOCKS,
  NARROW,
  SPACED,  /* a character and a space */
  DOUBLED, /* `██` or `[]` */
  EMOJI,
  SPACED_EMOJI
} Layout;

typedef struct
{
  const char *end;
  gunichar character;
  gboolean is_wide;
} Glyph;

static Glyph
read_glyph (const char *at, const char *end)
{
  Glyph glyph = { g_utf8_next_char (at), g_utf8_get_char (at) };

  glyph.is_wide = glyph.character >= 0x80 && g_unichar_iswide (glyph.character);
  for (;
       glyph.end < end && (guchar) *glyph.end >= 0x80 && g_unichar_iszerowidth (g_utf8_get_char (glyph.end));
       glyph.end = g_utf8_next_char (glyph.end))
    glyph.is_wide |= g_utf8_get_char (glyph.end) == EMOJI_STYLE;
  return glyph;
}

/* What the start of a line shows. */
typedef struct
{
  gunichar first; /* visible character */
  int indent;
  int visible;
  int like_first; /* where `]` is like `[` */
  int wide;
  int kinds;
  int adjacent;     /* visible characters right after another */
  int unpaired;     /* pairs of columns that are half wall */
  gboolean has_gap; /* of two spaces */
} Look;

static Look
look_at (const MwLine *line, int indent, gunichar wall)
{
  const char *end = line->text + line->length;
  gunichar kinds[MAX_KINDS + 1], before = ' ';
  Look look = { 0 };
  int position = 0;

  for (const char *at = line->text; position < GLANCE && (at < end || (position - indent) % 2 == 1);
       position++)
    {
      Glyph glyph = at < end ? read_glyph (at, end) : (Glyph){ end, ' ' };
      gunichar character = glyph.character == ']' ? '[' : glyph.character == '\t' ? ' ' : glyph.character;
      int kind = 0;

      at = glyph.end;
      position += glyph.is_wide;
      look.unpaired +=
          !glyph.is_wide && (position - indent) % 2 == 1 && (character == wall) != (before == wall);
      look.has_gap |= look.visible > 0 && character == ' ' && before == ' ';
      look.adjacent += character != ' ' && before != ' ';
      before = character;
      if (character == ' ')
        continue;
      if (look.visible++ == 0)
        look = (Look){ character, position, 1, .unpaired = look.unpaired };
      look.like_first += character == look.first;
      look.wide += glyph.is_wide;
      while (kind < look.kinds && kinds[kind] != character)
        kind++;
      if (kind == look.kinds && kind <= MAX_KINDS)
        kinds[look.kinds++] = character;
    }
  return look;
}

static gboolean
is_emoji_row (Look look)
{
  return look.wide >= 2 && 2 * look.wide > look.visible && look.kinds <= MAX_KINDS
         && (look.kinds < look.visible || look.visible <= 3);
}

static gboolean
is_edge (Look look)
{
  return look.like_first >= 3 && 4 * look.like_first >= 3 * look.visible;
}

/* The rows of a picture begin and end with its edge, or are emoji. */
static gboolean
is_drawn (const MwLine *line)
{
  Look look = look_at (line, 0, 0);

  return is_emoji_row (look)
         || (look.kinds <= 4 && look.visible >= 3
             && (is_edge (look) || 4 * (look.visible - 1) >= 3 * look.visible) && look.kinds < look.visible
             && look.like_first + 2 >= look.kinds);
}

/* The layout of the picture that begins with the edge @top. */
static Layout
survey_walled (MwPreview rest, const MwLine *top_line, Look top, const MwReadOptions *options)
{
  int rows = 1, walled = 1, unpaired = look_at (top_line, top.indent, top.first).unpaired > 0,
      spaced = top.adjacent == 0, inner = 0;
  gboolean has_bottom = FALSE, has_gap = FALSE;
  MwLine line;

  for (; rows < SURVEYED_LINES && mw_preview_next (&rest, &line) && line.length > 0; rows++)
    {
      Look look = look_at (&line, top.indent, top.first);

      if (look.kinds > MAX_KINDS || (has_bottom && look.first != top.first && look.kinds > 4))
        break;
      walled += look.first == top.first;
      has_bottom = is_edge (look) && look.visible >= top.visible * 3 / 4;
      unpaired += look.unpaired > 0;
      has_gap |= look.has_gap;
      spaced += look.adjacent == 0;
      inner += look.has_gap || look.kinds > 1 || (top.adjacent > 0 && look.adjacent < look.visible - 1);
    }
  if (rows < 3 || inner == 0 || 4 * walled < 3 * rows - 2 || (!has_bottom && rows < SURVEYED_LINES))
    return NOT_BLOCKS;
  if (top.like_first >= 8 && rows >= 4 && unpaired <= (rows >= 5) && top.adjacent > 0
      && (has_gap || top.first >= 0x80))
    return DOUBLED;
  if (options->wall != 0 || mw_value_is_in (mw_value_for_character (top.first), GRID_WALLS))
    return NOT_BLOCKS;
  return top.first == '[' ? DOUBLED : spaced >= rows - 1 ? SPACED : NARROW;
}

static Layout
survey (MwPreview preview, const MwReadOptions *options)
{
  int emoji = 0, spaced = 0, others = 0;

  for (MwLine line; others < 8 && emoji < SURVEYED_LINES && mw_preview_next_filled (&preview, &line);)
    {
      Look look = look_at (&line, 0, 0);
      gboolean is_digit = look.first < 0x80 && g_ascii_isdigit ((char) look.first);

      if (is_emoji_row (look))
        {
          emoji++;
          spaced += look.adjacent == 0 && !look.has_gap;
          continue;
        }
      others++;
      if (emoji > 0 || !is_edge (look) || mw_value_is_in (mw_value_for_character (look.first), ".-_|0,;G"))
        continue;

      Layout layout = is_digit || mw_line_count (&line, ",;") > 1
                          ? NOT_BLOCKS
                          : survey_walled (preview, &line, look, options);
      /* The edge itself may have slipped. */
      if (layout == NOT_BLOCKS && look.indent-- > 0
          && survey_walled (preview, &line, look, options) == DOUBLED)
        layout = DOUBLED;
      if (layout != NOT_BLOCKS || mw_value_is_in (mw_value_for_character (look.first), "#█1"))
        return layout;
    }
  return emoji < 2 || emoji <= others - 2 ? NOT_BLOCKS : spaced == emoji ? SPACED_EMOJI : EMOJI;
}

static gboolean
detect (MwReader *reader)
{
  return survey (mw_source_preview (reader->source), reader->options) != NOT_BLOCKS;
}

/* Reports a cell of two characters that is not what the layout has. A mark may stand in either half. */
static void
check_pair (MwReader *reader, const MwLine *line, const char *cell, const char *end, Layout layout,
            gunichar wall)
{
  const char *second = g_utf8_next_char (cell);
  gunichar left = g_utf8_get_char (cell), right = second < end ? g_utf8_get_char (second) : ' ';

  if (layout == SPACED ? right != ' '
                       : (left == wall || left == ']') != (right == wall || right == ']')
                             || (wall == '[' && (left == ']' || right == '[')))
    mw_diagnostics_error (reader->diagnostics, line, cell - line->text,
                          _ ("this is half a cell, where each is two characters wide"));
}

static void
add_row (MwCellTable *table, MwReader *reader, const MwLine *line, int indent, Layout layout, gunichar wall)
{
  const char *end = line->text + line->length;

  mw_cell_table_add_row (table);
  for (const char *at = line->text + MIN ((gsize) indent, line->length), *next; at < end; at = next)
    {
      Glyph glyph = read_glyph (at, end);

      next = glyph.end;
      if (layout == SPACED_EMOJI && glyph.character == ' ')
        continue;
      if (layout != NARROW && layout != SPACED_EMOJI && !glyph.is_wide && next < end + line->blanks
          && !read_glyph (next, end).is_wide)
        next = read_glyph (next, end).end;
      if ((layout == SPACED || layout == DOUBLED) && !mw_reader_has_said_enough (reader))
        check_pair (reader, line, at, next, layout, wall);
      mw_cell_table_add_cell (table, at, next);
    }
}

/* A row that ends in blank floor has lost it to an editor. Short by just one cell, it has more likely
 * slipped. */
static void
pad_rows (MwCellTable *table, const GArray *lines, gboolean may_be_open)
{
  guint width = mw_cell_table_find_width (table);
  g_autoptr (GArray) cells = g_steal_pointer (&table->cells);

  table->cells = g_array_sized_new (FALSE, FALSE, sizeof (MwSpan), cells->len);
  for (guint row = 0; row < table->rows->len; row++)
    {
      const MwLine *line = &g_array_index (lines, MwLine, row);
      MwCellRow *old = mw_cell_table_get_row (table, row), new = { table->cells->len, old->length };
      const MwSpan *last =
          old->length > 0 ? &g_array_index (cells, MwSpan, old->first + old->length - 1) : NULL;
      MwSpan blank = { last != NULL ? last->offset + last->length : (guint32) (line->text - table->text.at) };
      guint missing = width - MIN (width, old->length);
      gsize blanks = line->text + line->length + line->blanks - (table->text.at + blank.offset);

      g_array_append_vals (table->cells, &g_array_index (cells, MwSpan, old->first), old->length);
      gboolean fits =
          may_be_open
          && (blanks > 0 ? (blanks + table->cell_width - 1) / table->cell_width == missing : missing > 1);
      for (; new.length < (fits ? width : 1); new.length++)
        {
          blank = (MwSpan){ blank.offset + blank.length, MIN (blanks, (gsize) table->cell_width) };
          blanks -= blank.length;
          g_array_append_val (table->cells, blank);
        }
      *old = new;
    }
}

static void
read_file (MwReader *reader)
{
  Layout layout = survey (mw_source_preview (reader->source), reader->options);
  g_auto (MwCellTable) table = mw_cell_table_new (mw_source_take_all (reader->source));
  g_autoptr (GArray) lines = mw_reader_take_lines (reader, table.text, is_drawn);
  gunichar wall = lines->len > 0 ? look_at (&g_array_index (lines, MwLine, 0), 0, 0).first : 0;
  int indent = GLANCE;
  gboolean has_blanks = FALSE;

  layout = layout != NOT_BLOCKS ? layout : NARROW;

  table.cell_width = layout == NARROW || layout == SPACED_EMOJI ? 1 : 2;
  for (guint i = 0; i < lines->len; i++)
    {
      const MwLine *line = &g_array_index (lines, MwLine, i);

      indent = line->length > 0 ? MIN (indent, (int) strspn (line->text, " \t")) : indent;
    }
  for (guint i = 0; i < lines->len; i++)
    add_row (&table, reader, &g_array_index (lines, MwLine, i), indent, layout, wall);
  for (guint i = 0; i < table.cells->len && !has_blanks; i++)
    has_blanks = mw_cell_table_get_value (&table, g_array_index (table.cells, MwSpan, i)) == MW_VALUE_EMPTY;
  if (mw_diagnostics_have_errors (reader->diagnostics)
      || !mw_reader_check_area (reader, lines->len, mw_cell_table_find_width (&table)))
    return;
  pad_rows (&table, lines, has_blanks);
  mw_reader_check_splits (reader, lines);
  if (layout == DOUBLED && wall < 0x80 && wall != '[' && reader->options->format == NULL)
    {
      mw_diagnostics_warn (reader->diagnostics, &g_array_index (lines, MwLine, 0), 0,
                           _ ("all characters come in pairs, so each pair was read as one cell"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("use --format grid if each character is a cell"),
                                     _ ("put the size above the maze if each character is a cell"));
    }
  mw_cell_table_read (&table, reader, NULL);
}

const MwFormat mw_format_blocks = {
  .id = "blocks",
  .title = N_ ("wide cells, emoji or another wall"),
  .guide = N_ ("A picture whose cells are emoji or two characters wide, or with any character as the wall "
               "round its edge."),
  .example = "[][][][][]\nS     [] G\n[]      []\n[][][][][]",
  .extension = "txt",
  .wall_title = N_ ("not given"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .detect = detect,
  .read = read_file,
};
