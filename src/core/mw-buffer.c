#include "core/mw-buffer.h"

#include <string.h>
#include <sys/mman.h>

#define LARGE_PAGE ((gsize) 2 << 20)

gboolean
mw_buffer_allocate (MwBuffer *buffer, gsize size)
{
  buffer->data = g_try_malloc0 (MAX (size, 1));
  if (buffer->data == NULL)
    return FALSE;
  buffer->size = buffer->capacity = size;
  return TRUE;
}

gboolean
mw_buffer_allocate_dense (MwBuffer *buffer, gsize size)
{
  if (!mw_buffer_allocate (buffer, size))
    return FALSE;
#ifdef MADV_HUGEPAGE
  if (size >= 2 * LARGE_PAGE)
    {
      gsize lead = -(guintptr) buffer->data % LARGE_PAGE;

      /* Only a hint: where it is refused, small pages serve. */
      madvise ((guint8 *) buffer->data + lead, (size - lead) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
    }
#endif
  return TRUE;
}

gboolean
mw_buffer_reserve (MwBuffer *buffer, gsize capacity)
{
  if (capacity <= buffer->capacity)
    return TRUE;

  capacity = MAX (capacity, buffer->capacity + buffer->capacity / 2);
  void *data = g_try_realloc (buffer->data, capacity);
  if (data == NULL)
    return FALSE;
  buffer->data = data;
  buffer->capacity = capacity;
  return TRUE;
}

gboolean
mw_buffer_copy (MwBuffer *copy, const MwBuffer *buffer)
{
  if (buffer->size == 0)
    return TRUE;
  if (!mw_buffer_allocate_dense (copy, buffer->size))
    return FALSE;
  memcpy (copy->data, buffer->data, buffer->size);
  return TRUE;
}

void
mw_buffer_clear (MwBuffer *buffer)
{
  g_free (buffer->data);
  *buffer = (MwBuffer){ 0 };
}
