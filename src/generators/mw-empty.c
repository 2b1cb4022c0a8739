/* An empty grid to draw on. Its one step opens it. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
} Empty;

enum
{
  CLEAR = MW_FIRST_OWN_REMARK
};

static const char *const sentences[MW_N_REMARKS] = {
  [CLEAR] = N_ ("Opened the whole grid."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open every cell inside the border"), MW_ON_START | MW_ON (CLEAR) },
  { 0 },
};

MW_INLINE void
step (Empty *self, MwRun *run)
{
  MwCell first =
      mw_lattice_get_nth_room (self->lattice, run, mw_lattice_find_new_room (self->lattice, run, 0));

  mw_lattice_open_all (self->lattice, run);
  mw_room_enter (run, first, MW_N_DIRECTIONS, CLEAR);
  mw_run_end_carving_if (run, TRUE);
}

MW_DEFINE_CARVE (Empty)

static gboolean
start (MwRun *run)
{
  Empty *self = run->state.data;

  self->lattice = mw_lattice_new (run);

  return TRUE;
}

const MwAlgorithm mw_generator_empty = {
  .id = "empty",
  .title = N_ ("Empty grid"),
  .idea = N_ ("Builds no inner walls, and leaves the drawing to you."),
  .promise = N_ ("Every cell can be reached."),
  .traits = MW_TRAIT_CARVES | MW_TRAIT_LEAVES_OPEN,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Empty),
  .start = start,
  .advance = advance,
};
