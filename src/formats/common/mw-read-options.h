/* What the user says about how a file is to be read. */
#pragma once

#include "formats/common/mw-format.h"

/* An end as the user gives it: by the character that marks it, by position, or not at all. */
typedef struct
{
  gunichar mark;
  gboolean has_position;
  gint64 row;
  gint64 column;
} MwEndOption;

/* What the user says about a file. All zero leaves everything to the file. */
typedef struct
{
  const MwFormat *format;
  gunichar wall;
  char open[48]; /* characters that are open, besides the usual ones */
  MwEndOption start;
  MwEndOption goal;
  gboolean has_rule;
  MwRule rule;
  gboolean strict;
  guint maze; /* from 1: the one maze that positions are meant for; 0 for all */
} MwReadOptions;

/* Each parses what the user typed. An empty text means "not given". */
gboolean mw_end_option_parse (MwEndOption *end, const char *text, GError **error);
gboolean mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open,
                                           GError **error);
