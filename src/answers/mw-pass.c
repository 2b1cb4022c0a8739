/* An output is read once, from top to bottom. At each line we first ask whether a picture of a maze begins
 * there. If not, the line is text, and becomes events: moves, claims and headings. All of these go to the
 * attempt at the current maze, until a heading, or a picture with other walls, turns to another. */
#include "answers/mw-pass.h"

#include "answers/blocks/mw-exact.h"
#include "answers/blocks/mw-line-reader.h"
#include "answers/judge/mw-judge.h"
#include "answers/readings/mw-attempt.h"
#include "io/mw-foreign.h"

/* A picture out of its turn is looked for among this many mazes, and may have this many slips. */
#define MAX_CANDIDATES 256
#define MAX_SLIPS 1

/* When that has failed this often in a row, the pictures are of other mazes, and it is given up. */
#define MAX_MISSES 12

/* Lines that may stand between two frames without slowing the search for the next, or above a first row. */
#define MAX_GAP 4
#define MAX_BORDER 2

/* A line that comes this often in a row is an endless loop. */
#define ENDLESS 200

/* The bytes of a picture or an archive may happen to spell this many legal moves. */
#define CHANCE_MOVES 3

typedef struct
{
  MwPass *pass;
  MwTranscript *transcript;
  MwLineReader *line_reader;
  guint current;
  MwAttempt *attempt;
  gboolean is_pinned;     /* a heading has named the current maze */
  gboolean is_guided;     /* there are headings or pictures */
  gboolean counts_from_0; /* in its headings */
  guint64 answer_line;    /* the latest with moves or a claim */
  MwEventType label;      /* of the line being read */

  guint n_rows; /* the lines just before this one that look like rows, and are in no picture */
  guint hash;   /* of the line before */
  guint n_repeats;
  guint n_misses;
} Reader;

static void
close_attempt (Reader *reader)
{
  MwPass *pass = reader->pass;
  MwOutputFacts *facts = mw_attempt_end (reader->attempt);
  MwFinding finding = mw_judge (&pass->keys[reader->current], facts);
  MwFinding *kept = &g_array_index (pass->findings, MwFinding, reader->current);
  gboolean is_worse = finding.verdict > kept->verdict
                      || (kept->verdict == MW_VERDICT_UNANSWERED && !mw_finding_has_fault (kept));

  mw_finding_clear (is_worse ? kept : &finding);
  *kept = is_worse ? finding : *kept;
  for (guint i = 0; pass->listing != NULL && i < facts->answers->len; i++)
    if (g_array_index (facts->answers, MwAnswer, i).is_counted)
      mw_listing_count (pass->listing, &g_array_index (facts->answers, MwAnswer, i));
  mw_attempt_free (reader->attempt);
}

static void
turn_to (Reader *reader, guint index)
{
  if (index == reader->current)
    return;
  close_attempt (reader);
  reader->is_pinned = FALSE;
  reader->current = index;
  reader->attempt = mw_attempt_new (&reader->pass->keys[index]);
}

static guint
get_next (const Reader *reader)
{
  return reader->is_pinned ? reader->current : MIN (reader->current + 1, reader->pass->count - 1);
}

static void
take_heading (Reader *reader, gint32 number)
{
  reader->counts_from_0 |= number == 0;

  guint index = number - !reader->counts_from_0;
  if (index >= reader->pass->count || reader->pass->count == 1)
    return;
  turn_to (reader, index);
  reader->is_pinned = reader->is_guided = TRUE;
}

static void
take_event (const MwEvent *event, gpointer data)
{
  Reader *reader = data;
  MwPass *pass = reader->pass;
  gboolean answers = event->type == MW_EVENT_CLAIM ? event->claim.type == MW_CLAIM_NO_PATH
                                                   : event->is_first && event->called != MW_CALLED_SEARCH
                                                         && (event->wording == 0 || event->is_in_list
                                                             || event->called == MW_CALLED_PATH);
  gboolean is_new_line = answers && event->line != reader->answer_line;

  if (event->type == MW_EVENT_HEADING && event->maze >= 0)
    take_heading (reader, event->maze);
  else if (get_next (reader) != reader->current
           && (pass->line_by_line
                   ? is_new_line && pass->n_lines > 0
                   : mw_attempt_is_over (reader->attempt, event, &pass->keys[get_next (reader)])))
    turn_to (reader, get_next (reader));
  pass->n_lines += is_new_line;
  reader->answer_line = answers ? event->line : reader->answer_line;
  if (event->type != MW_EVENT_CELL || event->cell.count > 0)
    reader->label = MAX (reader->label, event->type);
  mw_attempt_add (reader->attempt, event);
}

static void
drop_line (Reader *reader, MwEventType label)
{
  if (reader->pass->listing != NULL)
    mw_listing_add (reader->pass->listing, &mw_transcript_peek (reader->transcript, 0)->line, label);
  mw_transcript_drop (reader->transcript, 1);
}

/* Pictures */

/* Tries @count mazes from @first on. Mazes may have the same walls, and then the earliest has the picture. */
static gboolean
match_mazes (Reader *reader, guint ahead, guint first, guint count, gsize *limit, MwMatch *best, guint *index)
{
  gboolean is_found = FALSE;

  for (guint i = 0; i < count && !(is_found && best->differences == 0); i++)
    if (mw_match_find (best, reader->transcript, ahead,
                       reader->pass->keys[(first + i) % reader->pass->count].maze.grid, *limit))
      {
        is_found = TRUE;
        *index = (first + i) % reader->pass->count;
        *limit = best->differences - (best->differences > 0);
      }
  return is_found;
}

/* Only the two mazes whose turn it may be are measured in full, so that time stays linear. */
static gboolean
find_picture (Reader *reader, MwMatch *match, guint *index)
{
  gboolean is_next = mw_attempt_is_complete (reader->attempt) && reader->attempt->gallery.n_marked > 0;
  guint turns[] = { is_next ? get_next (reader) : reader->current,
                    is_next ? reader->current : get_next (reader) };
  gsize limit = G_MAXSIZE;
  gboolean is_found = match_mazes (reader, 0, turns[0], 1, &limit, match, index);

  /* All pictures have some walls in common, so the other maze must fit as well as a slip explains. */
  limit = is_found ? MIN (limit, mw_match_get_slack (reader->pass->keys[turns[1]].maze.grid)) : limit;
  if (turns[1] != turns[0] && !(is_found && match->differences == 0))
    is_found |= match_mazes (reader, 0, turns[1], 1, &limit, match, index);
  limit = MIN (limit, MAX_SLIPS);
  guint n_far = reader->n_misses < MAX_MISSES ? MIN (reader->pass->count, MAX_CANDIDATES) : 1;
  if (!(is_found && match->differences <= MAX_SLIPS) && n_far > 1 && reader->n_rows <= MAX_BORDER
      && mw_match_looks_like_row (&mw_transcript_peek (reader->transcript, 0)->line))
    {
      is_found |= match_mazes (reader, 0, turns[0] + 1, n_far - 1, &limit, match, index);
      reader->n_misses++;
    }
  reader->n_misses = is_found && match->differences <= MAX_SLIPS ? 0 : reader->n_misses;

  /* A near match may be only the border, or the heading, of a better one. */
  for (guint ahead = 1; is_found && match->differences > 0 && ahead <= MAX_BORDER; ahead++)
    {
      MwMatch later;
      guint other;

      if (match_mazes (reader, ahead, *index, 1, &(gsize){ match->differences - 1 }, &later, &other)
          || match_mazes (reader, ahead, turns[0], n_far, &(gsize){ 0 }, &later, &other))
        return FALSE;
    }
  return is_found;
}

static gboolean
read_picture (Reader *reader)
{
  MwPrintedMaze *last = reader->attempt->gallery.picture;
  guint index = reader->current;
  guint gap = last != NULL && (get_next (reader) == index || !mw_attempt_is_complete (reader->attempt))
                  ? 0
                  : MAX_GAP + 1;
  MwMatch match;

  while (gap <= MAX_GAP && !mw_printed_maze_comes_again (last, reader->transcript, gap))
    gap++;
  if (gap == 0)
    match = last->match;
  else if ((gap <= MAX_GAP && gap < (guint) last->key->maze.grid->rows)
           || !find_picture (reader, &match, &index))
    return FALSE;

  turn_to (reader, index);

  MwCalled called = mw_line_reader_take_heading (reader->line_reader);
  MwMatch beside;
  for (int from = 0; mw_match_find_beside (&beside, &match, reader->transcript,
                                           reader->pass->keys[index].maze.grid, &from);)
    mw_gallery_add (&reader->attempt->gallery, reader->transcript, &beside, MW_CALLED_NOTHING, index + 1);
  mw_gallery_add (&reader->attempt->gallery, reader->transcript, &match, called, index + 1);
  for (int n = (reader->pass->keys[index].maze.grid->rows - 1) * match.spacing; n >= 0; n--)
    drop_line (reader, MW_EVENT_PICTURE);
  reader->is_guided = TRUE;
  reader->n_rows = reader->n_repeats = 0;
  return TRUE;
}

/* Text */

static void
report (Reader *reader, guint64 line, MwTrouble trouble)
{
  mw_attempt_add (reader->attempt, &(MwEvent){ MW_EVENT_ERROR, line, .trouble = trouble });
}

static void
end_rows (Reader *reader, guint64 next_line)
{
  if (reader->n_rows > MAX_BORDER + 1 && reader->attempt->key->options->kind <= MW_KIND_PICTURE)
    report (reader, next_line - reader->n_rows, MW_TROUBLE_PICTURE);
  reader->n_rows = 0;
}

static void
read_text (Reader *reader, const MwLine *line)
{
  guint hash = g_str_hash (line->text);

  reader->n_repeats = hash == reader->hash ? reader->n_repeats + 1 : 0;
  reader->hash = hash;
  if (reader->n_repeats == ENDLESS && line->length > 0)
    report (reader, line->number - ENDLESS, MW_TROUBLE_REPEATS);
  mw_line_reader_read (reader->line_reader, line);
  if (line->length > 3 && reader->label != MW_EVENT_CELL
      && (mw_match_looks_like_row (line)
          || (reader->n_rows > 0 && line->text[strspn (line->text, "0123456789- \t")] == '\0')))
    reader->n_rows++;
  else
    end_rows (reader, line->number);
}

static gboolean
has_proof_of_text (const GArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);

      if (finding->verdict == MW_VERDICT_VALID || finding->speaks_of_maze
          || finding->fault.move > CHANCE_MOVES)
        return TRUE;
    }
  return FALSE;
}

static void
refuse (MwPass *pass, const MwDiagnostics *diagnostics)
{
  const MwDiagnostic *fault = diagnostics->items->pdata[0];

  g_array_unref (pass->findings);
  pass->findings = mw_findings_new (pass->count);
  mw_findings_fail (pass->findings, MW_VERDICT_UNREADABLE, fault->line, fault->message);
  for (guint i = 0; i < pass->count; i++)
    g_array_index (pass->findings, MwFinding, i).is_mere_text = TRUE;
}

void
mw_pass_read (MwPass *pass, GInputStream *stream)
{
  const MwAnswerOptions *options = pass->keys->options;
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new (stream, 0, diagnostics, pass->keys->progress);
  g_autoptr (MwTranscript) transcript = mw_transcript_new (source);
  Reader reader = { pass, transcript, .attempt = mw_attempt_new (pass->keys) };
  MwEventSink sink = { take_event, &reader };
  g_autoptr (MwLineReader) line_reader = mw_line_reader_new (pass->phrases, options, sink);
  guint64 number = 0;

  gsize size;
  const guint8 *head = mw_source_peek (source, &size);
  g_autoptr (MwDiagnostics) foreign = mw_diagnostics_new ();

  if (size > 0)
    mw_foreign_refuse (foreign, NULL, head, size);
  reader.line_reader = line_reader;
  pass->findings = mw_findings_new (pass->count);
  for (const MwShownLine *shown; (shown = mw_transcript_peek (transcript, 0)) != NULL;)
    {
      if (!options->exact && read_picture (&reader))
        continue;
      reader.label = MW_EVENT_OTHER;
      if (options->exact)
        mw_exact_read (&shown->line, shown->line.number != number, &sink);
      else if (!mw_line_reader_ignores (line_reader, &shown->line))
        read_text (&reader, &shown->line);
      if (options->exact && pass->n_lines > pass->count)
        report (&reader, shown->line.number, MW_TROUBLE_INEXACT);
      number = shown->line.number;
      drop_line (&reader, reader.label);
    }
  end_rows (&reader, number + 1);
  close_attempt (&reader);
  pass->n_lines = reader.is_guided ? 0 : pass->n_lines;

  /* Stray bytes do not matter beside a route, but a file that is no text has moves only by chance. */
  if (mw_diagnostics_have_errors (diagnostics))
    refuse (pass, diagnostics);
  else if (mw_diagnostics_have_errors (foreign) && !has_proof_of_text (pass->findings))
    refuse (pass, foreign);
}
