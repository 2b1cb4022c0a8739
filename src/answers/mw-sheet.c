#include "answers/mw-sheet.h"

#include "answers/mw-attempt.h"
#include "answers/mw-prose.h"

/* A picture is looked for among this many mazes from the current one on. */
#define MAX_CANDIDATES 256

/* Lines that may stand between two frames without slowing the search for the next. */
#define MAX_GAP 4

typedef struct
{
  MwTranscript *transcript;
  MwKey *keys;
  guint count;
  const MwReading *reading;
  GArray *findings;
  guint current;
  MwAttempt *attempt;
  gboolean is_pinned;     /* a heading has named the current maze */
  gboolean is_guided;     /* there are headings or pictures */
  gboolean after_break;   /* other text has come since the last moves */
  gboolean counts_from_0; /* in its headings */
  MwLabel section;        /* the latest label of a path or a search */
  guint claim_hash;       /* of the latest line that said that there is no path */
  guint n_lines;
  MwCellScanner scanner;
  GArray *cells;
} Sheet;

static GArray *
new_findings (guint count)
{
  GArray *findings = g_array_new (FALSE, TRUE, sizeof (MwFinding));

  g_array_set_clear_func (findings, (GDestroyNotify) mw_finding_clear);
  g_array_set_size (findings, count);
  for (guint i = 0; i < count; i++)
    g_array_index (findings, MwFinding, i).moves = MW_NO_COUNT;
  return findings;
}

GArray *
mw_sheet_refuse (guint count, guint64 line, const char *message)
{
  GArray *findings = new_findings (count);

  for (guint i = 0; i < count; i++)
    mw_finding_fail (&g_array_index (findings, MwFinding, i), MW_VERDICT_UNREADABLE,
                     (MwFault){ .line = line }, "%s", message);
  return findings;
}

static void
close_attempt (Sheet *sheet)
{
  mw_finding_keep_worst (&g_array_index (sheet->findings, MwFinding, sheet->current),
                         mw_attempt_finish (sheet->attempt));
  mw_attempt_free (sheet->attempt);
}

static void
turn_to (Sheet *sheet, guint index)
{
  close_attempt (sheet);
  sheet->is_pinned &= index == sheet->current;
  sheet->current = index;
  sheet->attempt = mw_attempt_new (&sheet->keys[index], sheet->reading);
}

static guint
get_next (const Sheet *sheet)
{
  return sheet->is_pinned ? sheet->current : MIN (sheet->current + 1, sheet->count - 1);
}

/* The cells that a program visited are its answer only if it gives no path after them. */
static void
drop_search (Sheet *sheet)
{
  const MwAttempt *attempt = sheet->attempt;

  if (sheet->section == MW_LABEL_PATH && attempt->is_search && attempt->claim == 0
      && !(attempt->is_film && attempt->n_marked > 1))
    {
      mw_attempt_free (sheet->attempt);
      sheet->attempt = mw_attempt_new (&sheet->keys[sheet->current], sheet->reading);
    }
}

static void
label_attempt (Sheet *sheet)
{
  if (!mw_attempt_has_begun (sheet->attempt))
    sheet->attempt->is_search = sheet->section == MW_LABEL_SEARCH;
}

/* Pictures */

/* Mazes may have the same walls, and then a picture is for the first that still lacks an answer. */
static gboolean
find_picture (Sheet *sheet, guint ahead, gboolean must_be_exact, MwMatch *best, guint *index)
{
  const MwLine *line = mw_transcript_peek (sheet->transcript, ahead);
  guint candidates =
      line == NULL ? 0 : MIN (sheet->count, mw_match_looks_like_row (line) ? MAX_CANDIDATES : 2);
  guint first = mw_attempt_is_complete (sheet->attempt) && sheet->attempt->n_marked > 0 ? get_next (sheet)
                                                                                        : sheet->current;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < candidates && least > 0; i++)
    {
      guint maze =
          i == candidates - 1 && first != sheet->current ? sheet->current : (first + i) % sheet->count;
      const MwGrid *grid = sheet->keys[maze].maze.grid;
      MwMatch match;

      if (mw_match_find (&match, sheet->transcript, ahead, grid, must_be_exact)
          && (double) match.differences / grid->rows / grid->columns < least)
        {
          least = (double) match.differences / grid->rows / grid->columns;
          *best = match;
          *index = maze;
        }
    }
  return least < G_MAXDOUBLE;
}

/* A near match may be only the border, or the heading, of a better one. */
static gboolean
find_near_picture (Sheet *sheet, MwMatch *match, guint *index)
{
  MwMatch later = { 0 };
  guint other;

  *match = later;
  if (!find_picture (sheet, 0, FALSE, match, index))
    return FALSE;
  for (guint ahead = 1; ahead <= 2; ahead++)
    if (find_picture (sheet, ahead, FALSE, &later, &other) && later.differences < match->differences)
      return FALSE;
  return TRUE;
}

static gboolean
read_picture (Sheet *sheet)
{
  MwPicture *last = sheet->attempt->picture;
  guint index = sheet->current;
  guint gap = last != NULL && !mw_attempt_is_complete (sheet->attempt) ? 0 : MAX_GAP + 1;
  MwMatch match;

  while (gap <= MAX_GAP && !mw_picture_comes_again (last, sheet->transcript, gap))
    gap++;
  if (gap == 0)
    match = last->match;
  else if ((gap <= MAX_GAP && gap < (guint) last->maze->grid->rows)
           || (!find_picture (sheet, 0, TRUE, &match, &index) && !find_near_picture (sheet, &match, &index)))
    return FALSE;

  if (index != sheet->current)
    turn_to (sheet, index);
  drop_search (sheet);
  label_attempt (sheet);
  mw_attempt_add_picture (sheet->attempt, sheet->transcript, &match, index + 1);
  mw_transcript_drop (sheet->transcript, sheet->keys[index].maze.grid->rows);
  sheet->is_guided = sheet->after_break = TRUE;
  return TRUE;
}

/* Text */

static void
read_heading (Sheet *sheet, const MwLine *line)
{
  MwToken token = mw_token_first (line->text);

  while (token.type == MW_TOKEN_SIGN || mw_token_is (&token, "solving solution for the"))
    token = mw_token_next (&token);
  if (sheet->count == 1 || !mw_token_is (&token, "maze case"))
    return;
  do
    token = mw_token_next (&token);
  while (mw_token_is_sign (&token, "#:\"") || mw_token_is (&token, "number no"));

  MwToken after = mw_token_next (&token);
  if (token.type != MW_TOKEN_NUMBER || mw_token_is (&after, "x by") || after.type == MW_TOKEN_NUMBER)
    return;
  sheet->counts_from_0 |= token.value == 0;

  gint64 index = token.value - !sheet->counts_from_0;

  if (index >= sheet->count)
    return;
  if (index != sheet->current)
    turn_to (sheet, index);
  sheet->is_pinned = sheet->is_guided = TRUE;
}

/* A border, a row of column numbers, or the size of the maze: none of them is a list of cells. */
static gboolean
is_furniture (const Sheet *sheet, const MwLine *line)
{
  gint64 size[2];
  gint64 count = 0, step = 0, last = 0;

  for (guint maze = sheet->current; maze <= get_next (sheet); maze++)
    {
      const MwGrid *grid = sheet->keys[maze].maze.grid;

      if ((maze != sheet->current || sheet->attempt->cells.count == 0)
          && (maze == sheet->current || mw_attempt_is_complete (sheet->attempt))
          && mw_line_read_size (line, size) == 2 && size[0] == grid->rows && size[1] == grid->columns
          && !mw_cell_list_is_start (&sheet->reading->options, &sheet->keys[maze].maze,
                                     &(MwListedCell){ { size[0], size[1] } }))
        return TRUE;
    }
  for (MwToken token = mw_token_first (line->text); token.type != MW_TOKEN_END;
       token = mw_token_next (&token))
    {
      if (token.type == MW_TOKEN_NUMBER)
        {
          step = count == 1 ? token.value - last : step;
          if (count++ > 0 && (token.value - last != step || step < 0 || step > 1))
            return FALSE;
          last = token.value;
        }
      else if (!mw_token_is_sign (&token, ",[]|"))
        return FALSE;
    }
  return count > 3 || (count == 3 && step == 0 && sheet->keys[sheet->current].maze.grid->columns == 1);
}

/* Called before a line of moves, or a claim. @begins_anew says that it cannot continue what came before. */
static void
make_way (Sheet *sheet, gboolean begins_anew)
{
  if (sheet->reading->line_by_line ? sheet->n_lines > 0 : begins_anew)
    turn_to (sheet, get_next (sheet));
  label_attempt (sheet);
  sheet->n_lines++;
  sheet->after_break = FALSE;
}

/* Whether moves that come now are for the next maze, whatever they are. */
static gboolean
is_maze_done (const Sheet *sheet)
{
  return sheet->attempt->claim != 0 && get_next (sheet) != sheet->current;
}

static gboolean
read_cells (Sheet *sheet, const MwLine *line)
{
  const MwListedCell *first = NULL;
  mw_cell_scanner_scan (&sheet->scanner, line, sheet->cells);
  for (guint i = sheet->cells->len; i > 0; i--)
    if (g_array_index (sheet->cells, MwListedCell, i - 1).named == MW_NAMED_STEP)
      first = &g_array_index (sheet->cells, MwListedCell, i - 1);

  if (first != NULL)
    {
      drop_search (sheet);

      const MwCellList *list = &sheet->attempt->cells;
      gboolean has_more = get_next (sheet) != sheet->current;
      gboolean is_start =
          mw_cell_list_is_start (&sheet->reading->options, &sheet->keys[get_next (sheet)].maze, first);
      gboolean has_ended =
          mw_cell_list_has_arrived (list)
              ? is_start || (has_more && !mw_cell_list_is_near (list, first))
              : has_more && is_start && (sheet->after_break || !mw_cell_list_is_near (list, first));

      /* The cells in the headings of frames follow the frames. */
      make_way (sheet, is_maze_done (sheet) || (list->count > 0 && has_ended && !sheet->attempt->is_film));
      if (sheet->attempt->cells.count > 0)
        sheet->attempt->claim = 0;
    }
  for (guint i = 0; i < sheet->cells->len; i++)
    mw_cell_list_add (&sheet->attempt->cells, &g_array_index (sheet->cells, MwListedCell, i), line->number);
  return first != NULL;
}

static gboolean
read_steering (Sheet *sheet, const MwLine *line, MwLabel label)
{
  MwSteers steers = mw_steering_classify (line, label == MW_LABEL_OTHER && !sheet->reading->is_loose);

  if (steers == 0)
    return FALSE;
  drop_search (sheet);

  MwSteering *steering = &sheet->attempt->steering;
  gboolean has_arrived = mw_walk_has_arrived (mw_steering_get_walk (steering));

  /* Past the goal, a new label begins another answer, if need be to the same maze. */
  make_way (sheet, is_maze_done (sheet) || (has_arrived && label != MW_LABEL_NONE)
                       || (get_next (sheet) != sheet->current && steering->n_lines > 0
                           && (sheet->after_break || has_arrived)));
  if (sheet->attempt->steering.n_lines > 0)
    sheet->attempt->claim = 0;
  mw_steering_add (&sheet->attempt->steering, line, steers);
  return TRUE;
}

static void
read_claim (Sheet *sheet, const MwLine *line)
{
  MwAttempt *attempt = sheet->attempt;
  /* A program says the same for each maze, so other words on the next line only say it again. */
  gboolean is_repeat = attempt->claim + 1 == line->number && sheet->claim_hash != g_str_hash (line->text);
  gboolean is_taken = attempt->claim != 0
                          ? !is_repeat
                          : mw_attempt_is_complete (attempt) && attempt->pictures.verdict != MW_VERDICT_WRONG;

  make_way (sheet, is_taken && get_next (sheet) != sheet->current);
  sheet->attempt->claim = line->number;
  sheet->claim_hash = g_str_hash (line->text);
}

static gboolean
read_moves (Sheet *sheet, const MwLine *line)
{
  MwKind kind = sheet->reading->options.kind;
  MwLabel label = mw_prose_get_label (line->text);

  if (label == MW_LABEL_PATH || label == MW_LABEL_SEARCH)
    sheet->section = label;
  /* An empty path is a path too. */
  if (g_str_has_suffix (line->text, "[]"))
    drop_search (sheet);
  return ((kind == MW_KIND_UNKNOWN || kind == MW_KIND_CELLS) && read_cells (sheet, line))
         || ((kind == MW_KIND_UNKNOWN || kind >= MW_KIND_COMPASS) && read_steering (sheet, line, label));
}

static void
read_text (Sheet *sheet, const MwLine *line)
{
  read_heading (sheet, line);
  if (mw_prose_says_no_path (line->text, sheet->reading->options.no_path))
    read_claim (sheet, line);
  else if (line->length == 0 || is_furniture (sheet, line) || mw_prose_reports_trouble (line->text)
           || !read_moves (sheet, line))
    sheet->after_break = TRUE;
}

GArray *
mw_sheet_read (GInputStream *stream, MwKey *keys, guint count, const MwReading *reading,
               const MwProgress *progress, guint *n_lines)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new (stream, 0, diagnostics, progress);
  g_autoptr (MwTranscript) transcript = mw_transcript_new (source, reading->is_loose);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MwListedCell));
  g_autoptr (GArray) findings = new_findings (count);
  Sheet sheet = { transcript,    keys, count, reading, findings, .attempt = mw_attempt_new (keys, reading),
                  .cells = cells };

  for (const MwLine *line; (line = mw_transcript_peek (transcript, 0)) != NULL;)
    if (!read_picture (&sheet))
      {
        read_text (&sheet, line);
        mw_transcript_drop (transcript, 1);
      }
  close_attempt (&sheet);

  if (n_lines != NULL)
    *n_lines = sheet.is_guided ? 0 : sheet.n_lines;
  if (!mw_diagnostics_have_errors (diagnostics))
    return g_steal_pointer (&findings);

  const MwDiagnostic *fault = diagnostics->items->pdata[0];
  return mw_sheet_refuse (count, fault->line, fault->message);
}
