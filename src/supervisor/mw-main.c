/* mazewalk-supervisor SCRATCH FOLDER [NAME=VALUE…] -- COMMAND…
 *
 * The parent of someone's program, and the first process in its sandbox. Only a parent can tell exit status
 * 137 from signal 9, and only one that is inside can count what all the program's processes use. It starts
 * for every run, and where only the system's folders can be seen, so it needs nothing but the C library. */

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor/mw-channel.h"
#include "supervisor/mw-filter.h"
#include "supervisor/mw-usage.h"

#define TICK_MS 20

/* An empty file takes no room in the scratch space, but does take memory. */
#define MAX_FILES 100000

typedef struct
{
  bool is_sandboxed;
  int scratch;
  MwOrders orders;
  pid_t program;
} Supervisor;

static bool
leave_root (void)
{
  if (setgroups (0, NULL) != 0 || setgid (MW_NOBODY) != 0 || setuid (MW_NOBODY) != 0)
    return false;
  /* Processes are counted for each user in each namespace of users. Without one of its own, a run that has
   * too many would use up those of the runs beside it. */
  unshare (CLONE_NEWUSER);
  return true;
}

static void
set_limit (int resource, rlim_t limit)
{
  setrlimit (resource, &(struct rlimit){ limit, limit });
}

/* Runs in the new process, and does not return. */
static void
become_program (const Supervisor *self, const char *folder, char **words)
{
  sigset_t none;

  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  signal (SIGPIPE, SIG_DFL);
  setsid ();
  /* A program that reads memory which it never set then does the same in every run. */
  personality (ADDR_NO_RANDOMIZE);
  set_limit (RLIMIT_FSIZE, self->orders.file_size);
  set_limit (RLIMIT_CORE, 0);
  if (self->is_sandboxed)
    set_limit (RLIMIT_NPROC, MW_MAX_PROCESSES);
  for (; strcmp (*words, "--") != 0; words++)
    putenv (*words);

  int watch = self->orders.is_watched ? mw_filter_install () : -1;
  if (watch >= 0)
    mw_channel_send (MW_CHANNEL_FD, &(MwMessage){ MW_MESSAGE_WATCH }, watch);
  if (chdir (folder) == 0)
    execvp (words[1], words + 1);
  mw_channel_send (MW_CHANNEL_FD, &(MwMessage){ MW_MESSAGE_END, MW_ENDING_UNSTARTED, errno }, -1);
  _exit (EXIT_FAILURE);
}

static bool
is_scratch_full (const Supervisor *self)
{
  struct statvfs space;

  return self->is_sandboxed && fstatvfs (self->scratch, &space) == 0
         && (space.f_bfree == 0 || space.f_files - space.f_ffree > MAX_FILES);
}

/* The limit that the program has passed, or MW_ENDING_EXIT for none. Memory is measured, and not refused in
 * advance: AddressSanitizer, Java and a huge array that is hardly used all ask for far more than they take.
 */
static MwEnding
find_excess (const Supervisor *self, bool is_running)
{
  pid_t session = self->is_sandboxed ? MW_ANY_SESSION : self->program;
  struct rusage ended;

  getrusage (RUSAGE_CHILDREN, &ended);

  double seconds = (double) (ended.ru_utime.tv_sec + ended.ru_stime.tv_sec)
                   + (double) (ended.ru_utime.tv_usec + ended.ru_stime.tv_usec) / 1e6
                   + (is_running ? mw_usage_get_seconds (session) : 0);
  uint64_t memory =
      is_running ? mw_usage_get_memory (session, self->orders.memory) : (uint64_t) ended.ru_maxrss << 10;

  if (is_scratch_full (self))
    return MW_ENDING_SCRATCH;
  if (memory > self->orders.memory)
    return MW_ENDING_MEMORY;
  return seconds > self->orders.seconds ? MW_ENDING_PROCESSOR : MW_ENDING_EXIT;
}

/* Collects the processes that have ended, orphans too. Returns whether the program's own was among them. */
static bool
reap (const Supervisor *self, MwMessage *end)
{
  int status;

  for (pid_t child; (child = waitpid (-1, &status, WNOHANG)) > 0;)
    if (child == self->program)
      {
        end->ending = WIFEXITED (status)             ? MW_ENDING_EXIT
                      : WTERMSIG (status) == SIGXFSZ ? MW_ENDING_OUTPUT
                                                     : MW_ENDING_SIGNAL;
        end->code = WIFEXITED (status) ? WEXITSTATUS (status) : WTERMSIG (status);
        return true;
      }
  return false;
}

/* @endings can be read when a child has ended. */
static MwMessage
wait_for_end (const Supervisor *self, int endings)
{
  MwMessage end = { MW_MESSAGE_END, MW_ENDING_DISMISSED };
  struct pollfd events[] = { { MW_CHANNEL_FD, POLLIN }, { endings, POLLIN } };
  struct signalfd_siginfo unused;
  bool is_running = true;

  while (is_running && poll (events, 2, TICK_MS) >= 0 && events[0].revents == 0)
    {
      is_running = !(read (endings, &unused, sizeof unused) > 0 && reap (self, &end));

      MwEnding excess = find_excess (self, is_running);
      if (excess != MW_ENDING_EXIT)
        return (MwMessage){ MW_MESSAGE_END, excess };
    }
  return end;
}

static void
kill_all (const Supervisor *self)
{
  pid_t all = self->is_sandboxed ? -1 : -self->program;

  /* A program that has only just begun has no group of its own yet. */
  if (kill (all, SIGKILL) != 0 && waitpid (self->program, NULL, WNOHANG) == 0)
    kill (self->program, SIGKILL);
  while (waitpid (all, NULL, 0) > 0)
    continue;
}

int
main (int argc, char **argv)
{
  Supervisor self = { .is_sandboxed = getpid () == 1 };
  MwMessage go;
  sigset_t children;
  int unused;

  /* Ctrl+C is for Mazewalk, which then stops the program in good order. */
  setsid ();
  close_range (MW_CHANNEL_FD + 1, ~0u, 0);
  if (argc < 5 || fcntl (MW_CHANNEL_FD, F_SETFD, FD_CLOEXEC) != 0
      || (self.is_sandboxed && getuid () == 0 && !leave_root ())
      || (self.scratch = open (argv[1], O_DIRECTORY | O_CLOEXEC)) < 0)
    {
      perror ("mazewalk-supervisor");
      return EXIT_FAILURE;
    }
  /* The program must not reach the socket through /proc, and speak for us. */
  prctl (PR_SET_DUMPABLE, 0);
  if (!mw_channel_send (MW_CHANNEL_FD, &(MwMessage){ MW_MESSAGE_SCRATCH }, self.scratch)
      || !mw_channel_receive (MW_CHANNEL_FD, &go, &unused))
    return EXIT_FAILURE;

  sigemptyset (&children);
  sigaddset (&children, SIGCHLD);
  sigprocmask (SIG_BLOCK, &children, NULL);
  self.orders = go.orders;
  self.program = fork ();
  if (self.program == 0)
    become_program (&self, argv[2], argv + 3);

  MwMessage end = { MW_MESSAGE_END, MW_ENDING_UNSTARTED, errno };
  if (self.program > 0)
    {
      end = wait_for_end (&self, signalfd (-1, &children, SFD_NONBLOCK));
      kill_all (&self);
    }
  return mw_channel_send (MW_CHANNEL_FD, &end, -1) ? EXIT_SUCCESS : EXIT_FAILURE;
}
