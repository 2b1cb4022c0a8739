/* What the words on a line of an answer say, apart from its moves. */
#pragma once

#include <glib.h>

/* What a line calls the things that follow. */
typedef enum
{
  MW_LABEL_NONE,   /* nothing, or only their number: "Step 3:" */
  MW_LABEL_PATH,   /* "Shortest path:" */
  MW_LABEL_SEARCH, /* "Visited:", "Exploring (2, 3)" */
  MW_LABEL_OTHER,  /* "BFS:", "Facing:" */
} MwLabel;

MwLabel mw_prose_get_label (const char *text);

/* Whether the line tells of something that went wrong. A cell or a direction in it was not gone to. */
gboolean mw_prose_reports_trouble (const char *text);

/* Whether the line asserts that there is no path. @phrase is one more way to say so, or NULL. */
gboolean mw_prose_says_no_path (const char *text, const char *phrase);
