/* The simulator's side of the mms protocol. It knows nothing of processes: it is given lines, and gives
 * lines. Its half steps are our cells. */
#pragma once

#include "mice/mw-mouse-replay.h"
#include "mice/mw-score.h"

/* A script stops growing at this many deeds. */
#define MW_MAX_DEEDS (1 << 21)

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
  GArray *deeds; /* of MwDeed */
  guint n_steps; /* among those */
} MwMms;

/* For a maze from mw_course_init(). */
gboolean mw_mms_init (MwMms *mms, const MwMaze *course, GError **error);
void mw_mms_clear (MwMms *mms);

/* Carries out the command @line, and appends any reply. Returns FALSE if it is no command. */
gboolean mw_mms_obey (MwMms *mms, const char *line, GString *replies);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMms, mw_mms_clear)
