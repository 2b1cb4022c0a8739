#include "formats/common/mw-rows.h"

#include "core/mw-text.h"
#include "formats/common/mw-respelling.h"

typedef struct
{
  MwReader *reader;
  const MwRows *layout;
  MwDraft *draft;
  int columns;
  int found;
  int first_length;
  gboolean is_even; /* all rows so far have that length */
  gboolean is_faulty;
  gboolean has_bad_character;
  MwLine first_blank; /* since the last row; its number is 0 if there is none */
  int blanks;
  gboolean warned_of_blank;
  MwKeptLine text;      /* the first line of other text since the last row */
  MwKeptLine extra;     /* the first row too many */
  MwKeptLine short_row; /* the last one */
  MwLine after;         /* where a further row would be */
} Block;

static void
refuse_character (Block *block, const MwLine *line, const MwRowMark *mark)
{
  const MwAlphabet *alphabet = block->layout->alphabet;
  MwDiagnostics *diagnostics = block->reader->diagnostics;
  gunichar character = g_utf8_get_char (line->text + mark->offset);
  g_autofree char *wall = mw_text_name_character (alphabet->wall);
  g_autofree char *floor =
      alphabet->floor == ' ' ? g_strdup (_ ("a space")) : mw_text_name_character (alphabet->floor);
  g_autofree char *expected = g_strdup_printf (_ ("%s or %s"), wall, floor);
  gboolean is_zero =
      g_unichar_tolower (character) == 'o' && (alphabet->floor == '0' || alphabet->wall == '0');

  block->is_faulty = block->has_bad_character = TRUE;
  if (mark->symbol == MW_SYMBOL_SPACING)
    {
      mw_reader_refuse_character (block->reader, line, mark->offset, _ ("a space"));
      mw_diagnostics_advise (diagnostics, _ ("the other rows have spacing in this column"));
    }
  else if (is_zero)
    {
      mw_reader_refuse_character (block->reader, line, mark->offset, expected);
      mw_diagnostics_advise (diagnostics, _ ("this is the letter O; did you mean the digit zero?"));
    }
  else if (block->layout->has_marks && g_unichar_isdigit (character) && g_unichar_isdigit (alphabet->wall))
    {
      mw_reader_refuse_character (block->reader, line, mark->offset, expected);
      mw_diagnostics_advise_naming (diagnostics, _ ("say what it means with --start, --goal, --wall or "
                                                    "--open; if the digits are costs, use --format costs"));
      mw_diagnostics_note_unknown (diagnostics, character);
    }
  else if (block->layout->has_marks || !mw_text_is_visible (character))
    mw_reader_refuse_unknown (block->reader, line, mark->offset, expected);
  else
    mw_reader_refuse_character (block->reader, line, mark->offset, expected);
}

static void
refuse_length (Block *block, const MwLine *line, int length)
{
  block->is_faulty = TRUE;
  mw_reader_refuse_length (block->reader, line,
                           mw_alphabet_find_cell (block->layout->alphabet, line, block->columns), length,
                           block->columns);
}

/* Cells past @length are open. */
static void
store (Block *block, const guint64 *bits, int length)
{
  if (block->is_faulty || !mw_reader_grow (block->reader, block->draft, block->found + 1, block->columns))
    {
      block->is_faulty = TRUE;
      return;
    }

  guint64 *words = mw_grid_get_row (block->draft->maze.grid, block->found);
  for (int column = 0; column < block->columns; column += 64)
    {
      guint64 word = column < length ? bits[column / 64] : G_MAXUINT64;

      if (length - column > 0 && length - column < 64)
        word |= G_MAXUINT64 << (length - column);
      words[column / 64] = word & G_MAXUINT64 >> (64 - MIN (64, block->columns - column));
    }
}

/* A row has come, so the lines since the last one were inside the picture. */
static void
settle_gap (Block *block)
{
  MwDiagnostics *diagnostics = block->reader->diagnostics;
  gboolean are_rows = block->layout->alphabet->pitch > 0 && !block->layout->is_double_spaced;

  if (block->text.number > 0 && (block->found > 0 || block->layout->rows > 0))
    {
      mw_diagnostics_forget_from (diagnostics, block->text.number);
      mw_diagnostics_error (diagnostics, &block->text, 0,
                            _ ("found other text, where a row of the maze was expected"));
      if (block->layout->has_marks)
        mw_diagnostics_advise_naming (
            diagnostics, _ ("if this is a row, name its characters with --start, --goal, --wall or --open"));
      block->is_faulty = block->has_bad_character = TRUE;
    }
  else if (block->blanks > 0 && block->found > 0)
    {
      if (!block->warned_of_blank || are_rows)
        mw_diagnostics_warn (diagnostics, &block->first_blank, 0,
                             are_rows ? _ ("this empty line inside the maze was read as an open row")
                                      : _ ("this empty line inside the maze was skipped"));
      block->warned_of_blank = TRUE;
      for (; are_rows && block->blanks > 0 && block->found < MW_MAX_SIDE; block->blanks--, block->found++)
        {
          store (block, NULL, 0);
          mw_reader_respell_row (block->reader, block->layout->alphabet, &block->first_blank, block->found);
          block->first_blank.number++;
        }
    }
  mw_kept_line_clear (&block->text);
  block->blanks = block->reader->strays = 0;
}

/* Where the floor is something else, these may only underline a title. */
static gboolean
is_rule_of_dashes (const Block *block, const MwLine *line)
{
  const MwAlphabet *alphabet = block->layout->alphabet;
  gsize dashes = 0;

  while (dashes < line->length && line->text[dashes] == '-')
    dashes++;
  return dashes == line->length && alphabet->floor != '-'
         && mw_alphabet_look_up (alphabet, '-') == MW_SYMBOL_OPEN;
}

/* A row that ends in an opening is short by the cell before that too, unless it kept its spaces. */
static void
check_short_row (Block *block, const MwLine *line)
{
  const MwAlphabet *alphabet = block->layout->alphabet;
  int missing = block->columns - block->reader->row->length;

  if (line->blanks > 0 ? alphabet->pitch == 1 && (int) line->blanks != missing
                       : missing == 1 || block->layout->has_marked_exit)
    mw_reader_warn_of_short_row (block->reader, line, line->length);
  else
    mw_reader_check_split (block->reader, &block->short_row, line,
                           alphabet->indent + block->columns * alphabet->pitch);
  mw_kept_line_set (&block->short_row, line);
}

/* A map tells trees from water, and Pac-Man has ghosts. To a solver they are wall or floor. */
static void
note_terrain (const Block *block, const MwLine *line)
{
  const MwAlphabet *alphabet = block->layout->alphabet;
  MwMazeFile *file = block->reader->file;
  guint32 letters = block->reader->row->letters;

  for (int letter = 'A'; letter <= 'Z'; letter++)
    if (letters >> (letter - 'A') & 1 && (gunichar) letter != g_unichar_toupper (alphabet->wall)
        && (gunichar) letter != g_unichar_toupper (alphabet->floor) && strchr (file->terrain, letter) == NULL)
      g_strlcat (file->terrain, (char[]){ (char) letter, '\0' }, sizeof file->terrain);
  if (block->layout->note_row != NULL)
    block->layout->note_row (block->reader, alphabet, line, block->found);
}

static void
add_row (Block *block, const MwLine *line)
{
  MwReader *reader = block->reader;
  const MwRow *row = reader->row;
  gboolean is_padded = block->layout->alphabet->pitch > 0;

  if (block->columns == 0)
    block->columns = MIN (row->length, MW_MAX_SIDE);
  if (block->draft->header.number == 0)
    mw_kept_line_set (&block->draft->header, line);
  settle_gap (block);
  if (row->length > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, line,
                              mw_alphabet_find_cell (block->layout->alphabet, line, MW_MAX_SIDE));
  if (block->found == MW_MAX_SIDE && block->layout->rows == 0)
    mw_reader_refuse_rows (reader, line, 0);
  if (block->layout->rows > 0 && block->found >= block->layout->rows && block->extra.number == 0)
    {
      mw_kept_line_set (&block->extra, line);
      block->is_faulty = TRUE;
    }
  if (is_rule_of_dashes (block, line))
    mw_diagnostics_warn (reader->diagnostics, line, 0, _ ("this line of dashes was read as an open row"));
  if (block->found == 0)
    block->first_length = row->length;
  block->is_even &= row->length == block->first_length;

  gboolean has_invisible = FALSE;
  for (guint i = 0, refused = 0; i < row->marks->len && refused < MW_MAX_DIAGNOSTICS; i++)
    {
      const MwRowMark *mark = &g_array_index (row->marks, MwRowMark, i);

      if (mark->symbol < MW_SYMBOL_START)
        {
          refuse_character (block, line, mark);
          has_invisible |= !mw_text_is_visible (g_utf8_get_char (line->text + mark->offset));
          /* Once the spacing has slipped, all the rest of the row is out of place. */
          refused = mark->symbol == MW_SYMBOL_SPACING ? MW_MAX_DIAGNOSTICS : refused + 1;
        }
    }
  if (!has_invisible && (row->length > block->columns || (row->length < block->columns && !is_padded)))
    refuse_length (block, line, row->length);

  else if (block->layout->is_walled && row->length < block->columns)
    check_short_row (block, line);

  store (block, row->bits, row->length);
  mw_reader_respell_row (reader, block->layout->alphabet, line, block->found);
  if (row->letters != 0 && !block->is_faulty)
    note_terrain (block, line);
  for (guint i = 0; i < row->marks->len && !block->is_faulty; i++)
    {
      const MwRowMark *mark = &g_array_index (row->marks, MwRowMark, i);

      mw_reader_add_mark (reader, block->draft,
                          mw_grid_cell (block->draft->maze.grid, block->found, mark->column), mark->symbol,
                          line, mark->offset);
    }
  block->found++;
  block->after = (MwLine){ "", 0, line->number + 1 };
}

static void
add_stray (Block *block, const MwLine *line)
{
  if (!mw_line_is_blank (line) && block->text.number == 0)
    mw_kept_line_set (&block->text, line);
  else if (mw_line_is_blank (line) && block->blanks++ == 0)
    block->first_blank = (MwLine){ "", 0, line->number };
  mw_reader_skip (block->reader, line);
}

static void
check_size (Block *block)
{
  MwDiagnostics *diagnostics = block->reader->diagnostics;
  const MwLine *header = &block->draft->header;
  int rows = block->layout->rows;

  /* When the rows agree with each other, the fault is the header's. */
  if (block->is_faulty && block->is_even && block->found > 1 && block->first_length != block->columns
      && !block->has_bad_character)
    {
      mw_diagnostics_forget_from (diagnostics, header->number + 1);
      mw_diagnostics_error (diagnostics, header, mw_line_find_number (header, 0),
                            _ ("the size is given as %d by %d, but the rows that follow make %d by %d"), rows,
                            block->columns, block->found, block->first_length);
      if (block->found == block->columns && block->first_length == rows)
        mw_diagnostics_advise (diagnostics,
                               block->layout->is_width_first
                                   ? _ ("a header of three lines gives the column before the row, in each")
                                   : _ ("rows and columns are swapped: the number of rows comes first"));
    }
  else if (block->extra.number > 0)
    mw_diagnostics_error (diagnostics, &block->extra, 0,
                          ngettext ("too many rows: found %d, where %d was expected",
                                    "too many rows: found %d, where %d were expected", rows),
                          block->found, rows);
  else if (block->found < rows)
    {
      block->is_faulty = TRUE;
      mw_diagnostics_error (diagnostics, &block->after, 0,
                            ngettext ("too few rows: found %d, where %d was expected",
                                      "too few rows: found %d, where %d were expected", rows),
                            block->found, rows);
      mw_diagnostics_advise (diagnostics,
                             ngettext ("%d row is missing, or the size on line %llu is wrong",
                                       "%d rows are missing, or the size on line %llu is wrong",
                                       rows - block->found),
                             rows - block->found, (MwCount) header->number);
    }
}

gboolean
mw_rows_read (MwReader *reader, const MwRows *rows, MwDraft *draft)
{
  g_return_val_if_fail (reader != NULL && rows != NULL, FALSE);

  reader->file->floor = rows->alphabet->floor;

  Block block = { reader,          rows,
                  draft,           rows->columns,
                  .is_even = TRUE, .after = { "", 0, draft->header.number + 1 } };
  MwLine line;

  reader->strays = 0;
  while (block.found <= MW_MAX_SIDE && mw_reader_next (reader, &line))
    {
      if (rows->is_header != NULL && rows->is_header (reader, rows, &line, block.found))
        {
          mw_source_unread (reader->source, &line);
          break;
        }
      mw_row_scan (reader->row, rows->alphabet, &line);
      /* Where a row is still due, a line of its length is one, whatever its characters. */
      if (mw_row_is_plausible (reader->row)
          || (block.found < rows->rows && reader->row->length == rows->columns))
        add_row (&block, &line);
      else
        add_stray (&block, &line);
    }

  if (block.found > MW_MAX_SIDE)
    mw_reader_refuse_rows (reader, &block.after, 0);
  else if (rows->rows > 0)
    check_size (&block);
  /* Enough has been said, and the rest of the file may never end. */
  if (reader->diagnostics->counts[MW_ERROR_IN_FILE] == MW_MAX_DIAGNOSTICS)
    reader->diagnostics->closed = TRUE;
  mw_kept_line_clear (&block.text);
  mw_kept_line_clear (&block.extra);
  mw_kept_line_clear (&block.short_row);
  return !block.is_faulty && block.found > 0 && !reader->diagnostics->closed;
}

int
mw_rows_find_usual_length (MwReader *reader, const MwAlphabet *alphabet, MwPreview preview)
{
  g_return_val_if_fail (reader != NULL, 0);

  g_autofree guint *counts = g_new0 (guint, MW_MAX_SIDE + 1);
  int usual = 0;

  for (MwLine line; mw_preview_next (&preview, &line);)
    {
      mw_row_scan (reader->row, alphabet, &line);

      int length = MIN (reader->row->length, MW_MAX_SIDE);
      if (mw_row_is_plausible (reader->row) && ++counts[length] > counts[usual])
        usual = length;
    }
  return usual;
}
