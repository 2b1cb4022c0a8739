/* How a line becomes a row of costs: either a digit for each cell, or numbers with separators between them.
 */
#pragma once

#include "formats/common/mw-read-options.h"
#include "io/mw-line.h"

typedef enum
{
  MW_FIELD_PLAIN, /* 1 */
  MW_FIELD_COSTLY,
  MW_FIELD_WALL,
  MW_FIELD_START,
  MW_FIELD_GOAL,
  MW_FIELD_ZERO, /* this and those below are faults */
  MW_FIELD_FRACTION,
  MW_FIELD_TOO_HIGH,
  MW_FIELD_EMPTY,
  MW_FIELD_UNKNOWN,
  MW_N_FIELD_KINDS,
} MwFieldKind;

/* The text of one cell. */
typedef struct
{
  MwFieldKind kind;
  gsize offset;
  gsize length;
  int column;
} MwField;

typedef struct
{
  const MwReadOptions *options;
  gboolean is_packed;

  int length; /* in cells; counting stops just past MW_MAX_SIDE */
  int counts[MW_N_FIELD_KINDS];
  int zeros;         /* whether they are wall or not */
  gsize first_extra; /* the offset of the cell after the first `expected` */
  int expected;
  gboolean notes_all;             /* every cell is notable */
  GArray *notable;                /* of MwField: the ends and the faults */
  guint16 costs[MW_MAX_SIDE + 1]; /* MW_WALL for a wall */
} MwCostRow;

MwCostRow *mw_cost_row_new (const MwReadOptions *options);
void mw_cost_row_free (MwCostRow *row);
void mw_cost_row_scan (MwCostRow *row, const MwLine *line);

/* Whether @line has a separator between two of its characters. */
gboolean mw_line_is_separated (const MwLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCostRow, mw_cost_row_free)
