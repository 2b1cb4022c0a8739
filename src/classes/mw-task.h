/* What a student's program is set to do: the mazes, and how it is run on them. */
#pragma once

#include "options/mw-assignment.h"
#include "options/mw-inputs.h"
#include "programs/mw-exercise.h"

/* One maze of one exercise: a column of the marks. */
typedef struct
{
  char *name;           /* with an assignment, as seen from its folder */
  const MwInput *input; /* that the maze is from */
  const MwMaze *maze;
  guint exercise;
  guint finding; /* its place among those of the exercise */
} MwColumn;

/* Anyone may read it. */
typedef struct
{
  MwTyped *typed;
  MwOptions options;
  GPtrArray *inputs;    /* of MwInput */
  GPtrArray *exercises; /* one for each of those that can be used */
  GPtrArray *columns;
  GHashTable *columns_by_name;
} MwTask;

/* Reads the options, and loads the mazes that they name, which may be none. @assignment may be NULL. If the
 * reporter gives up, this returns NULL and sets no error. */
MwTask *mw_task_new (const MwTyped *typed, const MwAssignment *assignment, const MwReporter *reporter,
                     GError **error);
void mw_task_free (MwTask *task);

/* Adds the paths of the files and folders that it reads. */
void mw_task_list_paths (const MwTask *task, GStrvBuilder *paths);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTask, mw_task_free)
