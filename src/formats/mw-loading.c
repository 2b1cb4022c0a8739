/* A file that shows its format is read as that. Any other is taken for a table of symbols. Whatever a reader
 * proposes for a file that it refuses is tried here, so that no advice is a guess. */

#include "formats/mw-loading.h"

#include "formats/common/mw-reader.h"
#include "formats/tables/mw-table-reader.h"

#define SWAP(a, b)                                                                                           \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    __typeof__ (a) swapped = (a);                                                                            \
    (a) = (b);                                                                                               \
    (b) = swapped;                                                                                           \
  }                                                                                                          \
  G_STMT_END

/* One reading of a file, with one set of options. */
typedef struct
{
  const MwReadOptions *options;
  MwChanges *changes;
  gboolean is_table; /* whatever else it looks like */
  GPtrArray *proposals;
  gboolean is_trial;          /* of a proposal */
  const MwFormat *recognised; /* or NULL */
} Attempt;

static void
check_names (const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  const char *const names[MW_N_MEANINGS] = { "", options->wall,        options->open,
                                             "", options->start.marks, options->goal.marks };
  MwLegend taken = MW_EMPTY_LEGEND;

  for (MwMeaning meaning = 0; meaning < MW_N_MEANINGS; meaning++)
    {
      g_auto (GStrv) parts = g_strsplit (names[meaning], "\n", -1);

      for (GStrv name = parts; *name != NULL; name++)
        {
          MwSymbol symbol = mw_symbol_read (*name, strlen (*name));
          MwMeaning before = mw_legend_look_up (&taken, symbol);

          if (before != MW_MEANING_UNKNOWN && before != meaning)
            mw_diagnostics_error (diagnostics, NULL, 0,
                                  _ ("“%s” is given two meanings; letters match in either case"), *name);
          mw_legend_define (&taken, symbol, meaning);
        }
    }
}

/* The format that the file shows most surely, or NULL. If it shows two equally, the user is asked. */
static const MwFormat *
recognise (MwReader *reader)
{
  const MwFormat *found = NULL;

  for (int way = MW_BY_BYTES; way >= MW_BY_LOOK && found == NULL; way--)
    for (guint i = 0; mw_format_get (i) != NULL; i++)
      {
        const MwFormat *format = mw_format_get (i);
        /* Lines are chosen only of a table. */
        gboolean is_possible =
            format->detect != NULL
            && (reader->options->first_line == 0 || format->read == NULL || format->is_binary);

        if (!is_possible || (int) format->recognition != way || !format->detect (reader))
          continue;
        mw_reader_propose (reader, "--format", format->id);
        if (found != NULL && !reader->diagnostics->closed)
          mw_reader_ask (reader, NULL, 0, _ ("this file can be read in more than one way"));
        found = format;
      }
  if (!reader->diagnostics->is_faulty)
    g_ptr_array_set_size (reader->proposals, 0);
  return found;
}

static const MwFormat *
choose_format (MwReader *reader)
{
  const MwFormat *given = reader->options->format;

  /* This says only that numbers are costs, whatever they are written in. */
  if (given == &mw_format_costs)
    return mw_format_code.detect (reader) ? &mw_format_code : given;
  if (given == &mw_format_json && mw_format_shape.detect (reader))
    return &mw_format_shape;
  return given != NULL ? given : recognise (reader);
}

static MwMazeFile *
read_once (MwSource *source, Attempt *attempt, MwDiagnostics *diagnostics)
{
  const MwReadOptions *options = attempt->options;
  g_autoptr (MwMazeFile) file = mw_maze_file_new (NULL);
  g_autofree MwRow *row = g_new (MwRow, 1);
  MwReader reader = { source,
                      options,
                      diagnostics,
                      file,
                      attempt->changes,
                      row,
                      .proposals = attempt->proposals,
                      .is_trial = attempt->is_trial };

  diagnostics->strict = options->strict;
  check_names (options, diagnostics);
  /* Only the first bytes as they came can show that a file is no text. */
  mw_source_peek (source, &(gsize){ 0 });

  const MwFormat *format = file->format = attempt->is_table ? NULL : choose_format (&reader);
  attempt->recognised = options->format == NULL ? format : NULL;
  if (format == NULL || !format->is_binary)
    mw_source_refuse_if_foreign (source);
  if (options->shade != MW_SHADE_UNKNOWN && (format == NULL || !format->is_binary))
    mw_diagnostics_error (diagnostics, NULL, 0,
                          _ ("a wall is light or dark only in a picture; here it must be one character"));
  if (options->has_corners && (format == NULL || !format->is_binary))
    mw_diagnostics_error (diagnostics, NULL, 0, _ ("only a picture has corners to give"));
  if (diagnostics->is_faulty)
    return NULL;
  if (format == NULL || format->read == NULL
      || (format == &mw_format_digits && options->format != NULL && !format->detect (&reader)))
    mw_reader_read_tables (&reader);
  else
    format->read (&reader);
  /* Any drawing can also be read one character a cell. */
  if (format != NULL && format->has_rooms && format->recognition == MW_BY_LOOK && options->format == NULL
      && attempt->proposals->len == 0)
    mw_reader_propose (&reader, "--format", mw_format_grid.id);
  if (file->mazes->len == 0 && !mw_diagnostics_have_errors (diagnostics))
    mw_reader_refuse_as_empty (&reader);
  return diagnostics->is_faulty ? NULL : g_steal_pointer (&file);
}

static MwMazeFile *
read_again (MwSource *source, Attempt *attempt, MwDiagnostics *diagnostics)
{
  g_autoptr (MwSource) again = mw_source_reopen (source, diagnostics);

  return again != NULL ? read_once (again, attempt, diagnostics) : NULL;
}

static gboolean
is_entered_by_openings (const MwMazeFile *file)
{
  return file->mazes->len == 1 && mw_maze_file_get_origins (file, 0)->goal == MW_ORIGIN_CORNERS
         && mw_digits_has_openings (mw_maze_file_get (file, 0)->grid);
}

static gboolean
is_from_file (MwOrigin origin)
{
  return origin == MW_ORIGIN_HEADER || origin == MW_ORIGIN_MARK;
}

/* Whether @table is only our own course's file with a slip or two, such as 01 or x for 1. */
static gboolean
is_mistyped_course (MwSource *source, const MwMazeFile *table, const MwDiagnostics *course)
{
  const MwGrid *grid = mw_maze_file_get (table, 0)->grid;
  const MwOrigins *origins = mw_maze_file_get_origins (table, 0);

  if (is_from_file (origins->start) || is_from_file (origins->goal) || mw_grid_has_costs (grid)
      || (int) course->items->len >= grid->rows)
    return FALSE;

  /* Whatever opening the file has to say has been said. */
  g_autoptr (MwDiagnostics) ignored = mw_diagnostics_new ();
  g_autoptr (MwSource) again = mw_source_reopen (source, ignored);
  return again != NULL && mw_digits_has_size (again, grid);
}

/* Many courses write a size above 0 and 1, each in its own way. What ours cannot read may be one of those. If
 * it is not, our own faults stand. */
static void
try_as_table (MwSource *source, Attempt *course, MwMazeFile **file, MwDiagnostics *diagnostics)
{
  g_autoptr (MwDiagnostics) other = mw_diagnostics_new ();
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_auto (MwChanges) changes = { 0 };

  if (course->changes != NULL)
    changes = (MwChanges){ course->changes->before, course->changes->after, course->changes->marking,
                           mw_patch_new () };

  Attempt attempt = { course->options, course->changes != NULL ? &changes : NULL, TRUE, proposals };
  g_autoptr (MwMazeFile) table = read_again (source, &attempt, other);
  if (table == NULL
      || (*file != NULL ? mw_maze_file_get_origins (table, 0)->goal == MW_ORIGIN_CORNERS
                        : is_mistyped_course (source, table, diagnostics)))
    {
      /* The user may still say what each symbol is. */
      if (*file == NULL && other->account.first_line > 0)
        SWAP (diagnostics->account.symbols, other->account.symbols);
      return;
    }
  SWAP (*diagnostics, *other);
  SWAP (*file, table);
  if (course->changes != NULL)
    SWAP (course->changes->patch, changes.patch);
}

static gboolean
is_same_maze (const MwMaze *one, const MwMaze *other)
{
  return mw_grid_equal (one->grid, other->grid) && one->start == other->start
         && mw_maze_has_same_goals (one, other);
}

/* The first of @proposals has led to @further ones. Each of those is added, with that first in front. */
static void
follow_up (GPtrArray *proposals, const GPtrArray *further)
{
  for (guint i = 0; i < further->len; i++)
    {
      g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

      g_strv_builder_addv (words, proposals->pdata[0]);
      g_strv_builder_addv (words, further->pdata[i]);
      g_ptr_array_add (proposals, g_strv_builder_end (words));
    }
}

static void
try_proposals (MwSource *source, const Attempt *failed, MwAccount *account)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_maze_file_free);

  for (guint i = 0; i < MIN (failed->proposals->len, 2 * MW_MAX_OFFERS) && files->len < MW_MAX_OFFERS; i++)
    {
      g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
      g_autoptr (GPtrArray) further = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
      MwReadOptions options = *failed->options;
      g_autoptr (MwMazeFile) file =
          mw_read_options_add_all (&options, failed->proposals->pdata[i], NULL) ? read_again (
              source, &(Attempt){ &options, .proposals = further, .is_trial = TRUE }, diagnostics)
                                                                                : NULL;
      gboolean is_new = file != NULL && !mw_diagnostics_have_errors (diagnostics);

      if (file == NULL && i == 0)
        follow_up (failed->proposals, further);
      for (guint other = 0; is_new && other < files->len; other++)
        is_new = !is_same_maze (mw_maze_file_get (file, 0), mw_maze_file_get (files->pdata[other], 0));
      if (!is_new)
        continue;
      mw_account_add_offer (account, failed->proposals->pdata[i], mw_maze_file_get (file, 0));
      g_ptr_array_add (files, g_steal_pointer (&file));
    }
}

MwMazeFile *
mw_maze_file_read_for_changes (MwSource *source, const MwReadOptions *options, MwChanges *changes,
                               MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (source != NULL && options != NULL && diagnostics != NULL, NULL);

  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  Attempt attempt = { options, changes, .proposals = proposals };
  g_autoptr (MwMazeFile) file = read_once (source, &attempt, diagnostics);

  if (attempt.recognised == &mw_format_digits && (file == NULL || is_entered_by_openings (file)))
    try_as_table (source, &attempt, &file, diagnostics);
  if (file == NULL)
    try_proposals (source, &attempt, &diagnostics->account);
  for (guint i = 0; file != NULL && i < file->mazes->len; i++)
    mw_maze_file_get (file, i)->is_read_by_guess = diagnostics->counts[MW_WARNING] > 0;
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&file);
}

MwMazeFile *
mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  return mw_maze_file_read_for_changes (source, options, NULL, diagnostics);
}

MwMazeFile *
mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                   const MwProgress *progress)
{
  g_return_val_if_fail (location != NULL, NULL);

  g_autoptr (MwSource) source = mw_source_open (location, diagnostics, progress);

  return source != NULL ? mw_maze_file_read (source, options, diagnostics) : NULL;
}
