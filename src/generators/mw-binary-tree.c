/* The binary tree algorithm: open each room either north or east. Every way then leads to the top right
 * corner. It needs no memory at all. One step takes one room. */

#include "generators/common/mw-lattice.h"

typedef struct
{
  MwLattice lattice;
  guint32 next; /* the number of the room whose turn it is */
} BinaryTree;

enum
{
  TOSS = MW_FIRST_OWN_REMARK,
  AT_EDGE,
  IN_CORNER,
  BOTH,
  NOT_BOTH
};

static const char *const sentences[MW_N_REMARKS] = {
  [TOSS] = N_ ("Opened {cell} to the {direction}, on the toss of a coin."),
  [AT_EDGE] = N_ ("Opened {cell} to the {direction}: at this edge there is no choice."),
  [IN_CORNER] = N_ ("Left {cell} as it is: it has no room to the north or the east."),
  [BOTH] = N_ ("It has a room to the north, and one to the east."),
  [NOT_BOTH] = N_ ("It lacks a room to the north or to the east."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("for each room:"), MW_ON_START | MW_ON (MW_REMARK_NEXT_ROOM) },
  { 1, N_ ("if it has rooms north and east:"), MW_ON (BOTH) | MW_ON (NOT_BOTH) },
  { 2, N_ ("open one of the two ways at random"), MW_ON (TOSS) },
  { 1, N_ ("else if it has one of them: open that"), MW_ON (AT_EDGE) | MW_ON (IN_CORNER) },
  { 0 },
};

MW_INLINE void
step (BinaryTree *self, MwRun *run)
{
  const MwMoves both = 1u << MW_NORTH | 1u << MW_EAST;
  MwCell room = mw_lattice_get_nth_room (self->lattice, run, self->next++);
  MwMoves ways = mw_lattice_get_sides (self->lattice, run, room) & both;

  mw_tell (run, MW_REMARK_NEXT_ROOM, room);
  mw_tell (run, ways == both ? BOTH : NOT_BOTH, room);
  if (ways != 0)
    {
      MwDirection side = mw_run_pick (run, ways);

      mw_room_join (run, room, side);
      mw_room_enter (run, room, side, ways == both ? TOSS : AT_EDGE);
    }
  else
    mw_room_enter (run, room, MW_N_DIRECTIONS, IN_CORNER);
  mw_run_end_carving_if (run, self->next == mw_lattice_count (self->lattice));
}

MW_DEFINE_CARVE (BinaryTree)

static gboolean
start (MwRun *run)
{
  BinaryTree *self = run->state.data;

  self->lattice = mw_lattice_new (run);

  return TRUE;
}

const MwAlgorithm mw_generator_binary_tree = {
  .id = "binary-tree",
  .title = N_ ("Binary tree"),
  .idea = N_ ("Opens each room either to the north or to the east. The top row and the right column become "
              "straight corridors."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES | MW_TRAIT_SQUARES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (BinaryTree),
  .start = start,
  .advance = advance,
};
