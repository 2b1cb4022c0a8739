/* Kruskal's algorithm: take the walls in random order, and open each that joins two separate parts.
 * One step takes one wall. */

#include "generators/common/mw-lattice.h"
#include "generators/common/mw-sets.h"

typedef struct
{
  MwLattice lattice;
  MwBuffer sets;  /* of guint32, by the number of each room */
  MwBuffer walls; /* of guint32: the numbers of those not yet drawn */
  MwWall next;    /* for the next step */
} Kruskal;

enum
{
  OPEN = MW_FIRST_OWN_REMARK,
  KEEP,
  NEXT_WALL,
  APART,
  TOGETHER
};

static const char *const sentences[MW_N_REMARKS] = {
  [OPEN] = N_ ("Opened the wall {direction} of {cell}: the rooms on its two sides were not yet connected."),
  [KEEP] = N_ ("Kept the wall {direction} of {cell}: to open it would have made a loop."),
  [NEXT_WALL] = N_ ("The next wall is at {neighbour}."),
  [APART] = N_ ("The rooms on its two sides are in different sets."),
  [TOGETHER] = N_ ("The rooms on its two sides are in the same set."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("give each room a set of its own"), MW_ON_START },
  { 0, N_ ("for each wall, in random order:"), MW_ON (NEXT_WALL) },
  { 1, N_ ("if its two rooms are in different sets:"), MW_ON (APART) | MW_ON (TOGETHER) },
  { 2, N_ ("open it, and unite the sets"), MW_ON (OPEN) },
  { 1, N_ ("else: keep it"), MW_ON (KEEP) },
  { 0 },
};

/* Draws walls at random until one lies between two rooms, or ends the run if there is no such wall left. */
MW_INLINE void
draw_next_wall (Kruskal *self, MwRun *run)
{
  guint32 *walls = self->walls.data;
  gboolean is_inner = FALSE;

  for (; !is_inner && self->walls.size > 0; self->walls.size -= sizeof *walls)
    {
      guint32 count = self->walls.size / sizeof *walls;
      guint32 chosen = mw_random_below (&run->random, count);

      self->next = mw_lattice_get_nth_wall (self->lattice, run, walls[chosen]);
      walls[chosen] = walls[count - 1];

      MwCell room = mw_lattice_get_nth_room (self->lattice, run, self->next.room);
      is_inner = mw_moves_has (mw_lattice_get_sides (self->lattice, run, room), self->next.side);
    }
  mw_run_end_carving_if (run, !is_inner);
}

MW_INLINE void
step (Kruskal *self, MwRun *run)
{
  MwDirection side = self->next.side;
  MwCell room = mw_lattice_get_nth_room (self->lattice, run, self->next.room);
  MwCell wall = mw_room_get_wall (run, room, side);
  gboolean were_apart = mw_sets_unite (self->sets.data, self->next.room, self->next.other);

  mw_tell (run, NEXT_WALL, wall);
  mw_tell (run, were_apart ? APART : TOGETHER, wall);
  if (were_apart)
    mw_room_join (run, room, side);
  mw_room_enter (run, room, side, were_apart ? OPEN : KEEP);
  draw_next_wall (self, run);
}

MW_DEFINE_CARVE (Kruskal)

static gboolean
start (MwRun *run)
{
  Kruskal *self = run->state.data;

  self->lattice = mw_lattice_new (run);
  guint32 n_rooms = mw_lattice_count (self->lattice);
  guint32 n_walls = mw_lattice_count_walls (self->lattice, run);
  mw_state_own (&run->state, &self->sets);
  mw_state_own (&run->state, &self->walls);
  if (!mw_buffer_allocate_dense (&self->sets, n_rooms * sizeof (guint32))
      || !mw_buffer_allocate_dense (&self->walls, n_walls * sizeof (guint32)))
    return FALSE;
  mw_sets_separate (self->sets.data, n_rooms);
  self->walls.size = 0;
  for (guint32 wall = 0; wall < n_walls; wall++)
    if (mw_lattice_has_wall (self->lattice, run, wall))
      *(guint32 *) mw_buffer_extend (&self->walls, sizeof wall) = wall;
  draw_next_wall (self, run);
  return TRUE;
}

const MwAlgorithm mw_generator_kruskal = {
  .id = "kruskal",
  .title = N_ ("Kruskal"),
  .idea = N_ ("Takes the walls in random order, and opens each one that joins two separate parts."),
  .promise = N_ ("Makes a perfect maze: there is just one way between any two rooms."),
  .traits = MW_TRAIT_CARVES,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Kruskal),
  .start = start,
  .advance = advance,
};
