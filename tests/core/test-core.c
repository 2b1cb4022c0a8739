#include "core/mw-cost.h"
#include "core/mw-random.h"
#include "core/mw-text.h"
#include "mw-testing.h"

static void
test_moves (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 40; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 130);

      for (int row = 0; row < maze.grid->rows; row++)
        for (int column = 0; column < maze.grid->columns; column++)
          {
            MwMoves moves = mw_maze_get_moves (&maze, mw_grid_cell (maze.grid, row, column));

            for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
              g_assert_cmpint (mw_moves_has (moves, way), ==,
                               mw_test_is_legal (&maze, (MwPosition){ row, column }, mw_direction_rows (way),
                                                 mw_direction_columns (way)));
          }
    }
}

/* Each cell has a number of its own, from which its position, its rank and its neighbours follow. */
static void
check_numbering (int rows, int columns)
{
  g_autoptr (MwGrid) grid = mw_grid_new (rows, columns, NULL);
  g_autofree guint8 *is_taken = g_malloc0 (mw_grid_get_span (grid));
  gint64 last_rank = -1;

  for (MwPosition at = { 0 }; at.row < rows; at.row++)
    for (at.column = 0; at.column < columns; at.column++)
      {
        MwCell cell = mw_grid_cell (grid, at.row, at.column);
        MwPosition found = mw_grid_position (grid, cell);

        g_assert_true (cell != MW_NO_CELL && is_taken[cell]++ == 0);
        g_assert_true (found.row == at.row && found.column == at.column);
        g_assert_cmpint (mw_grid_get_rank (grid, cell), >, last_rank);
        last_rank = mw_grid_get_rank (grid, cell);
        g_assert_true (last_rank < mw_grid_count_ranks (grid) && mw_grid_get_nth (grid, last_rank) == cell);
        for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
          {
            MwCell next = mw_grid_step (grid, cell, way);

            g_assert_cmpuint (next, ==,
                              mw_grid_cell (grid, at.row + mw_direction_rows (way),
                                            at.column + mw_direction_columns (way)));
            g_assert_cmpuint (mw_grid_step (grid, next, mw_direction_opposite (way)), ==, cell);
            g_assert_cmpuint (mw_grid_step (grid, next, way), ==, mw_grid_step_twice (grid, cell, way));
            g_assert_cmpuint (mw_grid_step (grid, next, way), <, mw_grid_get_span (grid));
          }
      }

  /* All other cells are padding, and lie just outside the maze. */
  for (MwCell cell = 0; cell < mw_grid_get_span (grid); cell++)
    {
      MwPosition at = mw_grid_position (grid, cell);

      g_assert_cmpint (mw_grid_contains (grid, at.row, at.column), ==, is_taken[cell]);
      g_assert_true (at.row > -3 * MW_BAND && at.row < rows + 3 * MW_BAND);
    }
}

static void
test_numbering (void)
{
  static const int widths[] = { 1, 2, 62, 63, 64, 191, 192 };

  for (int rows = 1; rows < 20; rows++)
    for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
      check_numbering (rows, widths[i]);
}

static void
test_extract (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < 60; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 140);
      MwPosition corner = mw_grid_position (maze.grid, maze.start);
      int columns = g_rand_int_range (random, 1, 200);
      g_autoptr (MwGrid) part = mw_grid_extract (maze.grid, corner, 20, columns, NULL);

      for (int row = 0; row < part->rows; row++)
        for (int column = 0; column < part->width; column++)
          g_assert_cmpint (mw_grid_is_open_at (part, row, column), ==,
                           column < columns
                               && mw_test_is_open (&maze, corner.row + row, corner.column + column));
    }
}

static void
test_copy_on_write (void)
{
  g_autoptr (MwGrid) grid = mw_grid_new (2, 2, NULL);
  g_autoptr (MwGrid) shared = mw_grid_ref (grid);
  const MwGrid *copy;

  g_assert_true (mw_grid_make_writable (&grid, NULL));
  mw_grid_set_open (grid, mw_grid_cell (grid, 1, 1), TRUE);
  g_assert_false (mw_grid_is_open_at (shared, 1, 1));
  copy = grid;
  g_assert_true (mw_grid_make_writable (&grid, NULL) && grid == copy);
}

/* Each p/q here is the closest that a fraction of its size comes to √2, and p² − 2q² = ±1 says on which side.
 */
static void
test_exact_costs (void)
{
  g_auto (MwMaze) maze = { mw_grid_new (1, 1, NULL), .rule = MW_RULE_OCTILE };
  MwScale scale = mw_scale_for_maze (&maze);

  for (guint64 p = 1, q = 1; q < (guint64) MW_MAX_SIDE * MW_MAX_SIDE; q += p, p = 2 * q - p)
    g_assert_cmpint (p * scale.one > q * scale.root_two, ==, p * p > 2 * q * q);
}

/* A grid pays for costs only while it has some, and a copy has its own. */
static void
test_costs (void)
{
  g_autoptr (MwGrid) grid = mw_grid_new (3, 70, NULL);
  MwCell cell = mw_grid_cell (grid, 2, 69);

  g_assert_true (mw_grid_set_ground (grid, cell, 1, NULL));
  g_assert_true (!mw_grid_has_costs (grid) && grid->extra_costs.size == 0);
  g_assert_true (mw_grid_set_ground (grid, cell, MW_MAX_COST, NULL));

  g_autoptr (MwGrid) shared = mw_grid_ref (grid);
  g_assert_true (mw_grid_make_writable (&grid, NULL) && mw_grid_set_ground (grid, cell, MW_WALL, NULL));
  g_assert_true (!mw_grid_has_costs (grid) && !mw_grid_is_open (grid, cell));
  g_assert_cmpuint (mw_grid_get_ground (shared, cell), ==, MW_MAX_COST);
}

static void
test_order (void)
{
  MwOrder order;

  g_assert_true (mw_order_parse (&order, "e, SE,south", NULL));
  g_assert_cmpmem (order.directions, 8, "\2\3\4\0\1\5\6\7", 8);
  g_assert_false (mw_order_parse (&order, "E,E", NULL));
  g_assert_false (mw_order_parse (&order, "E,up and away", NULL));
}

static void
test_safe_text (void)
{
  g_autofree char *safe =
      mw_text_make_safe ("a\033[2J \xe2\x80\xaeé\xff", -1); // NOLINT(misc-misleading-bidirectional)
  g_autofree char *name = mw_text_name_character (0x200b);

  g_assert_cmpstr (safe, ==, "a�[2J �é�");
  g_assert_nonnull (strstr (name, "U+200B"));
}

/* The published first outputs of SplitMix64 from 0. */
static void
test_random (void)
{
  MwRandom random = { 0 };

  g_assert_cmphex (mw_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (mw_random_next (&random), ==, 0x6e789e6aa1b965f4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/core/moves", test_moves);
  g_test_add_func ("/core/numbering", test_numbering);
  g_test_add_func ("/core/extract", test_extract);
  g_test_add_func ("/core/copy-on-write", test_copy_on_write);
  g_test_add_func ("/core/exact-costs", test_exact_costs);
  g_test_add_func ("/core/order", test_order);
  g_test_add_func ("/core/safe-text", test_safe_text);
  g_test_add_func ("/core/random", test_random);
  g_test_add_func ("/core/costs", test_costs);
  return g_test_run ();
}
