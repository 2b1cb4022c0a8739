#include "search/mw-neighbour-table.h"

static void
fill_outcomes (guint32 *outcomes, MwDirection direction, int side)
{
  guint32 flag = sizeof (MwFourCells) << side % MW_GROUP_SIZE << MW_FLAG_SHIFT | 1u << MW_COUNT_SHIFT;
  guint32 reached = MW_MARK_FRONTIER << MW_CELL_MARK_SHIFT | mw_direction_opposite (direction);

  for (guint32 byte = 0; byte < 256; byte++)
    outcomes[byte] = byte & MW_CELL_NEW ? flag | reached | (byte & MW_CELL_GOAL) : byte;
}

/* Adds the neighbour at @offset to each of the sixteen @groups whose flags say that it is new. It follows the
 * new ones of the earlier sides. */
static void
add_to_groups (MwFourCells *groups, int side, int offset)
{
  guint flag = 1u << side % MW_GROUP_SIZE;

  for (guint flags = 0; flags < 1 << MW_GROUP_SIZE; flags++)
    if (flags & flag)
      groups[flags][__builtin_popcount (flags & (flag - 1))] = offset;
}

MwNeighbourTable *
mw_neighbour_table_new (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  MwNeighbourTable *table = g_atomic_rc_box_new0 (MwNeighbourTable);

  for (int side = 0; side < mw_rule_count_sides (maze->rule); side++)
    {
      MwDirection direction = mw_rule_get_side (maze->rule, side);

      fill_outcomes (table->outcomes[direction], direction, side);
      for (int row = 0; row < MW_BAND; row++)
        {
          table->offsets[direction][row] = maze->grid->offsets[direction][row];
          add_to_groups (table->groups[row][side / MW_GROUP_SIZE], side, maze->grid->offsets[direction][row]);
        }
    }
  return table;
}
