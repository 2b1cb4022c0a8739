/* The one source of lines that every reader streams from. It hides line ends, the byte-order mark and
 * no-break spaces, and gives U+FFFD for each byte that is not UTF-8. What it cannot go past (an endless line,
 * a failed read, a cancel) it records in the diagnostics, which it closes; from then on it has no more lines.
 */
#pragma once

#include <gio/gio.h>

#include "core/mw-progress.h"
#include "io/mw-diagnostics.h"

#define MW_MAX_LINE (1 << 20)

/* Of a file that must be in memory as a whole. */
#define MW_MAX_WHOLE_TEXT (64 << 20)
#define MW_MAX_WHOLE_BYTES (256 << 20)

#define MW_BYTE_ORDER_MARK 0xfeff

typedef struct MwSource MwSource;

/* The lines in the next MiB, to be looked at without taking them. A copy is a bookmark. It is valid
 * until the source is next used. */
typedef struct
{
  const char *at;
  const char *end;
  guint64 number;
  gboolean is_whole; /* it reaches the end of the file */
} MwPreview;

/* Borrows all that it is given. @size is the length of the stream, or 0 if that is not known. */
MwSource *mw_source_new (GInputStream *stream, goffset size, MwDiagnostics *diagnostics,
                         const MwProgress *progress);

MwSource *mw_source_new_for_bytes (GBytes *bytes, MwDiagnostics *diagnostics, const MwProgress *progress);

/* Opens @file. Returns NULL, with the reason in @diagnostics, if that fails. */
MwSource *mw_source_open (GFile *file, MwDiagnostics *diagnostics, const MwProgress *progress);
void mw_source_free (MwSource *source);

/* Returns a new source of the same bytes from their beginning, or NULL for a long pipe. */
MwSource *mw_source_reopen (const MwSource *source, MwDiagnostics *diagnostics);

/* For a file that is to be read as text: if it is a spreadsheet or the like, says so and closes. */
void mw_source_refuse_if_foreign (MwSource *source);

/* The length of the stream, or 0 if that is not known. */
goffset mw_source_get_size (const MwSource *source);

/* The bytes that have been read so far. */
gsize mw_source_count_read (const MwSource *source);

/* From now on, a line past the limit comes in pieces that have the same number. */
void mw_source_split_long_lines (MwSource *source);

/* The line is valid until the source is next used. */
gboolean mw_source_next (MwSource *source, MwLine *line);

/* Makes @line, which was the last one taken, the next one again. */
void mw_source_unread (MwSource *source, const MwLine *line);

MwPreview mw_source_preview (MwSource *source);
gboolean mw_preview_next (MwPreview *preview, MwLine *line);

/* The same, but passes over blank lines. */
gboolean mw_preview_next_filled (MwPreview *preview, MwLine *line);

/* Takes the whole text, of which no line has been taken yet. Its lines may be of any length, and it stays
 * valid as long as the source. It is empty if the diagnostics have been closed. */
MwPreview mw_source_take_all (MwSource *source);

/* The line of @preview in which @at lies. It has to count the lines before that. */
MwLine mw_preview_find_line (MwPreview preview, const char *at);

/* The length of the line end at @at, or 0 if there is none. CR CR LF is one: Windows makes it of CR LF. */
gsize mw_measure_line_end (const char *at, const char *end);

static inline gboolean
mw_is_no_break_space (gunichar character)
{
  return character == 0x00a0 || character == 0x2007 || character == 0x202f;
}

/* For files that are not text. None may be called once a line has been looked at. The first gives the first
 * bytes, which are 128 KiB unless the file is shorter. */
const guint8 *mw_source_peek (MwSource *source, gsize *size);
gboolean mw_source_has_prefix (MwSource *source, const char *prefix);
gboolean mw_source_read (MwSource *source, void *bytes, gsize count);

/* All the bytes, or NULL if the diagnostics have been closed. */
GBytes *mw_source_take_bytes (MwSource *source);

const MwProgress *mw_source_get_progress (const MwSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSource, mw_source_free)
