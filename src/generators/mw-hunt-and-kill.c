/* Hunt and kill: a random walk into new rooms which, when it is stuck, hunts for a new room beside the maze.
 *
 * It begins in the first room, and each hunt goes on from where the last one stopped. Among plain squares the
 * first room left always has a carved neighbour, so no room is looked at twice. In other shapes and in an
 * outline a hunt may have to pass over new rooms, and comes round to them again later. One step adds one
 * room. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
  guint32 hunted; /* the number of the room at which the last hunt stopped */
} HuntAndKill;

enum
{
  CARVE = MW_FIRST_OWN_REMARK,
  HUNT,
  NEXT_LEFT
};

static const char *const sentences[MW_N_REMARKS] = {
  [CARVE] = N_ ("Carved {direction} into {cell}: it was picked at random from the new rooms next door."),
  [HUNT] = N_ ("It was stuck, so it hunted down {cell}, a new room beside the maze, and joined it on its "
               "{direction} side."),
  [NEXT_LEFT] = N_ ("The next new room beside the maze is {neighbour}."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("carve the first room"), MW_ON_START },
  { 0, N_ ("while some room is not in the maze:"), MW_ON_STEP },
  { 1, N_ ("if this room has a new neighbour:"), MW_ON_ROOM_LOOK },
  { 2, N_ ("carve into a random one"), MW_ON (MW_REMARK_PICKED_ROOM) | MW_ON (CARVE) },
  { 1, N_ ("else: hunt for a new room beside the maze"), MW_ON (NEXT_LEFT) },
  { 2, N_ ("join it to a random carved neighbour"), MW_ON (HUNT) },
  { 0 },
};

MW_INLINE MwCell
hunt (HuntAndKill *self, const MwRun *run)
{
  for (;; self->hunted = (self->hunted + 1) % mw_lattice_count (self->lattice))
    {
      MwCell room = mw_lattice_get_nth_room (self->lattice, run, self->hunted);

      if (mw_lattice_has_new_room (self->lattice, run, self->hunted)
          && mw_lattice_filter_sides (self->lattice, run, room, TRUE) != 0)
        return room;
    }
}

MW_INLINE void
step (HuntAndKill *self, MwRun *run)
{
  MwMoves ways = mw_lattice_filter_sides (self->lattice, run, run->current, FALSE);

  mw_lattice_tell_looks (self->lattice, run, run->current);
  if (ways != 0)
    {
      MwDirection direction = mw_room_pick_side (run, run->current, ways);

      mw_room_join (run, run->current, direction);
      mw_room_enter (run, mw_room_get_next (run, run->current, direction), direction, CARVE);
    }
  else
    {
      MwCell room = hunt (self, run);

      mw_tell (run, NEXT_LEFT, room);

      MwDirection side = mw_run_pick (run, mw_lattice_filter_sides (self->lattice, run, room, TRUE));

      mw_room_join (run, room, side);
      mw_room_enter (run, room, side, HUNT);
    }
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
}

MW_DEFINE_CARVE (HuntAndKill)

static gboolean
start (MwRun *run)
{
  HuntAndKill *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  run->current =
      mw_lattice_get_nth_room (self->lattice, run, mw_lattice_find_new_room (self->lattice, run, 0));
  mw_room_carve (run, run->current);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  return TRUE;
}

const MwAlgorithm mw_generator_hunt_and_kill = {
  .id = "hunt-and-kill",
  .title = N_ ("Hunt and kill"),
  .idea = N_ ("Carves on into a random new room and, when it is stuck, hunts for a new room beside the maze. "
              "It needs no stack."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (HuntAndKill),
  .start = start,
  .advance = advance,
};
