/* An algorithm's own struct of variables, in a form that can be copied and freed without knowing its type.
 *
 * The struct holds no pointers, except inside the MwBuffers that it has declared with mw_state_own(). */
#pragma once

#include "core/mw-buffer.h"

typedef struct
{
  void *data;
  gsize size;
  GArray *buffers; /* of gsize: where in the struct each one is */
} MwState;

/* Makes a struct of @size bytes, all zero. */
void mw_state_init (MwState *state, gsize size);
void mw_state_clear (MwState *state);

/* From now on @buffer, which lies inside the struct, is copied and freed with it. */
void mw_state_own (MwState *state, MwBuffer *buffer);

/* Returns FALSE if memory ran out. @copy must be cleared either way. */
gboolean mw_state_copy (MwState *copy, const MwState *state);

/* The bytes that a copy would take. */
gsize mw_state_get_size (const MwState *state);
