/* The Aldous-Broder algorithm: wander at random, and carve the way into each room that is entered for the
 * first time. Every possible maze is equally likely, but the last rooms take long to find. One step is one
 * move. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
} AldousBroder;

enum
{
  CARVE = MW_FIRST_OWN_REMARK,
  WANDER
};

static const char *const sentences[MW_N_REMARKS] = {
  [CARVE] = N_ ("Wandered {direction} to {cell}, and carved the way in: it had not been there before."),
  [WANDER] = N_ ("Wandered {direction} to {cell}, and carved nothing: it had been there before."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("carve a random room"), MW_ON_START },
  { 0, N_ ("while some room is not in the maze:"), MW_ON_STEP },
  { 1, N_ ("walk to a random neighbour"), MW_ON (MW_REMARK_PICKED_ROOM) },
  { 1, N_ ("if it is new: carve the way into it"), MW_ON (CARVE) | MW_ON (WANDER) },
  { 0 },
};

MW_INLINE void
step (AldousBroder *self, MwRun *run)
{
  MwDirection direction =
      mw_room_pick_side (run, run->current, mw_lattice_get_sides (self->lattice, run, run->current));
  MwCell next = mw_room_get_next (run, run->current, direction);
  gboolean is_new = !mw_room_is_carved (run, next);

  if (is_new)
    mw_room_join (run, run->current, direction);
  mw_room_enter (run, next, direction, is_new ? CARVE : WANDER);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
}

MW_DEFINE_CARVE (AldousBroder)

static gboolean
start (MwRun *run)
{
  AldousBroder *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_lattice_begin (self->lattice, run);
  mw_run_end_carving_if (run, mw_lattice_is_all_carved (self->lattice, run));
  return TRUE;
}

const MwAlgorithm mw_generator_aldous_broder = {
  .id = "aldous-broder",
  .title = N_ ("Aldous-Broder"),
  .idea = N_ ("Wanders at random, and carves its way into each room that it enters for the first time. The "
              "last rooms take long to find."),
  .promise = N_ ("Makes a perfect maze, and every possible one is equally likely."),
  .traits = MW_TRAIT_CARVES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (AldousBroder),
  .start = start,
  .advance = advance,
};
