#include "search/mw-state.h"

static MwBuffer *
get_buffer (const MwState *state, guint index)
{
  return G_STRUCT_MEMBER_P (state->data, g_array_index (state->buffers, gsize, index));
}

void
mw_state_init (MwState *state, gsize size)
{
  g_return_if_fail (size > 0);

  *state = (MwState){ g_malloc0 (size), size, g_array_new (FALSE, FALSE, sizeof (gsize)) };
}

void
mw_state_clear (MwState *state)
{
  g_return_if_fail (state != NULL);

  for (guint i = 0; state->buffers != NULL && i < state->buffers->len; i++)
    mw_buffer_clear (get_buffer (state, i));
  g_clear_pointer (&state->buffers, g_array_unref);
  g_clear_pointer (&state->data, g_free);
}

void
mw_state_own (MwState *state, MwBuffer *buffer)
{
  gsize offset = (guintptr) buffer - (guintptr) state->data;

  g_return_if_fail (offset < state->size);

  g_array_append_val (state->buffers, offset);
}

gboolean
mw_state_copy (MwState *copy, const MwState *state)
{
  g_return_val_if_fail (state->data != NULL, FALSE);

  gboolean is_whole = TRUE;

  *copy = (MwState){ g_memdup2 (state->data, state->size), state->size, g_array_ref (state->buffers) };
  for (guint i = 0; i < state->buffers->len; i++)
    {
      *get_buffer (copy, i) = (MwBuffer){ 0 };
      is_whole = is_whole && mw_buffer_copy (get_buffer (copy, i), get_buffer (state, i));
    }
  return is_whole;
}

gsize
mw_state_get_size (const MwState *state)
{
  g_return_val_if_fail (state->data != NULL, 0);

  gsize size = state->size;

  for (guint i = 0; i < state->buffers->len; i++)
    size += get_buffer (state, i)->size;
  return size;
}
