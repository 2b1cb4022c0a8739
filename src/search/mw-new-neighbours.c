#include "search/mw-new-neighbours.h"

/* Bit i of @members is set if member i of @group is new. */
static void
fill_row (MwNewGroup *row, const MwMaze *maze, int group, int members)
{
  for (int member = 0; member < MW_GROUP_SIZE; member++)
    if (members >> member & 1)
      {
        MwDirection direction = mw_group_get_direction (maze->rule, group, member);

        row->offsets[row->count++] = maze->grid->offsets[direction];
        row->changes[member] =
            MW_CELL_NEW | MW_MARK_FRONTIER << MW_CELL_MARK_SHIFT | mw_direction_opposite (direction);
      }
}

gboolean
mw_neighbour_table_init (MwNeighbourTable *table, MwRun *run)
{
  g_return_val_if_fail (table->rows.data == NULL, FALSE);

  int n_rows = 16 * mw_rule_count_groups (run->maze.rule);

  mw_state_own (&run->state, &table->rows);
  if (!mw_buffer_allocate (&table->rows, n_rows * sizeof (MwNewGroup)))
    return FALSE;
  for (int i = 0; i < n_rows; i++)
    fill_row ((MwNewGroup *) table->rows.data + i, &run->maze, i / 16, i % 16);

  mw_cells_flag_open (&run->cells, run->maze.grid);
  return TRUE;
}
