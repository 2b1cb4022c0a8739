#include "programs/mw-process.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-sandbox.h"

#define TICK_MS 20
#define CHUNK 65536

/* To wake a sleeping core takes longer than a mouse takes to think, so we stay awake for this long after a
 * reply. */
#define ALERT_MICROSECONDS 100

/* A process that leaves this many bytes of replies unread is not listening. */
#define MAX_UNREAD (1 << 20)

/* bubblewrap and the shell report signal n as this status plus n. */
#define SIGNAL_STATUS 128

enum
{
  INPUT,
  OUTPUT,
  ERRORS,
  N_STREAMS
};

typedef struct
{
  MwProcess *process;
  GMainContext *context;
  int fds[N_STREAMS]; /* our ends, or -1 */
  pid_t group;
  guint64 n_bytes;
  gint64 alert_until;
  gboolean has_exited;
  gboolean is_stopped; /* by us, and `ending` says why */
} Watch;

/* This runs in the new process, where only plain system calls are safe. */
static void
set_up_child (gpointer data)
{
  const MwLimits *limits = data;
  sigset_t none;

  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  /* A limit on the address space would keep Java from starting. */
  setrlimit (RLIMIT_DATA, &(struct rlimit){ limits->memory, limits->memory });
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ limits->output, limits->output });
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

/* A socket, unlike a pipe, can be written to without the risk of SIGPIPE. */
static gboolean
connect_streams (Watch *watch, GSubprocessLauncher *launcher, GError **error)
{
  int output[2], errors[2], input[2];

  if (!g_unix_open_pipe (output, FD_CLOEXEC, error))
    return FALSE;
  watch->fds[OUTPUT] = output[0];
  g_subprocess_launcher_take_stdout_fd (launcher, output[1]);
  if (!g_unix_open_pipe (errors, FD_CLOEXEC, error))
    return FALSE;
  watch->fds[ERRORS] = errors[0];
  g_subprocess_launcher_take_stderr_fd (launcher, errors[1]);
  if (watch->process->listener == NULL)
    g_subprocess_launcher_set_stdin_file_path (launcher, watch->process->input_path);
  else if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input) == 0)
    {
      watch->fds[INPUT] = input[0];
      g_subprocess_launcher_take_stdin_fd (launcher, input[1]);
    }
  else
    return mw_fail (error, MW_ERROR_INVALID, "%s", g_strerror (errno));
  return g_unix_set_fd_nonblocking (output[0], TRUE, error)
         && g_unix_set_fd_nonblocking (errors[0], TRUE, error);
}

static GSubprocess *
spawn (Watch *watch, GError **error)
{
  const MwProcess *process = watch->process;
  const MwLimits *limits = process->limits;
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) environment = limits->is_sandboxed ? mw_sandbox_dup_environment () : g_get_environ ();

  if (limits->is_sandboxed)
    mw_sandbox_add_arguments (builder, process->folder, limits->hidden);
  g_strv_builder_addv (builder, (const char **) process->words);
  g_subprocess_launcher_set_environ (launcher, environment);
  if (process->listener != NULL)
    g_subprocess_launcher_setenv (launcher, "PYTHONUNBUFFERED", "1", TRUE);
  g_subprocess_launcher_set_cwd (launcher, process->folder);
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, (gpointer) limits, NULL);

  g_auto (GStrv) words = g_strv_builder_end (builder);
  return connect_streams (watch, launcher, error)
             ? g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error)
             : NULL;
}

static void
stop (Watch *watch, MwEnding ending)
{
  watch->process->ending = watch->is_stopped ? watch->process->ending : ending;
  watch->is_stopped = TRUE;
}

static void
send_replies (const Watch *watch)
{
  GString *replies = watch->process->replies;
  gssize count = replies->len > 0
                     ? send (watch->fds[INPUT], replies->str, replies->len, MSG_NOSIGNAL | MSG_DONTWAIT)
                     : 0;

  g_string_erase (replies, 0, replies->len > MAX_UNREAD ? -1 : MAX (count, 0));
}

/* Reads what has come on @stream, and returns how much that was: 0 at its end, and -1 if it has to wait. */
static gssize
receive (Watch *watch, int stream)
{
  MwProcess *process = watch->process;
  char bytes[CHUNK];
  gssize count = watch->is_stopped ? 0 : read (watch->fds[stream], bytes, sizeof bytes);

  if (count <= 0)
    return count;
  if (stream == ERRORS)
    g_string_append_len (process->errors, bytes, count);
  if (process->errors->len > 2 * MW_KEPT_ERRORS)
    g_string_overwrite (
        g_string_erase (process->errors, MW_KEPT_ERRORS, (gssize) process->errors->len - 2 * MW_KEPT_ERRORS),
        MW_KEPT_ERRORS, "\n…\n");
  if (process->listener != NULL)
    {
      if (!process->listener (process, bytes, count, stream == ERRORS))
        stop (watch, MW_ENDING_DISMISSED);
      watch->alert_until = process->replies->len > 0 ? g_get_monotonic_time () + ALERT_MICROSECONDS : 0;
      send_replies (watch);
    }
  else if ((watch->n_bytes += count) > process->limits->output)
    stop (watch, MW_ENDING_FLOOD);
  else if (stream == OUTPUT)
    g_string_append_len (process->output, bytes, count);
  return count;
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  Watch *watch = data;

  return receive (watch, fd == watch->fds[OUTPUT] ? OUTPUT : ERRORS) != 0;
}

static gboolean
on_tick (gpointer watch)
{
  send_replies (watch);
  return G_SOURCE_CONTINUE;
}

static void
on_exit_of_child (GObject *child, GAsyncResult *result, gpointer watch)
{
  ((Watch *) watch)->has_exited = TRUE;
}

static void
attach (Watch *watch, GSource *source, GSourceFunc callback)
{
  g_source_set_callback (source, callback, watch, NULL);
  g_source_attach (source, watch->context);
  g_source_unref (source);
}

static gboolean
follow (Watch *watch, GSubprocess *child, const MwProgress *progress, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (watch->process->limits->seconds * G_USEC_PER_SEC);
  gboolean is_wanted = TRUE;

  /* What it logs before a command is heard before that command. */
  attach (watch, g_unix_fd_source_new (watch->fds[ERRORS], G_IO_IN), G_SOURCE_FUNC (on_readable));
  attach (watch, g_unix_fd_source_new (watch->fds[OUTPUT], G_IO_IN), G_SOURCE_FUNC (on_readable));
  attach (watch, g_timeout_source_new (TICK_MS), on_tick);
  g_subprocess_wait_async (child, NULL, on_exit_of_child, watch);
  while (!watch->has_exited && !watch->is_stopped
         && (is_wanted = mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error)))
    {
      if (!g_main_context_iteration (watch->context, g_get_monotonic_time () > watch->alert_until))
        g_thread_yield ();
      if (g_get_monotonic_time () > deadline && !watch->has_exited)
        stop (watch, MW_ENDING_TIMEOUT);
    }

  if (watch->group > 0)
    kill (-watch->group, SIGKILL);
  while (!watch->has_exited)
    g_main_context_iteration (watch->context, TRUE);
  /* The pipes may hold its last words. One that has left the group could write for ever. */
  for (int stream = ERRORS; stream >= OUTPUT; stream--)
    while (receive (watch, stream) == CHUNK && g_get_monotonic_time () < deadline)
      continue;
  return is_wanted;
}

static void
note_ending (MwProcess *process, GSubprocess *child)
{
  int status = g_subprocess_get_if_exited (child) ? g_subprocess_get_exit_status (child)
                                                  : SIGNAL_STATUS + g_subprocess_get_term_sig (child);
  gboolean is_signal = status > SIGNAL_STATUS && status <= SIGNAL_STATUS + SIGSYS;

  process->code = is_signal ? status - SIGNAL_STATUS : status;
  process->ending = !is_signal                 ? MW_ENDING_EXIT
                    : process->code == SIGXFSZ ? MW_ENDING_FLOOD
                                               : MW_ENDING_SIGNAL;
}

gboolean
mw_process_run (MwProcess *process, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (process->words != NULL && process->output == NULL, FALSE);

  g_autoptr (GMainContext) context = g_main_context_new ();
  Watch watch = { process, context, { -1, -1, -1 } };

  process->replies = g_string_new (NULL);
  process->output = g_string_new (NULL);
  process->errors = g_string_new (NULL);
  g_main_context_push_thread_default (context);

  g_autoptr (GSubprocess) child = spawn (&watch, error);
  /* GLib forgets the number of a process as soon as that has ended. */
  g_autofree char *pid = child != NULL ? g_strdup (g_subprocess_get_identifier (child)) : NULL;
  watch.group = pid != NULL ? (pid_t) g_ascii_strtoll (pid, NULL, 10) : 0;

  gboolean has_run = child != NULL && follow (&watch, child, progress, error);
  if (has_run && !watch.is_stopped)
    note_ending (process, child);
  g_main_context_pop_thread_default (context);
  for (int stream = 0; stream < N_STREAMS; stream++)
    if (watch.fds[stream] >= 0)
      close (watch.fds[stream]);
  return has_run;
}

void
mw_process_clear (MwProcess *process)
{
  GString **texts[] = { &process->replies, &process->output, &process->errors };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != NULL)
      g_string_free (g_steal_pointer (texts[i]), TRUE);
}

char *
mw_process_describe_ending (const MwProcess *process)
{
  g_return_val_if_fail (process->ending != MW_ENDING_DISMISSED, NULL);

  if (process->ending == MW_ENDING_TIMEOUT)
    return g_strdup_printf (_ ("it was still running after %g s"), process->limits->seconds);
  if (process->ending == MW_ENDING_FLOOD)
    return g_strdup_printf (_ ("it wrote more than %llu MiB"),
                            (unsigned long long) process->limits->output >> 20);
  if (process->ending == MW_ENDING_SIGNAL)
    return g_strdup_printf (_ ("it crashed: %s"), g_strsignal (process->code));
  return g_strdup_printf (_ ("it failed with exit status %d"), process->code);
}

gboolean
mw_limits_check_sandbox (const MwLimits *limits, GError **error)
{
  g_return_val_if_fail (limits != NULL, FALSE);

  if (!limits->is_sandboxed)
    return TRUE;

  g_autofree char *folder = g_dir_make_tmp ("mazewalk-XXXXXX", error);
  if (folder == NULL)
    return FALSE;

  g_autofree char *bubblewrap = g_find_program_in_path ("bwrap");
  g_auto (MwProcess) trial = { (const char *const[]){ "true", NULL }, folder,
                               &(MwLimits){ 30, G_MAXINT, G_MAXINT, TRUE, limits->hidden } };
  gboolean works =
      bubblewrap != NULL && mw_process_run (&trial, NULL, NULL) && mw_process_has_succeeded (&trial);

  mw_tree_remove (folder);
  return works
         || mw_fail (error, MW_ERROR_INVALID,
                     _ ("the sandbox cannot start: %s; --no-sandbox runs programs without it, and with all "
                        "your rights"),
                     bubblewrap == NULL ? _ ("bubblewrap is not installed") : g_strstrip (trial.errors->str));
}
