/* Going through a run line by line, and holding each line to what a test expects. */
#pragma once

#include "mw-testing.h"

/* For a line that outlines no cell. */
#define MW_NOWHERE ((MwPosition){ -1, -1 })

typedef struct
{
  MwRun *before; /* the step that is being followed */
  guint number;  /* of its lines that have been seen */
  MwRun *shown;  /* the last of those */
  MwRun *whole;  /* the same run, with nobody listening */
  GStringChunk *texts;
} MwLines;

MwLines mw_lines_new (const MwMaze *maze, const MwRunOptions *options);
/* Asserts that the run has ended with the last line that was expected. */
void mw_lines_finish (MwLines *lines);

/* Asserts that the next line lights pseudocode with @code in it, outlines @outlined, and has this caption. */
void mw_lines_expect (MwLines *lines, const char *code, MwPosition outlined, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* What is left to chance or to a tie must be read off the run. These look @ahead lines on, where 1 is the
 * next. */
MwPosition mw_lines_peek_current (const MwLines *lines, guint ahead);
MwPosition mw_lines_peek_outlined (const MwLines *lines, guint ahead);
gboolean mw_lines_peek_says (const MwLines *lines, guint ahead, const char *words);

/* As captions write them. The texts last until the end. */
const char *mw_lines_place (MwLines *lines, MwPosition at);
const char *mw_lines_figure (MwLines *lines, double value);
/* From 0 for north, clockwise in eighths. */
const char *mw_lines_side (int side);
MwPosition mw_lines_go (MwPosition from, int side, int cells);

static inline gboolean
mw_lines_are_same (MwPosition a, MwPosition b)
{
  return a.row == b.row && a.column == b.column;
}
