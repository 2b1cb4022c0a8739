/* All the neighbours of a cell that are open and not yet reached, at once.
 *
 * Whether a neighbour is new is a coin toss to the processor, and each wrong guess at a branch costs as much
 * as a whole step. So no branch asks. Neighbours are taken in groups of four, their four flags make a number
 * from 0 to 15, and a table says what to do for that number. Rule 4 has one group, and the others have two.
 */
#pragma once

#include "search/mw-step.h"

#define MW_GROUP_SIZE 4

/* Four cells that the processor adds to in one go. */
typedef MwCell MwFourCells __attribute__ ((vector_size (MW_GROUP_SIZE * sizeof (MwCell))));

/* A row of the table. It is padded so that the sum of the flags, as they stand, is the row's offset. */
typedef union
{
  struct
  {
    MwFourCells offsets; /* to the new neighbours, packed to the front */
    gsize count;
    guint8 changes[MW_GROUP_SIZE]; /* the bits to flip in the byte of each neighbour */
  };
  char padding[MW_CELL_NEW];
} MwNewGroup;

typedef struct
{
  MwBuffer rows; /* of MwNewGroup */
} MwNeighbourTable;

typedef struct
{
  MwCell cell;
  const MwNewGroup *groups[2];
} MwNewNeighbours;

/* For the `start` of a solver, before it marks any cell. @table lies in the run's state. */
gboolean mw_neighbour_table_init (MwNeighbourTable *table, MwRun *run);

MW_INLINE int
mw_rule_count_groups (MwRule rule)
{
  return rule == MW_RULE_4 ? 1 : 2;
}

MW_INLINE MwDirection
mw_group_get_direction (MwRule rule, int group, int member)
{
  return rule == MW_RULE_4 ? 2 * member : MW_GROUP_SIZE * group + member;
}

MW_INLINE guint8 *
mw_new_neighbours_locate (const MwNewNeighbours *neighbours, const MwRun *run, MwDirection direction)
{
  return mw_cells_locate (&run->cells, neighbours->cell) + mw_direction_rows (direction) * run->stride
         + mw_direction_columns (direction);
}

/* Loops over the sides of a cell: all at once as a rule, and one at a time for a listener. */
#define MW_FOR_ALL_SIDES(sides, run)                                                                         \
  for (MwMoves sides = mw_run_is_heard (run) ? 1 : MW_MOVES_ALL; (sides) != 0;                               \
       (sides) = mw_run_is_heard (run) ? ((sides) << 1) & MW_MOVES_ALL : 0)

MW_INLINE MwNewNeighbours
mw_neighbour_table_find_new (const MwNeighbourTable *table, const MwRun *run, MwCell cell, MwMoves sides)
{
  MwRule rule = run->maze.rule;
  MwNewNeighbours neighbours = { cell };
  /* Only under octile does a move depend on more than the cell that it leads to. */
  MwMoves legal = rule == MW_RULE_OCTILE ? mw_maze_get_moves (&run->maze, cell) & sides : sides;
  int n_groups = mw_rule_count_groups (rule);

#pragma GCC unroll 2
  for (int group = 0; group < n_groups; group++)
    {
      gsize flags = 0;

#pragma GCC unroll 4
      for (int member = MW_GROUP_SIZE - 1; member >= 0; member--)
        {
          MwDirection direction = mw_group_get_direction (rule, group, member);

          flags = 2 * flags
                  + (*mw_new_neighbours_locate (&neighbours, run, direction)
                     & MW_CELL_NEW * mw_moves_has (legal, direction));
        }
      neighbours.groups[group] =
          (const MwNewGroup *) ((const char *) table->rows.data + flags) + (gsize) 16 * group;
    }
  mw_tell_looks (run, cell, sides);
  return neighbours;
}

/* Makes @remark about each of @neighbours. */
MW_INLINE void
mw_tell_of_each (const MwRun *run, MwRemark remark, const MwNewNeighbours *neighbours)
{
  for (int group = 0; mw_run_is_heard (run) && group < mw_rule_count_groups (run->maze.rule); group++)
    for (gsize i = 0; i < neighbours->groups[group]->count; i++)
      mw_tell (run, remark, neighbours->cell + neighbours->groups[group]->offsets[i]);
}

/* Marks each of @neighbours as frontier, with their common cell as its parent. */
MW_INLINE void
mw_run_reach_all (MwRun *run, const MwNewNeighbours *neighbours)
{
  MwRule rule = run->maze.rule;
  int n_groups = mw_rule_count_groups (rule);

#pragma GCC unroll 2
  for (int group = 0; group < n_groups; group++)
#pragma GCC unroll 4
    for (int member = 0; member < MW_GROUP_SIZE; member++)
      *mw_new_neighbours_locate (neighbours, run, mw_group_get_direction (rule, group, member)) ^=
          neighbours->groups[group]->changes[member];
  mw_tell_of_each (run, MW_REMARK_PARENT, neighbours);
}
