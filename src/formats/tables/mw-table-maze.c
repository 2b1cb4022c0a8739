#include "formats/tables/mw-table-maze.h"

#include "formats/mw-digits.h"
#include "formats/tables/mw-table-formats.h"
#include "solvers/mw-solvers.h"

/* With any other wall, a picture is called `blocks`. */
#define GRID_WALLS "#%@*X█10"

static const char *
get_spelling (const MwSurvey *survey, int kind)
{
  return kind != MW_NO_KIND ? survey->census->kinds[kind].spelling : "";
}

static gboolean
is_quoted (const char *spelling)
{
  return strlen (spelling) >= 2 && (*spelling == '"' || *spelling == '\'');
}

/* Whether the maze is made of numbers, and not of characters. */
static gboolean
has_numbers (const MwLegend *legend)
{
  return legend->has_costs || mw_symbol_is_number (legend->floor)
         || (legend->floor == MW_NO_SYMBOL && mw_symbol_is_number (legend->wall));
}

/* Gives the usual spelling to a @meaning that the table does not have yet, in the manner of its other cells.
 */
static void
invent_spelling (MwRows *rows, MwMeaning meaning, const char *other)
{
  gboolean is_code = rows->layout.cut == MW_CUT_LITERALS;
  const char *text = meaning == MW_MEANING_START   ? "S"
                     : meaning == MW_MEANING_GOAL  ? "G"
                     : meaning == MW_MEANING_FLOOR ? (rows->legend.has_costs        ? "1"
                                                      : has_numbers (&rows->legend) ? "0"
                                                                                    : ".")
                     : rows->legend.has_costs      ? (is_code ? "-1" : "#")
                     : has_numbers (&rows->legend) ? "1"
                                                   : "#";
  const char *quote = is_quoted (other) ? (*other == '"' ? "\"" : "'") : "";
  const char *second_half = rows->layout.cut != MW_CUT_DOUBLED ? ""
                            : mw_meaning_is_end (meaning)      ? " "
                                                               : text;

  /* A letter among numbers would break the program that the table is part of. */
  rows->spellings.is_missing[meaning] = is_code && mw_meaning_is_end (meaning) && *quote == '\0';
  g_snprintf (rows->spellings.texts[meaning], MW_MAX_SPELLING, "%s%s%s%s", quote, text, second_half, quote);
}

static void
find_spellings (MwRows *rows, const MwSurvey *survey, const MwReading *reading)
{
  for (MwMeaning meaning = MW_MEANING_WALL; meaning < MW_N_MEANINGS; meaning++)
    {
      int kind = mw_reading_find (reading, survey, meaning);

      if (kind == MW_NO_KIND)
        invent_spelling (rows, meaning, get_spelling (survey, survey->census->n_kinds > 0 ? 0 : MW_NO_KIND));
      else if (survey->census->kinds[kind].symbol == MW_SYMBOL_BLANK
               && mw_layout_is_by_position (&rows->layout))
        g_strlcpy (rows->spellings.texts[meaning], rows->layout.cut == MW_CUT_DOUBLED ? "  " : " ",
                   MW_MAX_SPELLING);
      else
        g_strlcpy (rows->spellings.texts[meaning], get_spelling (survey, kind), MW_MAX_SPELLING);
    }
}

/* The part of a large file that was not looked at may have what the first part lacks. It means the usual. */
static void
expect_usual_symbols (MwRows *rows, const MwSurvey *survey, const MwReading *reading)
{
  MwLegend *legend = &rows->legend;
  MwLegend usual = mw_legend_new (legend->has_costs      ? "#X"
                                  : has_numbers (legend) ? "1"
                                                         : "#",
                                  has_numbers (legend) ? "0" : ".");
  int start = mw_reading_find (reading, survey, MW_MEANING_START);

  rows->awaits_odd_goal = !survey->census->is_whole && start != MW_NO_KIND
                          && !mw_reading_is_given (reading, survey, start)
                          && !mw_legend_has (legend, MW_MEANING_GOAL);
  if (!rows->awaits_odd_goal)
    mw_convention_define_marks (&usual);
  for (gunichar character = ' '; character < G_N_ELEMENTS (usual.ascii); character++)
    {
      MwMeaning meaning = usual.ascii[character];
      gboolean is_lacking = mw_meaning_is_end (meaning) ? !mw_legend_has (&survey->user, meaning)
                            : legend->has_costs         ? meaning == MW_MEANING_WALL
                                                : mw_reading_find (reading, survey, meaning) == MW_NO_KIND;

      if (meaning != MW_MEANING_UNKNOWN && is_lacking && legend->ascii[character] == MW_MEANING_UNKNOWN
          && mw_census_find (survey->census, mw_symbol_for_character (character)) == MW_NO_KIND)
        legend->ascii[character] = meaning;
    }
}

MwRows
mw_table_get_rows (const MwSurvey *survey, const MwReading *reading)
{
  g_return_val_if_fail (survey != NULL && reading != NULL, (MwRows){ 0 });

  const MwTable *table = survey->table;
  const MwCensus *census = survey->census;
  MwRows rows = { table->layout,       survey->user,
                  .ends = table->ends, .columns = table->columns,
                  .has_marks = TRUE,   .rows = table->is_whole ? 0 : reading->placing->stated_rows };

  rows.legend.has_costs = reading->has_costs;
  for (int kind = census->n_kinds - 1; kind >= 0; kind--)
    {
      MwMeaning meaning =
          mw_reading_is_stray (reading, survey, kind) ? MW_MEANING_UNKNOWN : reading->meanings[kind];

      if (meaning != MW_MEANING_COST)
        mw_legend_define (&rows.legend, census->kinds[kind].symbol, meaning);
      if (meaning == MW_MEANING_WALL)
        rows.legend.wall = census->kinds[kind].symbol;
      if (meaning == MW_MEANING_FLOOR)
        rows.legend.floor = census->kinds[kind].symbol;
    }
  if (!census->is_whole || reading->has_costs)
    expect_usual_symbols (&rows, survey, reading);
  find_spellings (&rows, survey, reading);
  return rows;
}

static void
respell_end (const MwReader *reader, const MwPlacing *placing, const MwGivenEnd *end, MwPosition at)
{
  for (int axis = 0; axis < 2; axis++)
    {
      const MwFact *fact;
      int number = mw_placing_spell (placing, end, at, axis, &fact);
      g_autofree char *text = g_strdup_printf ("%d", number);

      if ((MwSymbol) number != fact->symbol)
        mw_reader_replace (reader, &fact->line, fact->offset, fact->length, text);
    }
}

/* The goals keep their places in the file as long as none has moved. */
static void
respell_ends (const MwReader *reader, const MwPlacing *placing, const MwMaze *edited)
{
  const MwMaze *before = mw_maze_file_get (reader->changes->before, reader->file->mazes->len);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (edited, &n_goals);

  n_goals = mw_maze_has_same_goals (edited, before) ? 0 : n_goals;
  for (guint i = 0, used = 0; i < placing->ends->len; i++)
    {
      const MwGivenEnd *end = mw_placing_get_end (placing, i);
      MwCell cell = end->meaning == MW_MEANING_START
                        ? (edited->start != before->start ? edited->start : MW_NO_CELL)
                    : used < n_goals ? goals[used++]
                                     : MW_NO_CELL;

      if (cell != MW_NO_CELL)
        respell_end (reader, placing, end, mw_grid_position (edited->grid, cell));
    }
}

/* Marks come first. */
static void
place_given_ends (MwReader *reader, const MwPlacing *placing, MwDraft *draft)
{
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (guint i = 0; i < placing->ends->len; i++)
    {
      const MwGivenEnd *end = mw_placing_get_end (placing, i);
      MwPosition at = mw_placing_locate (placing, end);
      MwCell cell = mw_grid_cell (draft->maze.grid, at.row, at.column);

      if (at.row >= draft->maze.grid->rows)
        mw_diagnostics_error (reader->diagnostics, &(MwLine){ "", 0, end->numbers[0]->line.number }, 0,
                              _ ("this position is outside the grid; positions count from 0"));
      else if (end->meaning == MW_MEANING_GOAL)
        g_array_append_val (goals, cell);
      else if (draft->maze.start == MW_NO_CELL)
        {
          draft->maze.start = cell;
          draft->origins.start = MW_ORIGIN_HEADER;
        }
    }
  if (goals->len > 0 && draft->goals.size == 0)
    {
      mw_maze_set_goals (&draft->maze, (MwCell *) goals->data, goals->len);
      draft->origins.goal = MW_ORIGIN_HEADER;
    }
  if (mw_reader_get_edited (reader) != NULL)
    respell_ends (reader, placing, mw_reader_get_edited (reader));
}

/* The name of the format of a table in plain text. It decides nothing but how the maze is printed and saved.
 */
static const MwFormat *
name_format (const MwSurvey *survey, const MwLegend *legend, const MwOrigins *origins)
{
  const MwTable *table = survey->table;
  gboolean is_separated = table->layout.cut == MW_CUT_FIELDS && table->layout.separator != ' ';
  gboolean is_sheet = table->has_headings || table->layout.indent > 0, is_binary = TRUE;

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      const MwSymbolKind *cells = &survey->census->kinds[kind];
      gboolean is_spelled_out = g_utf8_strlen (cells->spelling, -1) > 1 && !legend->has_costs
                                && !mw_census_is_rare (survey->census, kind);

      is_sheet |= is_quoted (cells->spelling) || is_spelled_out || cells->symbol == MW_SYMBOL_BLANK;
      is_binary &= cells->symbol <= 1;
    }
  if (table->layout.cut == MW_CUT_FIELDS && is_sheet && mw_symbol_get_character (legend->wall) < 0x80)
    return &mw_format_csv;
  if (legend->has_costs)
    return &mw_format_costs;
  if (is_binary && origins->start != MW_ORIGIN_TWO_OPENINGS && origins->start != MW_ORIGIN_NONE
      && origins->goal != MW_ORIGIN_TWO_OPENINGS)
    return &mw_format_digits;
  if (is_binary && is_separated)
    return &mw_format_csv;
  gboolean is_named = legend->wall == survey->user.wall;
  gboolean has_usual_wall =
      legend->wall == MW_NO_SYMBOL || is_named || mw_symbol_is_in (legend->wall, GRID_WALLS);
  return table->layout.cut != MW_CUT_DOUBLED && has_usual_wall ? &mw_format_grid : &mw_format_blocks;
}

static void
describe_file (MwMazeFile *file, const MwSurvey *survey, const MwReading *reading, const MwLegend *legend)
{
  int wall = mw_reading_find (reading, survey, MW_MEANING_WALL);

  if (file->format == NULL)
    file->format = name_format (survey, legend, mw_maze_file_get_origins (file, 0));
  file->solver = reading->has_costs ? &mw_solver_dijkstra : &mw_solver_bfs;
  if (wall == MW_NO_KIND && file->wall == 0)
    file->wall = has_numbers (legend) && !legend->has_costs ? '1' : '#';
  if (file->wall == 0 && file->wall_name == NULL)
    file->wall_name = mw_kind_dup_name (&survey->census->kinds[wall]);
}

/* An odd character was taken for the start, but the rest of the file had no second one. */
static void
refuse_odd_start (MwReader *reader, const MwSurvey *survey, const MwReading *reading)
{
  MwPosition at;

  mw_reading_locate (reading, survey, MW_MEANING_START, &at);

  const MwLine *line = mw_table_get_row (survey->table, at.row);
  mw_layout_cut (&survey->table->layout, line, reader->row->pieces, MW_MAX_PIECES);
  mw_reader_refuse_unknown (reader, line, reader->row->pieces[at.column].offset, _ ("wall or floor"));
}

void
mw_table_make_maze (MwReader *reader, const MwSurvey *survey, const MwReading *reading, const MwRows *rows,
                    MwDraft *draft)
{
  g_return_if_fail (reader != NULL && survey != NULL && reading != NULL && rows != NULL && draft != NULL);

  const MwFormat *format = reader->file->format;
  guint count = reader->file->mazes->len;

  if (!mw_rows_read (reader, rows, draft))
    return;
  place_given_ends (reader, reading->placing, draft);
  if (rows->awaits_odd_goal && draft->goals.size == 0 && draft->origins.goal == MW_ORIGIN_NONE
      && !survey->is_chosen[MW_MEANING_GOAL])
    {
      refuse_odd_start (reader, survey, reading);
      return;
    }
  draft->maze.has_rooms = reading->placing->sizing == MW_SIZE_ROOMS;
  draft->maze.is_rule_assumed =
      !reader->options->has_rule && !reading->has_costs && has_numbers (&rows->legend);
  reader->file->format = &mw_format_grid;
  mw_reader_finish (reader, draft, MW_RULE_4,
                    reading->has_costs            ? mw_ends_infer_for_costs
                    : has_numbers (&rows->legend) ? mw_ends_infer_for_table
                                                  : mw_ends_infer);
  reader->file->format = format;
  if (reader->file->mazes->len > count)
    describe_file (reader->file, survey, reading, &rows->legend);
}
