#include "cli/mw-console.h"
#include "cli/mw-input.h"
#include "reports/mw-trace.h"

static gboolean
refuse_size (guint64 size, MwCount every, GError **error)
{
  g_autofree char *text = g_format_size_full (size, G_FORMAT_SIZE_IEC_UNITS);

  if (every == 0)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this trace would take %s, past the limit of 1 GiB; choose fewer steps with --every "
                       "N, --from N and --to N, or use --no-limit"),
                    text);
  return mw_fail (error, MW_ERROR_TOO_LARGE,
                  _ ("this trace would take %s, past the limit of 1 GiB; use --every %llu, choose steps with "
                     "--from N and --to N, or use --no-limit"),
                  text, every);
}

/* Solves each maze without writing, to learn its number of @steps, and so the size of the trace. */
static gboolean
survey (MwCall *call, const MwInput *input, const MwTraceOptions *options, gboolean is_limited,
        MwCount *steps, GError **error)
{
  MwRunOptions run_options = mw_input_get_run_options (call, input, input->first);
  guint64 size = 0;

  for (guint i = input->first; i < input->end; i++)
    {
      g_autoptr (MwRun) run =
          mw_run_solve (mw_maze_file_get (input->file, i), &run_options, &call->progress, error);

      if (run == NULL)
        return FALSE;
      if (run->tally.result != MW_RESULT_FOUND)
        mw_call_raise_status (call, MW_EXIT_NEGATIVE);
      steps[i] = run->tally.steps;
      if (!g_uint64_checked_add (&size, size, mw_trace_get_size (options, run->maze.grid, steps[i])))
        size = G_MAXUINT64;
    }
  if (!is_limited || size <= MW_TRACE_LIMIT)
    return TRUE;

  const MwGrid *grid = mw_maze_file_get (input->file, input->first)->grid;
  return refuse_size (
      size, input->end - input->first == 1 ? mw_trace_suggest_every (options, grid, steps[input->first]) : 0,
      error);
}

static gboolean
write_traces (MwCall *call, const MwInput *input, const MwTraceOptions *options, gboolean is_limited,
              GError **error)
{
  MwRunOptions run_options = mw_input_get_run_options (call, input, input->first);
  g_autofree MwCount *steps = g_new0 (MwCount, input->end);
  FILE *stream =
      survey (call, input, options, is_limited, steps, error) ? mw_console_get_output (call, error) : NULL;

  for (guint i = input->first; stream != NULL && i < input->end; i++)
    {
      MwNumberedMaze maze = mw_input_get (input, i);

      if (i > input->first)
        fputc ('\n', stream);
      if (!mw_trace_write (stream, &maze, &run_options, options, steps[i], &call->progress, error))
        return FALSE;
    }
  return stream != NULL;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwTraceOptions options = MW_TRACE_OPTIONS (NULL);
  g_autofree char *every = NULL;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  gboolean no_limit = FALSE;
  const GOptionEntry entries[] = {
    { "every", 0, 0, G_OPTION_ARG_STRING, &every, _ ("Write every Nth step, and the last"), "N" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, _ ("Begin at this step"), "N" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, _ ("Stop at this step"), "N" },
    { "no-limit", 0, 0, G_OPTION_ARG_NONE, &no_limit, _ ("Write a trace of more than 1 GiB") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || !mw_parse_number ("--every", every, 1, G_MAXUINT64, &options.every, error)
      || !mw_parse_number ("--from", from, 0, G_MAXUINT64, &options.from, error)
      || !mw_parse_number ("--to", to, options.from, G_MAXUINT64, &options.to, error))
    return FALSE;

  g_autoptr (MwInput) input = mw_input_load (call, call->n_files > 0 ? call->files[0] : NULL);
  if (input == NULL || !mw_input_check_squares (call, input, _ ("a frame of text can show only square cells"))
      || !mw_input_check_solvable (call, input,
                                   mw_input_get_run_options (call, input, input->first).algorithm))
    return FALSE;

  MwRunOptions first = mw_input_get_run_options (call, input, input->first);
  mw_input_warn_of_idle_tuning (call, &first, 1);
  options.style = mw_input_get_style (call, input);
  return write_traces (call, input, &options, !no_limit, error);
}

const MwCommand mw_command_trace = {
  .name = "trace",
  .operands = N_ ("[FILE]"),
  .summary = N_ ("Print a frame for each step of the solver"),
  .max_files = 1,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_SOLVER | MW_TAKES_ORDER
           | MW_TAKES_STYLE,
  .run = run_command,
};
