#include "io/mw-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/mw-buffer.h"
#include "core/mw-error.h"
#include "io/mw-foreign.h"
#include "io/mw-replacing.h"

/* Small enough that bytes are still in the processor's cache when a reader gets to them. */
#define CHUNK (1 << 17)
/* Each byte of a chunk may become a replacement character, which takes three. */
#define CAPACITY (2 * MW_MAX_LINE + 4 * CHUNK)

/* The start of a file that tells what kind it is. */
#define HEAD_SIZE 4096

/* A pipe can be read only once, so this much of it is kept for a second reading. */
#define MAX_KEPT (2 * MW_MAX_LINE)

/* Of the CRs before one LF. */
#define MAX_RETURNS 3

/* The buffer holds lines already taken, up to `next`; clean text, up to `clean`; and bytes as they were
 * read, up to `end`. */
struct MwSource
{
  GInputStream *stream;
  GFile *file;      /* that the stream is of, or NULL */
  GBytes *bytes;    /* likewise */
  GByteArray *kept; /* the first bytes, as they came */
  MwDiagnostics *diagnostics;
  const MwProgress *progress;
  goffset size;
  goffset consumed;
  gboolean at_end;
  gboolean splits;
  guint64 number; /* of the next line */
  MwBuffer whole; /* all the text, once that has been taken */
  char *next;
  char *clean;
  char *end;
  char buffer[CAPACITY];
};

MwSource *
mw_source_new (GInputStream *stream, goffset size, MwDiagnostics *diagnostics, const MwProgress *progress)
{
  g_return_val_if_fail (stream != NULL, NULL);

  MwSource *source = g_malloc (sizeof *source);

  memset (source, 0, G_STRUCT_OFFSET (MwSource, buffer));
  source->stream = g_object_ref (stream);
  source->diagnostics = diagnostics;
  source->progress = progress;
  source->size = size;
  source->kept = g_byte_array_new ();
  source->number = 1;
  source->next = source->clean = source->end = source->buffer;
  return source;
}

MwSource *
mw_source_new_for_bytes (GBytes *bytes, MwDiagnostics *diagnostics, const MwProgress *progress)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  MwSource *source = mw_source_new (stream, (goffset) g_bytes_get_size (bytes), diagnostics, progress);

  source->bytes = g_bytes_ref (bytes);
  return source;
}

static void
warn_of_cut_save (GFile *file, MwDiagnostics *diagnostics)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *copy = path != NULL ? mw_replacing_find_copy (path) : NULL;

  if (copy == NULL)
    return;
  mw_diagnostics_warn (diagnostics, NULL, 0,
                       _ ("a save of this file was cut short, so it may be half old and half new"));
  mw_diagnostics_advise (diagnostics, _ ("all that was being saved is in “%s”; delete that once you have it"),
                         copy);
}

MwSource *
mw_source_open (GFile *file, MwDiagnostics *diagnostics, const MwProgress *progress)
{
  g_return_val_if_fail (file != NULL, NULL);

  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (stream != NULL)
    {
      g_autoptr (GFileInfo) info =
          g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
      guint64 size =
          info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
      MwSource *source = mw_source_new (G_INPUT_STREAM (stream), (goffset) size, diagnostics, progress);

      source->file = g_object_ref (file);
      warn_of_cut_save (file, diagnostics);
      return source;
    }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    mw_diagnostics_error (diagnostics, NULL, 0, _ ("this is a folder, where a file was expected"));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    mw_diagnostics_error (diagnostics, NULL, 0, _ ("there is no such file"));
  else
    mw_diagnostics_abort (diagnostics, error);
  return NULL;
}

MwSource *
mw_source_reopen (const MwSource *source, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (source != NULL, NULL);

  if (source->bytes != NULL)
    return mw_source_new_for_bytes (source->bytes, diagnostics, source->progress);
  if (source->file != NULL && source->size > 0)
    return mw_source_open (source->file, diagnostics, source->progress);
  if (!source->at_end || source->kept->len < source->consumed)
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new (source->kept->data, source->kept->len);
  return mw_source_new_for_bytes (bytes, diagnostics, source->progress);
}

void
mw_source_refuse_if_foreign (MwSource *source)
{
  g_return_if_fail (source != NULL);

  g_autofree char *name = source->file != NULL ? g_file_get_basename (source->file) : NULL;

  mw_source_peek (source, &(gsize){ 0 });
  if (source->kept->len > 0)
    mw_foreign_refuse (source->diagnostics, name, source->kept->data, MIN (source->kept->len, HEAD_SIZE));
}

void
mw_source_free (MwSource *source)
{
  g_return_if_fail (source != NULL);

  g_object_unref (source->stream);
  g_clear_object (&source->file);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_byte_array_unref (source->kept);
  mw_buffer_clear (&source->whole);
  g_free (source);
}

goffset
mw_source_get_size (const MwSource *source)
{
  return source->size;
}

gsize
mw_source_count_read (const MwSource *source)
{
  return (gsize) source->consumed;
}

void
mw_source_split_long_lines (MwSource *source)
{
  g_return_if_fail (source != NULL);

  source->splits = TRUE;
}

static void
compact (MwSource *source)
{
  gsize taken = source->next - source->buffer;

  memmove (source->buffer, source->next, source->end - source->next);
  source->next -= taken;
  source->clean -= taken;
  source->end -= taken;
}

static void
read_chunk (MwSource *source)
{
  g_autoptr (GError) error = NULL;
  double fraction =
      source->size > 0 ? (double) source->consumed / (double) source->size : MW_PROGRESS_UNKNOWN;
  gsize count = 0;

  if (!mw_progress_report (source->progress, MIN (fraction, 1), &error)
      || !g_input_stream_read_all (source->stream, source->end, CHUNK, &count, NULL, &error))
    mw_diagnostics_abort (source->diagnostics, error);
  g_byte_array_append (source->kept, (const guint8 *) source->end,
                       MIN (count, (source->size > 0 ? HEAD_SIZE : MAX_KEPT) - source->kept->len));
  source->at_end = count < CHUNK;
  source->consumed += (goffset) count;
  source->end += count;
}

/* The length of the text at @from that needs no cleaning, to the block below. */
static gsize
measure_plain (const char *from, gsize length)
{
  typedef signed char Bytes __attribute__ ((vector_size (16), aligned (1)));
  const gsize block = 8 * sizeof (Bytes);
  gsize plain = 0;

  for (; plain + block <= length; plain += block)
    {
      Bytes odd = { 0 };
      guint64 halves[2];

      for (const Bytes *bytes = (const Bytes *) (from + plain);
           bytes < (const Bytes *) (from + plain + block); bytes++)
        odd |= (*bytes <= 0) | (*bytes == '\r');
      memcpy (halves, &odd, sizeof halves);
      if ((halves[0] | halves[1]) != 0)
        break;
    }
  return plain;
}

/* Replaces what is not UTF-8 from @from on. A character that the next chunk completes is left as it is. */
static void
make_valid (MwSource *source, char *from)
{
  const char *last = g_utf8_find_prev_char (from, source->end);
  gboolean is_cut = !source->at_end && last != NULL
                    && g_utf8_get_char_validated (last, source->end - last) == (gunichar) -2;
  gsize rest = is_cut ? source->end - last : 0;
  g_autofree char *valid = g_utf8_make_valid (from, source->end - rest - from);
  gsize length = strlen (valid);

  memmove (from + length, source->end - rest, rest);
  memcpy (from, valid, length); /* NOLINT(bugprone-not-null-terminated-result): the buffer is no string */
  source->end = from + length + rest;
}

gsize
mw_measure_line_end (const char *at, const char *end)
{
  g_return_val_if_fail (at < end, 0);

  gsize returns = 0;

  while (returns < MAX_RETURNS && at + returns < end && at[returns] == '\r')
    returns++;
  return at + returns < end && at[returns] == '\n' ? returns + 1 : MIN (returns, 1);
}

/* Cleans the character at @from, and returns its length, or 0 if it cannot be cleaned yet. */
static gsize
clean_character (MwSource *source, char *from)
{
  gsize left = source->end - from;

  if (*from == '\r')
    {
      if (left <= MAX_RETURNS && !source->at_end)
        return 0;
      gsize length = mw_measure_line_end (from, source->end);
      *source->clean++ = '\n';
      return length;
    }
  if ((signed char) *from > 0)
    {
      *source->clean++ = *from;
      return 1;
    }

  gunichar character = g_utf8_get_char_validated (from, (gssize) left);
  if (character == 0 || !g_unichar_validate (character))
    {
      if (left < 4 && !source->at_end)
        return 0;
      make_valid (source, from);
      character = g_utf8_get_char (from);
    }

  gsize length = g_utf8_next_char (from) - from;
  if (mw_is_no_break_space (character))
    *source->clean++ = ' ';
  else if (character != MW_BYTE_ORDER_MARK || (source->clean > source->buffer && source->clean[-1] != '\n'))
    source->clean += g_unichar_to_utf8 (character, source->clean);
  return length;
}

static void
clean (MwSource *source)
{
  char *from = source->clean;

  for (gsize length = 1; from < source->end && length > 0;)
    {
      gsize plain = measure_plain (from, source->end - from);

      if (from != source->clean)
        memmove (source->clean, from, plain);
      source->clean += plain;
      from += plain;
      for (int i = 0; i < 128 && from < source->end && length > 0; i++, from += length)
        length = clean_character (source, from);
    }
  memmove (source->clean, from, source->end - from);
  source->end = source->clean + (source->end - from);
}

/* Returns FALSE if there is no more to come. */
static gboolean
fill (MwSource *source)
{
  if (source->diagnostics->closed || (source->at_end && source->clean == source->end))
    return FALSE;
  if (!source->at_end)
    read_chunk (source);
  clean (source);
  return TRUE;
}

static MwLine
trim (const char *text, const char *end, guint64 number)
{
  MwLine line = { text, end - text, number };

  for (; line.length > 0 && g_ascii_isspace (text[line.length - 1]); line.length--)
    line.blanks++;
  return line;
}

static gboolean
take_long_line (MwSource *source, MwLine *line)
{
  char *limit = g_utf8_find_prev_char (source->next, source->next + MW_MAX_LINE + 1);
  char *cut = limit;

  if (!source->splits)
    {
      *line = (MwLine){ source->next, limit - source->next, source->number };
      mw_diagnostics_error (source->diagnostics, line, line->length,
                            _ ("this line is longer than the limit of 1 MiB"));
      source->diagnostics->closed = TRUE;
      return FALSE;
    }

  /* Between two cells if possible, else between two words. */
  for (const char *stops = ")] ,"; *stops != '\0' && cut == limit; stops++)
    {
      char *stop = memrchr (source->next, *stops, limit - source->next);

      if (stop != NULL)
        cut = stop + 1;
    }
  *line = trim (source->next, cut, source->number);
  source->next = cut;
  return TRUE;
}

gboolean
mw_source_next (MwSource *source, MwLine *line)
{
  g_return_val_if_fail (source != NULL && line != NULL, FALSE);

  char *newline;

  while ((newline = memchr (source->next, '\n', source->clean - source->next)) == NULL
         && source->clean - source->next <= MW_MAX_LINE)
    {
      compact (source);
      if (!fill (source))
        break;
    }
  if (source->diagnostics->closed || source->next == source->clean)
    return FALSE;

  char *end = newline != NULL ? newline : source->clean;
  if (end - source->next > MW_MAX_LINE)
    return take_long_line (source, line);
  *line = trim (source->next, end, source->number++);
  source->next = end + (newline != NULL);
  return TRUE;
}

void
mw_source_unread (MwSource *source, const MwLine *line)
{
  g_return_if_fail (source != NULL && line != NULL);

  source->next = (char *) line->text;
  source->number = line->number;
}

MwPreview
mw_source_preview (MwSource *source)
{
  /* Twice what is needed, so that a file of many small mazes is not moved for each of them. */
  if (source->clean - source->next < MW_MAX_LINE && !(source->at_end && source->clean == source->end))
    {
      compact (source);
      while (source->end - source->buffer < 2 * MW_MAX_LINE && fill (source))
        continue;
    }

  gboolean is_whole = source->at_end && source->clean - source->next <= MW_MAX_LINE;
  const char *end = MIN (source->clean, source->next + MW_MAX_LINE);
  return (MwPreview){ source->next, source->diagnostics->closed ? source->next : end, source->number,
                      is_whole };
}

gboolean
mw_preview_next (MwPreview *preview, MwLine *line)
{
  g_return_val_if_fail (preview != NULL && line != NULL, FALSE);

  const char *newline = memchr (preview->at, '\n', preview->end - preview->at);

  if (preview->at == preview->end || (newline == NULL && !preview->is_whole))
    return FALSE;
  *line = trim (preview->at, newline != NULL ? newline : preview->end, preview->number++);
  preview->at = newline != NULL ? newline + 1 : preview->end;
  return TRUE;
}

gboolean
mw_preview_next_filled (MwPreview *preview, MwLine *line)
{
  g_return_val_if_fail (preview != NULL, FALSE);

  while (mw_preview_next (preview, line))
    if (!mw_line_is_blank (line))
      return TRUE;
  return FALSE;
}

/* Moves the clean text to the end of the whole text, with a zero byte after it. */
static void
keep_clean_text (MwSource *source)
{
  gsize length = source->clean - source->next;
  g_autoptr (GError) error = NULL;

  if (source->whole.size + length > MW_MAX_WHOLE_TEXT || source->size > MW_MAX_WHOLE_TEXT)
    mw_fail (&error, MW_ERROR_TOO_LARGE, _ ("this file is larger than the limit of 64 MiB for its format"));
  else if (!mw_buffer_reserve (&source->whole, source->whole.size + length + 1))
    mw_fail_no_memory (&error);
  else
    {
      char *added = (char *) source->whole.data + source->whole.size;

      memcpy (added, source->next, length);
      added[length] = '\0';
      source->whole.size += length;
    }
  if (error != NULL)
    mw_diagnostics_abort (source->diagnostics, error);
  source->next = source->clean;
  compact (source);
}

MwPreview
mw_source_take_all (MwSource *source)
{
  g_return_val_if_fail (source != NULL && source->whole.size == 0, (MwPreview){ 0 });

  do
    keep_clean_text (source);
  while (fill (source));

  const char *text = source->diagnostics->closed ? "" : source->whole.data;
  return (MwPreview){ text, text + (source->diagnostics->closed ? 0 : source->whole.size), 1, TRUE };
}

MwLine
mw_preview_find_line (MwPreview preview, const char *at)
{
  g_return_val_if_fail (at >= preview.at && at <= preview.end, (MwLine){ 0 });

  const char *newline;

  for (; (newline = memchr (preview.at, '\n', preview.end - preview.at)) != NULL && newline < at;
       preview.number++)
    preview.at = newline + 1;
  return (MwLine){ preview.at, (newline != NULL ? newline : preview.end) - preview.at, preview.number };
}

const guint8 *
mw_source_peek (MwSource *source, gsize *size)
{
  g_return_val_if_fail (source != NULL && size != NULL, NULL);

  if (source->consumed == 0 && !source->at_end)
    read_chunk (source);
  *size = source->end - source->next;
  return (const guint8 *) source->next;
}

gboolean
mw_source_has_prefix (MwSource *source, const char *prefix)
{
  g_return_val_if_fail (prefix != NULL, FALSE);

  gsize size;
  const guint8 *bytes = mw_source_peek (source, &size);

  return size >= strlen (prefix) && memcmp (bytes, prefix, strlen (prefix)) == 0;
}

gboolean
mw_source_read (MwSource *source, void *bytes, gsize count)
{
  g_return_val_if_fail (source != NULL, FALSE);

  for (char *to = bytes; count > 0;)
    {
      if (source->next == source->end)
        {
          if (source->at_end)
            return FALSE;
          source->next = source->end = source->buffer;
          read_chunk (source);
        }

      gsize part = MIN (count, (gsize) (source->end - source->next));
      memcpy (to, source->next, part);
      source->next += part;
      to += part;
      count -= part;
    }
  return TRUE;
}

GBytes *
mw_source_take_bytes (MwSource *source)
{
  g_return_val_if_fail (source != NULL, NULL);

  g_autoptr (GByteArray) bytes = g_byte_array_sized_new ((guint) MIN (source->size, MW_MAX_WHOLE_BYTES));

  while (!source->diagnostics->closed)
    {
      g_byte_array_append (bytes, (const guint8 *) source->next, source->end - source->next);
      source->next = source->end = source->buffer;
      if (bytes->len > MW_MAX_WHOLE_BYTES || source->size > MW_MAX_WHOLE_BYTES)
        {
          mw_diagnostics_error (source->diagnostics, NULL, 0,
                                _ ("this picture is larger than the limit of 256 MiB"));
          source->diagnostics->closed = TRUE;
        }
      else if (source->at_end)
        return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
      else
        read_chunk (source);
    }
  return NULL;
}

const MwProgress *
mw_source_get_progress (const MwSource *source)
{
  return source->progress;
}
