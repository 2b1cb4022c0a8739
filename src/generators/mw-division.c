/* Division: split a chamber with a wall that has one door, and treat both halves likewise, which gives
 * long straight walls. The chambers wait on an explicit stack. One step builds one wall. */

#include "generators/common/mw-lattice.h"

/* In rooms. Index 0 counts rows, and index 1 columns. */
typedef struct
{
  int first[2];
  int size[2];
} Chamber;

typedef struct
{
  MwLattice lattice;
  MwBuffer stack; /* of Chamber */
} Division;

enum
{
  SPLIT = MW_FIRST_OWN_REMARK,
  POP,
  PUSH,
  SINGLE_ROOM
};

static const char *const sentences[MW_N_REMARKS] = {
  [SPLIT] = N_ ("Built a wall across a chamber, and left a door at {cell}."),
  [POP] = N_ ("Popped the chamber that has {neighbour} at its top left. Rooms in it: {count}."),
  [PUSH] = N_ ("Pushed the half that has {neighbour} at its top left. Rooms in it: {count}."),
  [SINGLE_ROOM] = N_ ("The half at {neighbour} is a single room, so it is not pushed."),
  [MW_REMARK_GOES_ON] = N_ ("The stack is not empty."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("push the whole empty grid on the stack"), MW_ON_START },
  { 0, N_ ("while the stack is not empty:"), MW_ON_STEP },
  { 1, N_ ("pop a chamber"), MW_ON (POP) },
  { 1, N_ ("build a wall across it, with one door"), MW_ON (SPLIT) },
  { 1, N_ ("push each half that can be split"), MW_ON (PUSH) | MW_ON (SINGLE_ROOM) },
  { 0 },
};

MW_INLINE void
tell_of_chamber (const Division *self, const MwRun *run, MwRemark remark, Chamber chamber)
{
  mw_tell (run, remark, mw_lattice_get_room (self->lattice, run, chamber.first[0], chamber.first[1]),
           .count = (MwCount) chamber.size[0] * chamber.size[1]);
}

MW_INLINE void
push_if_large (Division *self, MwRun *run, Chamber chamber)
{
  gboolean is_one_room = chamber.size[0] == 1 && chamber.size[1] == 1;

  tell_of_chamber (self, run, is_one_room ? SINGLE_ROOM : PUSH, chamber);
  if (is_one_room)
    return;

  Chamber *top = mw_buffer_extend (&self->stack, sizeof *top);
  if (top != NULL)
    *top = chamber;
  else
    mw_run_fail_for_memory (run);
}

MW_INLINE Chamber
pop (Division *self)
{
  self->stack.size -= sizeof (Chamber);
  return ((const Chamber *) self->stack.data)[self->stack.size / sizeof (Chamber)];
}

/* Walls @half off from the rooms before it along @axis, but for the door to its room number @door. Returns
 * the door. */
MW_INLINE MwCell
build_wall (const Division *self, MwRun *run, Chamber half, int axis, int door)
{
  MwGrid *grid = run->maze.grid;
  MwDirection along = axis == 0 ? MW_EAST : MW_SOUTH;
  MwCell corner = mw_lattice_get_room (self->lattice, run, half.first[0], half.first[1]);
  MwCell cell = mw_room_get_wall (run, corner, axis == 0 ? MW_NORTH : MW_WEST);
  MwCell opening = mw_grid_leap (grid, cell, along, 2 * door);

  for (int i = 0; i < 2 * half.size[!axis] - 1; i++, cell = mw_grid_step (grid, cell, along))
    {
      mw_grid_set_open (grid, cell, cell == opening);
      mw_run_touch (run, cell);
    }
  return opening;
}

MW_INLINE void
step (Division *self, MwRun *run)
{
  Chamber chamber = pop (self), rest = chamber;
  /* It cuts the longer side. */
  int axis = chamber.size[0] != chamber.size[1] ? chamber.size[1] > chamber.size[0]
                                                : (int) mw_random_below (&run->random, 2);
  int kept = 1 + (int) mw_random_below (&run->random, chamber.size[axis] - 1);
  int door = (int) mw_random_below (&run->random, chamber.size[!axis]);

  tell_of_chamber (self, run, POP, chamber);
  chamber.size[axis] = kept;
  rest.first[axis] += kept;
  rest.size[axis] -= kept;
  mw_room_enter (run, build_wall (self, run, rest, axis, door), MW_N_DIRECTIONS, SPLIT);

  push_if_large (self, run, chamber);
  push_if_large (self, run, rest);
  mw_run_end_carving_if (run, self->stack.size == 0);
}

MW_DEFINE_CARVE (Division)

static gboolean
start (MwRun *run)
{
  Division *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_state_own (&run->state, &self->stack);
  mw_lattice_clear (
      self->lattice, run,
      mw_grid_position (run->maze.grid, mw_lattice_get_room (self->lattice, run, self->lattice.rows - 1,
                                                             self->lattice.columns - 1)));
  push_if_large (self, run, (Chamber){ .size = { self->lattice.rows, self->lattice.columns } });
  mw_run_end_carving_if (run, self->stack.size == 0);
  return TRUE;
}

const MwAlgorithm mw_generator_division = {
  .id = "division",
  .title = N_ ("Division"),
  .idea = N_ ("Splits a chamber with a wall that has one door, and treats both halves likewise. That gives "
              "long, straight walls."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES | MW_TRAIT_SQUARES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Division),
  .start = start,
  .advance = advance,
};
