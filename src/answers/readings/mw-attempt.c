#include "answers/readings/mw-attempt.h"

#include "answers/readings/mw-block.h"

#define NO_TRACK MW_MAX_TRACKS

MwAttempt *
mw_attempt_new (MwKey *key)
{
  MwAttempt *attempt = g_new (MwAttempt, 1);

  *attempt = (MwAttempt){ key, mw_output_facts_new (), .gallery = mw_gallery_new (key, &attempt->facts) };
  return attempt;
}

void
mw_attempt_free (MwAttempt *attempt)
{
  mw_gallery_clear (&attempt->gallery);
  mw_output_facts_clear (&attempt->facts);
  g_free (attempt);
}

static guint
find_track (const MwAttempt *attempt, const MwEvent *event)
{
  gboolean is_latest = TRUE;

  if (!event->is_first && event->role == MW_ROLE_STEP && attempt->n_tracks > 0
      && attempt->tracks[0].route->first.type == event->type)
    return 0;
  for (guint i = 0; i < attempt->n_tracks; i++)
    {
      const MwRoute *route = attempt->tracks[i].route;

      if (route->first.type != event->type)
        continue;
      /* To back up, or to arrive, is said in other words than to go on. */
      if (route->first.wording == event->wording || (is_latest && mw_block_has_as_rest (route, event))
          || (event->role != MW_ROLE_STEP
              && (route->n_moves > 1 || route->first.called == MW_CALLED_SEARCH
                  || route->first.wording == 0)))
        return i;
      is_latest = FALSE;
    }
  return NO_TRACK;
}

/* Returns whether it was a list that is still growing, if the same words come @again. */
static gboolean
end_track (MwAttempt *attempt, guint index, gboolean again)
{
  MwTrack track = attempt->tracks[index];
  gboolean is_growing = again && (track.is_growing || mw_route_is_remark (track.route));
  gboolean has_triples = track.route->first.type == MW_EVENT_CELL && track.route->first.cell.count == 3;
  MwAnswer answer = mw_route_end (track.route);

  attempt->n_tracks--;
  memmove (&attempt->tracks[index], &attempt->tracks[index + 1], (attempt->n_tracks - index) * sizeof track);
  is_growing &= answer.shape == MW_ANSWER_IS_UNFINISHED || answer.shape == MW_ANSWER_IS_REMARK;
  answer.called = is_growing ? MW_CALLED_SEARCH : answer.called;
  answer.prose_line = track.prose_line;
  answer.is_interleaved = track.is_interleaved;
  answer.has_triples = has_triples;
  mw_output_facts_add_answer (&attempt->facts, answer);
  return is_growing;
}

/* Makes the track of @event the first, and begins one if need be. */
static void
turn_to_track (MwAttempt *attempt, const MwEvent *event, guint index)
{
  MwTrack track = { .prose_line = attempt->facts.prose_line };
  const MwRoute *latest = attempt->tracks[0].route;
  /* "Choice: E" may be a prompt, and the first move of the bare ones below it. */
  gboolean follows_prompt = attempt->n_tracks > 0 && latest->first.type == event->type && latest->n_moves == 1
                            && event->wording == 0 && !event->after_break && !event->is_in_list;

  if (index != NO_TRACK && mw_block_continues (attempt->tracks[index].route, event, NULL))
    {
      track = attempt->tracks[index];
      for (guint i = 0; i < index; i++)
        track.is_interleaved |= attempt->tracks[i].route->first.type == event->type;
    }
  else
    {
      if (index != NO_TRACK)
        track.is_growing = end_track (attempt, index, event->is_in_list);
      else if (attempt->n_tracks == MW_MAX_TRACKS)
        end_track (attempt, MW_MAX_TRACKS - 1, FALSE);
      track.route = mw_route_new (attempt->key, event);
      track.is_interleaved = follows_prompt && index == NO_TRACK && event->type == MW_EVENT_DIRECTION;
      index = attempt->n_tracks++;
    }
  memmove (&attempt->tracks[1], &attempt->tracks[0], index * sizeof track);
  attempt->tracks[0] = track;
}

static void
add_move (MwAttempt *attempt, const MwEvent *event)
{
  MwAnswerKind kind = attempt->key->options->kind;
  gboolean has_cell = event->type == MW_EVENT_CELL;
  guint index = find_track (attempt, event);

  if ((kind != MW_KIND_UNKNOWN && (has_cell ? kind != MW_KIND_CELLS : kind < MW_KIND_COMPASS))
      || (index == NO_TRACK && has_cell && (event->cell.count == 0 || event->role == MW_ROLE_ARRIVAL)))
    return;
  turn_to_track (attempt, event, index);
  if (has_cell && attempt->waiting.line == event->line && event->is_first)
    mw_route_add (attempt->tracks[0].route, &attempt->waiting);
  attempt->waiting.line = 0;
  mw_route_add (attempt->tracks[0].route, event);
}

static void
end_tracks (MwAttempt *attempt)
{
  while (attempt->n_tracks > 0)
    end_track (attempt, attempt->n_tracks - 1, FALSE);
}

void
mw_attempt_add (MwAttempt *attempt, const MwEvent *event)
{
  MwRoute *latest = attempt->n_tracks > 0 ? attempt->tracks[0].route : NULL;

  if (event->type == MW_EVENT_HEADING && event->called == MW_CALLED_PATH)
    end_tracks (attempt);
  else if (event->type != MW_EVENT_CELL && event->type != MW_EVENT_DIRECTION)
    mw_output_facts_add_event (&attempt->facts, event);
  else if (event->type == MW_EVENT_CELL || !event->move.is_beside_cell)
    add_move (attempt, event);
  else if (latest != NULL && latest->first.type == MW_EVENT_CELL && latest->last.line == event->line)
    mw_route_add (latest, event);
  else
    attempt->waiting = *event;
}

MwOutputFacts *
mw_attempt_end (MwAttempt *attempt)
{
  mw_gallery_end_frames (&attempt->gallery);
  end_tracks (attempt);
  return &attempt->facts;
}

/* Several mazes */

/* Whether it has had an answer of the same sort as @event would begin. If that is NULL, whether it has had
 * any that is ended or has arrived. */
static gboolean
has_had_route (const MwAttempt *attempt, const MwEvent *event)
{
  for (guint i = 0; i < attempt->n_tracks; i++)
    {
      const MwRoute *route = attempt->tracks[i].route;

      if (event == NULL ? mw_route_has_arrived (route)
                        : !mw_route_is_remark (route) && !attempt->tracks[i].is_growing
                              && route->first.type == event->type && route->first.called == event->called
                              && (route->first.wording == event->wording || event->is_in_list))
        return TRUE;
    }
  for (guint i = 0; i < attempt->facts.answers->len; i++)
    {
      const MwAnswer *answer = &g_array_index (attempt->facts.answers, MwAnswer, i);
      gboolean is_list = answer->finding.kind >= MW_KIND_CELLS && answer->shape != MW_ANSWER_IS_REMARK;

      if (is_list && answer->called != MW_CALLED_SEARCH
          && (event == NULL
              || (answer->called == event->called && answer->wording == event->wording
                  && (answer->finding.kind == MW_KIND_CELLS) == (event->type == MW_EVENT_CELL))))
        return TRUE;
    }
  return FALSE;
}

gboolean
mw_attempt_is_complete (const MwAttempt *attempt)
{
  return attempt->facts.no_path.line != 0 || mw_walk_has_arrived (&attempt->gallery.frames.walk)
         || (attempt->gallery.n_marked > 0 && attempt->gallery.frames.count == 0)
         || has_had_route (attempt, NULL);
}

static gboolean
is_claim_for_next (const MwAttempt *attempt, const MwEvent *event)
{
  const MwClaim *no_path = &attempt->facts.no_path;

  /* A program says the same for each maze, so other words on the next line only say it again. */
  if (event->claim.type == MW_CLAIM_NO_PATH && no_path->line != 0)
    return no_path->line + 1 != event->line || no_path->wording == event->wording;
  if (!mw_attempt_is_complete (attempt))
    return FALSE;
  if (event->claim.type == MW_CLAIM_NO_PATH)
    return attempt->gallery.n_marked == 0 || mw_output_facts_has_valid (&attempt->facts)
           || mw_walk_has_arrived (&attempt->gallery.frames.walk);
  return mw_output_facts_has_said (&attempt->facts, event)
         || (no_path->line != 0 && event->claim.sureness == MW_SURELY
             && (event->claim.type != MW_CLAIM_LENGTH || event->claim.value > 0));
}

gboolean
mw_attempt_is_over (const MwAttempt *attempt, const MwEvent *event, MwKey *next_key)
{
  if (event->type == MW_EVENT_ERROR)
    return event->trouble == MW_TROUBLE_CRASH && mw_attempt_is_complete (attempt);
  if (event->type == MW_EVENT_CLAIM)
    return is_claim_for_next (attempt, event);
  /* The cells in the headings of frames follow the frames. */
  if (event->type <= MW_EVENT_HEADING || !event->is_first || event->role != MW_ROLE_STEP
      || attempt->gallery.frames.count > 1)
    return FALSE;

  guint index = find_track (attempt, event);
  if (attempt->facts.no_path.line != 0)
    return event->type == MW_EVENT_CELL || event->is_in_list || event->wording == 0
           || event->called == MW_CALLED_PATH;
  return (index == NO_TRACK || !mw_block_continues (attempt->tracks[index].route, event, next_key))
         && has_had_route (attempt, event);
}
