/* Lines come one at a time, and each is a row, an empty line or some other text. Only what follows can tell
 * whether a gap ends the maze or is a mistake inside it, so the gap is remembered until the next row comes. A
 * row is scanned straight into the grid. Only if that fails is it looked at again, cell by cell, to say what
 * is wrong. */
#include "formats/common/mw-rows.h"

#include "core/mw-text.h"

typedef struct
{
  MwReader *reader;
  const MwRows *rows;
  MwLegend legend;
  MwDraft *draft;
  int columns;
  int found;
  int first_length;
  gboolean is_even; /* all rows so far have that length */
  gboolean is_faulty;
  gboolean has_bad_character;
  gboolean has_refused_zero;
  MwLine first_blank; /* since the last row; its number is 0 if there is none */
  int blanks;
  gboolean warned_of_blank;
  MwKeptLine text;      /* the first line of other text since the last row */
  MwKeptLine extra;     /* the first row too many */
  MwKeptLine short_row; /* the last one */
  MwLine after;         /* where a further row would be */
} Block;

MwRows
mw_rows_new (MwReader *reader, const char *walls, const char *floors)
{
  g_return_val_if_fail (reader != NULL, (MwRows){ 0 });

  MwRows rows = { { MW_CUT_LOOSE, ',' }, mw_legend_new (walls, floors) };

  mw_reader_apply_names (reader, &rows.legend);
  if (mw_legend_look_up (&rows.legend, mw_symbol_for_character (',')) != MW_MEANING_UNKNOWN)
    rows.layout.separator = '\0';
  g_unichar_to_utf8 (mw_symbol_get_character (rows.legend.wall), rows.spellings.texts[MW_MEANING_WALL]);
  g_unichar_to_utf8 (mw_symbol_get_character (rows.legend.floor), rows.spellings.texts[MW_MEANING_FLOOR]);
  for (MwMeaning end = MW_MEANING_START; end <= MW_MEANING_GOAL && reader->changes != NULL; end++)
    {
      /* A map has no marks, and takes their letters for ground. */
      rows.spellings.is_missing[end] = reader->changes->before->format->lacks_ends;
      g_unichar_to_utf8 (mw_reader_get_mark (reader, end), rows.spellings.texts[end]);
    }
  return rows;
}

static void
refuse_cell (Block *block, const MwLine *line, MwPiece piece)
{
  g_autofree char *name = mw_text_make_safe (line->text + piece.offset, piece.length);

  /* A terrain that has one 0 has many. */
  if (piece.symbol != 0 || !block->has_refused_zero)
    mw_reader_refuse_cell (block->reader, line, piece, &block->legend, block->rows->has_marks);
  if (block->reader->diagnostics->account.first_line == 0)
    mw_account_add_symbol (&block->reader->diagnostics->account, name, 1, MW_MEANING_UNKNOWN);
  block->has_refused_zero |= piece.symbol == 0 && block->legend.has_costs;
  block->is_faulty = block->has_bad_character = TRUE;
}

/* Returns whether a cell is invisible, and so explains a wrong length too. */
static gboolean
refuse_cells (Block *block, const MwLine *line)
{
  const MwRow *row = block->reader->row;
  gboolean has_invisible = FALSE;

  for (int i = 0, refused = 0; i < row->n_notable && refused < MW_MAX_DIAGNOSTICS; i++)
    {
      MwPiece piece = row->pieces[row->notable[i]];

      if (mw_meaning_is_end (mw_legend_look_up (&block->legend, piece.symbol)))
        continue;
      refuse_cell (block, line, piece);
      has_invisible |= piece.length > 0 && !mw_text_is_visible (g_utf8_get_char (line->text + piece.offset));
      /* Once the spacing has slipped, all the rest of the row is out of place. */
      refused = piece.symbol == MW_SYMBOL_MISPLACED ? MW_MAX_DIAGNOSTICS : refused + 1;
    }
  return has_invisible;
}

/* The offset of the cell in @column, or the end of the line. */
static gsize
find_cell (const Block *block, const MwLine *line, int column)
{
  g_autofree MwPiece *pieces = g_new (MwPiece, column + 1);

  return mw_layout_cut (&block->rows->layout, line, pieces, column + 1) > column ? pieces[column].offset
                                                                                 : line->length;
}

static void
refuse_length (Block *block, const MwLine *line, int length)
{
  const char *comma = memchr (line->text, ',', line->length);
  /* Commas may separate cells, so one that was typed for a dot only makes its row short. */
  gboolean lacks_dots = block->rows->layout.cut == MW_CUT_LOOSE && mw_symbol_is_in (block->legend.floor, ".")
                        && comma != NULL && length + mw_line_count (line, ",") == block->columns;

  block->is_faulty = TRUE;
  if (lacks_dots)
    refuse_cell (block, line, (MwPiece){ mw_symbol_for_character (','), comma - line->text, 1 });
  else
    mw_reader_refuse_length (block->reader, line, find_cell (block, line, block->columns), length,
                             block->columns);
}

static void
store_costs (Block *block, const MwLine *line, guint16 *costs, int length)
{
  MwGrid *grid = block->draft->maze.grid;
  g_autoptr (GError) error = NULL;

  if (block->found == 0)
    mw_grid_expect_costs (grid, (int) MIN (MW_MAX_SIDE, mw_source_get_size (block->reader->source)
                                                            / (goffset) (line->length + 1)));
  for (int column = length; column < block->columns; column++)
    costs[column] = 1;
  if (!mw_grid_fill_row (grid, block->found, costs, &error))
    mw_diagnostics_abort (block->reader->diagnostics, error);
}

/* Cells past @length are open. */
static void
store (Block *block, const MwLine *line, int length)
{
  guint8 *is_open = block->reader->row->is_open;

  if (block->is_faulty || !mw_reader_grow (block->reader, block->draft, block->found + 1, block->columns))
    {
      block->is_faulty = TRUE;
      return;
    }
  mw_reader_respell_row (block->reader, &block->rows->layout, &block->rows->spellings, line, block->found);
  if (block->legend.has_costs && length > 0)
    {
      store_costs (block, line, block->reader->row->costs, length);
      return;
    }

  MwGrid *grid = block->draft->maze.grid;
  /* An empty line is stored after the next row has been scanned, which must stay as it is. */
  if (length > 0)
    {
      memset (is_open + length, TRUE, MAX (block->columns - length, 0));
      mw_grid_open_row (grid, block->found, is_open);
    }
  for (int column = 0; length == 0 && column < block->columns; column++)
    mw_grid_set_open (grid, mw_grid_cell (grid, block->found, column), TRUE);
}

/* A row has come, so the lines since the last one were inside the picture. */
static void
settle_gap (Block *block)
{
  MwDiagnostics *diagnostics = block->reader->diagnostics;
  gboolean are_rows = mw_layout_is_by_position (&block->rows->layout) && !block->rows->ends.is_double_spaced;

  if (block->text.number > 0 && (block->found > 0 || block->rows->rows > 0))
    {
      mw_diagnostics_forget_from (diagnostics, block->text.number);
      mw_diagnostics_error (diagnostics, &block->text, 0,
                            _ ("found other text, where a row of the maze was expected"));
      if (block->rows->has_marks && block->rows->last_line == 0)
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
          store (block, &block->first_blank, 0);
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
  MwSymbol dash = mw_symbol_for_character ('-');

  return line->length > 0 && *line->text == '-' && block->legend.floor != dash
         && mw_legend_look_up (&block->legend, dash) == MW_MEANING_FLOOR
         && mw_line_count (line, "-") == (int) line->length;
}

/* A row that ends in an opening is short by the cell before that too, unless it kept its spaces. */
static void
check_short_row (Block *block, const MwLine *line)
{
  const MwLayout *layout = &block->rows->layout;
  int missing = block->columns - block->reader->row->length, pitch = mw_layout_get_pitch (layout);

  if (line->blanks > 0 ? layout->cut != MW_CUT_SPACED && (int) line->blanks / pitch != missing
                       : missing == 1 || block->rows->ends.has_marked_exit)
    mw_reader_warn_of_short_row (block->reader, line, line->length);
  else
    mw_reader_check_split (block->reader, &block->short_row, line, layout->indent + block->columns * pitch);
  mw_kept_line_set (&block->short_row, line);
}

/* A map tells trees from water, and Pac-Man has ghosts. To a solver they are wall or floor. */
static void
note_terrain (const Block *block)
{
  MwMazeFile *file = block->reader->file;

  for (int letter = 'A'; letter <= 'Z'; letter++)
    {
      MwSymbol symbol = mw_symbol_for_character (letter);
      gboolean is_further = symbol != block->legend.wall && symbol != block->legend.floor;

      if (block->reader->row->letters >> (letter - 'A') & 1 && is_further
          && strchr (file->terrain, letter) == NULL)
        g_strlcat (file->terrain, (char[]){ (char) letter, '\0' }, sizeof file->terrain);
    }
  if (block->rows->note_row != NULL)
    block->rows->note_row (block->reader, &block->legend, block->found);
}

static void
take_odd_goal (Block *block, const MwLine *line)
{
  const MwRow *row = block->reader->row;

  for (int i = 0; i < row->n_notable && !mw_legend_has (&block->legend, MW_MEANING_GOAL); i++)
    {
      MwPiece piece = row->pieces[row->notable[i]];

      if (mw_legend_look_up (&block->legend, piece.symbol) != MW_MEANING_UNKNOWN)
        continue;
      mw_legend_define (&block->legend, piece.symbol, MW_MEANING_GOAL);
      mw_diagnostics_warn (block->reader->diagnostics, line, piece.offset, _ ("this was taken for the goal"));
    }
}

static void
add_marks (Block *block, const MwLine *line)
{
  const MwRow *row = block->reader->row;

  for (int i = 0; i < row->n_notable; i++)
    {
      MwPiece piece = row->pieces[row->notable[i]];

      mw_reader_add_mark (block->reader, block->draft,
                          mw_grid_cell (block->draft->maze.grid, block->found, row->notable[i]),
                          mw_legend_look_up (&block->legend, piece.symbol), line, piece.offset);
    }
}

static void
add_row (Block *block, const MwLine *line)
{
  MwReader *reader = block->reader;
  const MwRow *row = reader->row;
  gboolean is_padded = mw_layout_is_by_position (&block->rows->layout);

  if (block->columns == 0)
    block->columns = MIN (row->length, MW_MAX_SIDE);
  if (block->draft->header.number == 0)
    mw_kept_line_set (&block->draft->header, line);
  settle_gap (block);
  if (row->length > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, line, find_cell (block, line, MW_MAX_SIDE));
  if (block->found == MW_MAX_SIDE && block->rows->rows == 0)
    mw_reader_refuse_rows (reader, line, 0);
  if (block->rows->rows > 0 && block->found >= block->rows->rows && block->extra.number == 0)
    {
      mw_kept_line_set (&block->extra, line);
      block->is_faulty = TRUE;
    }
  if (is_rule_of_dashes (block, line))
    mw_diagnostics_warn (reader->diagnostics, line, 0, _ ("this line of dashes was read as an open row"));
  if (block->found == 0)
    block->first_length = row->length;
  block->is_even &= row->length == block->first_length;

  if (block->rows->awaits_odd_goal)
    take_odd_goal (block, line);

  gboolean has_invisible = refuse_cells (block, line);
  if (!has_invisible && (row->length > block->columns || (row->length < block->columns && !is_padded)))
    refuse_length (block, line, row->length);
  else if (block->rows->ends.is_walled && row->length < block->columns)
    check_short_row (block, line);
  store (block, line, row->length);
  if (row->letters != 0 && !block->is_faulty)
    note_terrain (block);
  if (!block->is_faulty)
    add_marks (block, line);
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
  int rows = block->rows->rows;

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
                               block->rows->is_width_first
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

/* Whether the line that has been scanned is meant as a row. */
static gboolean
is_row (const Block *block)
{
  const MwRow *row = block->reader->row;
  gboolean is_due = block->found < block->rows->rows || block->rows->last_line > 0;

  if (row->visible == 0 && mw_legend_look_up (&block->legend, MW_SYMBOL_BLANK) == MW_MEANING_UNKNOWN)
    return FALSE;
  /* Where a row is still due, a line of its length is one, whatever its characters. */
  return mw_row_is_plausible (row) || (is_due && row->length == block->rows->columns);
}

static void
take_from_source (Block *block)
{
  MwReader *reader = block->reader;
  const MwRows *rows = block->rows;

  for (MwLine line; block->found <= MW_MAX_SIDE && mw_reader_next (reader, &line);)
    {
      if ((rows->last_line > 0 && line.number > rows->last_line)
          || (rows->is_header != NULL && rows->is_header (reader, rows, &line, block->found)))
        {
          mw_source_unread (reader->source, &line);
          break;
        }
      mw_row_scan (reader->row, &rows->layout, &block->legend, &line);

      /* The first and the last line of a table were taken for rows, and so are not left out now. */
      gboolean is_outer = rows->last_line > 0 && (block->found == 0 || line.number == rows->last_line);
      if (is_outer || is_row (block))
        add_row (block, &line);
      else
        add_stray (block, &line);
    }
}

gboolean
mw_rows_read (MwReader *reader, const MwRows *rows, MwDraft *draft)
{
  g_return_val_if_fail (reader != NULL && rows != NULL, FALSE);

  Block block = { reader,
                  rows,
                  rows->legend,
                  draft,
                  rows->columns,
                  .is_even = TRUE,
                  .after = { "", 0, draft->header.number + 1 } };

  reader->file->wall = mw_symbol_get_character (rows->legend.wall);
  reader->file->floor = mw_symbol_get_character (rows->legend.floor);
  reader->strays = 0;
  if (rows->lines == NULL)
    take_from_source (&block);
  for (guint i = 0; rows->lines != NULL && i < rows->lines->len && !mw_reader_has_said_enough (reader); i++)
    {
      mw_row_scan (reader->row, &rows->layout, &block.legend, &g_array_index (rows->lines, MwLine, i));
      add_row (&block, &g_array_index (rows->lines, MwLine, i));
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
