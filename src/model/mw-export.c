#include "model/mw-export.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "formats/mw-resave.h"
#include "io/mw-output.h"
#include "reports/mw-trace.h"

/* Other programs choke on a larger clipboard. */
#define MAX_COPIED_SIDE 4096

MwExport *
mw_export_new (MwExportKind kind, MwDocument *document, const MwPicture *picture)
{
  g_return_val_if_fail (document != NULL && picture != NULL, NULL);

  MwExport *export = g_atomic_rc_box_new (MwExport);
  GBytes *text = document->location != NULL ? document->last_text : document->text;

  *export = (MwExport){ .kind = kind,
                        .document = mw_document_ref (document),
                        .mazes = mw_document_dup_mazes (document),
                        .count = document->file->mazes->len,
                        .revision = mw_history_get_revision (document->history),
                        .input = g_strdup (mw_document_get_path (document)),
                        .text = text != NULL ? g_bytes_ref (text) : NULL,
                        .options = document->options,
                        .read_as = document->file->format,
                        .format = document->file->format,
                        .picture = *picture,
                        .title = g_strdup (picture->title),
                        .every = 1 };
  export->picture.title = export->title;
  for (guint i = 0; i < MW_MAX_LANES; i++)
    if (picture->runs[i].script != NULL)
      g_bytes_ref (picture->runs[i].script);
  return export;
}

MwExport *
mw_export_ref (MwExport *export)
{
  g_return_val_if_fail (export != NULL, NULL);

  return g_atomic_rc_box_acquire (export);
}

static void
clear (gpointer data)
{
  MwExport *export = data;

  mw_document_unref (export->document);
  g_array_unref (export->mazes);
  g_free (export->input);
  g_free (export->target_version);
  g_clear_pointer (&export->text, g_bytes_unref);
  g_free (export->title);
  g_clear_object (&export->target);
  for (guint i = 0; i < MW_MAX_LANES; i++)
    g_clear_pointer (&export->picture.runs[i].script, g_bytes_unref);
  g_clear_pointer (&export->bytes, g_bytes_unref);
}

void
mw_export_unref (MwExport *export)
{
  g_return_if_fail (export != NULL);

  g_atomic_rc_box_release_full (export, clear);
}

static MwNumberedMaze
get_maze (const MwExport *export, guint index)
{
  return (MwNumberedMaze){ &g_array_index (export->mazes, MwMaze, index), index + 1, export->mazes->len };
}

static gboolean
write_trace (MwExport *export, FILE *stream, const MwProgress *progress, GError **error)
{
  MwNumberedMaze maze = get_maze (export, export->first);
  MwTraceOptions options = MW_TRACE_OPTIONS (export->format->style);
  MwRun *run = mw_run_solve (maze.maze, &export->picture.runs[0], progress, error);

  if (run == NULL)
    return FALSE;

  MwCount steps = run->tally.steps;
  mw_run_free (run);
  options.every = export->every;

  guint64 size = mw_trace_get_size (&options, maze.maze->grid, steps);
  if (size <= MW_TRACE_LIMIT)
    return mw_trace_write (stream, &maze, &export->picture.runs[0], &options, steps, progress, error);

  g_autofree char *text = g_format_size_full (size, G_FORMAT_SIZE_IEC_UNITS);
  export->every = mw_trace_suggest_every (&options, maze.maze->grid, steps);
  return mw_fail (error, MW_ERROR_TOO_LARGE, _ ("this trace would take %s, past the limit of 1 GiB"), text);
}

static gboolean
write_report (const MwExport *export, FILE *stream, const MwProgress *progress, GError **error)
{
  MwProgress part = mw_progress_for_part (progress);

  for (guint i = 0; i < export->count; i++)
    {
      MwNumberedMaze maze = get_maze (export, i);
      g_autoptr (MwRun) run = mw_output_continue (stream, progress, (double) i / export->count, error)
                                  ? mw_run_solve (maze.maze, &export->picture.runs[0], &part, error)
                                  : NULL;

      if (i > 0)
        fputc ('\n', stream);
      if (run == NULL
          || !mw_report_write (stream, &maze, run, export->format->style,
                               export->count > 1 ? &part : progress, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_anew (MwExport *export, FILE *stream, const MwProgress *progress, GError **error)
{
  gboolean drops_others = export->count > 1 && !export->format->holds_many;
  const MwMaze *mazes = get_maze (export, drops_others ? export->shown : export->first).maze;

  if (drops_others && !export->is_forced)
    return mw_fail (error, MW_ERROR_LOSS, _ ("this format holds one maze, so only maze %u would be saved"),
                    export->shown + 1);
  export->is_partial = !mw_format_check (export->format, mazes, export->count, NULL);
  return (export->is_forced || mw_format_check (export->format, mazes, export->count, error))
         && mw_format_write (export->format, stream, mazes, export->count, progress, error);
}

/* The bytes that the mazes are from, as they are now or were last; or NULL if there are none. */
static GBytes *
load_original (const MwExport *export)
{
  g_autoptr (GFile) file = export->input != NULL ? g_file_new_for_path (export->input) : NULL;

  if (file != NULL && g_file_test (export->input, G_FILE_TEST_IS_REGULAR))
    return g_file_load_bytes (file, NULL, NULL, NULL);
  return export->text != NULL ? g_bytes_ref (export->text) : NULL;
}

static gboolean
is_named_for_c (const char *path)
{
  return g_regex_match_simple ("\\.(c|h|cc|cpp|hpp|txt)$", path, G_REGEX_CASELESS, 0);
}

/* In its own format, a document keeps its own characters if it can. Only its own file has them to lose. */
static gboolean
write_mazes (MwExport *export, FILE *stream, const MwProgress *progress, GError **error)
{
  const char *path = export->target != NULL ? g_file_peek_path (export->target) : NULL;
  gboolean replaces = (path != NULL && g_strcmp0 (path, export->input) == 0)
                      || !mw_output_check_spares (path, export->input, NULL);
  g_autoptr (GBytes) original =
      path != NULL && export->format == export->read_as ? load_original (export) : NULL;
  g_auto (MwResave) resave = { 0 };

  if (original != NULL
      && !mw_resave_plan (&resave, original, export->format, &export->options, get_maze (export, 0).maze,
                          export->count, progress, error))
    return FALSE;
  if (replaces
      && (export->read_as == &mw_format_png ? resave.loss != NULL
                                            : export->read_as->is_binary && export->read_as->write == NULL))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("this would replace the picture with a redrawn one; use Save As, with another name"));
  if (resave.bytes == NULL && resave.loss != NULL && export->format->write == NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("these changes cannot be made cell by cell, and this format is only read; use Save "
                       "As, with another format"));
  if (resave.loss != NULL && !export->is_forced && (replaces || resave.bytes != NULL))
    return (resave.bytes != NULL || mw_format_check (export->format, get_maze (export, 0).maze, 1, NULL))
               ? mw_fail (error, MW_ERROR_LOSS, "%s", resave.loss)
               : mw_fail (error, MW_ERROR_LOSS, _ ("%s; and this format cannot hold all of the maze"),
                          resave.loss);
  if (resave.bytes == NULL && path != NULL && export->format == &mw_format_code && !export->is_forced
      && !is_named_for_c (path))
    return mw_fail (error, MW_ERROR_LOSS,
                    _ ("the maze would be written anew as a C array, in a file that is not named as C"));
  if (resave.bytes == NULL)
    return write_anew (export, stream, progress, error);

  export->format = resave.format;
  export->options = resave.options;
  export->is_patched = TRUE;
  export->is_partial = resave.loss != NULL;
  fwrite (g_bytes_get_data (resave.bytes, NULL), 1, g_bytes_get_size (resave.bytes), stream);
  return TRUE;
}

static gboolean
write_to (MwExport *export, FILE *stream, const MwProgress *progress, GError **error)
{
  const MwMaze *mazes = get_maze (export, export->first).maze;

  switch (export->kind)
    {
    case MW_EXPORT_TRACE:
      return write_trace (export, stream, progress, error);
    case MW_EXPORT_REPORT:
      return write_report (export, stream, progress, error);
    case MW_EXPORT_PICTURE:
      return mw_image_write (stream, mazes, export->count, &export->picture, progress, error);
    default:
      return write_mazes (export, stream, progress, error);
    }
}

static gboolean
write_to_memory (MwExport *export, const MwProgress *progress, GError **error)
{
  const MwMaze *maze = get_maze (export, export->first).maze;
  char *bytes = NULL;
  size_t size = 0;

  if ((gint64) maze->grid->rows * maze->grid->columns > (gint64) MAX_COPIED_SIDE * MAX_COPIED_SIDE)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this maze is too large to copy; about %d by %d cells would fit"), MAX_COPIED_SIDE,
                    MAX_COPIED_SIDE);
  /* All of these are text, and have marks for ends anywhere. */
  if (maze->shape == NULL && (export->format->is_binary || !mw_format_check (export->format, maze, 1, NULL)))
    export->format = mw_grid_has_costs (maze->grid)                                         ? &mw_format_costs
                     : maze->has_rooms && mw_format_check (&mw_format_lines, maze, 1, NULL) ? &mw_format_lines
                                                                                            : &mw_format_grid;
  export->is_forced = TRUE;

  FILE *stream = open_memstream (&bytes, &size);
  if (stream == NULL)
    return mw_fail_no_memory (error);

  gboolean is_written = write_to (export, stream, progress, error);
  gboolean is_closed = fclose (stream) == 0;
  export->bytes = g_bytes_new_with_free_func (bytes, size, free, bytes);
  return is_written && (is_closed || mw_fail_no_memory (error));
}

/* A file that has gone has nothing to lose. */
static gboolean
check_version (const MwExport *export, GError **error)
{
  g_autofree char *version = export->kind == MW_EXPORT_MAZES ? mw_file_dup_version (export->target) : NULL;

  return version == NULL || g_strcmp0 (version, export->target_version) == 0
         || mw_fail (error, MW_ERROR_CHANGED,
                     _ ("saving would replace those changes with what is on screen"));
}

gboolean
mw_export_run (MwExport *export, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (export != NULL, FALSE);

  if (export->target == NULL)
    return write_to_memory (export, progress, error);

  const char *path = g_file_peek_path (export->target);
  if (path == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("only files on this computer can be written"));

  gboolean is_picture = export->kind == MW_EXPORT_PICTURE
                        || (export->kind == MW_EXPORT_MAZES && mw_format_suits_name (export->format, path));
  if ((!is_picture && !mw_image_type_refuse_text (path, error)) || !check_version (export, error))
    return FALSE;

  g_autoptr (MwOutput) output =
      export->kind == MW_EXPORT_MAZES || mw_output_check_spares (path, export->input, error)
          ? mw_output_open (path, error)
          : NULL;
  return output != NULL && write_to (export, output->stream, progress, error)
         && mw_progress_report (progress, 1, error) && check_version (export, error)
         && mw_output_commit (output, error);
}
