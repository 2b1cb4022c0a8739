#include "answers/mw-answer-reader.h"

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
  const MwInterpretation *interpretation;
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
} Reader;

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
mw_answer_refuse (guint count, guint64 line, const char *message)
{
  GArray *findings = new_findings (count);

  for (guint i = 0; i < count; i++)
    mw_finding_fail (&g_array_index (findings, MwFinding, i), MW_VERDICT_UNREADABLE,
                     (MwFault){ .line = line }, "%s", message);
  return findings;
}

static void
close_attempt (Reader *reader)
{
  mw_finding_keep_worst (&g_array_index (reader->findings, MwFinding, reader->current),
                         mw_attempt_finish (reader->attempt));
  mw_attempt_free (reader->attempt);
}

static void
turn_to (Reader *reader, guint index)
{
  close_attempt (reader);
  reader->is_pinned &= index == reader->current;
  reader->current = index;
  reader->attempt = mw_attempt_new (&reader->keys[index], reader->interpretation);
}

static guint
get_next (const Reader *reader)
{
  return reader->is_pinned ? reader->current : MIN (reader->current + 1, reader->count - 1);
}

/* The cells that a program visited are its answer only if it gives no path after them. */
static void
drop_search (Reader *reader)
{
  const MwAttempt *attempt = reader->attempt;

  if (reader->section == MW_LABEL_PATH && attempt->is_search && attempt->claim == 0
      && !(attempt->has_frames && attempt->n_marked > 1))
    {
      mw_attempt_free (reader->attempt);
      reader->attempt = mw_attempt_new (&reader->keys[reader->current], reader->interpretation);
    }
}

static void
label_attempt (Reader *reader)
{
  if (!mw_attempt_has_begun (reader->attempt))
    reader->attempt->is_search = reader->section == MW_LABEL_SEARCH;
}

/* Pictures */

/* Mazes may have the same walls, and then a picture is for the first that still lacks an answer. */
static gboolean
find_picture (Reader *reader, guint ahead, gboolean must_be_exact, MwMatch *best, guint *index)
{
  const MwLine *line = mw_transcript_peek (reader->transcript, ahead);
  guint candidates =
      line == NULL ? 0 : MIN (reader->count, mw_match_looks_like_row (line) ? MAX_CANDIDATES : 2);
  guint first = mw_attempt_is_complete (reader->attempt) && reader->attempt->n_marked > 0 ? get_next (reader)
                                                                                          : reader->current;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < candidates && least > 0; i++)
    {
      guint maze =
          i == candidates - 1 && first != reader->current ? reader->current : (first + i) % reader->count;
      const MwGrid *grid = reader->keys[maze].maze.grid;
      MwMatch match;

      if (mw_match_find (&match, reader->transcript, ahead, grid, must_be_exact)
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
find_near_picture (Reader *reader, MwMatch *match, guint *index)
{
  MwMatch later = { 0 };
  guint other;

  *match = later;
  if (!find_picture (reader, 0, FALSE, match, index))
    return FALSE;
  for (guint ahead = 1; ahead <= 2; ahead++)
    if (find_picture (reader, ahead, FALSE, &later, &other) && later.differences < match->differences)
      return FALSE;
  return TRUE;
}

static gboolean
read_picture (Reader *reader)
{
  MwPicture *last = reader->attempt->picture;
  guint index = reader->current;
  guint gap = last != NULL && !mw_attempt_is_complete (reader->attempt) ? 0 : MAX_GAP + 1;
  MwMatch match;

  while (gap <= MAX_GAP && !mw_picture_comes_again (last, reader->transcript, gap))
    gap++;
  if (gap == 0)
    match = last->match;
  else if ((gap <= MAX_GAP && gap < (guint) last->maze->grid->rows)
           || (!find_picture (reader, 0, TRUE, &match, &index)
               && !find_near_picture (reader, &match, &index)))
    return FALSE;

  if (index != reader->current)
    turn_to (reader, index);
  drop_search (reader);
  label_attempt (reader);
  mw_attempt_add_picture (reader->attempt, reader->transcript, &match, index + 1);
  mw_transcript_drop (reader->transcript, reader->keys[index].maze.grid->rows);
  reader->is_guided = reader->after_break = TRUE;
  return TRUE;
}

/* Text */

static void
read_heading (Reader *reader, const MwLine *line)
{
  MwToken token = mw_token_first (line->text);

  while (token.type == MW_TOKEN_SIGN || mw_token_is (&token, "solving solution for the"))
    token = mw_token_next (&token);
  if (reader->count == 1 || !mw_token_is (&token, "maze case"))
    return;
  do
    token = mw_token_next (&token);
  while (mw_token_is_sign (&token, "#:\"") || mw_token_is (&token, "number no"));

  MwToken after = mw_token_next (&token);
  if (token.type != MW_TOKEN_NUMBER || mw_token_is (&after, "x by") || after.type == MW_TOKEN_NUMBER)
    return;
  reader->counts_from_0 |= token.value == 0;

  gint64 index = token.value - !reader->counts_from_0;

  if (index >= reader->count)
    return;
  if (index != reader->current)
    turn_to (reader, index);
  reader->is_pinned = reader->is_guided = TRUE;
}

/* A border, a row of column numbers, or the size of the maze: none of them is a list of cells. */
static gboolean
is_border_or_heading (const Reader *reader, const MwLine *line)
{
  gint64 size[2];
  gint64 count = 0, step = 0, last = 0;

  for (guint maze = reader->current; maze <= get_next (reader); maze++)
    {
      const MwGrid *grid = reader->keys[maze].maze.grid;

      if ((maze != reader->current || reader->attempt->cells.count == 0)
          && (maze == reader->current || mw_attempt_is_complete (reader->attempt))
          && mw_line_read_size (line, size) == 2 && size[0] == grid->rows && size[1] == grid->columns
          && !mw_cell_list_is_start (&reader->interpretation->options, &reader->keys[maze].maze,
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
  return count > 3 || (count == 3 && step == 0 && reader->keys[reader->current].maze.grid->columns == 1);
}

/* Called before a line of moves, or a claim. @begins_anew says that it cannot continue what came before. */
static void
choose_maze_for_line (Reader *reader, gboolean begins_anew)
{
  if (reader->interpretation->line_by_line ? reader->n_lines > 0 : begins_anew)
    turn_to (reader, get_next (reader));
  label_attempt (reader);
  reader->n_lines++;
  reader->after_break = FALSE;
}

/* Whether moves that come now are for the next maze, whatever they are. */
static gboolean
is_maze_done (const Reader *reader)
{
  return reader->attempt->claim != 0 && get_next (reader) != reader->current;
}

static gboolean
read_cells (Reader *reader, const MwLine *line)
{
  const MwListedCell *first = NULL;
  mw_cell_scanner_scan (&reader->scanner, line, reader->cells);
  for (guint i = reader->cells->len; i > 0; i--)
    if (g_array_index (reader->cells, MwListedCell, i - 1).named == MW_NAMED_STEP)
      first = &g_array_index (reader->cells, MwListedCell, i - 1);

  if (first != NULL)
    {
      drop_search (reader);

      const MwCellList *list = &reader->attempt->cells;
      gboolean has_more = get_next (reader) != reader->current;
      gboolean is_start = mw_cell_list_is_start (&reader->interpretation->options,
                                                 &reader->keys[get_next (reader)].maze, first);
      gboolean has_ended =
          mw_cell_list_has_arrived (list)
              ? is_start || (has_more && !mw_cell_list_is_near (list, first))
              : has_more && is_start && (reader->after_break || !mw_cell_list_is_near (list, first));

      /* The cells in the headings of frames follow the frames. */
      choose_maze_for_line (reader, is_maze_done (reader)
                                        || (list->count > 0 && has_ended && !reader->attempt->has_frames));
      if (reader->attempt->cells.count > 0)
        reader->attempt->claim = 0;
    }
  for (guint i = 0; i < reader->cells->len; i++)
    mw_cell_list_add (&reader->attempt->cells, &g_array_index (reader->cells, MwListedCell, i), line->number);
  return first != NULL;
}

static gboolean
read_steering (Reader *reader, const MwLine *line, MwLabel label)
{
  MwSteers steers = mw_steering_classify (line, label == MW_LABEL_OTHER && !reader->interpretation->is_loose);

  if (steers == 0)
    return FALSE;
  drop_search (reader);

  MwSteering *steering = &reader->attempt->steering;
  gboolean has_arrived = mw_walk_has_arrived (mw_steering_get_walk (steering));

  /* Past the goal, a new label begins another answer, if need be to the same maze. */
  choose_maze_for_line (reader, is_maze_done (reader) || (has_arrived && label != MW_LABEL_NONE)
                                    || (get_next (reader) != reader->current && steering->n_lines > 0
                                        && (reader->after_break || has_arrived)));
  if (reader->attempt->steering.n_lines > 0)
    reader->attempt->claim = 0;
  mw_steering_add (&reader->attempt->steering, line, steers);
  return TRUE;
}

static void
read_claim (Reader *reader, const MwLine *line)
{
  MwAttempt *attempt = reader->attempt;
  /* A program says the same for each maze, so other words on the next line only say it again. */
  gboolean is_repeat = attempt->claim + 1 == line->number && reader->claim_hash != g_str_hash (line->text);
  gboolean is_taken = attempt->claim != 0
                          ? !is_repeat
                          : mw_attempt_is_complete (attempt) && attempt->pictures.verdict != MW_VERDICT_WRONG;

  choose_maze_for_line (reader, is_taken && get_next (reader) != reader->current);
  reader->attempt->claim = line->number;
  reader->claim_hash = g_str_hash (line->text);
}

static gboolean
read_moves (Reader *reader, const MwLine *line)
{
  MwKind kind = reader->interpretation->options.kind;
  MwLabel label = mw_prose_get_label (line->text);

  if (label == MW_LABEL_PATH || label == MW_LABEL_SEARCH)
    reader->section = label;
  /* An empty path is a path too. */
  if (g_str_has_suffix (line->text, "[]"))
    drop_search (reader);
  return ((kind == MW_KIND_UNKNOWN || kind == MW_KIND_CELLS) && read_cells (reader, line))
         || ((kind == MW_KIND_UNKNOWN || kind >= MW_KIND_COMPASS) && read_steering (reader, line, label));
}

static void
read_text (Reader *reader, const MwLine *line)
{
  read_heading (reader, line);
  if (mw_prose_says_no_path (line->text, reader->interpretation->options.no_path))
    read_claim (reader, line);
  else if (line->length == 0 || is_border_or_heading (reader, line) || mw_prose_reports_trouble (line->text)
           || !read_moves (reader, line))
    reader->after_break = TRUE;
}

GArray *
mw_answer_read (GInputStream *stream, MwKey *keys, guint count, const MwInterpretation *interpretation,
                const MwProgress *progress, guint *n_lines)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new (stream, 0, diagnostics, progress);
  g_autoptr (MwTranscript) transcript = mw_transcript_new (source, interpretation->is_loose);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MwListedCell));
  g_autoptr (GArray) findings = new_findings (count);
  Reader reader = { transcript,     keys,     count,
                    interpretation, findings, .attempt = mw_attempt_new (keys, interpretation),
                    .cells = cells };

  for (const MwLine *line; (line = mw_transcript_peek (transcript, 0)) != NULL;)
    if (!read_picture (&reader))
      {
        read_text (&reader, line);
        mw_transcript_drop (transcript, 1);
      }
  close_attempt (&reader);

  if (n_lines != NULL)
    *n_lines = reader.is_guided ? 0 : reader.n_lines;
  if (!mw_diagnostics_have_errors (diagnostics))
    return g_steal_pointer (&findings);

  const MwDiagnostic *fault = diagnostics->items->pdata[0];
  return mw_answer_refuse (count, fault->line, fault->message);
}
