#include "mice/mw-mouse.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"
#include "programs/mw-words.h"

/* The rest of a longer line is dropped. */
#define LONGEST_LINE 400

static void
add_to_log (MwMouse *mouse, const GString *text, MwEventType type)
{
  if (!mouse->is_recorded)
    return;

  guint32 number = mouse->log->lines->len + 1;
  mw_listing_add (mouse->log, &(MwLine){ text->str, text->len, number }, type);
  g_array_index (mouse->lines, guint32, mouse->lines->len - 1) = mouse->log->lines->len;
}

static void
take_command (MwMouse *mouse, const GString *line, GString *replies)
{
  mouse->n_commands++;
  g_clear_pointer (&mouse->unanswered, g_free);
  /* As in mms, it gets no reply, and the run goes on. */
  if (line->len > 0 && !mw_mms_obey (&mouse->mms, line->str, replies))
    {
      mouse->unanswered = mw_text_make_safe (line->str, (gssize) line->len);
      if (mouse->garbled == NULL)
        mouse->garbled = g_strdup (mouse->unanswered);
      add_to_log (mouse, line, MW_EVENT_ERROR);
    }
  while (mouse->is_recorded && mouse->lines->len <= mouse->mms.n_steps)
    g_array_append_vals (mouse->lines, &mouse->log->lines->len, 1);
}

static gboolean
listen (MwProcess *process, const char *bytes, gsize count, gboolean is_error)
{
  MwMouse *mouse = process->data;
  GString *line = mouse->pending[is_error];

  for (const char *at = bytes; at < bytes + count; at++)
    {
      if (*at != '\n' && *at != '\r' && line->len < LONGEST_LINE)
        g_string_append_c (line, *at);
      if (*at != '\n')
        continue;
      if (is_error)
        add_to_log (mouse, line, MW_EVENT_OTHER);
      else
        take_command (mouse, line, process->keyboard->unsent);
      g_string_truncate (line, 0);
      if (mouse->stops_at_goal && mouse->mms.has_reached)
        return FALSE;
    }
  return TRUE;
}

static void
note_ending (MwMouse *mouse, const MwProcess *process)
{
  g_autofree char *errors = g_utf8_make_valid (process->errors->str, (gssize) process->errors->len);
  gboolean is_orderly = process->ending == MW_ENDING_DISMISSED || mw_process_has_succeeded (process);
  gboolean is_late = process->ending == MW_ENDING_CLOCK || process->ending == MW_ENDING_PROCESSOR;

  mouse->ending = is_orderly ? process->ending : is_late ? MW_ENDING_CLOCK : MW_ENDING_SIGNAL;
  if (is_late && mouse->n_commands == 0)
    mouse->trouble = g_strdup (_ ("no command came from it; each must end its line, and be flushed"));
  else if (mw_mouse_is_stuck (mouse))
    mouse->trouble =
        g_strdup_printf (_ ("its time ran out after “%s”, which is no command"), mouse->unanswered);
  else if (!is_orderly)
    mouse->trouble = mw_words_describe_failure (process, errors);
  if (mouse->pending[TRUE]->len > 0)
    add_to_log (mouse, mouse->pending[TRUE], MW_EVENT_OTHER);
}

gboolean
mw_mouse_run (MwMouse *mouse, const MwProgram *program, const MwMaze *maze, const MwProgress *progress,
              GError **error)
{
  g_return_val_if_fail (program->failure == NULL && maze != NULL, FALSE);

  g_autoptr (MwRun) best = mw_run_solve (maze, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, error);
  g_auto (MwProcess) process = { .listener = listen, .data = mouse };

  if (best == NULL || !mw_mms_init (&mouse->mms, maze, error)
      || !mw_program_prepare (program, NULL, &process, error))
    return FALSE;
  mouse->shortest = best->tally.result == MW_RESULT_FOUND ? best->tally.moves / 2 : MW_NO_COUNT;
  for (gsize i = 0; i < G_N_ELEMENTS (mouse->pending); i++)
    mouse->pending[i] = g_string_new (NULL);
  if (mouse->is_recorded)
    {
      mouse->mms.deeds = g_array_new (FALSE, FALSE, sizeof (MwDeed));
      mouse->log = mw_listing_new ();
      mouse->lines = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
    }
  if (!mw_process_run (&process, progress, error))
    return FALSE;
  note_ending (mouse, &process);
  return TRUE;
}

void
mw_mouse_clear (MwMouse *mouse)
{
  g_return_if_fail (mouse != NULL);

  mw_mms_clear (&mouse->mms);
  g_clear_pointer (&mouse->trouble, g_free);
  g_clear_pointer (&mouse->garbled, g_free);
  g_clear_pointer (&mouse->unanswered, g_free);
  g_clear_pointer (&mouse->log, mw_listing_free);
  g_clear_pointer (&mouse->lines, g_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (mouse->pending); i++)
    if (mouse->pending[i] != NULL)
      g_string_free (g_steal_pointer (&mouse->pending[i]), TRUE);
}

const char *
mw_mouse_get_ending_id (const MwMouse *mouse)
{
  static const char *const ids[] = { [MW_ENDING_EXIT] = "exit",
                                     [MW_ENDING_SIGNAL] = "crashed",
                                     [MW_ENDING_CLOCK] = "timed-out",
                                     [MW_ENDING_DISMISSED] = "goal" };

  return ids[mouse->ending];
}

char *
mw_mouse_describe (const MwMouse *mouse)
{
  g_return_val_if_fail (mouse != NULL, NULL);

  const MwMms *mms = &mouse->mms;
  GString *text = g_string_new (NULL);

  if (mms->has_reached)
    g_string_printf (text, _ ("The mouse reached the goal, with a score of %g."), mw_score_get (&mms->score));
  else
    g_string_append (text, _ ("The mouse did not reach the goal."));
  g_string_append_printf (g_string_append_c (text, ' '),
                          _ ("Rooms moved: %llu. Turns: %.0f. Collisions: %llu."), mms->rooms_moved,
                          mms->score.total.turns, mms->collisions);
  if (mouse->garbled != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("“%s” is no command, and got no reply."),
                            mouse->garbled);
  if (mouse->trouble != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The run ended because %s."), mouse->trouble);
  return g_string_free (text, FALSE);
}
