/* A program often has several tables: the maze, the four directions, a list of colours, an array of visited
 * cells. Each is weighed by its size and by how much it looks like a maze, and those that are far lighter
 * than the best are dropped. Lists of edges or positions are known by their names or their form, and are
 * refused as what they are. */
#include "formats/tables/mw-table-choice.h"

#include "formats/splitters/mw-code-tables.h"
#include "formats/tables/mw-table-formats.h"

/* A list of positions, edges or segments has so many numbers in each line at most, and at least so many
 * lines. */
#define WIDEST_LIST 4
#define SHORTEST_LIST 5

/* Beside the main maze of a program, a table with fewer than this share of its cells is something else,
 * unless it has so many a side. */
#define LEAST_SHARE 0.25
#define MAZE_SIDE 7

typedef enum
{
  NO_MAZE,
  COSTS,
  WALLS
} Likeness;

static void
note_understood (MwTable *table)
{
  for (guint i = 0; i < table->facts->len; i++)
    {
      MwFact *fact = &g_array_index (table->facts, MwFact, i);
      MwNameRole role = mw_fact_get_role (fact);

      fact->is_understood = role.meaning != MW_MEANING_UNKNOWN || role.is_size;
    }
}

/* Lines that all have one odd character, such as rules under headings, are no maze. */
static gboolean
is_one_odd_symbol (const MwTable *table, const MwReadOptions *options)
{
  MwPiece pieces[2];

  if (table->columns > 1 && mw_layout_cut (&table->layout, mw_table_get_row (table, 0), pieces, 2) == 2
      && pieces[0].symbol != pieces[1].symbol)
    return FALSE;
  if (mw_layout_cut (&table->layout, mw_table_get_row (table, 0), pieces, 1) == 0
      || !g_unichar_isalpha (mw_symbol_get_character (pieces[0].symbol)))
    return FALSE;

  g_autoptr (MwSurvey) survey = mw_survey_new (table, options);
  g_autoptr (GArray) ranking = mw_ranking_make (survey);
  return survey->census->n_kinds == 1 && !mw_reading_is_given (mw_ranking_get (ranking, 0), survey, 0);
}

void
mw_tables_choose_in_text (GPtrArray *tables, const MwReadOptions *options)
{
  g_return_if_fail (tables != NULL && options != NULL);

  for (guint i = tables->len; i-- > 0;)
    if (is_one_odd_symbol (tables->pdata[i], options))
      g_ptr_array_remove_index (tables, i);
    else
      note_understood (tables->pdata[i]);
}

/* What the first name that is known says that the lists of a program are, or 0. */
static char
find_list_kind (const MwLiterals *found)
{
  for (guint i = 0; found != NULL && i < found->names->len; i++)
    if (mw_convention_read_name (found->names->pdata[i]).list != 0)
      return mw_convention_read_name (found->names->pdata[i]).list;
  return 0;
}

static void
refuse_list (MwReader *reader, char kind)
{
  mw_diagnostics_error (
      reader->diagnostics, NULL, 0,
      kind == 's'   ? _ ("this seems to be a list of wall segments, where a grid of cells was expected")
      : kind == 'o' ? _ ("this seems to be a list of obstacles, where a grid of cells was expected")
      : kind == 'e'
          ? _ ("this seems to be a list of the edges of a graph, where a grid of cells was expected")
          : _ ("this seems to be a list of positions or of the edges of a graph, where a grid of cells was "
               "expected"));
  mw_diagnostics_advise (reader->diagnostics,
                         _ ("have the program that it belongs to print the maze, one character a cell"));
}

gboolean
mw_text_refuse_list (MwReader *reader, MwPreview text)
{
  static const struct
  {
    char kind;
    const char *pattern;
  } headings[] = {
    { 's', "^\\W*x[01]\\W+y[01]\\W+x[12]\\W+y[12]" },
    { 'e', "^\\W*(from|source|src|u|node_?1)\\W+(to|target|dst|dest\\w*|v|node_?2)(\\W+\\w+)?\\W*$" },
    { 'p', "^\"?(x\"?[,;\\t]\"?y|row\"?[,;\\t]\"?col\\w*)\"?$" },
  };
  MwLine line;

  g_return_val_if_fail (reader != NULL, FALSE);

  if (reader->options->format != NULL || reader->options->first_line > 0
      || !mw_preview_next_filled (&text, &line))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (headings) && g_ascii_isalpha (line.text[*line.text == '"']); i++)
    if (mw_line_search (&line, headings[i].pattern))
      {
        refuse_list (reader, headings[i].kind);
        return TRUE;
      }
  return FALSE;
}

/* Such a list is usually sorted, or counts from 0, which no cost does. */
static gboolean
is_like_list (const MwCensus *census)
{
  int rises = 0;

  for (int row = 1; row < census->rows; row++)
    {
      int above = mw_census_get (census, row - 1, 0), own = mw_census_get (census, row, 0);

      if (MAX (above, own) == MW_NO_KIND)
        break;
      if (census->kinds[own].symbol < census->kinds[above].symbol)
        return mw_census_find (census, 0) != MW_NO_KIND;
      rises += own != above;
    }
  return rises >= 2;
}

gboolean
mw_table_refuse_list (MwReader *reader, const MwSurvey *survey, const MwReading *reading,
                      const MwLiterals *found)
{
  g_return_val_if_fail (reader != NULL && survey != NULL && reading != NULL, FALSE);

  const MwTable *table = survey->table;
  const MwCensus *census = survey->census;
  gboolean is_all_numbers = TRUE;

  for (int kind = 0; kind < census->n_kinds; kind++)
    is_all_numbers &= mw_symbol_is_number (census->kinds[kind].symbol);
  if (!is_all_numbers || census->n_kinds <= 3 || table->columns > WIDEST_LIST || table->columns < 2
      || survey->wants_costs || *reader->options->wall != '\0' || reading->placing->sizing != MW_SIZE_NONE
      || mw_table_is_called_maze (table))
    return FALSE;

  gboolean is_long = census->rows >= MAX (SHORTEST_LIST, 2 * table->columns);
  gboolean has_bare_pairs = table->columns == 2 && table->layout.separator == ' ';
  if (find_list_kind (found) == 0 && !(is_long && (has_bare_pairs || is_like_list (census))))
    return FALSE;
  refuse_list (reader, find_list_kind (found));
  mw_reader_propose (reader, "--format", mw_format_costs.id);
  return TRUE;
}

/* The cells that a search has visited are all alike, and a list of names has all sorts of symbols. */
static Likeness
judge (const MwSurvey *survey, const MwReading *best)
{
  const MwCensus *census = survey->census;
  gsize in_main_kinds = 0;

  for (int kind = 0; kind < MIN (census->n_kinds, 4); kind++)
    in_main_kinds += best->meanings[kind] != MW_MEANING_UNKNOWN ? census->kinds[kind].count : 0;
  if (best->has_costs)
    return census->n_kinds > 1 ? COSTS : NO_MAZE;
  return census->n_kinds > 1 && 10 * in_main_kinds >= 9 * census->n_cells ? WALLS : NO_MAZE;
}

/* Its cells, which count for more in a table that is more like a maze; 0 for what is no maze at all. */
static double
weigh_table (const MwTable *table, const MwLine *code, const MwReadOptions *options, Likeness *likeness)
{
  g_autoptr (MwSurvey) survey = mw_survey_new (table, options);
  g_autoptr (GArray) ranking = mw_ranking_make (survey);

  *likeness = judge (survey, mw_ranking_get (ranking, 0));
  if (*likeness == NO_MAZE
      || (*likeness == COSTS && table->columns <= WIDEST_LIST && mw_table_is_incidental (table, code)
          && table->rows->len != (guint) table->columns))
    return 0;
  return (double) table->rows->len * table->columns * (*likeness == WALLS ? 1 : LEAST_SHARE);
}

static void
keep_mazes (GPtrArray *tables, const MwLine *code, const MwReadOptions *options)
{
  g_autofree double *weights = g_new (double, tables->len);
  g_autofree Likeness *likenesses = g_new (Likeness, tables->len);
  guint best = 0;

  for (guint i = 0; i < tables->len; i++)
    {
      weights[i] = weigh_table (tables->pdata[i], code, options, &likenesses[i]);
      best = weights[i] > weights[best] ? i : best;
    }
  for (guint i = tables->len; i-- > 0;)
    {
      const MwTable *table = tables->pdata[i];
      gboolean is_minor = weights[i] < LEAST_SHARE * weights[best]
                          && MIN ((int) table->rows->len, table->columns) < MAZE_SIDE;

      if (weights[i] == 0 || likenesses[i] != likenesses[best] || is_minor)
        g_ptr_array_remove_index (tables, i);
    }
}

/* Each table gets what the program says of symbols. Where there are several, an end goes to the table above
 * it, or to the one below if the program gives its ends first. */
static void
share_facts (const GPtrArray *tables, const GArray *facts, gboolean has_only_data)
{
  gboolean are_ends_first = FALSE;
  guint above = 0;

  for (guint i = 0; i < facts->len && tables->len > 0; i++)
    {
      const MwFact *fact = &g_array_index (facts, MwFact, i);
      MwNameRole role = mw_fact_get_role (fact);
      gboolean is_position = mw_meaning_is_end (role.meaning) && !fact->is_remark
                             && (role.axis != 0 || fact->group != fact->line.text);
      gboolean is_size = role.is_size && has_only_data && tables->len == 1 && fact->outer == NULL;

      while (above < tables->len && ((MwTable *) tables->pdata[above])->place < fact->line.text)
        above++;
      are_ends_first |= is_position && above == 0;

      guint owner = MIN (are_ends_first ? above : above - 1, tables->len - 1);
      for (guint table = 0; table < tables->len && (role.meaning != MW_MEANING_UNKNOWN || is_size); table++)
        if (!is_position || table == owner)
          g_array_append_vals (((MwTable *) tables->pdata[table])->facts, fact, 1);
    }
}

/* Keeps the first table that has some of the chosen lines, and of that just those. */
static void
keep_lines (GPtrArray *tables, const MwReadOptions *options)
{
  for (guint i = 0; i < tables->len; i++)
    {
      MwTable *table = tables->pdata[i];

      for (guint row = table->rows->len; row-- > 0;)
        if (mw_table_get_row (table, row)->number - options->first_line
            > options->last_line - options->first_line)
          g_array_remove_index (table->rows, row);
      if (table->rows->len == 0 || i > 0)
        g_ptr_array_remove_index (tables, i--);
    }
}

void
mw_tables_choose_in_code (MwReader *reader, GPtrArray *tables, const MwLine *code, const MwLiterals *found)
{
  g_return_if_fail (reader != NULL && tables != NULL && code != NULL && found != NULL);

  const MwReadOptions *options = reader->options;
  gboolean is_alone = tables->len == 1 && !mw_table_is_incidental (tables->pdata[0], code);

  if (!is_alone && options->first_line == 0)
    keep_mazes (tables, code, options);
  share_facts (tables, found->facts, reader->file->format == &mw_format_json);
  if (options->first_line > 0)
    keep_lines (tables, options);
  if (tables->len == 1 && ((MwTable *) tables->pdata[0])->columns <= WIDEST_LIST)
    {
      g_autoptr (MwSurvey) survey = mw_survey_new (tables->pdata[0], options);
      g_autoptr (GArray) ranking = mw_ranking_make (survey);

      mw_table_refuse_list (reader, survey, mw_ranking_get (ranking, 0), found);
    }
  if (tables->len == 0 && find_list_kind (found) != 0)
    refuse_list (reader, find_list_kind (found));
  else if (tables->len == 0)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("found no table of cells, where a maze was expected"));
}
