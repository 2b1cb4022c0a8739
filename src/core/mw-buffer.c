#include "core/mw-buffer.h"

#include <string.h>
#include <sys/mman.h>

#define LARGE_PAGE ((gsize) 2 << 20)

gboolean
mw_buffer_allocate (MwBuffer *buffer, gsize size)
{
  g_return_val_if_fail (buffer != NULL, FALSE);

  buffer->data = g_try_malloc0 (MAX (size, 1));
  if (buffer->data == NULL)
    return FALSE;
  buffer->size = buffer->capacity = size;
  return TRUE;
}

gboolean
mw_buffer_allocate_dense (MwBuffer *buffer, gsize size)
{
  g_return_val_if_fail (buffer != NULL, FALSE);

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
  g_return_val_if_fail (buffer != NULL, FALSE);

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
mw_buffer_extend_with_zeros (MwBuffer *buffer, gsize size)
{
  g_return_val_if_fail (buffer != NULL, FALSE);

  void *added = mw_buffer_extend (buffer, size);

  if (added != NULL)
    memset (added, 0, size);
  return added != NULL;
}

gboolean
mw_buffer_copy (MwBuffer *copy, const MwBuffer *buffer)
{
  g_return_val_if_fail (copy != NULL && buffer != NULL, FALSE);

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
  g_return_if_fail (buffer != NULL);

  g_free (buffer->data);
  *buffer = (MwBuffer){ 0 };
}
