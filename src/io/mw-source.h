/* The one source of lines that every reader streams from. It hides line ends, the byte-order mark and
 * no-break spaces. What it cannot go past (bad UTF-8, an endless line, a failed read, a cancel) it
 * records in the diagnostics, which it closes; from then on it has no more lines. */
#pragma once

#include <gio/gio.h>

#include "core/mw-progress.h"
#include "io/mw-diagnostics.h"

#define MW_MAX_LINE (1 << 20)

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

/* Opens @file. Returns NULL, with the reason in @diagnostics, if that fails. */
MwSource *mw_source_open (GFile *file, MwDiagnostics *diagnostics, const MwProgress *progress);
void mw_source_free (MwSource *source);

/* The length of the stream, or 0 if that is not known. */
goffset mw_source_get_size (const MwSource *source);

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

/* For files that are not text. Neither may be called once a line has been looked at. */
gboolean mw_source_has_prefix (MwSource *source, const char *prefix);
gboolean mw_source_read (MwSource *source, void *bytes, gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSource, mw_source_free)
