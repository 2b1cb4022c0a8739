/* What a command of mazewalk-cli is, and the command line that it is given. */
#pragma once

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "formats/mw-loading.h"
#include "io/mw-output.h"
#include "options/mw-assignment.h"
#include "options/mw-options.h"
#include "reports/mw-report.h"
#include "solvers/mw-solvers.h"

/* Where several things happen, the highest counts. */
typedef enum
{
  MW_EXIT_SUCCESS,
  MW_EXIT_NEGATIVE, /* a maze was not solved, or an answer or length is wrong */
  MW_EXIT_TROUBLE,  /* bad input, usage or I/O */
} MwExit;

typedef struct MwCall MwCall;

typedef struct
{
  const char *name;
  const char *operands; /* these two are translated where they are shown */
  const char *summary;
  guint min_files;
  guint max_files;
  MwTakes takes;

  /* Begins with mw_call_parse(). Returns FALSE with @error set, or having reported the trouble itself. */
  gboolean (*run) (MwCall *call, GError **error);
} MwCommand;

/* One run of the program. */
struct MwCall
{
  const MwCommand *command;
  GStrv arguments;
  MwExit status;

  GStrv files;
  guint n_files;
  MwTyped *typed;
  MwOptions options;
  MwAssignment *assignment; /* or NULL */
  const char *output_path;
  gboolean json;
  gboolean csv;

  MwOutput *output;
  MwProgress progress;
};

extern const MwCommand mw_command_solve;
extern const MwCommand mw_command_trace;
extern const MwCommand mw_command_check;
extern const MwCommand mw_command_compare;
extern const MwCommand mw_command_scenario;
extern const MwCommand mw_command_verify;
extern const MwCommand mw_command_grade;
extern const MwCommand mw_command_mouse;
extern const MwCommand mw_command_generate;
extern const MwCommand mw_command_convert;
extern const MwCommand mw_command_render;

/* Reads the shared options into @call, and the command's own through @entries, which may be NULL. */
gboolean mw_call_parse (MwCall *call, const GOptionEntry *entries, GError **error);

/* Frees all but its output. */
void mw_call_clear (MwCall *call);

static inline void
mw_call_raise_status (MwCall *call, MwExit status)
{
  call->status = MAX (call->status, status);
}
