/* One run of a micromouse program through one maze. */
#pragma once

#include "answers/mw-listing.h"
#include "mice/mw-mms.h"
#include "programs/mw-program.h"

typedef struct
{
  /* The caller sets these. */
  gboolean stops_at_goal;
  gboolean is_recorded;

  MwMms mms;
  MwEnding ending;  /* MW_ENDING_DISMISSED on the goal, and MW_ENDING_SIGNAL for any failure */
  char *trouble;    /* why it did not end by itself, translated; or NULL */
  char *garbled;    /* the first line that was no command, or NULL */
  char *unanswered; /* the latest line, if that was none */
  MwCount n_commands;
  MwCount shortest; /* in rooms, or MW_NO_COUNT */

  /* If it is recorded: its log, with the garbled lines, and the latest line of that at each step. */
  MwListing *log;
  GArray *lines;       /* of guint32 */
  GString *pending[2]; /* the unfinished line of each stream */
} MwMouse;

/* @maze has been through mw_mms_adapt_maze(). Fails only for reasons that are not the mouse's. */
gboolean mw_mouse_run (MwMouse *mouse, const MwProgram *program, const MwMaze *maze,
                       const MwProgress *progress, GError **error);
void mw_mouse_clear (MwMouse *mouse);

/* Whether its time ran out while it waited, not while it ran about. */
static inline gboolean
mw_mouse_is_stuck (const MwMouse *mouse)
{
  return mouse->ending == MW_ENDING_CLOCK && (mouse->n_commands == 0 || mouse->unanswered != NULL);
}

/* "exit", "goal", "timed-out" or "crashed". */
const char *mw_mouse_get_ending_id (const MwMouse *mouse);

/* How it did, as translated sentences. */
char *mw_mouse_describe (const MwMouse *mouse);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMouse, mw_mouse_clear)
