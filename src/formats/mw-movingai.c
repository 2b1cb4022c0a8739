/* The format `movingai`: a map of the Moving AI benchmarks. It names no start or goal. */

#include "formats/common/mw-rows.h"
#include "formats/common/mw-style.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_OCTILE

static gboolean
is_header_line (const MwLine *line)
{
  gint64 number;

  return mw_line_match (line, "type octile", NULL, NULL) || mw_line_match (line, "height #", &number, NULL)
         || mw_line_match (line, "width #", &number, NULL) || mw_line_match (line, "map", NULL, NULL);
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  int header_lines = 0;

  for (MwLine line; mw_preview_next (&preview, &line);)
    {
      header_lines += is_header_line (&line);
      if (header_lines == 3 || mw_line_match (&line, "type octile", NULL, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Reads up to and including the line `map`. */
static gboolean
read_header (MwReader *reader, MwRows *rows, MwDraft *draft)
{
  gboolean has_begun = FALSE;
  MwLine line = { "", 0, 1 };
  gint64 side;

  while (mw_reader_next (reader, &line))
    {
      has_begun |= is_header_line (&line);
      if (!has_begun || mw_line_is_blank (&line))
        mw_reader_skip (reader, &line);
      else if (mw_line_match (&line, "height #", &side, NULL) && rows->rows == 0)
        {
          if (!mw_reader_check_side (reader, &line, 0, side, TRUE))
            return FALSE;
          rows->rows = (int) side;
          mw_kept_line_set (&draft->header, &line);
        }
      else if (mw_line_match (&line, "width #", &side, NULL) && rows->columns == 0)
        {
          if (!mw_reader_check_side (reader, &line, 0, side, FALSE))
            return FALSE;
          rows->columns = (int) side;
        }
      else if (mw_line_match (&line, "map", NULL, NULL) && rows->rows > 0 && rows->columns > 0)
        return TRUE;
      else if (!mw_line_match (&line, "type octile", NULL, NULL) || ++reader->strays > MW_MAX_STRAY_LINES)
        break;
      line = (MwLine){ "", 0, line.number + 1 };
    }
  mw_diagnostics_error (reader->diagnostics, &line, 0, _ ("a header line is missing here: expected “%s”"),
                        !has_begun           ? "type octile"
                        : rows->rows == 0    ? "height ROWS"
                        : rows->columns == 0 ? "width COLUMNS"
                                             : "map");
  return FALSE;
}

/* Water is read as wall, but an end that lies in it deserves to be told why. */
static void
note_water (MwReader *reader, const MwLegend *legend, int row)
{
  MwGrid **water = &reader->file->water;
  MwSymbol symbol = mw_symbol_for_character ('W');

  if (!(reader->row->letters >> ('W' - 'A') & 1) || mw_legend_look_up (legend, symbol) != MW_MEANING_WALL)
    return;
  if (*water == NULL)
    *water = mw_grid_new (0, reader->row->length, NULL);
  if (*water == NULL || !mw_grid_grow (*water, row + 1, NULL))
    return;
  for (int column = 0; column < reader->row->length; column++)
    mw_grid_set_open (*water, mw_grid_cell (*water, row, column),
                      reader->row->pieces[column].symbol == symbol);
}

static void
read_file (MwReader *reader)
{
  g_auto (MwDraft) draft = { 0 };
  MwRows rows = mw_rows_new (reader, "@OTW", ".GS");

  rows.note_row = note_water;
  if (read_header (reader, &rows, &draft) && mw_rows_read (reader, &rows, &draft))
    mw_reader_finish (reader, &draft, USUAL_RULE, NULL);
}

static const char *
find_loss (const MwMaze *maze)
{
  if (maze->start == MW_NO_CELL && mw_maze_count_goals (maze) == 0)
    return NULL;
  return _ ("the start and the goals would be lost: this format holds only the map");
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  static const MwStyle style = { .wall = '@', .floor = '.', .pitch = 1 };

  fprintf (stream, "type octile\nheight %d\nwidth %d\nmap\n", maze->grid->rows, maze->grid->columns);
  return mw_style_write (&style, stream, maze, NULL, progress, error);
}

const MwFormat mw_format_movingai = {
  .id = "movingai",
  .title = N_ ("a Moving AI map"),
  .guide = N_ ("A path-finding benchmark map. Click to place the start and the goal."),
  .example = "type octile\nheight 2\nwidth 4\nmap\n..@.\n....",
  .extension = "map",
  .wall = '@',
  .rule = USUAL_RULE,
  .solver = &mw_solver_astar,
  .style = &mw_style_spaced,
  .lacks_ends = TRUE,
  .recognition = MW_BY_HEADER,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
};
