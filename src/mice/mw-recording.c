/* Many a mouse draws its whole map again at each step: millions of commands, of which a few change anything.
 * Only those few are kept. */

#include "mice/mw-recording.h"

MwRecording *
mw_recording_new (void)
{
  MwRecording *recording = g_new0 (MwRecording, 1);

  recording->deeds = g_array_new (FALSE, FALSE, sizeof (MwDeed));
  for (int i = 0; i < MW_N_DRAWINGS; i++)
    recording->drawn[i] = g_hash_table_new (NULL, NULL);
  return recording;
}

void
mw_recording_free (MwRecording *recording)
{
  g_return_if_fail (recording != NULL);

  g_array_unref (recording->deeds);
  for (int i = 0; i < MW_N_DRAWINGS; i++)
    g_hash_table_unref (recording->drawn[i]);
  g_free (recording);
}

/* Returns whether the drawing @deed, which is about to be added, changes anything. */
static gboolean
note_drawing (const MwRecording *recording, const MwDeed *deed)
{
  static const int tables[] = { [MW_DEED_SEE_WALL] = 0,
                                [MW_DEED_SET_WALL] = 1,
                                [MW_DEED_CLEAR_WALL] = 1,
                                [MW_DEED_COLOUR] = 2,
                                [MW_DEED_WRITE] = 3 };
  GHashTable *drawn = recording->drawn[tables[deed->type]];
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (drawn, GUINT_TO_POINTER (deed->cell)));
  const MwDeed *last = place > 0 ? &g_array_index (recording->deeds, MwDeed, place - 1) : NULL;

  if (last != NULL && last->type == deed->type && memcmp (last->text, deed->text, sizeof deed->text) == 0)
    return FALSE;
  if (deed->cell == MW_NO_CELL)
    g_hash_table_remove_all (drawn);
  else
    g_hash_table_insert (drawn, GUINT_TO_POINTER (deed->cell), GUINT_TO_POINTER (recording->deeds->len + 1));
  return TRUE;
}

void
mw_recording_add (MwRecording *recording, MwDeed deed, const char *text)
{
  g_return_if_fail (recording != NULL && text != NULL);

  gboolean is_drawing = deed.type >= MW_DEED_SEE_WALL;

  for (gsize i = 0; i < sizeof deed.text && text[i] != '\0'; i++)
    deed.text[i] = g_ascii_isprint (text[i]) ? text[i] : '?';
  if (recording->deeds->len >= (is_drawing ? MW_MAX_DEEDS : 2 * MW_MAX_DEEDS)
      || (is_drawing && !note_drawing (recording, &deed)))
    return;
  g_array_append_val (recording->deeds, deed);
  recording->n_steps += deed.type <= MW_DEED_RESET;
}

GBytes *
mw_recording_dup_script (const MwRecording *recording)
{
  g_return_val_if_fail (recording != NULL, NULL);

  return g_bytes_new (recording->deeds->data, recording->deeds->len * sizeof (MwDeed));
}
