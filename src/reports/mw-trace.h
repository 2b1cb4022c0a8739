/* The trace: a frame of text for each step. Like the report, it is never translated. */
#pragma once

#include "reports/mw-report.h"

#define MW_TRACE_LIMIT ((guint64) 1 << 30)

/* Frames are written for step `from`, every `every` steps after it, and the last step up to `to`. */
typedef struct
{
  const MwStyle *style;
  MwCount from;
  MwCount to;
  MwCount every;
} MwTraceOptions;

#define MW_TRACE_OPTIONS(chosen) ((MwTraceOptions){ .style = (chosen), .to = G_MAXUINT64, .every = 1 })

/* The bytes in the trace of a run of @steps steps. It is over, never under, by a few bytes a frame. */
guint64 mw_trace_get_size (const MwTraceOptions *options, const MwGrid *grid, MwCount steps);

/* The least round value of `every` that keeps within the limit, or 0 if none does. */
MwCount mw_trace_suggest_every (const MwTraceOptions *options, const MwGrid *grid, MwCount steps);

/* Runs the solver again from the start. @steps, the length of that run, is for reporting progress. */
gboolean mw_trace_write (FILE *stream, const MwNumberedMaze *maze, const MwRunOptions *run_options,
                         const MwTraceOptions *options, MwCount steps, const MwProgress *progress,
                         GError **error);
