/* One student of a class: their work, what came of it, and what the teacher has said of that. */
#pragma once

#include "classes/mw-paper.h"
#include "classes/mw-set-verdict.h"
#include "classes/mw-task.h"

/* Anyone may read it. */
typedef struct
{
  char *name; /* no other student has it */
  char *path;
  const MwTask *task; /* one of those of the class */

  MwPaper *papers;   /* one for each exercise of that */
  GStrv notes;       /* what was done to run the program */
  GHashTable *said;  /* from an MwColumn to its MwSetVerdict */
  char *fingerprint; /* of the submission; NULL until it is needed */
} MwStudent;

/* Sets up the rest, once it has its name, its path and its task. No run has been made. */
void mw_student_begin (MwStudent *student);
void mw_student_clear (MwStudent *student);

/* The first call reads the whole submission. */
const char *mw_student_get_fingerprint (MwStudent *student);

/* Reads what @assignment says of one run, in place of what the student had. */
gboolean mw_student_read_said (MwStudent *student, const MwColumn *column, const MwAssignment *assignment,
                               GError **error);

/* Writes it there. */
void mw_student_write_said (MwStudent *student, const MwColumn *column, const MwSetVerdict *said,
                            MwAssignment *assignment);

static inline const MwFinding *
mw_student_get_finding (const MwStudent *student, const MwColumn *column)
{
  return &g_array_index (student->papers[column->exercise].findings, MwFinding, column->finding);
}

/* NULL if the student's task has no column of this @name. */
const MwColumn *mw_student_find_column (const MwStudent *student, const char *name);

/* What the teacher has said of a run, or NULL. */
const MwSetVerdict *mw_student_get_said (const MwStudent *student, const MwColumn *column);

/* The verdict that counts: the teacher's, or else the one that was found. */
MwVerdict mw_student_get_verdict (const MwStudent *student, const MwColumn *column);

/* What to say beside it: the fault, or that it has been set; and then the comment. Translated, or NULL. */
char *mw_student_explain (const MwStudent *student, const MwColumn *column);

typedef struct
{
  guint valid;
  guint to_look_at; /* these may yet be valid */
  guint all;
} MwTotal;

MwTotal mw_student_get_total (const MwStudent *student);

/* "7", or "7 to 9" while two need a look: then no number may stand for the mark. The same in every language.
 */
char *mw_total_to_string (MwTotal total);
