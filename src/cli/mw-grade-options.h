/* The options of grade, and the task that they come to: for the class, or for a student who has their own. */
#pragma once

#include "classes/mw-task.h"
#include "cli/mw-running.h"

typedef struct
{
  MwCall *call;
  MwCall own_call; /* that is this one, for a student */
  MwAnswerOptions judging;
  MwRunning running;
  gboolean as_csv;
  char *feedback; /* the folder, or NULL */

  GPtrArray *inputs; /* of MwInput */
  MwTask *task;
} MwGradeOptions;

/* Parses @call, and loads its mazes. Both return NULL as a command returns FALSE. */
MwGradeOptions *mw_grade_options_new (MwCall *call, GError **error);

/* The same with the group of @student in the assignment, given the @arguments that the @class has had. */
MwGradeOptions *mw_grade_options_new_for_student (const MwGradeOptions *class, GStrv arguments,
                                                  const char *student, GError **error);
void mw_grade_options_free (MwGradeOptions *options);

/* Adds the paths of the files and folders that they read. */
void mw_grade_options_list_paths (const MwGradeOptions *options, GStrvBuilder *paths);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGradeOptions, mw_grade_options_free)
