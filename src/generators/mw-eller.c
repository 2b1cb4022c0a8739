/* Eller's algorithm: one row at a time, knowing only which of its rooms are connected so far. Each such
 * set must go on downwards, and the last row joins all that are left. Memory: a few words a column. */

#include "generators/mw-lattice.h"
#include "generators/mw-sets.h"

#define NONE G_MAXUINT32

typedef struct
{
  guint32 set;
  guint32 waiting;    /* of a set's root: its rooms that have not had their turn, */
  guint32 first_door; /* and the first column in which it goes down */
} Column;

static void
join_across (MwLattice *lattice, guint32 row, guint32 *sets)
{
  gboolean is_last = row + 1 == lattice->rows;

  for (guint32 column = 0; column + 1 < lattice->columns; column++)
    if ((is_last || mw_random_below (lattice->random, 2) == 0) && mw_sets_unite (sets, column, column + 1))
      mw_lattice_join (lattice, row * lattice->columns + column, MW_EAST);
}

/* Leaves @sets as they are for the next row. */
static void
join_down (MwLattice *lattice, guint32 row, guint32 *sets, Column *columns)
{
  for (guint32 column = 0; column < lattice->columns; column++)
    columns[column] = (Column){ mw_sets_find (sets, column), 0, NONE };
  for (guint32 column = 0; column < lattice->columns; column++)
    columns[columns[column].set].waiting++;
  mw_sets_separate (sets, lattice->columns);

  for (guint32 column = 0; column < lattice->columns; column++)
    {
      Column *root = &columns[columns[column].set];
      gboolean is_last_chance = --root->waiting == 0 && root->first_door == NONE;

      if (is_last_chance || mw_random_below (lattice->random, 3) == 0)
        {
          mw_lattice_join (lattice, row * lattice->columns + column, MW_SOUTH);
          sets[column] = root->first_door = MIN (root->first_door, column);
        }
    }
}

static gboolean
carve (MwLattice *lattice, GError **error)
{
  g_autofree guint32 *sets = g_new (guint32, lattice->columns);
  g_autofree Column *columns = g_new0 (Column, lattice->columns);

  mw_sets_separate (sets, lattice->columns);
  for (guint32 row = 0; row < lattice->rows; row++)
    {
      join_across (lattice, row, sets);
      if (row + 1 < lattice->rows)
        join_down (lattice, row, sets, columns);
      if (!mw_progress_report (lattice->progress, (double) row / lattice->rows, error))
        return FALSE;
    }
  return TRUE;
}

const MwGenerator mw_generator_eller = { "eller", N_ ("Eller"), carve };
