/* What the user says about how a file is to be read. */
#pragma once

#include "formats/common/mw-format.h"
#include "pictures/mw-ink.h"

#define MW_MAX_CHOSEN_GOALS 64

/* A position as it was typed or written, which may lie outside any grid. */
typedef struct
{
  gint64 row;
  gint64 column;
} MwCoordinates;

/* An end as the user gives it: by the character that marks it, by positions, or not at all. */
typedef struct
{
  gunichar mark;
  guint count;
  MwCoordinates positions[MW_MAX_CHOSEN_GOALS];
  gboolean in_rooms;
} MwEndOption;

/* What the user says about a file. All zero leaves everything to the file. */
typedef struct
{
  const MwFormat *format;
  gunichar wall;
  MwShade shade; /* of the walls in a picture */
  char open[48]; /* characters that are open, besides the usual ones */
  MwEndOption start;
  MwEndOption goal;
  gboolean has_rule;
  MwRule rule;
  gboolean strict;
  guint maze; /* from 1: the one maze that positions are meant for; 0 for all */
} MwReadOptions;

/* Each parses what the user typed. An empty text means "not given". An end is "S", "1,2", "1,2;3,4" or "room
 * 1,2". */
gboolean mw_end_option_parse (MwEndOption *end, const char *text, GError **error);
gboolean mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open,
                                           GError **error);

/* The positions of @end as they are typed, or its mark. */
char *mw_end_option_to_string (const MwEndOption *end);

/* What @options say about the text of a file, without the positions and the rule, which are not in it. */
MwReadOptions mw_read_options_keep_characters (const MwReadOptions *options);
