/* Having the kernel tell of the files that a program asks for, and of its reading of the standard input. */
#pragma once

#include <stddef.h>
#include <sys/syscall.h>

#define MW_NO_ARGUMENT (-1)

/* A system call that names a file, and the places of its arguments. */
typedef struct
{
  int number;
  int folder; /* from which the path is taken, if that is not the working folder */
  int path;
  int flags; /* if it opens the file, and does not only look for it */
} MwFileCall;

static const MwFileCall mw_file_calls[] = {
  { SYS_openat, 0, 1, 2 },
  { SYS_faccessat, 0, 1, MW_NO_ARGUMENT },
  { SYS_faccessat2, 0, 1, MW_NO_ARGUMENT },
  { SYS_statx, 0, 1, MW_NO_ARGUMENT },
#ifdef SYS_newfstatat
  { SYS_newfstatat, 0, 1, MW_NO_ARGUMENT },
#endif
#ifdef SYS_open
  { SYS_open, MW_NO_ARGUMENT, 0, 1 },
  { SYS_access, MW_NO_ARGUMENT, 0, MW_NO_ARGUMENT },
  { SYS_stat, MW_NO_ARGUMENT, 0, MW_NO_ARGUMENT },
#endif
};

#define MW_N_FILE_CALLS (sizeof mw_file_calls / sizeof *mw_file_calls)

/* From now on, the caller and all that it starts are held at each of those calls, and at each read() of the
 * standard input, until the holder of the descriptor lets them go on; see seccomp_unotify(2). Returns that
 * descriptor, or -1 if the system does not offer this. */
int mw_filter_install (void);
