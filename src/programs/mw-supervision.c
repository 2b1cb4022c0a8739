#include "programs/mw-supervision.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>

#include "config.h"
#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-sandbox.h"
#include "programs/mw-scratch.h"
#include "supervisor/mw-channel.h"

#define SUPERVISOR "mazewalk-supervisor"

/* In characters: so many that no program cuts its picture to fit. */
#define TERMINAL_SIDE 1000

/* In a build folder it lies beside the other programs, and a test is told where that is. */
static char *
find_supervisor (void)
{
  g_autofree char *own = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *own_folder = g_path_get_dirname (own != NULL ? own : "");
  const char *told = g_getenv ("MAZEWALK_LIBEXEC_DIR");
  g_autofree char *path = g_build_filename (told != NULL ? told : own_folder, SUPERVISOR, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path)
                                                : g_build_filename (MW_LIBEXEC_DIR, SUPERVISOR, NULL);
}

static gboolean
find_folder (MwSupervision *supervision, gboolean is_sandboxed, GError **error)
{
  if (!is_sandboxed && (supervision->temporary = mw_tree_make_temporary (error)) == NULL)
    return FALSE;
  supervision->folder =
      g_build_filename (is_sandboxed ? MW_SANDBOX_SCRATCH : supervision->temporary, MW_OWN_FOLDER, NULL);
  return TRUE;
}

static GStrv
list_words (const MwSupervision *supervision, const MwCommandLine *command, const char *supervisor)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (command->limits->is_sandboxed)
    {
      mw_sandbox_add_arguments (words, supervisor, command->limits, MW_SCRATCH_SIZE + command->given_size,
                                command->names);
      g_strv_builder_add_many (words, MW_SANDBOX_SCRATCH, supervision->folder, NULL);
    }
  else
    g_strv_builder_add_many (words, supervisor, supervision->temporary, supervision->folder, NULL);
  if (command->settings != NULL)
    g_strv_builder_addv (words, (const char **) command->settings);
  if (command->own_setting != NULL)
    g_strv_builder_add (words, command->own_setting);
  if (command->is_conversation)
    g_strv_builder_add (words, "PYTHONUNBUFFERED=1");
  g_strv_builder_add (words, "--");
  g_strv_builder_addv (words, (const char **) command->words);
  return g_strv_builder_end (words);
}

/* A terminal that passes all bytes as they are. */
static gboolean
open_terminal (int ends[2])
{
  struct termios plain;

  ends[0] = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (ends[0] < 0)
    return FALSE;
  if (unlockpt (ends[0]) != 0 || (ends[1] = ioctl (ends[0], TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC)) < 0)
    {
      close (ends[0]);
      return FALSE;
    }
  tcgetattr (ends[1], &plain);
  plain.c_oflag &= ~OPOST;
  tcsetattr (ends[1], TCSANOW, &plain);
  ioctl (ends[1], TIOCSWINSZ, &(struct winsize){ TERMINAL_SIDE, TERMINAL_SIDE });
  return TRUE;
}

/* Sets *@ours to the reading end of a pipe or a terminal, and gives the other to @launcher as @stream. */
static gboolean
connect_stream (GSubprocessLauncher *launcher, int stream, gboolean is_terminal, int *ours, GError **error)
{
  int ends[2];

  if (!(is_terminal && open_terminal (ends)) && !g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  *ours = ends[0];
  /* A program of another user may open it again, as /dev/stdout. */
  if (!is_terminal)
    fchmod (ends[1], 0666);
  else if (getuid () == 0 && fchown (ends[1], MW_NOBODY, MW_NOBODY) != 0)
    g_debug ("the terminal stays root's");
  (stream == STDOUT_FILENO ? g_subprocess_launcher_take_stdout_fd
                           : g_subprocess_launcher_take_stderr_fd) (launcher, ends[1]);
  return g_unix_set_fd_nonblocking (*ours, TRUE, error);
}

static gboolean
spawn (MwSupervision *supervision, const MwCommandLine *command, int input, GError **error)
{
  /* The supervisor closes what it does not need. Leaving that to it spares a fork() of all our memory. */
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_INHERIT_FDS);
  g_auto (GStrv) environment =
      command->limits->is_sandboxed ? mw_sandbox_dup_environment () : g_get_environ ();
  g_autofree char *supervisor = find_supervisor ();
  g_auto (GStrv) words = list_words (supervision, command, supervisor);
  int ends[2];

  if (!g_file_test (supervisor, G_FILE_TEST_IS_EXECUTABLE))
    return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is missing; install Mazewalk again"), supervisor);
  if (socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
    return mw_fail (error, MW_ERROR_INVALID, "%s", g_strerror (errno));
  supervision->channel = ends[0];
  fchmod (input, 0666);
  g_subprocess_launcher_take_fd (launcher, ends[1], MW_CHANNEL_FD);
  g_subprocess_launcher_take_stdin_fd (launcher, fcntl (input, F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_set_environ (launcher, environment);
  if (!connect_stream (launcher, STDOUT_FILENO, command->has_terminal, &supervision->output, error)
      || !connect_stream (launcher, STDERR_FILENO, FALSE, &supervision->errors, error))
    return FALSE;

  /* GLib waits for it in the background. If it cannot be started, the channel says so by its silence. */
  GSubprocess *child = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);

  g_clear_object (&child);
  return TRUE;
}

MwSupervision *
mw_supervision_start (const MwCommandLine *command, int input, int *scratch, GError **error)
{
  g_return_val_if_fail (command != NULL && input >= 0, NULL);

  g_autoptr (MwSupervision) supervision = g_new (MwSupervision, 1);
  gboolean is_sandboxed = command->limits->is_sandboxed;
  MwMessage message;

  *supervision = (MwSupervision){ -1, -1, -1 };
  if (!find_folder (supervision, is_sandboxed, error) || !spawn (supervision, command, input, error))
    return NULL;
  if (mw_channel_receive (supervision->channel, &message, scratch) && *scratch >= 0)
    return g_steal_pointer (&supervision);

  char said[512] = "";
  if (read (supervision->errors, said, sizeof said - 1) > 0)
    g_strstrip (said);

  g_autofree char *cause = is_sandboxed ? mw_sandbox_explain (said) : g_strdup (said);
  mw_fail (error, MW_ERROR_INVALID, "%s", cause);
  return NULL;
}

void
mw_supervision_free (MwSupervision *supervision)
{
  g_return_if_fail (supervision != NULL);

  const int fds[] = { supervision->channel, supervision->output, supervision->errors };

  for (gsize i = 0; i < G_N_ELEMENTS (fds); i++)
    if (fds[i] >= 0)
      close (fds[i]);
  if (supervision->temporary != NULL)
    mw_tree_remove (supervision->temporary);
  g_free (supervision->temporary);
  g_free (supervision->folder);
  g_free (supervision);
}
