/* What a student's program is set to do: the mazes, and how it is run on them. */
#pragma once

#include "programs/mw-exercise.h"
#include "programs/mw-program-options.h"

/* One maze of one exercise: a column of the marks. */
typedef struct
{
  char *name;
  char *file; /* that the maze was read from */
  const MwMaze *maze;
  guint exercise;
  guint finding; /* its place among those of the exercise */
} MwColumn;

typedef struct
{
  const MwProgramOptions *options; /* borrowed */
  GPtrArray *exercises;
  GPtrArray *columns;
  GHashTable *columns_by_name;
} MwTask;

MwTask *mw_task_new (const MwProgramOptions *options);
void mw_task_free (MwTask *task);

/* Takes @exercise. Its mazes from @first up to @end are marked, under the name of the @file. A file that is
 * there already is passed over. */
void mw_task_add (MwTask *task, MwExercise *exercise, const char *file, guint first, guint end);

/* "mazes.txt#2" for the second of several. */
char *mw_name_maze_of_file (const char *file, guint index, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTask, mw_task_free)
