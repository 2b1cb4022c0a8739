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
  MwGrid *grid = run->maze.grid;
  int origin = self->lattice.origin;

  mw_lattice_clear (self->lattice, run, (MwPosition){ grid->rows - 1 - origin, grid->columns - 1 - origin });
  /* Where there are rooms, a post stands at each of their corners. */
  for (int row = 0; run->maze.has_rooms && row < grid->rows; row += 2)
    for (int column = 0; column < grid->columns; column += 2)
      mw_grid_set_open (grid, mw_grid_cell (grid, row, column), FALSE);
  mw_room_enter (run, mw_lattice_get_room (self->lattice, run, 0, 0), MW_N_DIRECTIONS, CLEAR);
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
  .traits = MW_TRAIT_CARVES | MW_TRAIT_SQUARES | MW_TRAIT_LEAVES_OPEN,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Empty),
  .start = start,
  .advance = advance,
};
