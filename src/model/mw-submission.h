/* What the user hands in to be reviewed, and how it is to be judged. */
#pragma once

#include "answers/mw-checker.h"
#include "options/mw-options.h"
#include "programs/mw-program.h"

typedef enum
{
  MW_SUBMISSION_NONE,
  MW_SUBMISSION_FILE,
  MW_SUBMISSION_TEXT,
  MW_SUBMISSION_PROGRAM,
  MW_SUBMISSION_MOUSE,
} MwSubmissionType;

typedef struct
{
  MwSubmissionType type;
  GFile *file; /* one of these two is NULL */
  GBytes *text;
  MwMouseOptions mouse;
  MwAnswerOptions judging;
  MwProgramOptions running;
} MwSubmission;

#define MW_SUBMISSION ((MwSubmission){ .judging = MW_ANSWER_OPTIONS, .running.limits = MW_USUAL_LIMITS })

/* Keeps the options. It takes references of its own. */
void mw_submission_set (MwSubmission *submission, MwSubmissionType type, GFile *file, GBytes *text);

/* Copies those of @options that are about it. */
void mw_submission_set_options (MwSubmission *submission, const MwOptions *options);

MwSubmission mw_submission_copy (const MwSubmission *submission);
void mw_submission_clear (MwSubmission *submission);

/* Safe to show. */
char *mw_submission_dup_name (const MwSubmission *submission);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSubmission, mw_submission_clear)
