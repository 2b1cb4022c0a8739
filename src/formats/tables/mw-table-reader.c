#include "formats/tables/mw-table-reader.h"

#include "formats/readings/mw-notices.h"
#include "formats/readings/mw-proposals.h"
#include "formats/rooms/mw-room-objects.h"
#include "formats/rooms/mw-wall-bits.h"
#include "formats/splitters/mw-code-tables.h"
#include "formats/splitters/mw-json-syntax.h"
#include "formats/splitters/mw-text-tables.h"
#include "formats/tables/mw-table-choice.h"
#include "formats/tables/mw-table-formats.h"
#include "formats/tables/mw-table-maze.h"

/* One table on its way to being a maze. */
typedef struct
{
  MwReader *reader;
  const MwTable *table;
  MwSurvey *survey;
  const MwReading *best;
  MwRows rows;
  MwDraft draft;
  guint64 first_line;
  gboolean needs_lines; /* to choose this table, its lines must be given */
} Job;

/* Whether @line, outside the rows of @table, says something about them. */
static gboolean
is_header (const MwTable *table, const MwLine *line)
{
  for (guint i = 0; i < table->facts->len; i++)
    {
      const MwFact *fact = mw_table_get_fact (table, i);

      if (fact->line.number == line->number && (fact->name == NULL || fact->is_understood))
        return TRUE;
    }
  return (table->has_headings && line->number + 1 == table->first_line)
         || mw_line_match (line, MW_COSTS_TITLE, NULL, NULL);
}

/* Passes over the lines before @end. @table may be NULL. */
static void
skip_lines (MwReader *reader, const MwTable *table, guint64 end)
{
  for (MwLine line; mw_reader_next (reader, &line);)
    if (line.number >= end)
      {
        mw_source_unread (reader->source, &line);
        return;
      }
    else if (table == NULL || (reader->options->first_line == 0 && !is_header (table, &line)))
      mw_reader_skip (reader, &line);
}

/* Numbers that fit no reading are most likely a wrong size above the rows, or a short row next to them. The
 * reader of rows then says just what is wrong. */
static void
refuse_numbers (Job *job, const MwFact *first)
{
  const MwTable *table = job->table;
  gint64 size[2];
  gboolean is_alone = table->facts->len <= 2 || mw_table_get_fact (table, 2)->name != NULL;
  gboolean are_numbers = mw_legend_look_up (&job->rows.legend, 1) != MW_MEANING_UNKNOWN;
  gboolean is_row = are_numbers && mw_legend_look_up (&job->rows.legend, first->symbol) != MW_MEANING_UNKNOWN;

  if (first->line.number < table->first_line && is_alone && mw_line_read_size (&first->line, size) > 0
      && MIN (size[0], size[1]) > (are_numbers ? 1 : -1))
    {
      /* The second number may have a line of its own. */
      if (first != mw_table_get_fact (table, table->facts->len - 1) && first[1].name == NULL
          && first[1].line.number < table->first_line && mw_symbol_is_number (first[1].symbol))
        size[1] = first[1].symbol;

      int across = size[0] != table->columns || size[1] == table->columns;

      mw_kept_line_set (&job->draft.header, &first->line);
      if (mw_reader_check_side (job->reader, &first->line, !across, size[!across], TRUE)
          && mw_reader_check_side (job->reader, &first->line, across, size[across], FALSE))
        {
          job->rows.rows = (int) size[!across];
          job->rows.columns = (int) size[across];
        }
    }
  else if (is_row && first->line.number == table->last_line + 1)
    job->rows.last_line++;
  else if (is_row && first->line.number + 1 == table->first_line)
    job->first_line--;
  else
    mw_diagnostics_error (job->reader->diagnostics, &first->line, first->offset,
                          _ ("these numbers are neither the size of the maze nor its ends"));
}

/* The first value such as `rows = 5` that fits neither side of @table, with or without a border; or NULL. A
 * width or a height may be in pixels. */
static const MwFact *
find_wrong_size (const MwTable *table)
{
  for (guint i = 0; i < table->facts->len && table->is_whole; i++)
    {
      const MwFact *fact = mw_table_get_fact (table, i);

      if (mw_fact_get_role (fact).is_size && strchr ("rRcC", *fact->name) != NULL
          && mw_symbol_is_number (fact->symbol) && !mw_size_fits (fact->symbol, (int) table->rows->len)
          && !mw_size_fits (fact->symbol, table->columns))
        return fact;
    }
  return NULL;
}

/* Reports what the numbers round the table, or the program that it is in, leave in doubt. */
static void
check_surroundings (Job *job)
{
  MwReader *reader = job->reader;
  const MwTable *table = job->table;
  const MwPlacing *placing = job->best->placing;
  const MwFact *wrong_size = find_wrong_size (table);
  gboolean has_ends = mw_reading_locate (job->best, job->survey, MW_MEANING_START, &(MwPosition){ 0 })
                      && mw_reading_locate (job->best, job->survey, MW_MEANING_GOAL, &(MwPosition){ 0 });

  if (table->warning.message != NULL)
    mw_diagnostics_warn (reader->diagnostics, table->warning.line.number > 0 ? &table->warning.line : NULL, 0,
                         "%s", table->warning.message);
  if (placing->fault != NULL && placing->fault->name != NULL)
    {
      if (!has_ends)
        mw_diagnostics_error (reader->diagnostics, &placing->fault->line, placing->fault->offset,
                              _ ("this position is outside the grid; positions count from 0"));
      return;
    }
  /* The user has chosen these lines, whatever stands round them. */
  if (reader->options->first_line > 0)
    return;
  if (placing->fault != NULL)
    refuse_numbers (job, placing->fault);
  else if (wrong_size != NULL)
    mw_diagnostics_error (reader->diagnostics, &wrong_size->line, wrong_size->offset,
                          _ ("this size does not fit the table, which is %d by %d"), (int) table->rows->len,
                          table->columns);
  else if (placing->left != NULL && !has_ends)
    mw_reader_ask (reader, &placing->left->line, placing->left->offset,
                   _ ("these numbers are neither the size of the maze nor its ends"));
  else if (table->doubt.message != NULL)
    mw_reader_ask (reader, &table->doubt.line, 0, table->doubt.message);
  else
    return;
  job->needs_lines = TRUE;
}

/* A header may be as long as the rows by chance, and then has several symbols that they lack. */
static gboolean
may_begin_with_header (const MwCensus *census)
{
  int odd = 0;

  for (int kind = 0; kind < census->n_kinds; kind++)
    odd += census->kinds[kind].first.row == 0 && mw_census_is_rare (census, kind);
  return odd > 2 && census->is_whole;
}

static void
read_table (MwReader *reader, const MwTable *table, MwPreview text, gboolean is_in_memory,
            gboolean is_one_of_many)
{
  g_autoptr (MwSurvey) survey = mw_survey_new (table, reader->options);

  if (!survey->wants_costs && mw_wall_bits_read (reader, survey, text))
    return;

  g_autoptr (GArray) ranking = mw_ranking_make (survey);
  const MwReading *best = mw_ranking_get (ranking, 0);
  gboolean is_settled = mw_ranking_is_settled (ranking, survey);
  Job job = {
    reader, table, survey, best, mw_table_get_rows (survey, best), .first_line = table->first_line
  };

  job.rows.lines = is_in_memory ? table->rows : NULL;
  job.rows.last_line = table->last_line;
  mw_notices_give_account (reader, survey, best);
  if (!is_in_memory && mw_table_refuse_list (reader, survey, best, NULL))
    return;
  check_surroundings (&job);
  if (is_settled)
    mw_notices_warn (reader, survey, ranking);
  if (table->gap > 0 && job.needs_lines)
    {
      mw_reader_propose_lines (reader, table->first_line, table->gap - 1);
      mw_reader_propose_lines (reader, table->gap + 1, table->last_line);
    }
  if (!is_in_memory && reader->options->first_line == 0 && may_begin_with_header (survey->census))
    mw_reader_propose_lines (reader, table->first_line + 1, table->last_line);
  if (!is_settled || job.needs_lines || is_one_of_many)
    mw_reader_propose_readings (reader, survey, ranking, is_settled ? 1 : MW_MAX_OFFERS,
                                job.needs_lines || is_one_of_many);
  if (!is_in_memory)
    skip_lines (reader, table, job.first_line);
  mw_table_make_maze (reader, survey, best, &job.rows, &job.draft);
  if (!is_settled && !reader->diagnostics->is_faulty)
    mw_reader_ask (reader, NULL, 0, _ ("this file can be read in more than one way"));
  mw_draft_clear (&job.draft);
}

static void
read_all (MwReader *reader, const GPtrArray *tables, MwPreview text, gboolean is_in_memory)
{
  if (tables->len > MW_MAX_TABLES)
    {
      mw_diagnostics_error (reader->diagnostics, NULL, 0,
                            _ ("this file has more than the limit of 100 tables"));
      return;
    }
  if (tables->len > 1 && reader->options->maze == 0)
    {
      mw_diagnostics_warn (reader->diagnostics, mw_table_get_row (tables->pdata[1], 0), 0,
                           _ ("here is a second table; each was read as a maze"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("choose one with --maze N"),
                                     _ ("choose one in the side panel"));
    }
  for (guint i = 0; i < tables->len && !reader->diagnostics->is_faulty; i++)
    read_table (reader, tables->pdata[i], text, is_in_memory, tables->len > 1);
}

static void
read_text (MwReader *reader)
{
  const MwReadOptions *options = reader->options;
  MwCutting cutting = options->format == &mw_format_grid  ? MW_CUTTING_NARROW
                      : options->format == &mw_format_csv ? MW_CUTTING_FIELDS
                                                          : MW_CUTTING_ANY;
  MwPreview preview = mw_source_preview (reader->source);

  if (mw_text_refuse_list (reader, preview))
    return;

  /* Reading one table moves the source's own text, and the others must stay where they are. */
  g_autofree char *copy = g_strndup (preview.at, preview.end - preview.at);
  MwPreview text = { copy, copy + (preview.end - preview.at), preview.number, preview.is_whole };
  g_autoptr (GPtrArray) tables = mw_text_split (text, cutting, options->first_line, options->last_line);

  mw_tables_choose_in_text (tables, options);
  read_all (reader, tables, text, FALSE);
  if (tables->len == 0 && options->first_line > 0)
    mw_diagnostics_error (reader->diagnostics, NULL, 0, _ ("there is no maze in the lines that were given"));
  else if (!reader->diagnostics->is_faulty && options->first_line == 0)
    skip_lines (reader, tables->len > 0 ? tables->pdata[tables->len - 1] : NULL, G_MAXUINT64);
}

static void
read_code (MwReader *reader)
{
  MwPreview text = mw_source_take_all (reader->source);
  MwLine code = { text.at, text.end - text.at, 1, 0, text.at };
  g_auto (MwLiterals) found = mw_literals_find (&code);
  const MwFormat *given = reader->options->format;

  if (found.trouble != NULL)
    mw_diagnostics_error (reader->diagnostics, NULL, 0, "%s", found.trouble);
  else if (given != &mw_format_code && !reader->is_trial
           && mw_json_syntax_check (&code, &found, given == &mw_format_json, reader->diagnostics))
    reader->file->format = &mw_format_json;
  if (reader->diagnostics->is_faulty)
    {
      mw_reader_propose (reader, "--format", mw_format_code.id);
      return;
    }
  if (mw_room_objects_read (reader, found.facts, text))
    return;

  g_autoptr (GPtrArray) tables = mw_code_split (&code, &found);
  mw_tables_choose_in_code (reader, tables, &code, &found);
  read_all (reader, tables, text, TRUE);
}

void
mw_reader_read_tables (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  if (reader->file->format == &mw_format_code || reader->file->format == &mw_format_json)
    read_code (reader);
  else
    read_text (reader);
}
