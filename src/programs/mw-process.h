/* Running one command within limits, until it ends. Nothing that it has started outlives it.
 *
 * It takes two steps. After the first, the scratch space is there to be filled. After the second, it still
 * holds what the command has written. Any thread may take them. */
#pragma once

#include "core/mw-progress.h"
#include "programs/mw-scratch.h"
#include "programs/mw-supervision.h"
#include "programs/mw-watcher.h"
#include "supervisor/mw-channel.h"

/* The bytes that are kept of each end of a long standard error. */
#define MW_KEPT_ERRORS 16384

typedef struct MwProcess MwProcess;

/* Takes the bytes that have come from a process, on its standard error or else its output, and adds any
 * replies to what is unsent in `keyboard`. Returns FALSE to end the process. */
typedef gboolean (*MwOutputListener) (MwProcess *process, const char *bytes, gsize count, gboolean is_error);

typedef enum
{
  MW_TYPING_NONE,       /* the input is a file */
  MW_TYPING_LINES,      /* it is typed line by line, and then ends */
  MW_TYPING_WITH_ENTER, /* after its lines, Enter is pressed whenever the program asks for more */
} MwTyping;

struct MwProcess
{
  /* The caller sets these. All but the first may be left zero. */
  MwCommandLine command; /* it takes the words */
  GBytes *input;
  MwTyping typing;
  gboolean is_watched;
  MwOutputListener listener; /* to talk to it, and not to collect its output. It is then timed by the clock */
  gpointer data;

  MwSupervision *supervision;
  MwScratch *scratch;
  MwKeyboard *keyboard; /* NULL if the input is a file */
  GString *output;
  GString *errors; /* only their beginning and their end, if they are long */
  MwActivity activity;
  MwEnding ending;
  int code; /* see MwMessage */
};

/* Fails if the sandbox or the scratch space cannot be made. */
gboolean mw_process_prepare (MwProcess *process, GError **error);

/* Fails only if @progress cancels, or the supervisor is lost. */
gboolean mw_process_run (MwProcess *process, const MwProgress *progress, GError **error);
void mw_process_clear (MwProcess *process);

static inline gboolean
mw_process_has_succeeded (const MwProcess *process)
{
  return process->ending == MW_ENDING_EXIT && process->code == 0;
}

/* "it was still running after 60 s", translated. */
char *mw_process_describe_ending (const MwProcess *process);

/* Fails, with the cause and its remedy, unless commands can be run within @limits. */
gboolean mw_limits_check_sandbox (const MwLimits *limits, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProcess, mw_process_clear)
