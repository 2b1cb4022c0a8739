/* A random depth-first walk, which gives long winding corridors. One step is one move, on or back. */

#include "generators/common/mw-trail.h"

typedef struct
{
  MwLattice lattice;
} Backtracker;

enum
{
  CARVE = MW_FIRST_OWN_REMARK,
  BACK_UP
};

static const char *const sentences[MW_N_REMARKS] = {
  [CARVE] = N_ ("Carved {direction} into {cell}: it was picked at random from the new rooms next door."),
  [BACK_UP] = N_ ("Backed up {direction} to {cell}: there was no new room next door."),
  [MW_REMARK_GOES_ON] = N_ ("It has not yet come back to its first room with nothing left to try."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("push a random room on the stack"), MW_ON_START },
  { 0, N_ ("while there is a way left to try:"), MW_ON_STEP },
  { 1, N_ ("if the top room has a new neighbour:"), MW_ON_ROOM_LOOK },
  { 2, N_ ("carve into a random one, and push it"), MW_ON (MW_REMARK_PICKED_ROOM) | MW_ON (CARVE) },
  { 1, N_ ("else: pop the room, and go back"), MW_ON (BACK_UP) },
  { 0 },
};

MW_INLINE void
step (Backtracker *self, MwRun *run)
{
  MwMoves ways = mw_lattice_filter_sides (self->lattice, run, run->current, FALSE);

  mw_lattice_tell_looks (self->lattice, run, run->current);
  if (ways != 0)
    {
      MwDirection direction = mw_room_pick_side (run, run->current, ways);

      mw_room_join (run, run->current, direction);
      mw_trail_extend (run, direction);
      mw_room_enter (run, run->path_end, direction, CARVE);
    }
  else
    {
      MwDirection back = mw_trail_retract (run);

      mw_room_enter (run, run->path_end, back, BACK_UP);
      mw_run_end_carving_if (run,
                             mw_trail_is_at_start (run) && mw_lattice_is_all_carved (self->lattice, run));
    }
}

MW_DEFINE_CARVE (Backtracker)

static gboolean
start (MwRun *run)
{
  Backtracker *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_lattice_begin (self->lattice, run);
  mw_trail_begin (run, run->current);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  return TRUE;
}

const MwAlgorithm mw_generator_backtracker = {
  .id = "backtracker",
  .title = N_ ("Backtracker"),
  .idea = N_ ("Carves on into a random new room, and backs up when there is none. That gives long, winding "
              "corridors."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES,
  .marks = 1u << MW_MARK_PATH,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Backtracker),
  .start = start,
  .advance = advance,
};
