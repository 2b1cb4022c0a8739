#include "io/mw-patch.h"

#include "core/mw-text.h"
#include "io/mw-source.h"

typedef struct
{
  guint64 number;
  gsize offset;
  gsize length;
  const char *text;
} Part;

struct MwPatch
{
  GArray *parts; /* of Part */
  GStringChunk *texts;
};

/* A place in the file, and where readers take it to be. */
typedef struct
{
  const char *at;
  const char *end;
  guint64 number;
  gsize offset;
  gboolean begins_line;
} Cursor;

MwPatch *
mw_patch_new (void)
{
  MwPatch *patch = g_new (MwPatch, 1);

  *patch = (MwPatch){ g_array_new (FALSE, FALSE, sizeof (Part)), g_string_chunk_new (64) };
  return patch;
}

void
mw_patch_free (MwPatch *patch)
{
  g_return_if_fail (patch != NULL);

  g_array_unref (patch->parts);
  g_string_chunk_free (patch->texts);
  g_free (patch);
}

void
mw_patch_add (MwPatch *patch, guint64 number, gsize offset, gsize length, const char *text)
{
  g_return_if_fail (patch != NULL && text != NULL);

  Part part = { number, offset, length, g_string_chunk_insert_const (patch->texts, text) };

  g_array_append_val (patch->parts, part);
}

static int
compare_parts (gconstpointer a, gconstpointer b)
{
  const Part *one = a, *other = b;

  if (one->number != other->number)
    return one->number < other->number ? -1 : 1;
  return (one->offset > other->offset) - (one->offset < other->offset);
}

/* Passes one character, or one line end. */
static void
advance (Cursor *cursor)
{
  gsize line_end = mw_measure_line_end (cursor->at, cursor->end);
  gunichar character = g_utf8_get_char_validated (cursor->at, cursor->end - cursor->at);
  gboolean is_valid = character != 0 && g_unichar_validate (character);
  gsize length = g_unichar_to_utf8 (is_valid ? character : MW_REPLACEMENT_CHARACTER, NULL);

  if (character != MW_BYTE_ORDER_MARK || !cursor->begins_line)
    {
      cursor->offset += mw_is_no_break_space (character) ? 1 : length;
      cursor->begins_line = line_end > 0;
    }
  cursor->at += line_end > 0 ? line_end : is_valid ? length : 1;
  if (line_end > 0 && cursor->number > 0)
    {
      cursor->number++;
      cursor->offset = 0;
    }
}

/* Stops early where the line ends. */
static void
seek (Cursor *cursor, guint64 number, gsize offset)
{
  while (cursor->at < cursor->end
         && (cursor->number < number
             || (cursor->begins_line
                 && g_utf8_get_char_validated (cursor->at, cursor->end - cursor->at) == MW_BYTE_ORDER_MARK)
             || (cursor->offset < offset
                 && (number == 0 || mw_measure_line_end (cursor->at, cursor->end) == 0))))
    advance (cursor);
}

GBytes *
mw_patch_apply (MwPatch *patch, GBytes *original)
{
  g_return_val_if_fail (patch != NULL && original != NULL, NULL);

  gsize size;
  const char *copied = g_bytes_get_data (original, &size);

  if (patch->parts->len == 0)
    return g_bytes_ref (original);
  g_array_sort (patch->parts, compare_parts);

  GString *result = g_string_sized_new (size + 1);
  Cursor cursor = { copied, copied + size, MIN (g_array_index (patch->parts, Part, 0).number, 1), 0, TRUE };
  for (guint i = 0; i < patch->parts->len; i++)
    {
      const Part *part = &g_array_index (patch->parts, Part, i);

      seek (&cursor, part->number, part->offset);
      g_string_append_len (result, copied, cursor.at - copied);
      for (; cursor.offset < part->offset; cursor.offset++)
        g_string_append_c (result, ' ');
      g_string_append (result, part->text);
      seek (&cursor, part->number, part->offset + part->length);
      cursor.offset = MAX (cursor.offset, part->offset + part->length);
      copied = cursor.at;
    }
  g_string_append_len (result, copied, cursor.end - copied);
  return g_string_free_to_bytes (result);
}
