/* The simulator's side of the mms protocol. It knows nothing of processes: it is given lines, and gives
 * lines. Its half steps are our cells. */
#pragma once

#include "mice/mw-recording.h"
#include "mice/mw-score.h"

/* One attempt to get from the start to the goal. */
typedef struct
{
  MwEffort effort;
  gboolean has_reached;
  guint first_step; /* in the replay, if there is one */
  guint last_step;
} MwMouseRun;

/* Anyone may read it. */
typedef struct
{
  MwMaze maze;
  MwCell cell;
  MwDirection heading;
  MwScore score;
  GArray *runs; /* of MwMouseRun */
  gboolean has_reached;
  gboolean has_stopped_in_centre;
  MwCount n_moves; /* the commands to move, to turn or to reset */
  MwCount n_polls; /* how often it has asked for Reset since the last of those, in vain */
  MwCount rooms_moved;
  MwCount collisions;
  MwCount rooms_seen;
  MwGrid *seen;

  /* The caller may set these. */
  gboolean is_reset_pressed;
  gboolean resets_on_crash;
  MwRecording *recording; /* which it then owns */
} MwMms;

/* For a maze from mw_course_init(). */
gboolean mw_mms_init (MwMms *mms, const MwMaze *course, GError **error);
void mw_mms_clear (MwMms *mms);

/* The steps of the replay so far; 0 if there is to be none. */
static inline guint
mw_mms_count_steps (const MwMms *mms)
{
  return mms->recording != NULL ? mms->recording->n_steps : 0;
}

/* Carries out the command @line, and appends any reply. Returns FALSE if it is no command. */
gboolean mw_mms_obey (MwMms *mms, const char *line, GString *replies);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMms, mw_mms_clear)
