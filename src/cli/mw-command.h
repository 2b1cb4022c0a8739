/* What a command of mazewalk-cli is, and the command line that it is given. */
#pragma once

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "formats/mw-loading.h"
#include "io/mw-output.h"
#include "options/mw-assignment.h"
#include "reports/mw-report.h"
#include "solvers/mw-solvers.h"

/* Where several things happen, the highest counts. */
typedef enum
{
  MW_EXIT_SUCCESS,
  MW_EXIT_NEGATIVE, /* a maze was not solved, or an answer or length is wrong */
  MW_EXIT_TROUBLE,  /* bad input, usage or I/O */
} MwExit;

/* The options that several commands share. */
typedef enum
{
  MW_TAKES_READING = 1 << 0,
  MW_TAKES_SOLVER = 1 << 1,
  MW_TAKES_ORDER = 1 << 2,
  MW_TAKES_STYLE = 1 << 3,
  MW_TAKES_JSON = 1 << 4,
  MW_TAKES_HEURISTIC = 1 << 5,
  MW_TAKES_ASSIGNMENT = 1 << 6, /* which may give the options, and all files but the first */
  MW_TAKES_TURNING = 1 << 7,
} MwTakes;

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
  const char *student; /* whose group in the assignment counts too, or NULL */

  GStrv files;
  guint n_files;
  char *output_path;
  MwReadOptions read;
  MwRunOptions run;     /* its solver is NULL unless one was named */
  const MwStyle *style; /* likewise */
  gboolean json;
  gboolean in_rooms;
  gboolean has_order;
  gboolean has_turn_cost;
  char *assignment_path;
  MwAssignment *assignment; /* or NULL */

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

/* The same, for a command that has @more options in common with another. */
gboolean mw_call_parse_both (MwCall *call, const GOptionEntry *entries, const GOptionEntry *more,
                             GError **error);

/* Frees all but its output. */
void mw_call_clear (MwCall *call);

/* Reads the value of @option into *@number. If @text is NULL, the option was not given, and all is well. */
gboolean mw_parse_number (const char *option, const char *text, MwCount least, MwCount most, MwCount *number,
                          GError **error);

static inline void
mw_call_raise_status (MwCall *call, MwExit status)
{
  call->status = MAX (call->status, status);
}
