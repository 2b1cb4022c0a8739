/* Prim's algorithm: the maze grows by a random room at its frontier, which gives many short dead ends.
 * One step adds one room. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
  MwBuffer frontier; /* of MwCell, in no order */
} Prim;

enum
{
  JOIN = MW_FIRST_OWN_REMARK,
  TAKE,
  ADD,
  WAITING
};

static const char *const sentences[MW_N_REMARKS] = {
  [JOIN] =
      N_ ("Picked {cell} from the frontier at random, and joined it to the maze on its {direction} side."),
  [TAKE] = N_ ("Took {neighbour} from the frontier, at random."),
  [ADD] = N_ ("Added the room to the {side}, {neighbour}, to the frontier."),
  [WAITING] = N_ ("The room to the {side}, {neighbour}, is in the frontier already."),
  [MW_REMARK_GOES_ON] = N_ ("The frontier is not empty."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("carve a random room; its neighbours are the frontier"), MW_ON_START },
  { 0, N_ ("while the frontier is not empty:"), MW_ON_STEP },
  { 1, N_ ("take a random room from it"), MW_ON (TAKE) },
  { 1, N_ ("join it to a random carved neighbour"), MW_ON (MW_REMARK_PICKED_ROOM) | MW_ON (JOIN) },
  { 1, N_ ("put its new neighbours in the frontier"), MW_ON (ADD) | MW_ON (WAITING) },
  { 0 },
};

MW_INLINE void
extend_frontier (Prim *self, MwRun *run, MwCell room)
{
  for (MwMoves sides = mw_lattice_filter_sides (self->lattice, run, room, FALSE); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);
      MwCell next = mw_room_get_next (run, room, side);

      if (mw_run_get_mark (run, next) == MW_MARK_FRONTIER)
        {
          mw_tell (run, WAITING, next, side);
          continue;
        }

      MwCell *slot = mw_buffer_extend (&self->frontier, sizeof *slot);
      if (slot != NULL)
        *slot = next;
      else
        mw_run_fail_for_memory (run);
      mw_run_set_mark (run, next, MW_MARK_FRONTIER);
      mw_tell (run, ADD, next, side);
    }
}

/* The last room moves into the gap. */
MW_INLINE MwCell
take_random_room (Prim *self, MwRun *run)
{
  MwCell *rooms = self->frontier.data;
  guint32 count = self->frontier.size / sizeof *rooms;
  guint32 chosen = mw_random_below (&run->random, count);
  MwCell room = rooms[chosen];

  rooms[chosen] = rooms[count - 1];
  self->frontier.size -= sizeof *rooms;
  mw_run_set_mark (run, room, MW_MARK_NONE);
  mw_tell (run, TAKE, room);
  return room;
}

MW_INLINE void
step (Prim *self, MwRun *run)
{
  MwCell room = take_random_room (self, run);
  MwDirection side = mw_room_pick_side (run, room, mw_lattice_filter_sides (self->lattice, run, room, TRUE));

  mw_room_join (run, room, side);
  mw_room_enter (run, room, side, JOIN);
  extend_frontier (self, run, room);
  mw_run_end_carving_if (run, self->frontier.size == 0);
}

MW_DEFINE_CARVE (Prim)

static gboolean
start (MwRun *run)
{
  Prim *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_state_own (&run->state, &self->frontier);
  mw_lattice_begin (self->lattice, run);
  extend_frontier (self, run, run->current);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  return TRUE;
}

const MwAlgorithm mw_generator_prim = {
  .id = "prim",
  .title = N_ ("Prim"),
  .idea = N_ ("Grows the maze by a random room at its frontier. That gives many short dead ends."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES,
  .marks = 1u << MW_MARK_FRONTIER,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Prim),
  .start = start,
  .advance = advance,
};
