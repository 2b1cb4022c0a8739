/* What became of one student's program on one exercise: as much of it as marks and feedback need. */
#pragma once

#include "answers/mw-listing.h"

typedef struct
{
  GArray *findings; /* of MwFinding */
  char *excerpt;    /* the lines round the first fault; NULL unless there is one, and they were asked for */
  gboolean is_done; /* else its findings say that it has not been run */
} MwPaper;

/* For a run that is yet to be made, on the mazes from @first up to @end. */
MwPaper mw_paper_new (guint first, guint end);

/* Takes over the @findings of that run. @listing may be NULL. */
void mw_paper_fill_in (MwPaper *paper, GArray *findings, const MwListing *listing);
void mw_paper_clear (MwPaper *paper);
