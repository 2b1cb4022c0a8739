#include "io/mw-output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/mw-error.h"
#include "io/mw-replacing.h"

#define BUFFER_SIZE (1 << 18)
#define MAX_LINKS 40

static gboolean
fail_with_errno (GError **error, const char *path)
{
  int code = errno;
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  if (name != NULL)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("cannot write “%s”: %s"), name,
                 g_strerror (code));
  else
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("cannot write: %s"),
                 g_strerror (code));
  return FALSE;
}

/* The descriptor that a name such as /dev/fd/2 stands for, or -1. */
static int
find_descriptor (const char *path)
{
  guint64 number;

  return (g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/fd/"))
                 && g_ascii_string_to_unsigned (strrchr (path, '/') + 1, 10, 0, G_MAXINT, &number, NULL)
             ? (int) number
             : -1;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. It stops at a descriptor. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && find_descriptor (target) < 0; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

static int
open_descriptor (MwOutput *output, const char *path)
{
  if (path == NULL || g_str_equal (path, "-"))
    return dup (STDOUT_FILENO);

  g_autofree char *target = follow_links (path);
  GStatBuf old;

  /* The file behind it may be a log, which others write to as well. */
  if (find_descriptor (target) >= 0)
    return dup (find_descriptor (target));

  gboolean exists = g_stat (path, &old) == 0;
  if (exists && !S_ISREG (old.st_mode))
    return g_open (path, O_WRONLY | O_CLOEXEC, 0);
  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return -1;

  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".mazewalk-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_RDWR | O_CLOEXEC, exists ? 0600 : 0666);

  output->target = g_steal_pointer (&target);
  if (descriptor >= 0)
    output->temporary = g_steal_pointer (&temporary);
  output->is_copied = descriptor >= 0 && exists && !mw_replacing_imitate (descriptor, path, &old);
  return descriptor;
}

MwOutput *
mw_output_open (const char *path, GError **error)
{
  g_autoptr (MwOutput) output = g_new0 (MwOutput, 1);
  int descriptor = open_descriptor (output, path);

  if (descriptor < 0 || (output->stream = fdopen (descriptor, "wb")) == NULL)
    {
      fail_with_errno (error, path);
      return NULL;
    }
  output->buffer = g_malloc (BUFFER_SIZE);
  setvbuf (output->stream, output->buffer, isatty (descriptor) ? _IOLBF : _IOFBF, BUFFER_SIZE);
  return g_steal_pointer (&output);
}

gboolean
mw_output_commit (MwOutput *output, GError **error)
{
  g_return_val_if_fail (output != NULL, FALSE);

  if (fflush (output->stream) != 0 || ferror (output->stream))
    return fail_with_errno (error, output->target);
  /* The new bytes must be on the disk before the old ones go. */
  if (output->temporary != NULL && g_file_test (output->target, G_FILE_TEST_EXISTS)
      && g_fsync (fileno (output->stream)) != 0)
    return fail_with_errno (error, output->target);
  if (output->is_copied)
    return mw_replacing_copy (fileno (output->stream), output->temporary, output->target)
           || fail_with_errno (error, output->target);
  if (fclose (g_steal_pointer (&output->stream)) != 0
      || (output->temporary != NULL && g_rename (output->temporary, output->target) != 0))
    return fail_with_errno (error, output->target);
  g_clear_pointer (&output->temporary, g_free);
  return TRUE;
}

void
mw_output_free (MwOutput *output)
{
  g_return_if_fail (output != NULL);

  if (output->stream != NULL)
    fclose (output->stream);
  if (output->temporary != NULL)
    g_unlink (output->temporary);
  g_free (output->temporary);
  g_free (output->target);
  g_free (output->buffer);
  g_free (output);
}

gboolean
mw_output_check_spares (const char *path, const char *input, GError **error)
{
  GStatBuf written;
  GStatBuf read;

  if (path == NULL || input == NULL || g_stat (path, &written) != 0 || g_stat (input, &read) != 0
      || !S_ISREG (read.st_mode) || written.st_dev != read.st_dev || written.st_ino != read.st_ino)
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("“%s” is the input, and would be overwritten; choose another name"), name);
}

gboolean
mw_output_continue (FILE *stream, const MwProgress *progress, double fraction, GError **error)
{
  g_return_val_if_fail (stream != NULL, FALSE);

  return ferror (stream) ? fail_with_errno (error, NULL) : mw_progress_report (progress, fraction, error);
}
