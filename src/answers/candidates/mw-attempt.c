#include "answers/candidates/mw-attempt.h"

#include "answers/candidates/mw-marked-path.h"

/* An answer may be endless, so only this many are kept of each sort of candidate, and of lengths. */
#define MAX_KEPT 32

static void
clear_candidate (gpointer candidate)
{
  mw_finding_clear (&((MwCandidate *) candidate)->finding);
}

MwAttempt *
mw_attempt_new (MwKey *key)
{
  MwAttempt *attempt = g_new (MwAttempt, 1);

  *attempt = (MwAttempt){ key,
                          { g_array_new (FALSE, FALSE, sizeof (MwCandidate)),
                            g_array_new (FALSE, FALSE, sizeof (MwClaim)) },
                          .frames.walk = mw_walk_new (key, MW_KIND_FRAMES) };
  g_array_set_clear_func (attempt->evidence.candidates, clear_candidate);
  return attempt;
}

void
mw_attempt_free (MwAttempt *attempt)
{
  g_clear_pointer (&attempt->picture, mw_picture_free);
  mw_walk_clear (&attempt->frames.walk);
  g_array_unref (attempt->evidence.candidates);
  g_array_unref (attempt->evidence.lengths);
  g_free (attempt);
}

static void
keep (MwAttempt *attempt, MwCandidate candidate)
{
  GArray *candidates = attempt->evidence.candidates;
  guint count = 0, last = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const MwCandidate *other = &g_array_index (candidates, MwCandidate, i);

      if (other->finding.verdict == candidate.finding.verdict && other->standing == candidate.standing
          && other->shape == candidate.shape && other->finding.kind == candidate.finding.kind)
        {
          count++;
          last = i;
        }
    }
  if (count == MAX_KEPT)
    g_array_remove_index (candidates, last);
  g_array_append_val (candidates, candidate);
}

/* Routes */

static void
end_route (MwAttempt *attempt, MwTrack track, gboolean is_outgrown)
{
  if (attempt->routes[track] == NULL)
    return;
  for (MwStanding standing = 0; standing <= MW_STANDING_ASIDE && !is_outgrown; standing++)
    attempt->answered[track] |= (guint) mw_route_is_answer (attempt->routes[track], standing) << standing;

  MwCandidate candidate = mw_route_end (g_steal_pointer (&attempt->routes[track]));
  candidate.standing = is_outgrown ? MW_STANDING_LOG : candidate.standing;
  keep (attempt, candidate);
}

static MwTrack
find_track (const MwAttempt *attempt, const MwEvent *event)
{
  if (event->type == MW_EVENT_DIRECTION)
    return event->standing == MW_STANDING_ASIDE ? MW_TRACK_ASIDES : MW_TRACK_DIRECTIONS;
  if (event->cell.role != MW_ROLE_STEP && attempt->routes[attempt->latest] != NULL)
    return attempt->latest;
  return event->standing == MW_STANDING_LOG ? MW_TRACK_LOG : MW_TRACK_CELLS;
}

static void
add_move (MwAttempt *attempt, const MwEvent *event)
{
  MwKind kind = attempt->key->options->kind;
  MwTrack track = find_track (attempt, event);
  MwRoute **route = &attempt->routes[track];
  gboolean has_cell = event->type == MW_EVENT_CELL;

  if (kind != MW_KIND_UNKNOWN && (has_cell ? kind != MW_KIND_CELLS : kind < MW_KIND_COMPASS))
    return;
  if (*route != NULL && !mw_route_continues (*route, event, NULL))
    end_route (attempt, track, mw_route_is_outgrown (*route, event));
  if (*route == NULL && has_cell && (event->cell.count == 0 || event->cell.role == MW_ROLE_ARRIVAL))
    return;
  if (*route == NULL)
    *route = mw_route_new (attempt->key, event);
  if (has_cell && attempt->waiting.line == event->line && event->is_first)
    mw_route_add (*route, &attempt->waiting);
  attempt->waiting.line = 0;
  attempt->latest = has_cell ? track : attempt->latest;
  attempt->cell_line = has_cell ? event->line : attempt->cell_line;
  mw_route_add (*route, event);
}

static void
add_length (MwEvidence *evidence, MwClaim length)
{
  guint count = 0;

  for (guint i = 0; i < evidence->lengths->len; i++)
    count += g_array_index (evidence->lengths, MwClaim, i).wording == length.wording;
  if (count < MAX_KEPT && evidence->lengths->len < MAX_KEPT * MAX_KEPT)
    g_array_append_val (evidence->lengths, length);
}

static void
add_claim (MwEvidence *evidence, const MwEvent *event)
{
  MwClaim claim = { event->claim, event->line, event->wording };
  MwClaim *latest = claim.claim.type == MW_CLAIM_NO_PATH ? &evidence->no_path
                    : claim.claim.type == MW_CLAIM_FOUND ? &evidence->found
                                                         : &evidence->number;

  if (claim.claim.type == MW_CLAIM_LENGTH)
    add_length (evidence, claim);
  else if (claim.claim.is_firm || !latest->claim.is_firm)
    *latest = claim;
}

void
mw_attempt_add (MwAttempt *attempt, const MwEvent *event)
{
  guint64 *troubles = attempt->evidence.troubles;

  if (event->type == MW_EVENT_CLAIM)
    add_claim (&attempt->evidence, event);
  else if (event->type == MW_EVENT_ERROR)
    troubles[event->trouble] = troubles[event->trouble] == 0 ? event->line : troubles[event->trouble];
  else if (event->type == MW_EVENT_HEADING)
    for (MwTrack track = 0; track < MW_N_TRACKS && event->standing == MW_STANDING_PATH; track++)
      end_route (attempt, track, FALSE);
  else if (event->type == MW_EVENT_CELL || !event->move.is_beside_cell)
    add_move (attempt, event);
  else if (attempt->cell_line == event->line && attempt->routes[attempt->latest] != NULL)
    mw_route_add (attempt->routes[attempt->latest], event);
  else
    attempt->waiting = *event;
}

/* Pictures */

static void
keep_picture (MwAttempt *attempt, MwCandidate candidate, MwStanding standing, guint64 line, int spacing)
{
  candidate.standing = standing;
  candidate.first_line = line;
  candidate.last_line = line + (guint64) (attempt->key->maze.grid->rows - 1) * spacing;
  keep (attempt, candidate);
}

static void
follow_picture (MwAttempt *attempt, MwStanding standing)
{
  const MwPicture *picture = attempt->picture;

  keep_picture (attempt, mw_marked_path_follow (attempt->key, picture), standing, picture->line,
                picture->match.spacing);
}

static void
refuse_walls (MwAttempt *attempt, guint64 line, const MwMatch *match, MwStanding standing, guint maze_number)
{
  const MwGrid *grid = attempt->key->maze.grid;
  MwPosition at = match->first_difference;
  MwFault place = { .line = line + (guint64) at.row * match->spacing,
                    .cell = mw_grid_cell (grid, at.row, at.column) };
  gboolean is_foreign = match->differences > mw_match_get_slack (grid) && !match->hides_walls;
  MwCandidate candidate = { { .kind = MW_KIND_PICTURE, .moves = MW_NO_COUNT },
                            .shape = is_foreign ? MW_SHAPE_FOREIGN : MW_SHAPE_ROUTE };
  MwWalk *walk = &attempt->frames.walk;
  int base = MAX (attempt->key->options->base, 0);

  /* In frames, this is a move into a wall. */
  if (attempt->frames.count > 0 && !mw_walk_has_arrived (walk)
      && (!mw_walk_begin (walk) || (match->differences == 1 && !mw_grid_is_open (grid, place.cell))))
    {
      attempt->frames.count++;
      walk->line = line;
      mw_walk_go_to (walk, (MwPlace){ at.row, at.column });
      return;
    }
  mw_finding_fail (
      &candidate.finding, MW_VERDICT_WRONG, place,
      mw_grid_is_open (grid, place.cell)
          ? _ ("this picture matches no maze; the nearest is maze %u, which is open at row %d, column %d")
          : _ ("this picture matches no maze; the nearest is maze %u, which has a wall at row %d, column %d"),
      maze_number, at.row + base, at.column + base);
  if (is_foreign)
    mw_finding_add_hint (&candidate.finding, _ ("it is the answer to a different maze"));
  else if (!mw_grid_is_open (grid, place.cell))
    mw_finding_add_hint (&candidate.finding, _ ("a mark there goes through that wall"));
  keep_picture (attempt, candidate, standing, line, match->spacing);
  attempt->n_marked++;
}

static void
reset_frames (MwAttempt *attempt)
{
  mw_walk_clear (&attempt->frames.walk);
  attempt->frames = (MwFrames){ mw_walk_new (attempt->key, MW_KIND_FRAMES) };
}

/* The last picture is a claim of its own if it is more than the last frame. */
static void
end_frames (MwAttempt *attempt)
{
  MwFrames *frames = &attempt->frames;
  gboolean may_be_picture = attempt->key->options->kind != MW_KIND_FRAMES && attempt->has_marks;
  gboolean has_last_word =
      may_be_picture && (frames->count == 1 || mw_frames_end_in_picture (frames, attempt->picture));

  if (frames->count > 1 || (frames->count == 1 && attempt->has_marks && !may_be_picture))
    {
      MwCandidate candidate = mw_frames_end (frames, attempt->picture);

      if (has_last_word && !mw_candidate_is_valid (&candidate)
          && candidate.finding.fault.line >= attempt->picture->line)
        candidate.standing = MW_STANDING_LOG;
      keep (attempt, candidate);
    }
  if (has_last_word)
    follow_picture (attempt, MW_STANDING_PLAIN);
  reset_frames (attempt);
}

/* Sorts the picture that has just been read: an echo, a frame, or a path. */
static void
take_picture (MwAttempt *attempt, MwStanding standing)
{
  const MwPicture *picture = attempt->picture;
  MwFrames *frames = &attempt->frames;
  MwKind kind = attempt->key->options->kind;
  MwCell start = attempt->key->maze.start;
  gboolean is_start_marked = mw_picture_is_marked (picture, start) && !mw_picture_has_label (picture, start);
  /* What is called the path is no echo, even if nothing but its ends is marked. */
  gboolean has_marks = mw_picture_has_marks (picture)
                       || (standing == MW_STANDING_PATH && is_start_marked
                           && mw_picture_count (picture, mw_picture_get (picture, start)) > 1);
  /* A picture with marks only on or beside the start may be the first of many. */
  gboolean is_first_frame = kind != MW_KIND_PICTURE && (has_marks || is_start_marked)
                            && mw_picture_count_marks (picture, TRUE) == 0;
  gboolean was_echo = frames->count == 1 && !attempt->has_marks;

  attempt->has_marks = FALSE;
  if ((is_first_frame && mw_walk_has_arrived (&frames->walk) && frames->walk.number > 2)
      || (was_echo && has_marks && !is_first_frame && kind != MW_KIND_FRAMES
          && mw_picture_count_marks (picture, FALSE) > 1))
    end_frames (attempt);
  attempt->n_marked += attempt->has_marks = has_marks;
  if (is_first_frame || (kind == MW_KIND_FRAMES && has_marks)
      || (frames->count > 0 && (has_marks || !was_echo)))
    mw_frames_add (frames, picture);
  else if (has_marks)
    follow_picture (attempt, standing);
}

void
mw_attempt_add_picture (MwAttempt *attempt, MwTranscript *transcript, const MwMatch *match,
                        MwStanding standing, guint maze_number)
{
  MwKind kind = attempt->key->options->kind;
  guint64 line = mw_transcript_peek (transcript, 0)->line.number;

  if (kind > MW_KIND_PICTURE)
    return;
  if (match->differences > 0)
    {
      refuse_walls (attempt, line, match, standing, maze_number);
      return;
    }

  /* An echo may have another floor than the answer. */
  if (attempt->picture == NULL)
    attempt->picture = mw_picture_new (attempt->key);
  else if (attempt->n_marked == 0 || attempt->frames.count == 0)
    attempt->picture->floor = 0;

  MwPicture *picture = attempt->picture;
  if (picture == NULL || !mw_picture_read (picture, transcript, match))
    {
      mw_finding_abort (&attempt->frames.walk.finding, NULL);
      g_clear_pointer (&attempt->picture, mw_picture_free);
      attempt->frames.count = 2;
      attempt->has_marks = FALSE;
      return;
    }
  /* Where all open cells are on the path, its matrix is the maze again. */
  if (standing == MW_STANDING_PATH && match->wall == '0' && picture->floor == '1' && picture->n_kinds == 1)
    picture->floor = '0';
  take_picture (attempt, standing);
}

MwEvidence *
mw_attempt_end (MwAttempt *attempt)
{
  end_frames (attempt);
  for (MwTrack track = 0; track < MW_N_TRACKS; track++)
    end_route (attempt, track, FALSE);
  return &attempt->evidence;
}

/* Several mazes */

gboolean
mw_attempt_is_complete (const MwAttempt *attempt)
{
  gboolean is_complete = attempt->evidence.no_path.line != 0 || mw_walk_has_arrived (&attempt->frames.walk)
                         || (attempt->n_marked > 0 && attempt->frames.count == 0);

  for (MwTrack track = 0; track < MW_N_TRACKS && !is_complete; track++)
    is_complete = attempt->answered[track] != 0
                  || (attempt->routes[track] != NULL && mw_route_has_arrived (attempt->routes[track]));
  return is_complete;
}

static gboolean
has_valid (const MwAttempt *attempt)
{
  const GArray *candidates = attempt->evidence.candidates;

  for (guint i = 0; i < candidates->len; i++)
    if (mw_candidate_is_valid (&g_array_index (candidates, MwCandidate, i)))
      return TRUE;
  return mw_walk_has_arrived (&attempt->frames.walk);
}

static gboolean
has_said (const MwAttempt *attempt, const MwEvent *event)
{
  const MwEvidence *evidence = &attempt->evidence;

  for (guint i = 0; i < evidence->lengths->len; i++)
    if (g_array_index (evidence->lengths, MwClaim, i).wording == event->wording
        && g_array_index (evidence->lengths, MwClaim, i).line != event->line)
      return TRUE;
  return event->claim.type == MW_CLAIM_FOUND && evidence->found.line != 0
         && evidence->found.wording == event->wording;
}

gboolean
mw_attempt_is_over (const MwAttempt *attempt, const MwEvent *event, MwKey *next_key)
{
  const MwClaim *no_path = &attempt->evidence.no_path;

  if (event->type == MW_EVENT_ERROR)
    return event->trouble == MW_TROUBLE_CRASH && mw_attempt_is_complete (attempt);
  /* A program says the same for each maze, so other words on the next line only say it again. */
  if (event->type == MW_EVENT_CLAIM && event->claim.type == MW_CLAIM_NO_PATH)
    return no_path->line != 0
               ? no_path->line + 1 != event->line || no_path->wording == event->wording
               : mw_attempt_is_complete (attempt) && (attempt->n_marked == 0 || has_valid (attempt));
  if (event->type == MW_EVENT_CLAIM)
    return mw_attempt_is_complete (attempt)
           && (has_said (attempt, event) || (no_path->line != 0 && event->claim.is_firm));
  if (event->type == MW_EVENT_HEADING || !event->is_first
      || (event->type == MW_EVENT_CELL && event->cell.role != MW_ROLE_STEP))
    return FALSE;

  /* The cells in the headings of frames follow the frames. */
  MwTrack track = find_track (attempt, event);
  const MwRoute *route = attempt->routes[track];
  if (attempt->frames.count > 1 || (event->standing == MW_STANDING_ASIDE && !event->is_in_list))
    return FALSE;
  if (no_path->line != 0)
    return TRUE;
  if (route == NULL)
    return (attempt->answered[track] >> event->standing & 1) != 0;
  return !mw_route_continues (route, event, next_key) && !mw_route_is_outgrown (route, event)
         && (mw_route_is_answer (route, event->standing)
             || (attempt->answered[track] >> event->standing & 1) != 0);
}
