#include "supervisor/mw-usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum
{
  STATE = 3,
  SESSION = 6,
  USER_TICKS = 14,
  SYSTEM_TICKS = 15,
  CHILDREN_USER_TICKS = 16,
  CHILDREN_SYSTEM_TICKS = 17,
  RESIDENT_PAGES = 24,
  N_FIELDS
};

typedef struct
{
  long id;
  uint64_t fields[N_FIELDS];
} Process;

/* Reads /proc/@id/@name, and returns what follows the last @mark in it; or NULL. */
static char *
read_after (long id, const char *name, const char *mark, char *text, size_t size)
{
  snprintf (text, size, "/proc/%ld/%s", id, name);

  int fd = open (text, O_RDONLY | O_CLOEXEC);
  ssize_t length = fd >= 0 ? read (fd, text, size - 1) : -1;
  char *rest = NULL;

  if (fd >= 0)
    close (fd);
  text[length > 0 ? length : 0] = '\0';
  for (char *at = strstr (text, mark); at != NULL; at = strstr (at + 1, mark))
    rest = at + strlen (mark);
  return rest;
}

static bool
read_fields (Process *process)
{
  char text[1024];
  /* The name of the command, in brackets, may hold any character. One letter for the state follows it. */
  char *at = read_after (process->id, "stat", ") ", text, sizeof text);

  for (int field = STATE + 1; at != NULL && field < N_FIELDS; field++)
    process->fields[field] = strtoull (at + 1, &at, 10);
  return at != NULL;
}

static uint64_t
add_up (pid_t session, uint64_t (*measure) (const Process *process))
{
  DIR *folder = opendir ("/proc");
  uint64_t total = 0;

  if (folder == NULL)
    return 0;
  for (const struct dirent *entry; (entry = readdir (folder)) != NULL;)
    {
      Process process = { strtol (entry->d_name, NULL, 10) };

      if (process.id > 1 && read_fields (&process)
          && (session == MW_ANY_SESSION || process.fields[SESSION] == (uint64_t) session))
        total += measure (&process);
    }
  closedir (folder);
  return total;
}

static uint64_t
count_ticks (const Process *process)
{
  const uint64_t *fields = process->fields;

  return fields[USER_TICKS] + fields[SYSTEM_TICKS] + fields[CHILDREN_USER_TICKS]
         + fields[CHILDREN_SYSTEM_TICKS];
}

double
mw_usage_get_seconds (pid_t session)
{
  return (double) add_up (session, count_ticks) / (double) sysconf (_SC_CLK_TCK);
}

static uint64_t
count_resident_bytes (const Process *process)
{
  return process->fields[RESIDENT_PAGES] * sysconf (_SC_PAGESIZE);
}

/* A page that several processes share, as they do after fork(), is divided among them. */
static uint64_t
count_own_share (const Process *process)
{
  char text[2048];
  const char *kibibytes = read_after (process->id, "smaps_rollup", "\nPss:", text, sizeof text);

  return kibibytes != NULL ? strtoull (kibibytes, NULL, 10) << 10 : 0;
}

uint64_t
mw_usage_get_memory (pid_t session, uint64_t limit)
{
  uint64_t resident = add_up (session, count_resident_bytes);

  /* The shares take far longer to count. */
  return resident <= limit ? resident : add_up (session, count_own_share);
}
