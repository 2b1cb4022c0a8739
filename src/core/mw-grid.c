#include "core/mw-grid.h"

#include "core/mw-error.h"

MwGrid *
mw_grid_new (int rows, int columns, GError **error)
{
  g_autoptr (MwGrid) grid = g_new0 (MwGrid, 1);

  g_atomic_ref_count_init (&grid->references);
  grid->rows = rows;
  grid->columns = columns;
  /* An odd number of words: with a power of two, a whole column would compete for one cache set. */
  grid->stride = ((columns / 64 + 1) | 1) * 64;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    grid->offsets[direction] =
        mw_direction_rows (direction) * grid->stride + mw_direction_columns (direction);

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
  g_atomic_ref_count_inc (&grid->references);
  return grid;
}

void
mw_grid_unref (MwGrid *grid)
{
  if (g_atomic_ref_count_dec (&grid->references))
    {
      mw_buffer_clear (&grid->bits);
      g_free (grid);
    }
}

gboolean
mw_grid_grow (MwGrid *grid, int rows, GError **error)
{
  if (rows <= grid->rows)
    return TRUE;

  gsize size = (gsize) (rows - grid->rows) * grid->stride / 8;
  void *added = mw_buffer_extend (&grid->bits, size);
  if (added == NULL)
    return mw_fail_no_memory (error);
  memset (added, 0, size);
  grid->rows = rows;
  return TRUE;
}

MwGrid *
mw_grid_extract (const MwGrid *grid, MwPosition corner, int rows, int columns, GError **error)
{
  MwGrid *part = mw_grid_new (rows, columns, error);
  int width = MIN (columns, grid->columns - corner.column);

  for (int row = 0; part != NULL && row < MIN (rows, grid->rows - corner.row); row++)
    for (int column = 0; column < width; column += 64)
      {
        guint64 bits = mw_grid_get_bits (grid, mw_grid_cell (grid, corner.row + row, corner.column + column));

        mw_grid_get_row (part, row)[column / 64] = bits & G_MAXUINT64 >> (64 - MIN (64, width - column));
      }
  return part;
}

gboolean
mw_grid_make_writable (MwGrid **grid, GError **error)
{
  if (g_atomic_ref_count_compare (&(*grid)->references, 1))
    return TRUE;

  MwGrid *copy = mw_grid_extract (*grid, (MwPosition){ 0, 0 }, (*grid)->rows, (*grid)->columns, error);
  if (copy == NULL)
    return FALSE;
  mw_grid_unref (*grid);
  *grid = copy;
  return TRUE;
}

gboolean
mw_grid_has_rooms (const MwGrid *grid)
{
  const guint64 even_columns = 0x5555555555555555;
  /* An even size has a thicker last wall, which holds no rooms. */
  int rows = grid->rows - (grid->rows + 1) % 2;
  int columns = grid->columns - (grid->columns + 1) % 2;

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column += 64)
      {
        guint64 open = mw_grid_get_row (grid, row)[column / 64];
        guint64 misplaced = row % 2 == 0 ? open & even_columns : ~open & ~even_columns;

        if (misplaced << (64 - MIN (64, columns - column)) != 0)
          return FALSE;
      }
  return rows >= 3 && columns >= 3;
}
