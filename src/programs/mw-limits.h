/* What a program may use, and what it may see. */
#pragma once

#include <glib.h>

/* The room for the files that one run writes. */
#define MW_SCRATCH_SIZE ((guint64) 256 << 20)

/* A program that waits uses no processor time, so it is also stopped by the clock, this many times later. */
#define MW_CLOCK_FACTOR 6

typedef struct
{
  double seconds; /* of processor time */
  guint64 memory; /* in bytes, as is the next */
  guint64 output; /* of both its streams together, and of each file that it writes */
  gboolean is_sandboxed;
  GStrv hidden;    /* paths that the sandbox must not show, or NULL */
  GStrv libraries; /* folders that it shows, by their real paths; or NULL */
} MwLimits;

#define MW_USUAL_LIMITS ((MwLimits){ 10, 1024 << 20, 64 << 20, TRUE })
