/* Running one command within limits, until it ends. Nothing that it has started outlives it. */
#pragma once

#include "core/mw-progress.h"

/* The bytes that are kept of each end of a long standard error. */
#define MW_KEPT_ERRORS 16384

typedef struct
{
  double seconds;
  guint64 memory; /* in bytes, as is the next */
  guint64 output; /* of both its streams together, and of each file that it writes */
  gboolean is_sandboxed;
  const char *hidden; /* a folder that the sandbox must not show, or NULL */
} MwLimits;

typedef enum
{
  MW_ENDING_EXIT,
  MW_ENDING_SIGNAL,
  MW_ENDING_TIMEOUT,
  MW_ENDING_FLOOD,
  MW_ENDING_DISMISSED, /* its partner has heard enough */
} MwEnding;

typedef struct MwProcess MwProcess;

/* Takes the bytes that have come from a process, on its standard error or else its output, and adds any
 * replies to `replies`. Returns FALSE to end the process. */
typedef gboolean (*MwListener) (MwProcess *process, const char *bytes, gsize count, gboolean is_error);

struct MwProcess
{
  /* The caller sets these. */
  const char *const *words;
  const char *folder;
  const MwLimits *limits;
  const char *input_path; /* for its standard input; NULL for none, or to talk to it through `listener` */
  MwListener listener;    /* or NULL, to collect its output */
  gpointer data;

  GString *replies;
  GString *output;
  GString *errors; /* only their beginning and their end, if they are long */
  MwEnding ending;
  int code; /* the exit status, or the signal */
};

/* Any thread may call it. Fails if the command cannot be started, or @progress cancels. */
gboolean mw_process_run (MwProcess *process, const MwProgress *progress, GError **error);
void mw_process_clear (MwProcess *process);

static inline gboolean
mw_process_has_succeeded (const MwProcess *process)
{
  return process->ending == MW_ENDING_EXIT && process->code == 0;
}

/* "it was still running after 10 s", translated. */
char *mw_process_describe_ending (const MwProcess *process);

/* Fails, with the cause, unless commands can be run within @limits. */
gboolean mw_limits_check_sandbox (const MwLimits *limits, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProcess, mw_process_clear)
