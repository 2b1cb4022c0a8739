/* Division: split a chamber with a wall that has one door, and treat both halves likewise, which gives
 * long straight walls. The chambers wait on an explicit stack, at most one for each row and column. */

#include "generators/mw-lattice.h"

/* Index 0 counts rows, and index 1 columns. */
typedef struct
{
  guint32 first[2];
  guint32 size[2];
} Chamber;

static void
split (MwLattice *lattice, Chamber chamber, GArray *stack)
{
  guint32 axis = chamber.size[0] != chamber.size[1] ? chamber.size[1] > chamber.size[0]
                                                    : mw_random_below (lattice->random, 2);
  guint32 kept = 1 + mw_random_below (lattice->random, chamber.size[axis] - 1);
  guint32 door[2];
  Chamber rest = chamber;

  door[axis] = chamber.first[axis] + kept - 1;
  door[!axis] = chamber.first[!axis] + mw_random_below (lattice->random, chamber.size[!axis]);
  mw_lattice_join (lattice, door[0] * lattice->columns + door[1], axis == 0 ? MW_SOUTH : MW_EAST);

  chamber.size[axis] = kept;
  rest.first[axis] += kept;
  rest.size[axis] -= kept;
  g_array_append_val (stack, chamber);
  g_array_append_val (stack, rest);
}

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Chamber));
  Chamber chamber = { .size = { lattice->rows, lattice->columns } };

  g_array_append_val (stack, chamber);
  while (stack->len > 0)
    {
      chamber = g_array_index (stack, Chamber, stack->len - 1);
      g_array_set_size (stack, stack->len - 1);
      if (chamber.size[0] > 1 || chamber.size[1] > 1)
        split (lattice, chamber, stack);
      if (!mw_lattice_continue (lattice, error))
        return FALSE;
    }
  return TRUE;
}

const MwGenerator mw_generator_division = { "division", N_ ("Division"), carve };
