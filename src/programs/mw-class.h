/* A class: each source file or folder in one folder is a student, whose program is run on every exercise. */
#pragma once

#include "programs/mw-exercise.h"

/* What became of one student's program on one exercise. */
typedef struct
{
  GArray *findings; /* of MwFinding */
  char *excerpt;    /* the lines round the first fault; NULL unless there is one, and they were asked for */
} MwPaper;

typedef struct
{
  char *name; /* no other student has it */
  char *path;
  MwProgram *program; /* only while the class is being graded */
  MwPaper *papers;    /* one for each exercise */
} MwStudent;

/* Anyone may read it. */
typedef struct
{
  GArray *students;   /* of MwStudent, by name */
  GPtrArray *skipped; /* the paths of what is no program, such as notes */
  guint n_exercises;
} MwClass;

/* @others are paths that may lie in @folder, and are known not to be students. Fails if there are none. */
MwClass *mw_class_open (const char *folder, const char *const *others, GError **error);
void mw_class_free (MwClass *class);

/* @exercises is an array of MwExercise. */
gboolean mw_class_grade (MwClass *class, const GPtrArray *exercises, const MwProgramOptions *options,
                         gboolean wants_excerpts, const MwProgress *progress, GError **error);

static inline MwStudent *
mw_class_get (const MwClass *class, guint index)
{
  return &g_array_index (class->students, MwStudent, index);
}

/* The student's findings that are valid. */
guint mw_class_count_valid (const MwClass *class, const MwStudent *student);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwClass, mw_class_free)
