/* One pass over an answer. It takes each line through the stages, and decides which maze it is for. */
#pragma once

#include <gio/gio.h>

#include "answers/blocks/mw-phrases.h"
#include "answers/mw-key.h"
#include "answers/mw-listing.h"

typedef struct
{
  MwKey *keys;
  guint count;
  MwPhrases *phrases;
  gboolean line_by_line; /* each line with moves or a claim answers the next maze */

  /* What it gives. */
  MwListing *listing; /* filled in unless it is NULL */
  GArray *findings;   /* an MwFinding for each key */
  guint n_lines;      /* with moves or a claim; 0 where pictures or headings show which maze they are for */
} MwPass;

void mw_pass_read (MwPass *pass, GInputStream *stream);
