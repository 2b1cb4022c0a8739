#include "core/mw-grid.h"

#include "core/mw-error.h"

MwGrid *
mw_grid_new (int rows, int columns, GError **error)
{
  g_return_val_if_fail (rows >= 0 && columns >= 0, NULL);

  g_autoptr (MwGrid) grid = g_new0 (MwGrid, 1);

  g_atomic_ref_count_init (&grid->references);
  grid->rows = rows;
  grid->columns = columns;
  grid->highest_cost = 1;
  /* An odd multiple: with a power of two, all bands would compete for the same sets of the cache. */
  grid->width = ((columns / 64 + 1) | 1) * 64;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    for (int row = 0; row < MW_BAND; row++)
      {
        MwCell from = mw_grid_cell (grid, row, 0);
        int rows_down = mw_direction_rows (direction), across = mw_direction_columns (direction);

        grid->offsets[direction][from % MW_BAND] =
            (int) (mw_grid_cell (grid, row + rows_down, across) - from);
        grid->long_offsets[direction][from % MW_BAND] =
            (int) (mw_grid_cell (grid, row + 2 * rows_down, 2 * across) - from);
      }

  if (!mw_buffer_allocate (&grid->bits, mw_grid_get_span (grid) / 8))
    {
      mw_fail_no_memory (error);
      return NULL;
    }
  return g_steal_pointer (&grid);
}

MwGrid *
mw_grid_ref (MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  g_atomic_ref_count_inc (&grid->references);
  return grid;
}

void
mw_grid_unref (MwGrid *grid)
{
  g_return_if_fail (grid != NULL);

  if (g_atomic_ref_count_dec (&grid->references))
    {
      mw_buffer_clear (&grid->bits);
      mw_buffer_clear (&grid->extra_costs);
      mw_buffer_clear (&grid->passages);
      g_free (grid);
    }
}

gboolean
mw_grid_add_passages (MwGrid *grid, GError **error)
{
  g_return_val_if_fail (grid->passages.size == 0, FALSE);

  return mw_buffer_allocate (&grid->passages, mw_grid_get_span (grid)) || mw_fail_no_memory (error);
}

gboolean
mw_grid_grow (MwGrid *grid, int rows, GError **error)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  if (rows <= grid->rows)
    return TRUE;

  gsize cells = mw_grid_get_span (&(MwGrid){ .rows = rows, .width = grid->width }) - mw_grid_get_span (grid);
  if ((grid->extra_costs.size > 0
       && !mw_buffer_extend_with_zeros (&grid->extra_costs, cells * sizeof (guint16)))
      || !mw_buffer_extend_with_zeros (&grid->bits, cells / 8))
    return mw_fail_no_memory (error);
  grid->rows = rows;
  return TRUE;
}

/* The two bytes a cell are taken only now, so that a maze without costs pays nothing for them. */
static gboolean
make_room_for_costs (MwGrid *grid, GError **error)
{
  return grid->extra_costs.size > 0
         || mw_buffer_allocate (&grid->extra_costs, mw_grid_get_span (grid) * sizeof (guint16))
         || mw_fail_no_memory (error);
}

gboolean
mw_grid_set_ground (MwGrid *grid, MwCell cell, guint cost, GError **error)
{
  g_return_val_if_fail (cell < mw_grid_get_span (grid) && cost <= MW_MAX_COST, FALSE);

  if (cost > 1 && !make_room_for_costs (grid, error))
    return FALSE;
  if (grid->extra_costs.size > 0)
    {
      guint16 *extra = (guint16 *) grid->extra_costs.data + cell;

      grid->n_costly += (cost > 1) - (*extra > 0);
      *extra = MAX (cost, 1) - 1;
    }
  grid->highest_cost = MAX (grid->highest_cost, cost);
  mw_grid_set_open (grid, cell, cost != MW_WALL);
  return TRUE;
}

void
mw_grid_expect_costs (MwGrid *grid, int rows)
{
  g_return_if_fail (grid->extra_costs.size == 0 && rows <= MW_MAX_SIDE);

  gsize span = mw_grid_get_span (grid);

  if (mw_buffer_allocate (&grid->extra_costs,
                          (span + (gsize) (rows + MW_BAND) * grid->width) * sizeof (guint16)))
    grid->extra_costs.size = span * sizeof (guint16);
}

void
mw_grid_open_row (MwGrid *grid, int row, const guint8 *restrict is_open)
{
  g_return_if_fail (row >= 0 && row < grid->rows);

  MwCell first = mw_grid_cell (grid, row, 0);
  guint8 *bytes = (guint8 *) grid->bits.data + first / MW_BAND;
  guint8 bit = 1u << first % MW_BAND;

  /* This loop and the others along a row are simple enough for the compiler to run them on vectors. */
  for (int column = 0, columns = grid->columns; column < columns; column++)
    bytes[column] |= is_open[column] != 0 ? bit : 0;
}

void
mw_grid_read_row (const MwGrid *grid, MwPosition first, int count, guint8 *restrict is_open)
{
  g_return_if_fail (first.column + count <= grid->width);

  MwCell cell = mw_grid_cell (grid, first.row, first.column);
  const guint8 *bytes = (const guint8 *) grid->bits.data + cell / MW_BAND;
  guint8 bit = 1u << cell % MW_BAND;

  for (int i = 0; i < count; i++)
    is_open[i] = (bytes[i] & bit) != 0;
}

gboolean
mw_grid_fill_row (MwGrid *grid, int row, const guint16 *costs, GError **error)
{
  g_return_val_if_fail (row >= 0 && row < grid->rows, FALSE);

  if (!make_room_for_costs (grid, error))
    return FALSE;

  guint16 *extras = (guint16 *) grid->extra_costs.data + mw_grid_cell (grid, row, 0);
  guint16 highest = grid->highest_cost, n_costly = 0;
  gsize columns = grid->columns;
  guint8 is_open[MW_MAX_SIDE];

  for (gsize column = 0; column < columns; column++)
    {
      is_open[column] = costs[column] != MW_WALL;
      highest = MAX (highest, costs[column]);
      n_costly += costs[column] > 1;
    }
  for (gsize column = 0; column < columns; column++)
    extras[column * MW_BAND] = costs[column] - is_open[column];
  mw_grid_open_row (grid, row, is_open);
  grid->highest_cost = highest;
  grid->n_costly += n_costly;
  return TRUE;
}

MwGrid *
mw_grid_extract (const MwGrid *grid, MwPosition corner, int rows, int columns, GError **error)
{
  g_return_val_if_fail (mw_grid_contains (grid, corner.row, corner.column), NULL);

  g_autoptr (MwGrid) part = mw_grid_new (rows, columns, error);
  g_autofree guint16 *costs = mw_grid_has_costs (grid) ? g_new0 (guint16, columns) : NULL;
  g_autofree guint8 *is_open = g_new0 (guint8, columns);
  int width = MIN (columns, grid->columns - corner.column);

  for (int row = 0; part != NULL && row < MIN (rows, grid->rows - corner.row); row++)
    {
      MwCell first = mw_grid_cell (grid, corner.row + row, corner.column);

      for (int column = 0; costs != NULL && column < width; column++)
        costs[column] = mw_grid_get_ground (grid, mw_grid_go_east (first, column));
      if (costs == NULL)
        {
          mw_grid_read_row (grid, (MwPosition){ corner.row + row, corner.column }, width, is_open);
          mw_grid_open_row (part, row, is_open);
        }
      else if (!mw_grid_fill_row (part, row, costs, error))
        return NULL;
    }
  return g_steal_pointer (&part);
}

gboolean
mw_grid_make_writable (MwGrid **grid, GError **error)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  if (g_atomic_ref_count_compare (&(*grid)->references, 1))
    return TRUE;

  g_autoptr (MwGrid) copy =
      mw_grid_extract (*grid, (MwPosition){ 0, 0 }, (*grid)->rows, (*grid)->columns, error);
  if (copy == NULL)
    return FALSE;
  if (!mw_buffer_copy (&copy->passages, &(*grid)->passages))
    return mw_fail_no_memory (error);
  mw_grid_unref (*grid);
  *grid = g_steal_pointer (&copy);
  return TRUE;
}

gboolean
mw_grid_fits_rooms (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  guint8 is_open[MW_MAX_SIDE], misplaced = 0;
  /* An even size has a thicker last wall, which holds no rooms. */
  int rows = grid->rows - (grid->rows + 1) % 2;
  int columns = grid->columns - (grid->columns + 1) % 2;

  for (int row = 0; row < rows && misplaced == 0; row++)
    {
      /* Odd rows have rooms in their odd columns, and even rows have posts in their even ones. */
      int has_rooms = row % 2;

      mw_grid_read_row (grid, (MwPosition){ row, 0 }, columns, is_open);
      for (int column = has_rooms; column < columns; column += 2)
        misplaced |= is_open[column] ^ has_rooms;
    }
  return misplaced == 0 && rows >= 3 && columns >= 3 && grid->passages.size == 0;
}

gboolean
mw_grid_equal (const MwGrid *grid, const MwGrid *other)
{
  g_return_val_if_fail (grid != NULL && other != NULL, FALSE);

  gboolean is_same = grid->rows == other->rows && grid->columns == other->columns
                     && memcmp (grid->bits.data, other->bits.data, mw_grid_get_span (grid) / 8) == 0
                     && grid->passages.size == other->passages.size
                     && (grid->passages.size == 0
                         || memcmp (grid->passages.data, other->passages.data, grid->passages.size) == 0);

  for (MwCell cell = 0;
       is_same && (mw_grid_has_costs (grid) || mw_grid_has_costs (other)) && cell < mw_grid_get_span (grid);
       cell++)
    is_same = mw_grid_get_ground (grid, cell) == mw_grid_get_ground (other, cell);
  return is_same;
}

gsize
mw_grid_count_open (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, 0);

  const guint64 *words = grid->bits.data;
  gsize count = 0;

  for (gsize i = 0; i < grid->bits.size / sizeof *words; i++)
    count += __builtin_popcountll (words[i]);
  return count;
}

int
mw_grid_count_edge (const MwGrid *grid, int *open)
{
  g_return_val_if_fail (grid != NULL && open != NULL, 0);

  int count = *open = 0;

  for (int row = 0; row < grid->rows; row++)
    {
      int step = row == 0 || row == grid->rows - 1 ? 1 : MAX (grid->columns - 1, 1);

      for (int column = 0; column < grid->columns; column += step, count++)
        *open += mw_grid_is_open_at (grid, row, column);
    }
  return count;
}

MwDirection
mw_grid_find_direction (const MwGrid *grid, MwCell from, MwCell to)
{
  g_return_val_if_fail (grid != NULL, MW_N_DIRECTIONS);

  MwDirection direction = MW_NORTH;

  while (direction < MW_N_DIRECTIONS && mw_grid_step (grid, from, direction) != to)
    direction++;
  return direction;
}

MwPosition
mw_grid_find_nearest_open (const MwGrid *grid, MwPosition at)
{
  g_return_val_if_fail (grid != NULL, at);

  MwPosition nearest = at;
  gint64 least = G_MAXINT64;

  /* In ever larger squares, until even the middle of a side is further than the best so far. */
  for (gint64 reach = 0; reach * reach < least && reach < MAX (grid->rows, grid->columns); reach++)
    for (gint64 down = -reach; down <= reach; down++)
      for (gint64 across = -reach; across <= reach; across += ABS (down) == reach ? 1 : 2 * reach)
        if (down * down + across * across < least
            && mw_grid_contains (grid, at.row + down, at.column + across)
            && mw_grid_is_open_at (grid, (int) (at.row + down), (int) (at.column + across)))
          {
            least = down * down + across * across;
            nearest = (MwPosition){ (int) (at.row + down), (int) (at.column + across) };
          }
  return nearest;
}

double
mw_grid_measure_singles (const MwGrid *grid, gboolean is_open)
{
  g_return_val_if_fail (grid != NULL, 0);

  guint32 stretches = 0, singles = 0;
  guint8 line[MW_MAX_SIDE + 2] = { 0 }, wanted = is_open != FALSE;

  for (int row = 0; row < grid->rows; row++)
    {
      mw_grid_read_row (grid, (MwPosition){ row, -1 }, grid->columns + 2, line);
      for (int i = 1; i <= grid->columns; i++)
        {
          gboolean is_first = (line[i] == wanted) & (line[i - 1] != wanted);

          stretches += is_first;
          singles += is_first & (line[i + 1] != wanted);
        }
    }
  return stretches > 0 ? (double) singles / (double) stretches : 0;
}
