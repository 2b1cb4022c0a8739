#include "answers/mw-attempt.h"

#include "answers/mw-route.h"

/* Beside another answer, fewer cells than this are a remark, and so are fewer than twice as many letters. */
#define LEAST_LIST 3

MwAttempt *
mw_attempt_new (MwKey *key, const MwInterpretation *interpretation)
{
  MwAttempt *attempt = g_new (MwAttempt, 1);

  *attempt = (MwAttempt){ .key = key,
                          .interpretation = interpretation,
                          .frames.walk = mw_walk_new (key, &interpretation->options, MW_KIND_FRAMES),
                          .cells.walk = mw_walk_new (key, &interpretation->options, MW_KIND_CELLS),
                          .steering = mw_steering_new (key, interpretation) };
  return attempt;
}

void
mw_attempt_free (MwAttempt *attempt)
{
  g_clear_pointer (&attempt->picture, mw_picture_free);
  mw_finding_clear (&attempt->pictures);
  mw_walk_clear (&attempt->frames.walk);
  mw_walk_clear (&attempt->cells.walk);
  mw_steering_clear (&attempt->steering);
  g_free (attempt);
}

void
mw_finding_keep_worst (MwFinding *worst, MwFinding other)
{
  if (other.verdict > worst->verdict)
    {
      mw_finding_clear (worst);
      *worst = other;
    }
  else
    mw_finding_clear (&other);
}

static void
refuse_walls (MwAttempt *attempt, MwTranscript *transcript, const MwMatch *match, guint maze_number)
{
  const MwGrid *grid = attempt->key->maze.grid;
  MwPosition at = match->first_difference;
  MwFault place = { .line = mw_transcript_peek (transcript, at.row)->number,
                    .cell = mw_grid_cell (grid, at.row, at.column) };
  MwFinding finding = { .kind = MW_KIND_PICTURE, .moves = MW_NO_COUNT };
  int base = MAX (attempt->interpretation->options.base, 0);

  /* In frames, this is a move into a wall. */
  if (attempt->has_frames && match->differences == 1 && !mw_grid_is_open (grid, place.cell)
      && mw_walk_begin (&attempt->frames.walk))
    {
      attempt->frames.walk.line = mw_transcript_peek (transcript, 0)->number;
      attempt->n_marked++;
      mw_walk_refuse_jump (&attempt->frames.walk, at.row, at.column);
      return;
    }
  if (attempt->has_frames && mw_finding_has_fault (&attempt->frames.walk.finding))
    return;
  mw_finding_fail (
      &finding, MW_VERDICT_WRONG, place,
      mw_grid_is_open (grid, place.cell)
          ? _ ("this picture matches no maze; the nearest is maze %u, which is open at row %d, column %d")
          : _ ("this picture matches no maze; the nearest is maze %u, which has a wall at row %d, column %d"),
      maze_number, at.row + base, at.column + base);
  mw_finding_keep_worst (&attempt->pictures, finding);
  attempt->n_marked = MAX (attempt->n_marked, 1);
  attempt->has_frames = FALSE;
}

static void
add_marked (MwAttempt *attempt)
{
  MwKind kind = attempt->interpretation->options.kind;

  /* A first picture with marks only beside the start may be the first of many. */
  if (attempt->n_marked++ == 0)
    attempt->has_frames =
        kind == MW_KIND_FRAMES
        || (kind != MW_KIND_PICTURE && mw_picture_count_marks (attempt->picture, TRUE) == 0);
  if (attempt->has_frames)
    mw_frames_add (&attempt->frames, attempt->picture);
  if (!attempt->has_frames || attempt->n_marked == 1)
    mw_finding_keep_worst (&attempt->pictures, mw_route_judge (attempt->key, attempt->picture));
  /* A picture after the claim shows what was searched; frames after it show that it was not final. */
  if (attempt->has_frames && attempt->picture->changes.size > 0 && attempt->n_marked > 1)
    attempt->claim = 0;
}

void
mw_attempt_add_picture (MwAttempt *attempt, MwTranscript *transcript, const MwMatch *match, guint maze_number)
{
  if (attempt->interpretation->options.kind > MW_KIND_PICTURE)
    return;
  if (match->differences > 0)
    {
      refuse_walls (attempt, transcript, match, maze_number);
      return;
    }

  /* An echo may have another floor than the answer. */
  if (attempt->picture == NULL)
    attempt->picture = mw_picture_new (&attempt->key->maze, &attempt->interpretation->options);
  else if (attempt->n_marked == 0)
    attempt->picture->floor = 0;
  if (attempt->picture == NULL || !mw_picture_read (attempt->picture, transcript, match))
    {
      mw_finding_abort (&attempt->pictures, NULL);
      attempt->n_marked = 1;
      attempt->has_frames = FALSE;
    }
  else if (attempt->has_frames || mw_picture_has_marks (attempt->picture))
    add_marked (attempt);
  else
    attempt->has_first_frame = mw_picture_is_marked (attempt->picture, attempt->key->maze.start)
                               && !mw_picture_has_label (attempt->picture, attempt->key->maze.start);
}

gboolean
mw_attempt_has_begun (const MwAttempt *attempt)
{
  return attempt->n_marked > 0 || attempt->cells.count > 0 || attempt->steering.n_lines > 0
         || attempt->claim != 0;
}

static gboolean
is_frames (const MwAttempt *attempt)
{
  return attempt->has_frames
         && (attempt->n_marked > 1 || attempt->has_first_frame
             || attempt->interpretation->options.kind == MW_KIND_FRAMES);
}

gboolean
mw_attempt_is_complete (MwAttempt *attempt)
{
  return attempt->claim != 0
         || (attempt->n_marked > 0 && (!attempt->has_frames || attempt->pictures.verdict == MW_VERDICT_VALID))
         || mw_walk_has_arrived (&attempt->frames.walk) || mw_cell_list_has_arrived (&attempt->cells)
         || mw_walk_has_arrived (mw_steering_get_walk (&attempt->steering));
}

/* The walk that is to be judged, brought to its end; NULL if the answer is a picture, or nothing. */
static MwWalk *
end_walk (MwAttempt *attempt)
{
  if (is_frames (attempt))
    {
      mw_frames_end (&attempt->frames, attempt->picture);
      return &attempt->frames.walk;
    }
  if (attempt->n_marked > 0)
    return NULL;
  if (attempt->cells.count > 0)
    {
      mw_cell_list_end (&attempt->cells);
      return &attempt->cells.walk;
    }
  if (attempt->steering.n_lines == 0)
    return NULL;
  mw_steering_end (&attempt->steering);
  return mw_steering_get_walk (&attempt->steering);
}

/* What comes with a true claim is the search that led to it, and matters only to --as. */
static MwFinding
judge_claim (MwAttempt *attempt, MwWalk *walk)
{
  MwFinding finding = walk != NULL
                          ? mw_walk_finish (walk, FALSE)
                          : (MwFinding){ .kind = attempt->n_marked > 0 ? MW_KIND_PICTURE : MW_KIND_UNKNOWN,
                                         .moves = MW_NO_COUNT };
  g_autoptr (GError) error = NULL;
  const MwTally *best = mw_key_get_best (attempt->key, &error);

  if (attempt->interpretation->options.as.algorithm == NULL && best != NULL
      && best->result != MW_RESULT_FOUND)
    g_clear_pointer (&finding.fault.message, g_free);
  if (best == NULL)
    mw_finding_abort (&finding, error);
  else if (best->result == MW_RESULT_FOUND)
    mw_finding_fail (&finding, MW_VERDICT_WRONG, (MwFault){ .line = attempt->claim },
                     ngettext ("it says that there is no path, but there is one of %llu move",
                               "it says that there is no path, but there is one of %llu moves", best->moves),
                     best->moves);
  else if (!mw_finding_has_fault (&finding))
    finding = (MwFinding){
      .kind = finding.kind, .verdict = MW_VERDICT_VALID, .moves = MW_NO_COUNT, .script = finding.script
    };
  return finding;
}

/* A valid answer is in doubt if it gives its path a second time, as another kind, and wrongly. */
static void
hear_other (MwFinding *finding, MwWalk *walk)
{
  g_auto (MwFinding) other = mw_walk_finish (walk, TRUE);

  if (other.verdict == MW_VERDICT_WRONG)
    mw_finding_fail (finding, MW_VERDICT_UNREADABLE, other.fault,
                     _ ("the kind %s is right, but the kind %s is not: %s; say which counts with --kind"),
                     mw_kind_get_id (finding->kind), mw_kind_get_id (other.kind), other.fault.message);
}

MwFinding
mw_attempt_finish (MwAttempt *attempt)
{
  MwWalk *walk = end_walk (attempt);

  if (attempt->claim != 0)
    return judge_claim (attempt, walk);

  MwFinding finding = walk != NULL ? mw_walk_finish (walk, TRUE) : attempt->pictures;

  if (walk == NULL)
    attempt->pictures = (MwFinding){ 0 };
  if (finding.kind == MW_KIND_PICTURE && attempt->cells.count >= LEAST_LIST && !attempt->is_search)
    {
      mw_cell_list_end (&attempt->cells);
      hear_other (&finding, &attempt->cells.walk);
    }
  if ((finding.kind == MW_KIND_PICTURE || finding.kind == MW_KIND_CELLS)
      && attempt->steering.n_letters >= 2 * LEAST_LIST)
    {
      mw_steering_end (&attempt->steering);
      hear_other (&finding, mw_steering_get_walk (&attempt->steering));
    }
  return finding;
}
