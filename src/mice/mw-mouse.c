/* Many mice never exit. To stop them by the clock would give another result each time, so they are stopped by
 * what they do. The clock is left for those that hang. */

#include "mice/mw-mouse.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"
#include "mice/mw-course.h"
#include "programs/mw-words.h"

/* The rest of a longer line is dropped. */
#define LONGEST_LINE 400

/* To search a whole maze takes about four moves and turns for each room, so this leaves time for several
 * runs.
 */
#define MOVES_FOR_EACH_ROOM 20
#define LEAST_MOVES 2000

/* A mouse that asks for Reset this often, and stands still, has nothing left to do. */
#define MOST_POLLS 100

typedef struct
{
  const MwMouseSetup *setup;
  MwMouseResult *result;
  MwMms mms;
  MwCount max_moves;
  guint n_resets;      /* of those in the setup, that have been pressed */
  char *unanswered;    /* the latest line, if that was no command */
  GString *pending[2]; /* the unfinished line of each stream */
} Session;

static void
clear_session (Session *session)
{
  mw_mms_clear (&session->mms);
  g_free (session->unanswered);
  for (gsize i = 0; i < G_N_ELEMENTS (session->pending); i++)
    g_string_free (session->pending[i], TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, clear_session)

static void
add_to_log (const MwMouseResult *result, const GString *text, MwEventType type)
{
  if (result->log == NULL)
    return;
  mw_listing_add (result->log, &(MwLine){ text->str, text->len, result->log->lines->len + 1 }, type);
  if (result->lines != NULL)
    g_array_index (result->lines, guint32, result->lines->len - 1) = result->log->lines->len;
}

static void
press_reset_if_due (Session *session)
{
  const GArray *resets = session->setup->resets;

  for (; resets != NULL && session->n_resets < resets->len
         && g_array_index (resets, guint, session->n_resets) <= mw_mms_count_steps (&session->mms);
       session->n_resets++)
    session->mms.is_reset_pressed = TRUE;
}

static void
take_command (Session *session, const GString *line, GString *replies)
{
  MwMouseResult *result = session->result;

  result->figures.commands++;
  g_clear_pointer (&session->unanswered, g_free);
  press_reset_if_due (session);
  /* As in mms, it gets no reply, and the run goes on. */
  if (line->len > 0 && !mw_mms_obey (&session->mms, line->str, replies))
    {
      session->unanswered = mw_text_make_safe (line->str, (gssize) line->len);
      if (result->garbled == NULL)
        result->garbled = g_strdup (session->unanswered);
      add_to_log (result, line, MW_EVENT_ERROR);
    }
  while (result->lines != NULL && result->lines->len <= mw_mms_count_steps (&session->mms))
    g_array_append_vals (result->lines, &result->log->lines->len, 1);
}

static gboolean
has_arrived (const Session *session)
{
  return session->setup->options.stops_at_goal && session->mms.has_reached;
}

static gboolean
is_at_limit (const Session *session)
{
  return session->mms.n_moves >= session->max_moves || session->mms.n_polls >= MOST_POLLS;
}

static gboolean
listen (MwProcess *process, const char *bytes, gsize count, gboolean is_error)
{
  Session *session = process->data;
  GString *line = session->pending[is_error];

  for (const char *at = bytes; at < bytes + count; at++)
    {
      if (*at != '\n' && *at != '\r' && line->len < LONGEST_LINE)
        g_string_append_c (line, *at);
      if (*at != '\n')
        continue;
      if (is_error)
        add_to_log (session->result, line, MW_EVENT_OTHER);
      else
        take_command (session, line, process->keyboard->unsent);
      g_string_truncate (line, 0);
      if (has_arrived (session) || is_at_limit (session))
        return FALSE;
    }
  return TRUE;
}

static MwMouseEnding
find_ending (const Session *session, const MwProcess *process)
{
  if (process->ending == MW_ENDING_DISMISSED)
    return has_arrived (session) ? MW_MOUSE_ON_GOAL : MW_MOUSE_AT_LIMIT;
  if (process->ending == MW_ENDING_CLOCK || process->ending == MW_ENDING_PROCESSOR)
    return MW_MOUSE_TIMED_OUT;
  return mw_process_has_succeeded (process) ? MW_MOUSE_EXITED : MW_MOUSE_CRASHED;
}

static void
note_ending (const Session *session, const MwProcess *process)
{
  MwMouseResult *result = session->result;
  MwMouseFigures *figures = &result->figures;
  g_autofree char *errors = g_utf8_make_valid (process->errors->str, (gssize) process->errors->len);

  figures->ending = find_ending (session, process);
  figures->is_stuck =
      figures->ending == MW_MOUSE_TIMED_OUT && (figures->commands == 0 || session->unanswered != NULL);
  if (figures->is_stuck && figures->commands == 0)
    result->trouble = g_strdup (_ ("no command came from it; each must end its line, and be flushed"));
  else if (figures->is_stuck)
    result->trouble =
        g_strdup_printf (_ ("its time ran out after “%s”, which is no command"), session->unanswered);
  else if (figures->ending >= MW_MOUSE_TIMED_OUT)
    result->trouble = mw_words_describe_failure (process, errors);
  if (session->pending[TRUE]->len > 0)
    add_to_log (result, session->pending[TRUE], MW_EVENT_OTHER);
}

static void
note_figures (Session *session)
{
  MwMouseResult *result = session->result;
  MwMouseFigures *figures = &result->figures;
  MwMms *mms = &session->mms;
  /* A score rises with every move, so its last one would only tell when the mouse was stopped. */
  gboolean was_stopped = figures->ending == MW_MOUSE_AT_LIMIT || figures->ending == MW_MOUSE_TIMED_OUT;

  figures->has_reached = mms->has_reached;
  figures->is_misled = !mms->has_reached && mms->has_stopped_in_centre;
  figures->rooms_moved = mms->rooms_moved;
  figures->rooms_seen = mms->rooms_seen;
  figures->turns = (MwCount) mms->score.total.turns;
  figures->collisions = mms->collisions;
  figures->score = was_stopped && mms->score.has_best ? mms->score.least : mw_score_get (&mms->score);
  figures->best_run = mms->score.has_best ? mw_effort_weigh (mms->score.best) : MW_NO_FIGURE;
  g_array_append_vals (result->runs, mms->runs->data, mms->runs->len);
  if (mms->recording != NULL)
    result->script = mw_recording_dup_script (mms->recording);
}

static gboolean
measure_course (const Session *session, const MwProgress *progress, GError **error)
{
  const MwMaze *course = &session->mms.maze;
  MwMouseFigures *figures = &session->result->figures;
  g_autoptr (MwRun) search = mw_run_solve (course, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, error);
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MwCell));

  if (search == NULL)
    return FALSE;
  figures->shortest = search->tally.result == MW_RESULT_FOUND ? search->tally.moves / 2 : MW_NO_COUNT;
  figures->best_possible = mw_best_run_find (course, route, progress);
  for (guint i = 0; session->mms.recording != NULL && i < route->len; i++)
    mw_recording_add (session->mms.recording,
                      (MwMouseAction){ g_array_index (route, MwCell, i), MW_ACTION_YARDSTICK }, "");
  return TRUE;
}

static gboolean
converse (Session *session, const MwProgram *program, const MwProgress *progress, GError **error)
{
  g_autofree char *goals = mw_course_list_goals (&session->mms.maze);
  g_autofree char *setting = g_strconcat ("MAZEWALK_GOAL=", goals, NULL);
  g_auto (MwProcess) process = { .command.own_setting = setting, .listener = listen, .data = session };

  if (!mw_program_prepare (program, NULL, &process, error) || !mw_process_run (&process, progress, error))
    return FALSE;
  note_ending (session, &process);
  return TRUE;
}

static void
note_failed_build (MwMouseResult *result, const MwProgram *program)
{
  result->figures.ending = MW_MOUSE_NOT_BUILT;
  result->trouble = g_strdup (program->failure);
  if (result->log == NULL)
    result->log = mw_listing_new ();
  mw_listing_add_errors (result->log, program->words != NULL ? program->words : "");
}

MwMouseResult *
mw_mouse_run (const MwProgram *program, const MwMaze *course, const MwMouseSetup *setup,
              const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (program != NULL && course != NULL && setup != NULL, NULL);

  MwCount n_rooms = (MwCount) (course->grid->rows / 2) * (course->grid->columns / 2);
  g_autoptr (MwMouseResult) result = mw_mouse_result_new ();
  g_auto (Session) session = { setup, result, .max_moves = setup->options.max_moves,
                               .pending = { g_string_new (NULL), g_string_new (NULL) } };

  if (!mw_mms_init (&session.mms, course, error))
    return NULL;
  session.mms.resets_on_crash = setup->options.resets_on_crash;
  if (session.max_moves == 0)
    session.max_moves = MAX (MOVES_FOR_EACH_ROOM * n_rooms, LEAST_MOVES);
  if (setup->keep >= MW_KEEP_LOG)
    result->log = mw_listing_new ();
  if (setup->keep == MW_KEEP_REPLAY)
    {
      session.mms.recording = mw_recording_new ();
      result->lines = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
    }
  if (!measure_course (&session, progress, error))
    return NULL;
  if (program->failure != NULL)
    note_failed_build (result, program);
  else if (!converse (&session, program, progress, error))
    return NULL;
  note_figures (&session);
  return g_steal_pointer (&result);
}
