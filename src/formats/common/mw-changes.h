/* What the user has changed in the mazes of a file. To save them, the file is read once more with this at
 * hand, and its reader says how each changed cell is to be spelled, and where. */
#pragma once

#include "core/mw-meaning.h"
#include "formats/common/mw-maze-file.h"
#include "io/mw-patch.h"

typedef struct
{
  MwPosition at;
  MwMeaning meaning; /* what the cell is to show */
  guint cost;
} MwCellChange;

/* Which ends get a mark, besides those that have one. */
typedef enum
{
  MW_MARKING_NONE,
  MW_MARKING_MOVED,
  MW_MARKING_ALL,
  MW_N_MARKINGS
} MwMarking;

typedef struct
{
  const MwMazeFile *before;
  const MwMaze *after; /* as many, and of the same sizes */
  MwMarking marking;
  MwPatch *patch;
  guint index;   /* of the maze that `cells` are for */
  GArray *cells; /* of MwCellChange, in reading order; NULL until they are needed */
} MwChanges;

void mw_changes_clear (MwChanges *changes);

/* Borrows the changes to @row of maze @index, from left to right. */
const MwCellChange *mw_changes_get_row (MwChanges *changes, guint index, int row, gsize *count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwChanges, mw_changes_clear)
