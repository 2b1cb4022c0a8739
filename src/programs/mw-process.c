#include "programs/mw-process.h"

#include <glib/gi18n.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include "core/mw-error.h"

#define TICK_MS 20
#define CHUNK 65536

/* No pipe or terminal holds more than this many reads. */
#define MOST_CHUNKS 64

/* To wake a sleeping core takes longer than a mouse takes to think, or a program to make its next system
 * call. So we stay awake for this long after we have let one go on. */
#define ALERT_MICROSECONDS 100

/* What is waited for, in the order in which it is heard: what a mouse logs comes before its next command. */
enum
{
  ERRORS,
  OUTPUT,
  WATCH,
  CHANNEL,
  N_SOURCES
};

typedef struct
{
  MwProcess *process;
  struct pollfd sources[N_SOURCES]; /* one that has ended has the descriptor -1 */
  MwWatcher watcher;
  guint64 n_bytes;
  gint64 alert_until;
  gboolean has_ending; /* the first reason is the one that counts */
  gboolean is_stopped; /* by us */
} Run;

/* A file in memory, which a program can also rewind. Returns -1 if it cannot be made. */
static int
make_input_file (GBytes *text)
{
  int fd = memfd_create ("input", MFD_CLOEXEC);
  gsize size = 0;
  const void *bytes = text != NULL ? g_bytes_get_data (text, &size) : NULL;

  if (fd < 0 || pwrite (fd, bytes, size, 0) == (gssize) size)
    return fd;
  close (fd);
  return -1;
}

gboolean
mw_process_prepare (MwProcess *process, GError **error)
{
  g_return_val_if_fail (process->command.words != NULL && process->supervision == NULL, FALSE);

  gboolean is_typed = process->listener != NULL || process->typing != MW_TYPING_NONE;
  int scratch;

  process->command.has_terminal = process->typing == MW_TYPING_WITH_ENTER;
  process->command.is_conversation = process->listener != NULL;
  if (is_typed
      && (process->keyboard =
              mw_keyboard_new (process->input, process->typing == MW_TYPING_WITH_ENTER, error))
             == NULL)
    return FALSE;

  int input = is_typed ? process->keyboard->ends[0] : make_input_file (process->input);
  if (input < 0)
    return mw_fail_no_memory (error);
  process->supervision = mw_supervision_start (&process->command, input, &scratch, error);
  if (!is_typed)
    close (input);
  return process->supervision != NULL
         && (process->scratch =
                 mw_scratch_new (scratch, process->command.limits->is_sandboxed && getuid () == 0, error))
                != NULL;
}

static void
note_ending (Run *run, MwEnding ending, int code)
{
  if (run->has_ending)
    return;
  run->has_ending = TRUE;
  run->process->ending = ending;
  run->process->code = code;
}

static void
stop (Run *run, MwEnding ending)
{
  note_ending (run, ending, 0);
  run->is_stopped = TRUE;
  shutdown (run->process->supervision->channel, SHUT_WR);
}

static void
keep_errors (GString *errors, const char *bytes, gssize count)
{
  g_string_append_len (errors, bytes, count);
  if (errors->len > 2 * MW_KEPT_ERRORS)
    g_string_overwrite (g_string_erase (errors, MW_KEPT_ERRORS, (gssize) errors->len - 2 * MW_KEPT_ERRORS),
                        MW_KEPT_ERRORS, "\n…\n");
}

/* Reads what has come on @stream. Returns whether more may be waiting. */
static gboolean
receive (Run *run, int stream)
{
  MwProcess *process = run->process;
  char bytes[CHUNK];
  gssize count = run->is_stopped ? 0 : read (run->sources[stream].fd, bytes, sizeof bytes);

  /* A terminal ends with an error. */
  if (count == 0 || (count < 0 && errno == EIO))
    run->sources[stream].fd = -1;
  if (count <= 0)
    return FALSE;
  if (stream == ERRORS)
    keep_errors (process->errors, bytes, count);
  if (process->listener != NULL)
    {
      if (!process->listener (process, bytes, count, stream == ERRORS))
        stop (run, MW_ENDING_DISMISSED);
      run->alert_until =
          process->keyboard->unsent->len > 0 ? g_get_monotonic_time () + ALERT_MICROSECONDS : 0;
    }
  else if ((run->n_bytes += count) > process->command.limits->output)
    stop (run, MW_ENDING_OUTPUT);
  else if (stream == OUTPUT)
    g_string_append_len (process->output, bytes, count);
  return TRUE;
}

/* Reads all that a program has written so far. A process that has escaped from it could write for ever. */
static void
drain (Run *run)
{
  for (int stream = ERRORS; stream <= OUTPUT; stream++)
    for (int i = 0; i < MOST_CHUNKS && receive (run, stream); i++)
      continue;
}

static void
hear_supervisor (Run *run)
{
  MwMessage message;
  int fd;

  if (!mw_channel_receive (run->sources[CHANNEL].fd, &message, &fd))
    run->sources[CHANNEL].fd = -1;
  else if (message.type == MW_MESSAGE_WATCH)
    run->sources[WATCH].fd = run->watcher.fd = fd;
  else
    {
      drain (run);
      note_ending (run, message.ending, message.code);
      run->sources[CHANNEL].fd = -1;
    }
}

static void
hear_all (Run *run)
{
  MwProcess *process = run->process;

  for (int stream = ERRORS; stream <= OUTPUT; stream++)
    if (run->sources[stream].revents != 0)
      receive (run, stream);
  if (run->sources[WATCH].revents & POLLIN)
    {
      /* The keyboard goes by what is on the screen when it is asked. */
      if (process->keyboard != NULL)
        drain (run);
      mw_watcher_take_call (&run->watcher);
      run->alert_until = g_get_monotonic_time () + ALERT_MICROSECONDS;
    }
  else if (run->sources[WATCH].revents != 0)
    run->sources[WATCH].fd = -1;
  if (run->sources[CHANNEL].revents != 0)
    hear_supervisor (run);
  if (process->listener != NULL)
    mw_keyboard_flush (process->keyboard);
  else if (process->keyboard != NULL)
    mw_keyboard_tick (process->keyboard);
  if (process->keyboard != NULL && mw_keyboard_is_stuck (process->keyboard))
    stop (run, MW_ENDING_QUESTION);
}

static double
get_clock_limit (const MwProcess *process)
{
  return process->command.limits->seconds * (process->listener != NULL ? 1 : MW_CLOCK_FACTOR);
}

gboolean
mw_process_run (MwProcess *process, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (process->scratch != NULL && process->output == NULL, FALSE);

  const MwSupervision *supervision = process->supervision;
  const MwLimits *limits = process->command.limits;
  MwMessage go = { MW_MESSAGE_GO,
                   .orders = { limits->seconds, limits->memory, limits->output, process->is_watched } };
  Run run = { process,
              { { supervision->errors, POLLIN },
                { supervision->output, POLLIN },
                { -1, POLLIN },
                { supervision->channel, POLLIN } },
              { -1, supervision->folder, limits, process->keyboard, &process->activity } };
  gint64 deadline = g_get_monotonic_time () + (gint64) (get_clock_limit (process) * G_USEC_PER_SEC);
  gboolean is_wanted = TRUE;

  process->output = g_string_new (NULL);
  process->errors = g_string_new (NULL);
  if (process->keyboard != NULL)
    process->keyboard->screen = process->output;
  mw_scratch_hand_over (process->scratch);
  mw_channel_send (supervision->channel, &go, -1);
  while (run.sources[CHANNEL].fd >= 0)
    {
      if (poll (run.sources, N_SOURCES, g_get_monotonic_time () < run.alert_until ? 0 : TICK_MS) <= 0)
        g_thread_yield ();
      hear_all (&run);
      if (is_wanted && !(is_wanted = mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error)))
        stop (&run, MW_ENDING_DISMISSED);
      if (g_get_monotonic_time () > deadline)
        stop (&run, MW_ENDING_CLOCK);
    }
  if (run.watcher.fd >= 0)
    close (run.watcher.fd);
  return is_wanted
         && (run.has_ending
             || mw_fail (error, MW_ERROR_INVALID, _ ("something has killed the process that supervised it")));
}

void
mw_process_clear (MwProcess *process)
{
  g_return_if_fail (process != NULL);

  GString **texts[] = { &process->output, &process->errors };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != NULL)
      g_string_free (g_steal_pointer (texts[i]), TRUE);
  g_clear_pointer (&process->command.words, g_strfreev);
  mw_activity_clear (&process->activity);
  g_clear_pointer (&process->keyboard, mw_keyboard_free);
  g_clear_pointer (&process->scratch, mw_scratch_free);
  g_clear_pointer (&process->supervision, mw_supervision_free);
}

char *
mw_process_describe_ending (const MwProcess *process)
{
  g_return_val_if_fail (process->ending != MW_ENDING_DISMISSED, NULL);

  const MwLimits *limits = process->command.limits;

  switch (process->ending)
    {
    case MW_ENDING_SIGNAL:
      return g_strdup_printf (_ ("it crashed: %s"), g_strsignal (process->code));
    case MW_ENDING_UNSTARTED:
      return g_strdup_printf (_ ("“%s” could not be started: %s"), process->command.words[0],
                              g_strerror (process->code));
    case MW_ENDING_MEMORY:
      return g_strdup (_ ("it used more memory than --memory allows"));
    case MW_ENDING_PROCESSOR:
      return g_strdup_printf (_ ("it used more than %g s of processor time"), limits->seconds);
    case MW_ENDING_CLOCK:
      return g_strdup_printf (_ ("it was still running after %g s"), get_clock_limit (process));
    case MW_ENDING_OUTPUT:
      return g_strdup_printf (_ ("it wrote more than %llu MiB"), (unsigned long long) limits->output >> 20);
    case MW_ENDING_QUESTION:
      return g_strdup (_ ("it kept waiting for something to be typed"));
    case MW_ENDING_SCRATCH:
      return g_strdup_printf (_ ("it filled its scratch space of %llu MiB with files"),
                              (unsigned long long) MW_SCRATCH_SIZE >> 20);
    default:
      return g_strdup_printf (_ ("it failed with exit status %d"), process->code);
    }
}

gboolean
mw_limits_check_sandbox (const MwLimits *limits, GError **error)
{
  g_return_val_if_fail (limits != NULL, FALSE);

  g_auto (MwProcess) trial = { { g_strsplit ("true", " ", -1), limits } };

  return !limits->is_sandboxed || mw_process_prepare (&trial, error);
}
