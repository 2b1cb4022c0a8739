/* Writing a file so that a failure leaves neither a partial one nor harm to the one it replaces. The
 * bytes go to a temporary file beside it, which takes its name only when all is written. Where
 * that would change the owner, the group or the hard links of the old file, they are then copied into it. */
#pragma once

#include <stdio.h>

#include "core/mw-progress.h"

typedef struct
{
  FILE *stream;
  char *target;
  char *temporary;    /* NULL for standard output, a pipe or a device, which are written in place */
  gboolean is_copied; /* into the target, which stays the same file */
  char *buffer;
} MwOutput;

/* @path is NULL or "-" for standard output. A link is followed, and so stays a link. */
MwOutput *mw_output_open (const char *path, GError **error);

gboolean mw_output_commit (MwOutput *output, GError **error);

/* Discards whatever has not been committed. */
void mw_output_free (MwOutput *output);

/* Fails if writing to @path would replace the file @input. Either may be NULL. */
gboolean mw_output_check_spares (const char *path, const char *input, GError **error);

/* What a writer calls between batches. Fails if a write to @stream has, or if the work is cancelled. */
gboolean mw_output_continue (FILE *stream, const MwProgress *progress, double fraction, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOutput, mw_output_free)
