/* Wilson's algorithm: from each room not yet in the maze, walk at random until the maze is met, and
 * carve that walk without its loops. Every possible maze is equally likely. One step is one move, or
 * carves one walk. */

#include "generators/common/mw-trail.h"

typedef struct
{
  MwLattice lattice;
  guint32 first; /* the number of the room at which this walk began */
} Wilson;

enum
{
  WALK = MW_FIRST_OWN_REMARK,
  ERASE,
  CARVE,
  BEGIN,
  MET,
  NOT_MET
};

static const char *const sentences[MW_N_REMARKS] = {
  [WALK] = N_ ("Walked {direction} to {cell}, at random."),
  [ERASE] = N_ ("Walked {direction} to {cell}, which was on the walk already, and so erased the loop."),
  [CARVE] = N_ ("The walk had met the maze, so it was carved, back to {cell}."),
  [BEGIN] = N_ ("The walk begins at {neighbour}, the first room that is not in the maze."),
  [MET] = N_ ("The end of the walk, {neighbour}, is in the maze."),
  [NOT_MET] = N_ ("The end of the walk, {neighbour}, is not in the maze."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("carve a random room"), MW_ON_START },
  { 0, N_ ("for each room not yet in the maze:"), MW_ON (BEGIN) },
  { 1, N_ ("until the walk meets the maze:"), MW_ON (MET) | MW_ON (NOT_MET) },
  { 2, N_ ("walk to a random neighbour"), MW_ON (MW_REMARK_PICKED_ROOM) | MW_ON (WALK) },
  { 2, N_ ("if that closes a loop: erase the loop"), MW_ON (ERASE) },
  { 1, N_ ("carve the walk"), MW_ON (CARVE) },
  { 0 },
};

MW_INLINE void
begin_next_walk (Wilson *self, MwRun *run)
{
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  if (mw_run_is_over (run))
    return;
  self->first = mw_lattice_find_new_room (self->lattice, run, self->first);
  mw_trail_begin (run, mw_lattice_get_nth_room (self->lattice, run, self->first));
}

MW_INLINE void
carve_walk (MwRun *run)
{
  while (!mw_trail_is_at_start (run))
    {
      MwCell room = run->path_end;

      mw_room_join (run, room, mw_trail_retract (run));
    }
  mw_run_set_mark (run, run->path_end, MW_MARK_NONE);
  mw_room_enter (run, run->path_end, MW_N_DIRECTIONS, CARVE);
}

MW_INLINE void
step (Wilson *self, MwRun *run)
{
  gboolean has_met_maze = mw_room_is_carved (run, run->path_end);

  if (mw_trail_is_at_start (run))
    mw_tell (run, BEGIN, run->path_end);
  mw_tell (run, has_met_maze ? MET : NOT_MET, run->path_end);
  if (has_met_maze)
    {
      carve_walk (run);
      begin_next_walk (self, run);
      return;
    }

  MwDirection direction =
      mw_room_pick_side (run, run->path_end, mw_lattice_get_sides (self->lattice, run, run->path_end));
  MwCell next = mw_room_get_next (run, run->path_end, direction);
  gboolean closes_loop = mw_run_get_mark (run, next) == MW_MARK_PATH;

  if (!closes_loop)
    mw_trail_extend (run, direction);
  while (run->path_end != next)
    mw_trail_retract (run);
  mw_room_enter (run, next, direction, closes_loop ? ERASE : WALK);
}

MW_DEFINE_CARVE (Wilson)

static gboolean
start (MwRun *run)
{
  Wilson *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_lattice_begin (self->lattice, run);
  begin_next_walk (self, run);
  return TRUE;
}

const MwAlgorithm mw_generator_wilson = {
  .id = "wilson",
  .title = N_ ("Wilson"),
  .idea =
      N_ ("Walks at random from a new room until it meets the maze, and carves that walk without its loops."),
  .promise = N_ ("Makes a perfect maze, and every possible one is equally likely."),
  .traits = MW_TRAIT_CARVES,
  .marks = 1u << MW_MARK_PATH,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Wilson),
  .start = start,
  .advance = advance,
};
