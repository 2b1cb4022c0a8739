/* Choosing among the tables of a program, and making mazes of them. */

#include "formats/tables/mw-code-tables.h"
#include "formats/tables/mw-meanings.h"
#include "formats/tables/mw-table-rooms.h"

/* An oddity so many lines from a table could have been part of it. */
#define NEAR_LINES 2

/* How much a table is like a maze. */
typedef struct
{
  enum
  {
    UNLIKE,
    HAS_COSTS,
    HAS_WALLS
  } kind;
  gboolean is_clean;
  gsize weight; /* its cells, which count for more in a table of a better kind */
} Likeness;

/* @table, with the lines round it. */
static MwSpan
find_surroundings (const MwCellTable *table)
{
  MwSpan extent = mw_cell_table_get_extent (table);
  const char *first = table->text.at + extent.offset, *end = first + extent.length;

  for (int lines = 0; first > table->text.at && lines <= NEAR_LINES; first--)
    lines += first[-1] == '\n';
  for (int lines = 0; end < table->text.end && lines <= NEAR_LINES; end++)
    lines += *end == '\n';
  return (MwSpan){ first - table->text.at, end - first };
}

/* One wrong bracket or quote makes a row into something else, and the maze would quietly lack it. */
static void
warn_of_lost_rows (const MwCodeRows *found, const MwCellTable *table, MwReader *reader)
{
  MwSpan extent = mw_cell_table_get_extent (table), near = find_surroundings (table);
  int width = (int) mw_cell_table_find_width (table);
  guint32 odd = G_MAXUINT32;

  for (guint i = 0; i < found->oddities->len; i++)
    if (g_array_index (found->oddities, guint32, i) - near.offset < near.length)
      odd = MIN (odd, g_array_index (found->oddities, guint32, i));
  for (guint i = 0; i < found->rows->len; i++)
    {
      const MwCodeRow *row = &g_array_index (found->rows, MwCodeRow, i);
      guint32 offset = g_array_index (found->cells, MwSpan, row->cells.first).offset;

      if (row->parent == table->parent && offset - near.offset < near.length
          && offset - extent.offset >= extent.length && !mw_code_row_is_end (row)
          && ABS ((int) row->cells.length - width) <= 1 && width > 2)
        odd = MIN (odd, offset);
    }
  if (odd != G_MAXUINT32)
    mw_reader_report (
        reader, MW_WARNING, found->text, found->text.at + odd,
        _ ("this could be part of the table, but was not read as such; check its brackets and quotes"));
}

static Likeness
judge (const MwCellTable *table, const MwReadOptions *options)
{
  g_auto (MwMeanings) meanings = mw_meanings_find (table, options);
  g_autoptr (GList) values = g_hash_table_get_values (meanings.all);
  gsize unknown = 0;

  for (GList *item = values; item != NULL; item = item->next)
    unknown +=
        ((MwMeaning *) item->data)->symbol == MW_SYMBOL_UNKNOWN ? ((MwMeaning *) item->data)->count : 0;

  Likeness likeness = {
    HAS_COSTS, unknown == 0 && meanings.n_cells == (gsize) table->rows->len * mw_cell_table_find_width (table)
  };
  if (table->rows->len == 1 || (meanings.wall != NULL && !meanings.has_costs))
    likeness.kind = HAS_WALLS;
  if (table->rows->len > 1 && 10 * unknown > meanings.n_cells)
    likeness.kind = UNLIKE;
  likeness.weight = meanings.n_cells << (2 * likeness.kind + likeness.is_clean);
  return likeness;
}

/* The table that is most like a maze, and any other of its kind that is not much smaller. */
static GPtrArray *
choose_tables (const GArray *tables, MwReader *reader)
{
  GPtrArray *chosen = g_ptr_array_new ();
  g_autofree Likeness *all = g_new0 (Likeness, tables->len);
  guint best = 0;

  for (guint i = 0; tables->len > 1 && i < tables->len; i++)
    {
      all[i] = judge (&g_array_index (tables, MwCellTable, i), reader->options);
      if (all[i].weight > all[best].weight)
        best = i;
    }
  for (guint i = 0; i < tables->len; i++)
    {
      MwCellTable *table = &g_array_index (tables, MwCellTable, i);

      if (i == best
          || (all[i].kind == all[best].kind && all[i].is_clean && 4 * all[i].weight >= all[best].weight))
        g_ptr_array_add (chosen, table);
      else if (all[i].kind == all[best].kind && 3 * all[i].weight >= all[best].weight
               && reader->diagnostics->counts[MW_WARNING] < MW_MAX_DIAGNOSTICS)
        mw_reader_report (reader, MW_WARNING, table->text,
                          table->text.at + mw_cell_table_get_extent (table).offset,
                          _ ("this table is not a whole maze, and was skipped"));
    }
  return chosen;
}

static void
warn_of_unused_ends (const MwCodeRows *found, MwReader *reader)
{
  const MwOrigins *origins = mw_maze_file_get_origins (reader->file, 0);
  const MwOrigin used[] = { origins->start, origins->goal };

  for (int i = 0; i < 2; i++)
    if (found->mentions[i] > 0 && used[i] != MW_ORIGIN_MARK && used[i] != MW_ORIGIN_HEADER
        && used[i] != MW_ORIGIN_CHOICE)
      {
        mw_reader_report (reader, MW_WARNING, found->text, found->text.at + found->mentions[i],
                          _ ("this may give an end of the maze, but was not read as one"));
        mw_diagnostics_advise_options (reader->diagnostics,
                                       _ ("give the ends with --start and --goal if they are wrong"),
                                       _ ("drag the ends to their places if they are wrong"));
      }
}

/* With two starts, the program does several things, and which ends belong together is not known. */
static gboolean
has_one_start (const GArray *ends)
{
  guint starts = 0;

  for (guint i = 0; i < ends->len; i++)
    starts += g_array_index (ends, MwNamedEnd, i).symbol == MW_SYMBOL_START;
  return starts <= 1;
}

void
mw_code_tables_read (const MwCodeTables *code, MwReader *reader)
{
  g_return_if_fail (code != NULL && reader != NULL);

  g_autoptr (GPtrArray) tables = choose_tables (code->tables, reader);

  if (code->found.is_too_deep || tables->len > MW_MAX_TABLES)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          code->found.is_too_deep ? _ ("brackets are nested deeper than the limit of 64")
                                                  : _ ("this file has more than the limit of 100 tables"));
  else if (tables->len == 0)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("found no table of cells, where a maze was expected"));
  else if (tables->len > 1 && reader->options->maze == 0)
    {
      mw_reader_report (reader, MW_WARNING, code->found.text,
                        code->found.text.at + mw_cell_table_get_extent (tables->pdata[1]).offset,
                        _ ("here is a second table; each was read as a maze"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("choose one with --maze N"),
                                     _ ("choose one in the side panel"));
    }
  for (guint i = 0; i < tables->len && !mw_diagnostics_have_errors (reader->diagnostics); i++)
    {
      warn_of_lost_rows (&code->found, tables->pdata[i], reader);
      mw_cell_table_read (tables->pdata[i], reader,
                          tables->len == 1 && has_one_start (code->ends) ? code->ends : NULL);
    }
  if (reader->file->mazes->len > 0)
    warn_of_unused_ends (&code->found, reader);
}
