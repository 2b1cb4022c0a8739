/* What the options that commands share mean. The window reads those of an assignment with the same code. */
#pragma once

#include "answers/mw-finding.h"
#include "formats/mw-loading.h"
#include "options/mw-typed.h"
#include "programs/mw-program-options.h"

typedef struct
{
  gboolean stops_at_goal;
  gboolean goal_is_centre; /* whatever the file says */
  gboolean resets_on_crash;
  MwCount max_moves; /* 0 leaves it to the size of the maze */
} MwMouseOptions;

typedef struct
{
  MwReadOptions read;
  MwRunOptions run;     /* its solver is NULL unless one was named */
  const MwStyle *style; /* likewise */
  gboolean in_rooms;
  gboolean has_order;
  gboolean has_turn_cost;
  MwAnswerOptions judging;
  MwProgramOptions running;
  MwMouseOptions mouse;
} MwOptions;

/* Fills in @options, which must be cleared afterwards even if this fails. */
gboolean mw_options_read (MwOptions *options, const MwTyped *typed, GError **error);
void mw_options_clear (MwOptions *options);

/* Reads the value of @option into *@number. If @text is NULL, the option was not given, and all is well. */
gboolean mw_parse_number (const char *option, const char *text, MwCount least, MwCount most, MwCount *number,
                          GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwOptions, mw_options_clear)
