/* Memory whose size depends on the maze. GLib's containers abort when memory runs out; a buffer
 * returns FALSE and stays as it was. An all-zero MwBuffer is empty. */
#pragma once

#include <glib.h>

typedef struct
{
  void *data;
  gsize size; /* bytes in use */
  gsize capacity;
} MwBuffer;

/* Fills an empty buffer with @size zero bytes. The system supplies each page when it is first used. */
gboolean mw_buffer_allocate (MwBuffer *buffer, gsize size);

/* The same, for memory that will be used all over: large pages make that cheaper. */
gboolean mw_buffer_allocate_dense (MwBuffer *buffer, gsize size);

/* Makes room for @capacity bytes, in steps that keep repeated growth linear. */
gboolean mw_buffer_reserve (MwBuffer *buffer, gsize capacity);

/* Adds @size zero bytes at the end. */
gboolean mw_buffer_extend_with_zeros (MwBuffer *buffer, gsize size);

/* Fills the empty buffer @copy with the bytes that @buffer has in use. */
gboolean mw_buffer_copy (MwBuffer *copy, const MwBuffer *buffer);

void mw_buffer_clear (MwBuffer *buffer);

/* Adds @size unset bytes at the end, and returns them, or NULL. */
static inline void *
mw_buffer_extend (MwBuffer *buffer, gsize size)
{
  if (G_UNLIKELY (buffer->size + size > buffer->capacity))
    {
      /* Once its address is handed on, the struct that @buffer is part of cannot stay in registers. */
      MwBuffer grown = *buffer;

      if (!mw_buffer_reserve (&grown, buffer->size + size))
        return NULL;
      *buffer = grown;
    }
  buffer->size += size;
  return (guint8 *) buffer->data + buffer->size - size;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwBuffer, mw_buffer_clear)
