#include "cli/mw-console.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "core/mw-text.h"
#include "render/mw-picture.h"

#define FIRST_DELAY (G_USEC_PER_SEC / 2)
#define INTERVAL (G_USEC_PER_SEC / 10)
#define BAR "########################"

static gboolean
show_progress (double fraction, gpointer data)
{
  MwConsole *console = data;
  gint64 now = g_get_monotonic_time ();

  if (now < console->due || console->signal != 0)
    return console->signal == 0;
  console->due = now + INTERVAL;
  console->is_shown = TRUE;
  if (fraction < 0)
    fprintf (stderr, "%s %c\033[K\r", _ ("Working…"), "|/-\\"[now / INTERVAL % 4]);
  else
    fprintf (stderr, "%s [%-*.*s] %d%%\033[K\r", _ ("Working…"), (int) strlen (BAR),
             (int) (fraction * strlen (BAR)), BAR, (int) (100 * fraction));
  return TRUE;
}

MwProgress
mw_console_get_progress (MwConsole *console)
{
  g_return_val_if_fail (console != NULL, (MwProgress){ 0 });

  console->due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY : G_MAXINT64;
  return (MwProgress){ show_progress, console };
}

void
mw_console_clear (const MwCall *call)
{
  g_return_if_fail (call != NULL);

  MwConsole *console = call->progress.data;

  if (console->is_shown)
    fputs ("\033[K", stderr);
  console->is_shown = FALSE;
  /* Results and remarks stay in order where both go to one place. */
  if (call->output != NULL && call->output->stream != NULL)
    fflush (call->output->stream);
}

void
mw_console_hide_progress (const MwCall *call)
{
  mw_console_clear (call);
  ((MwConsole *) call->progress.data)->due = G_MAXINT64;
}

void
mw_console_say (const MwCall *call, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *safe = mw_text_make_safe (text, -1);
  mw_console_clear (call);
  fprintf (stderr, "%s\n", safe);
}

void
mw_console_warn_idle (const MwCall *call, gboolean is_idle, const char *option, const char *reason)
{
  if (is_idle)
    mw_console_say (call, _ ("mazewalk-cli: warning: %s changes nothing here, since %s"), option, reason);
}

void
mw_console_report (MwCall *call, const MwDiagnostics *diagnostics, const char *name)
{
  g_return_if_fail (call != NULL);

  g_autofree char *text = mw_diagnostics_to_string (diagnostics, name);

  mw_console_clear (call);
  fputs (text, stderr);
  if (mw_diagnostics_have_errors (diagnostics))
    mw_call_raise_status (call, MW_EXIT_TROUBLE);
}

/* The signals that would end the program, unless they are ignored, as under nohup. */
static sigset_t
get_fatal_signals (void)
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ };
  sigset_t signals;

  sigemptyset (&signals);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction action;

      if (sigaction (numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaddset (&signals, numbers[i]);
    }
  return signals;
}

/* A signal handler could find the file's name only in a global variable. A thread can be handed it. */
static gpointer
remove_on_signal (gpointer data)
{
  g_autofree char *temporary = data;
  sigset_t signals = get_fatal_signals ();
  int number;

  sigwait (&signals, &number);
  g_unlink (temporary);
  pthread_sigmask (SIG_UNBLOCK, &signals, NULL);
  raise (number);
  return NULL;
}

static gpointer
note_signal (gpointer data)
{
  MwConsole *console = data;
  sigset_t signals = get_fatal_signals ();
  int number;

  sigwait (&signals, &number);
  console->signal = number;
  return NULL;
}

void
mw_console_catch_signals (MwCall *call)
{
  g_return_if_fail (call->output == NULL);

  MwConsole *console = call->progress.data;
  sigset_t signals = get_fatal_signals ();

  console->catches_signals = TRUE;
  pthread_sigmask (SIG_BLOCK, &signals, NULL);
  g_thread_unref (g_thread_new ("signals", note_signal, console));
}

void
mw_console_end (const MwCall *call)
{
  g_return_if_fail (call != NULL);

  const MwConsole *console = call->progress.data;
  sigset_t signals = get_fatal_signals ();

  if (console->signal == 0)
    return;
  mw_console_clear (call);
  fflush (stdout);
  pthread_sigmask (SIG_UNBLOCK, &signals, NULL);
  raise (console->signal);
}

static MwOutput *
open_guarded (const char *path, GError **error)
{
  sigset_t signals = get_fatal_signals ();

  /* Opening a pipe may wait for its reader, and must stay interruptible. */
  if (path == NULL || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return mw_output_open (path, error);

  pthread_sigmask (SIG_BLOCK, &signals, NULL);

  MwOutput *output = mw_output_open (path, error);
  if (output != NULL && output->temporary != NULL)
    g_thread_unref (g_thread_new ("signals", remove_on_signal, g_strdup (output->temporary)));
  else
    pthread_sigmask (SIG_UNBLOCK, &signals, NULL);
  return output;
}

FILE *
mw_console_open_output (MwCall *call, GError **error)
{
  g_return_val_if_fail (call != NULL, NULL);

  const MwConsole *console = call->progress.data;

  if (call->output != NULL)
    return call->output->stream;
  for (guint i = 0; i < call->n_files; i++)
    if (!mw_output_check_spares (call->output_path,
                                 g_str_equal (call->files[i], "-") ? "/dev/stdin" : call->files[i], error))
      return NULL;
  call->output = console->catches_signals ? mw_output_open (call->output_path, error)
                                          : open_guarded (call->output_path, error);
  return call->output != NULL ? call->output->stream : NULL;
}

FILE *
mw_console_get_output (MwCall *call, GError **error)
{
  FILE *stream = mw_console_open_output (call, error);

  /* Results on a terminal are their own sign of progress. */
  if (stream != NULL && isatty (fileno (stream)))
    mw_console_hide_progress (call);
  return stream;
}

FILE *
mw_console_get_rescue (const MwCall *call)
{
  g_return_val_if_fail (call != NULL && call->output != NULL, NULL);

  mw_console_say (call, "%s", _ ("Stopped. These are the results so far."));
  return call->output->temporary != NULL ? stdout : call->output->stream;
}

FILE *
mw_console_get_maze_output (MwCall *call, const MwFormat *format, GError **error)
{
  g_return_val_if_fail (call != NULL && format != NULL, NULL);

  FILE *stream =
      mw_format_suits_name (format, call->output_path) || mw_image_type_refuse_text (call->output_path, error)
          ? mw_console_get_output (call, error)
          : NULL;

  if (stream == NULL || !format->is_binary || !isatty (fileno (stream)))
    return stream;
  mw_fail (error, MW_ERROR_INVALID,
           _ ("this format is not text, and cannot be shown on a terminal; name a file with -o"));
  return NULL;
}
