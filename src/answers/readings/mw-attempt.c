#include "answers/readings/mw-attempt.h"

MwAttempt *
mw_attempt_new (MwKey *key)
{
  MwAttempt *attempt = g_new (MwAttempt, 1);

  *attempt = (MwAttempt){ key, mw_evidence_new (), .gallery = mw_gallery_new (key, &attempt->evidence) };
  return attempt;
}

void
mw_attempt_free (MwAttempt *attempt)
{
  mw_gallery_clear (&attempt->gallery);
  mw_evidence_clear (&attempt->evidence);
  g_free (attempt);
}

static void
end_route (MwAttempt *attempt, MwTrack track, gboolean is_outgrown)
{
  if (attempt->routes[track] == NULL)
    return;
  for (MwCalled called = 0; called <= MW_CALLED_ASIDE && !is_outgrown; called++)
    attempt->answered[track] |= (guint) mw_route_is_answer (attempt->routes[track], called) << called;

  MwAnswer answer = mw_route_end (g_steal_pointer (&attempt->routes[track]));
  answer.called = is_outgrown ? MW_CALLED_SEARCH : answer.called;
  mw_evidence_add_answer (&attempt->evidence, answer);
}

static MwTrack
find_track (const MwAttempt *attempt, const MwEvent *event)
{
  if (event->type == MW_EVENT_DIRECTION)
    return event->called == MW_CALLED_ASIDE ? MW_TRACK_ASIDES : MW_TRACK_DIRECTIONS;
  if (event->cell.role != MW_ROLE_STEP && attempt->routes[attempt->latest] != NULL)
    return attempt->latest;
  return event->called == MW_CALLED_SEARCH ? MW_TRACK_LOG : MW_TRACK_CELLS;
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
add_heading (MwAttempt *attempt, const MwEvent *event)
{
  for (MwTrack track = 0;
       track < MW_N_TRACKS && (event->called == MW_CALLED_PATH || event->heading.names_solver); track++)
    end_route (attempt, track, FALSE);
  attempt->evidence.section += event->heading.names_solver;
}

void
mw_attempt_add (MwAttempt *attempt, const MwEvent *event)
{
  guint64 *troubles = attempt->evidence.troubles;

  if (event->type == MW_EVENT_CLAIM)
    mw_evidence_add_claim (&attempt->evidence, event);
  else if (event->type == MW_EVENT_ERROR)
    troubles[event->trouble] = troubles[event->trouble] == 0 ? event->line : troubles[event->trouble];
  else if (event->type == MW_EVENT_HEADING)
    add_heading (attempt, event);
  else if (event->type == MW_EVENT_CELL || !event->move.is_beside_cell)
    add_move (attempt, event);
  else if (attempt->cell_line == event->line && attempt->routes[attempt->latest] != NULL)
    mw_route_add (attempt->routes[attempt->latest], event);
  else
    attempt->waiting = *event;
}

MwEvidence *
mw_attempt_end (MwAttempt *attempt)
{
  mw_gallery_end_frames (&attempt->gallery);
  for (MwTrack track = 0; track < MW_N_TRACKS; track++)
    end_route (attempt, track, FALSE);
  return &attempt->evidence;
}

/* Several mazes */

gboolean
mw_attempt_is_complete (const MwAttempt *attempt)
{
  gboolean is_complete = attempt->evidence.no_path.line != 0
                         || mw_walk_has_arrived (&attempt->gallery.frames.walk)
                         || (attempt->gallery.n_marked > 0 && attempt->gallery.frames.count == 0);

  for (MwTrack track = 0; track < MW_N_TRACKS && !is_complete; track++)
    is_complete = attempt->answered[track] != 0
                  || (attempt->routes[track] != NULL && mw_route_has_arrived (attempt->routes[track]));
  return is_complete;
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
               : mw_attempt_is_complete (attempt)
                     && (attempt->gallery.n_marked == 0 || mw_evidence_has_valid (&attempt->evidence)
                         || mw_walk_has_arrived (&attempt->gallery.frames.walk));
  if (event->type == MW_EVENT_CLAIM)
    return mw_attempt_is_complete (attempt)
           && (mw_evidence_has_said (&attempt->evidence, event)
               || (no_path->line != 0 && event->claim.is_firm
                   && (event->claim.type != MW_CLAIM_LENGTH || event->claim.value > 0)));
  if (event->type == MW_EVENT_HEADING || !event->is_first
      || (event->type == MW_EVENT_CELL && event->cell.role != MW_ROLE_STEP))
    return FALSE;

  /* The cells in the headings of frames follow the frames. */
  MwTrack track = find_track (attempt, event);
  const MwRoute *route = attempt->routes[track];
  if (attempt->gallery.frames.count > 1 || (event->called == MW_CALLED_ASIDE && !event->is_in_list))
    return FALSE;
  if (no_path->line != 0)
    return TRUE;
  if (route == NULL)
    return (attempt->answered[track] >> event->called & 1) != 0;
  return !mw_route_continues (route, event, next_key) && !mw_route_is_outgrown (route, event)
         && (mw_route_is_answer (route, event->called)
             || (attempt->answered[track] >> event->called & 1) != 0);
}
