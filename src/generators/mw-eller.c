/* Eller's algorithm: one row at a time, knowing only which of its rooms are connected so far. Each such
 * set must go on downwards, and the last row joins all that are left. One step decides on one wall. */

#include "generators/common/mw-lattice.h"
#include "generators/common/mw-sets.h"

#define NO_DOOR G_MAXUINT32

typedef struct
{
  guint32 set;
  guint32 waiting;    /* of a set's root: its rooms that have not had their turn, */
  guint32 first_door; /* and the first column in which it goes down */
} Column;

typedef struct
{
  MwLattice lattice;
  int row;
  int column;
  gboolean is_going_down;
  MwBuffer sets;    /* of guint32, by column */
  MwBuffer columns; /* of Column */
} Eller;

enum
{
  JOIN = MW_FIRST_OWN_REMARK,
  KEEP,
  KEEP_FOR_LOOP,
  GO_DOWN,
  MUST_GO_DOWN,
  STAY,
  NEXT_ROW,
  NEXT_PAIR,
  TRY,
  LAST_ROW,
  NOT_LAST_CHANCE
};

static const char *const sentences[MW_N_REMARKS] = {
  [JOIN] = N_ ("Joined {cell} to the room on its {direction} side."),
  [KEEP] = N_ ("Kept the wall {direction} of {cell}, by chance."),
  [KEEP_FOR_LOOP] = N_ ("Kept the wall {direction} of {cell}: to open it would have made a loop."),
  [GO_DOWN] = N_ ("Carved down from {cell}, by chance."),
  [MUST_GO_DOWN] = N_ ("Carved down from {cell}: it was the last chance for its set to go on."),
  [STAY] = N_ ("Kept the wall below {cell}, by chance."),
  [NEXT_ROW] = N_ ("The next row begins at {neighbour}."),
  [NEXT_PAIR] = N_ ("The next two rooms are {neighbour} and the one to its east."),
  [TRY] = N_ ("Chance says to join them."),
  [LAST_ROW] = N_ ("This is the last row, so they are to be joined."),
  [NOT_LAST_CHANCE] = N_ ("Its set has gone down already, or has another room that can."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("for each row:"), MW_ON_START | MW_ON (NEXT_ROW) },
  { 1, N_ ("for each two rooms side by side:"), MW_ON (NEXT_PAIR) },
  { 2, N_ ("by chance, and always in the last row:"), MW_ON (TRY) | MW_ON (LAST_ROW) | MW_ON (KEEP) },
  { 3, N_ ("if their sets differ: join them"), MW_ON (JOIN) | MW_ON (KEEP_FOR_LOOP) },
  { 1, N_ ("for each room, unless the row is last:"), MW_ON (MW_REMARK_NEXT_ROOM) },
  { 2, N_ ("if it is its set’s last chance: go down"), MW_ON (MUST_GO_DOWN) | MW_ON (NOT_LAST_CHANCE) },
  { 2, N_ ("else: go down by chance"), MW_ON (GO_DOWN) | MW_ON (STAY) },
  { 0 },
};

MW_INLINE MwRemark
decide_across (Eller *self, MwRun *run, MwCell room)
{
  gboolean is_last_row = self->row + 1 == self->lattice.rows;

  if (self->column == 0)
    mw_tell (run, NEXT_ROW, room);
  mw_tell (run, NEXT_PAIR, room);
  if (!is_last_row && mw_random_below (&run->random, 2) != 0)
    return KEEP;
  mw_tell (run, is_last_row ? LAST_ROW : TRY, room);
  return mw_sets_unite (self->sets.data, self->column, self->column + 1) ? JOIN : KEEP_FOR_LOOP;
}

/* Rooms that go down from one set are in one set in the next row. */
MW_INLINE MwRemark
decide_down (Eller *self, MwRun *run, MwCell room)
{
  Column *columns = self->columns.data;
  Column *root = &columns[columns[self->column].set];
  gboolean is_last_chance = --root->waiting == 0 && root->first_door == NO_DOOR;

  mw_tell (run, MW_REMARK_NEXT_ROOM, room);
  if (!is_last_chance)
    mw_tell (run, NOT_LAST_CHANCE, room);
  if (!is_last_chance && mw_random_below (&run->random, 3) != 0)
    return STAY;
  root->first_door = MIN (root->first_door, (guint32) self->column);
  ((guint32 *) self->sets.data)[self->column] = root->first_door;
  return is_last_chance ? MUST_GO_DOWN : GO_DOWN;
}

/* Notes the sets of this row in @columns, and clears @sets for the next. */
static void
prepare_to_go_down (guint32 *sets, Column *columns, guint32 count)
{
  for (guint32 column = 0; column < count; column++)
    columns[column] = (Column){ mw_sets_find (sets, column), 0, NO_DOOR };
  for (guint32 column = 0; column < count; column++)
    columns[columns[column].set].waiting++;
  mw_sets_separate (sets, count);
}

/* At the end of a pass along the row, goes on to the next pass that has a wall to decide on. */
MW_INLINE void
find_next_wall (Eller *self, MwRun *run)
{
  if (self->is_going_down && self->column == self->lattice.columns)
    {
      self->is_going_down = FALSE;
      self->column = 0;
      self->row++;
    }
  if (!self->is_going_down && self->column + 1 == self->lattice.columns)
    {
      self->is_going_down = TRUE;
      self->column = 0;
      prepare_to_go_down (self->sets.data, self->columns.data, self->lattice.columns);
      mw_run_end_carving_if (run, self->row + 1 == self->lattice.rows);
    }
}

MW_INLINE void
step (Eller *self, MwRun *run)
{
  MwCell room = mw_lattice_get_room (self->lattice, run, self->row, self->column);
  MwDirection side = self->is_going_down ? MW_SOUTH : MW_EAST;
  MwRemark decision = self->is_going_down ? decide_down (self, run, room) : decide_across (self, run, room);

  mw_room_carve (run, room);
  if (decision == JOIN || decision == GO_DOWN || decision == MUST_GO_DOWN)
    mw_room_join (run, room, side);
  mw_room_enter (run, room, side, decision);
  self->column++;
  find_next_wall (self, run);
}

MW_DEFINE_CARVE (Eller)

static gboolean
start (MwRun *run)
{
  Eller *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  mw_state_own (&run->state, &self->sets);
  mw_state_own (&run->state, &self->columns);
  if (!mw_buffer_allocate (&self->sets, self->lattice.columns * sizeof (guint32))
      || !mw_buffer_allocate (&self->columns, self->lattice.columns * sizeof (Column)))
    return FALSE;
  mw_sets_separate (self->sets.data, self->lattice.columns);
  find_next_wall (self, run);
  return TRUE;
}

const MwAlgorithm mw_generator_eller = {
  .id = "eller",
  .title = N_ ("Eller"),
  .idea = N_ ("Works down one row at a time, and needs to know only which rooms of that row are connected."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES | MW_TRAIT_SQUARES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Eller),
  .start = start,
  .advance = advance,
};
