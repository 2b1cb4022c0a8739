/* The report: each maze, its result, and its path. This text is data, and is never translated. */
#pragma once

#include "formats/common/mw-style.h"

/* A maze, with its place in its file. */
typedef struct
{
  const MwMaze *maze;
  guint number; /* from 1 */
  guint count;
} MwNumberedMaze;

/* "Maze 1 of 4: 5 rows, 8 columns", and an empty line. */
void mw_report_write_heading (FILE *stream, const MwNumberedMaze *maze);

/* The result line of a run that has ended. */
void mw_report_write_result (FILE *stream, const MwRun *run);

/* The whole report on one maze, given its ended @run. An empty line goes between two of these. */
gboolean mw_report_write (FILE *stream, const MwNumberedMaze *maze, const MwRun *run, const MwStyle *style,
                          const MwProgress *progress, GError **error);
