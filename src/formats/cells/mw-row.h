/* The scanner: it turns the text of one row into walls and costs. */
#pragma once

#include "formats/cells/mw-layout.h"
#include "formats/cells/mw-legend.h"

typedef struct
{
  int length;      /* in cells; counting stops just past MW_MAX_SIDE */
  int plain;       /* the visible cells that are wall, floor or a cost, */
  int known;       /* those that have any meaning, */
  int visible;     /* and all of them */
  guint32 letters; /* a bit for each letter that is wall or floor, from A up */
  int n_notable;
  int notable[MW_MAX_PIECES];    /* the columns of the ends and the faults */
  MwPiece pieces[MW_MAX_PIECES]; /* only if some cell is notable, or a letter */
  guint8 is_open[MW_MAX_PIECES]; /* undefined past `length`, and with costs */
  guint16 costs[MW_MAX_PIECES];  /* only with costs */
} MwRow;

void mw_row_scan (MwRow *row, const MwLayout *layout, const MwLegend *legend, const MwLine *line);

/* Whether the line that was scanned looks like a row, and so must never be skipped as other text. */
gboolean mw_row_is_plausible (const MwRow *row);
