/* The sidewinder algorithm: carve each row as runs of rooms, and open each run to the row above from one
 * of its rooms. The top row is a single run. One step takes one room. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
  guint32 next;      /* the number of the room whose turn it is */
  guint32 run_start; /* and of the first room of its run */
} Sidewinder;

enum
{
  GO_ON = MW_FIRST_OWN_REMARK,
  CLOSE,
  END_TOP_ROW,
  ADD,
  GOES_EAST,
  ENDS,
  NEW_RUN
};

static const char *const sentences[MW_N_REMARKS] = {
  [GO_ON] = N_ ("Carved east from {cell}: the run goes on."),
  [CLOSE] = N_ ("Ended the run, and carved north from {cell}, one of its rooms at random."),
  [END_TOP_ROW] = N_ ("Ended the top row at {cell}: it has no row above it."),
  [ADD] = N_ ("Added it to the run. Rooms in that: {count}."),
  [GOES_EAST] = N_ ("The run is to go on."),
  [ENDS] = N_ ("The run is to end here."),
  [NEW_RUN] = N_ ("The next room begins a new run."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("for each room, row by row:"), MW_ON_START | MW_ON (MW_REMARK_NEXT_ROOM) },
  { 1, N_ ("add it to the run"), MW_ON (ADD) },
  { 1, N_ ("by chance, and always in the top row:"), MW_ON (GOES_EAST) | MW_ON (ENDS) },
  { 2, N_ ("carve east"), MW_ON (GO_ON) },
  { 1, N_ ("else: carve north from a room of the run"), MW_ON (CLOSE) | MW_ON (END_TOP_ROW) },
  { 2, N_ ("begin a new run"), MW_ON (NEW_RUN) },
  { 0 },
};

MW_INLINE void
step (Sidewinder *self, MwRun *run)
{
  MwCell room = mw_lattice_get_nth_room (self->lattice, run, self->next++);
  MwMoves sides = mw_lattice_get_sides (self->lattice, run, room);
  gboolean is_top_row = !mw_moves_has (sides, MW_NORTH);
  gboolean goes_on = mw_moves_has (sides, MW_EAST) && (is_top_row || mw_random_below (&run->random, 2) == 0);

  mw_tell (run, MW_REMARK_NEXT_ROOM, room);
  mw_tell (run, ADD, room, .count = self->next - self->run_start);
  mw_tell (run, goes_on ? GOES_EAST : ENDS, room);
  if (goes_on)
    {
      mw_room_join (run, room, MW_EAST);
      mw_room_enter (run, room, MW_EAST, GO_ON);
      return;
    }

  if (is_top_row)
    mw_room_enter (run, room, MW_N_DIRECTIONS, END_TOP_ROW);
  else
    {
      guint32 chosen = self->run_start + mw_random_below (&run->random, self->next - self->run_start);

      room = mw_lattice_get_nth_room (self->lattice, run, chosen);
      mw_room_join (run, room, MW_NORTH);
      mw_room_enter (run, room, MW_NORTH, CLOSE);
    }
  self->run_start = self->next;
  mw_run_end_carving_if (run, self->next == mw_lattice_count (self->lattice));
  if (!mw_run_is_over (run))
    mw_tell (run, NEW_RUN);
}

MW_DEFINE_CARVE (Sidewinder)

static gboolean
start (MwRun *run)
{
  Sidewinder *self = run->state.data;

  self->lattice = mw_lattice_new (run);

  return TRUE;
}

const MwAlgorithm mw_generator_sidewinder = {
  .id = "sidewinder",
  .title = N_ ("Sidewinder"),
  .idea = N_ ("Carves runs of rooms to the east, and opens each run to the north from one of its rooms. The "
              "top row becomes one corridor."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES | MW_TRAIT_SQUARES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Sidewinder),
  .start = start,
  .advance = advance,
};
