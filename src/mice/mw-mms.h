/* The simulator's side of the mms protocol. It knows nothing of processes: it is given lines, and gives
 * lines. Its half steps are our cells. */
#pragma once

#include "mice/mw-mouse-replay.h"
#include "mice/mw-score.h"

/* A script stops growing at this many deeds. */
#define MW_MAX_DEEDS (1 << 21)

/* Anyone may read it. */
typedef struct
{
  MwMaze maze;
  MwCell cell;
  MwDirection heading;
  MwScore score;
  gboolean has_reached;
  MwCount rooms_moved;
  MwCount collisions;
  MwCount rooms_seen;
  MwGrid *seen;

  GArray *deeds; /* of MwDeed; NULL unless the caller sets it */
  guint n_steps; /* among those */
} MwMms;

/* Fills the empty @contest with @maze as a mouse has it: closed all round, and begun in the bottom-left room.
 * Unless the maze has that start and goals in rooms, the goal is the centre. Fails if it is not of rooms. */
gboolean mw_mms_adapt_maze (MwMaze *contest, const MwMaze *maze, GError **error);

/* For a maze that has been adapted. */
gboolean mw_mms_init (MwMms *mms, const MwMaze *maze, GError **error);
void mw_mms_clear (MwMms *mms);

/* Carries out the command @line, and appends any reply. Returns FALSE if it is no command. */
gboolean mw_mms_obey (MwMms *mms, const char *line, GString *replies);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMms, mw_mms_clear)
