#include "reports/mw-trace.h"

#include "core/mw-error.h"
#include "io/mw-output.h"

#define HEADING "Step %llu: row %d, column %d\n"

/* More bytes than the heading of the maze and the result line ever take. */
#define FIRST_AND_LAST_LINES 190

/* Between two chances to cancel. */
#define BATCH_BYTES (1 << 22)
#define BATCH_STEPS (1 << 18)

guint64
mw_trace_get_size (const MwTraceOptions *options, const MwGrid *grid, MwCount steps)
{
  g_return_val_if_fail (options != NULL && grid != NULL, 0);

  MwCount last = MIN (steps, options->to);
  MwCount span = last - MIN (last, options->from);
  MwCount frames = span / options->every + (span % options->every != 0) + 1;
  guint64 frame = snprintf (NULL, 0, HEADING, last, grid->rows - 1, grid->columns - 1)
                  + mw_style_get_size (options->style, grid) + 1;
  guint64 size;

  return g_uint64_checked_mul (&size, frames, frame)
                 && g_uint64_checked_add (&size, size, FIRST_AND_LAST_LINES)
             ? size
             : G_MAXUINT64;
}

MwCount
mw_trace_suggest_every (const MwTraceOptions *options, const MwGrid *grid, MwCount steps)
{
  g_return_val_if_fail (options != NULL, 0);

  static const guint factors[] = { 1, 2, 5 };
  MwTraceOptions thinned = *options;

  for (MwCount power = 1; power / 10 <= steps; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
      {
        thinned.every = power * factors[i];
        if (mw_trace_get_size (&thinned, grid, steps) <= MW_TRACE_LIMIT)
          return thinned.every;
      }
  return 0;
}

/* One frame is kept, and patched at each step. It ends with the empty line that follows it. */
static gboolean
draw_frame (MwBuffer *frame, const MwStyle *style, const MwGrid *grid)
{
  if (!mw_buffer_allocate (frame, mw_style_get_size (style, grid) + 1))
    return FALSE;

  char *line = frame->data;
  for (int row = -style->border; row < grid->rows + style->border;
       row++, line += mw_style_get_line_size (style, grid))
    mw_style_draw_row (style, grid, row, line);
  *line = '\n';
  return TRUE;
}

static gboolean
is_wanted (const MwTraceOptions *options, const MwRun *run)
{
  MwCount step = run->tally.steps;

  return mw_run_is_over (run) || step == options->to
         || (step >= options->from && (step - options->from) % options->every == 0);
}

gboolean
mw_trace_write (FILE *stream, const MwNumberedMaze *maze, const MwRunOptions *run_options,
                const MwTraceOptions *options, MwCount steps, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (maze != NULL && options != NULL, FALSE);

  const MwGrid *grid = maze->maze->grid;
  g_autoptr (MwRun) run = mw_run_new (maze->maze, run_options, error);
  g_auto (MwBuffer) frame = { 0 };
  gsize unreported = 0;

  if (run == NULL)
    return FALSE;
  if (!draw_frame (&frame, options->style, grid))
    return mw_fail_no_memory (error);

  mw_report_write_heading (stream, maze);
  for (;;)
    {
      MwPosition at = mw_grid_position (grid, run->current);
      char *current = (char *) frame.data + mw_style_locate (options->style, grid, at);

      if (is_wanted (options, run))
        {
          *current = 'o';
          fprintf (stream, HEADING, run->tally.steps, at.row, at.column);
          unreported += fwrite (frame.data, 1, frame.size, stream);
        }
      *current = 'x';

      if (mw_run_is_over (run) || run->tally.steps == options->to)
        break;
      if (unreported >= BATCH_BYTES || run->tally.steps % BATCH_STEPS == 0 || ferror (stream))
        {
          if (!mw_output_continue (stream, progress, (double) run->tally.steps / (double) MAX (steps, 1),
                                   error))
            return FALSE;
          unreported = 0;
        }
      if (!mw_run_advance (run, 1, error))
        return FALSE;
    }

  if (!mw_run_advance_to (run, G_MAXUINT64, progress, error))
    return FALSE;
  mw_report_write_result (stream, run);
  return TRUE;
}
