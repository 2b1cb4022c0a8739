/* Hunt and kill: a random walk into new rooms which, when it is stuck, hunts for the first room left.
 *
 * It begins in the first room. All rooms before the first one left are then carved, so that one always has a
 * carved neighbour, and no hunt need look at a room twice. One step adds one room. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
  guint32 hunted; /* every room with a lower number is carved */
} HuntAndKill;

enum
{
  CARVE = MW_FIRST_OWN_REMARK,
  HUNT,
  FIRST_LEFT
};

static const char *const sentences[MW_N_REMARKS] = {
  [CARVE] = N_ ("Carved {direction} into {cell}: it was picked at random from the new rooms next door."),
  [HUNT] = N_ (
      "It was stuck, so it hunted down {cell}, the first room left, and joined it on its {direction} side."),
  [FIRST_LEFT] = N_ ("Row by row, the first new room is {neighbour}."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("carve the first room"), MW_ON_START },
  { 0, N_ ("while some room is not in the maze:"), MW_ON_STEP },
  { 1, N_ ("if this room has a new neighbour:"), MW_ON_ROOM_LOOK },
  { 2, N_ ("carve into a random one"), MW_ON (MW_REMARK_PICKED_ROOM) | MW_ON (CARVE) },
  { 1, N_ ("else: hunt for the first new room"), MW_ON (FIRST_LEFT) },
  { 2, N_ ("join it to a random carved neighbour"), MW_ON (HUNT) },
  { 0 },
};

MW_INLINE MwCell
hunt (HuntAndKill *self, const MwRun *run)
{
  while (mw_room_is_carved (run, mw_lattice_get_nth_room (self->lattice, run, self->hunted)))
    self->hunted++;
  return mw_lattice_get_nth_room (self->lattice, run, self->hunted);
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

      mw_tell (run, FIRST_LEFT, room);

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
  run->current = mw_lattice_get_nth_room (self->lattice, run, 0);
  mw_room_carve (run, run->current);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  return TRUE;
}

const MwAlgorithm mw_generator_hunt_and_kill = {
  .id = "hunt-and-kill",
  .title = N_ ("Hunt and kill"),
  .idea = N_ ("Carves on into a random new room and, when it is stuck, hunts for the first room that is "
              "left. It needs no stack."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (HuntAndKill),
  .start = start,
  .advance = advance,
};
