/* One run of cells or of directions, from its first event until one comes that cannot belong to it. */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-answer.h"

/* Anyone may read it. */
typedef struct
{
  MwKey *key;
  GArray *readings; /* of MwRouteReading */
  MwEvent first;
  MwEvent last; /* with a move */
  MwCount n_moves;
  MwCount n_lines;
  MwCount n_jumps;     /* between cells, as far as their numbers tell */
  MwCount n_negatives; /* cells with a -1 */
  gboolean has_turned; /* its directions are not all the same */
  gboolean only_backs; /* so its "pop" is the printing of a stack, and no retreat */
} MwRoute;

/* For a route that begins with @event, which is still to be added. */
MwRoute *mw_route_new (MwKey *key, const MwEvent *event);
void mw_route_add (MwRoute *route, const MwEvent *event);

/* Frees @route. */
MwAnswer mw_route_end (MwRoute *route);

gboolean mw_route_has_arrived (const MwRoute *route);

/* Whether it is too short to be meant as a route, and does not arrive either. */
gboolean mw_route_is_remark (const MwRoute *route);

/* Whether @cell is the last cell of @route, or next to it. */
gboolean mw_route_is_near (const MwRoute *route, const MwCellEvent *cell);
