/* Many a mouse draws its whole map again at each step: millions of commands, of which a few change anything.
 * Only those few are kept. */

#include "mice/mw-recording.h"

MwRecording *
mw_recording_new (void)
{
  MwRecording *recording = g_new0 (MwRecording, 1);

  recording->actions = g_array_new (FALSE, FALSE, sizeof (MwMouseAction));
  for (int i = 0; i < MW_N_DRAWINGS; i++)
    recording->drawn[i] = g_hash_table_new (NULL, NULL);
  return recording;
}

void
mw_recording_free (MwRecording *recording)
{
  g_return_if_fail (recording != NULL);

  g_array_unref (recording->actions);
  for (int i = 0; i < MW_N_DRAWINGS; i++)
    g_hash_table_unref (recording->drawn[i]);
  g_free (recording);
}

/* Returns whether the drawing @action, which is about to be added, changes anything. */
static gboolean
note_drawing (const MwRecording *recording, const MwMouseAction *action)
{
  static const int tables[] = { [MW_ACTION_SEE_WALL] = 0,
                                [MW_ACTION_SET_WALL] = 1,
                                [MW_ACTION_CLEAR_WALL] = 1,
                                [MW_ACTION_COLOUR] = 2,
                                [MW_ACTION_WRITE] = 3 };
  GHashTable *drawn = recording->drawn[tables[action->type]];
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (drawn, GUINT_TO_POINTER (action->cell)));
  const MwMouseAction *last =
      place > 0 ? &g_array_index (recording->actions, MwMouseAction, place - 1) : NULL;

  if (last != NULL && last->type == action->type
      && memcmp (last->text, action->text, sizeof action->text) == 0)
    return FALSE;
  if (action->cell == MW_NO_CELL)
    g_hash_table_remove_all (drawn);
  else
    g_hash_table_insert (drawn, GUINT_TO_POINTER (action->cell),
                         GUINT_TO_POINTER (recording->actions->len + 1));
  return TRUE;
}

void
mw_recording_add (MwRecording *recording, MwMouseAction action, const char *text)
{
  g_return_if_fail (recording != NULL && text != NULL);

  gboolean is_drawing = action.type >= MW_ACTION_SEE_WALL;

  for (gsize i = 0; i < sizeof action.text && text[i] != '\0'; i++)
    action.text[i] = g_ascii_isprint (text[i]) ? text[i] : '?';
  if (recording->actions->len >= (is_drawing ? MW_MAX_ACTIONS : 2 * MW_MAX_ACTIONS)
      || (is_drawing && !note_drawing (recording, &action)))
    return;
  g_array_append_val (recording->actions, action);
  recording->n_steps += action.type <= MW_ACTION_RESET;
}

GBytes *
mw_recording_dup_script (const MwRecording *recording)
{
  g_return_val_if_fail (recording != NULL, NULL);

  return g_bytes_new (recording->actions->data, recording->actions->len * sizeof (MwMouseAction));
}
