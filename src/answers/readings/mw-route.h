/* One list of cells or of directions, from its first event until one comes that cannot belong to it. */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-answer.h"

typedef struct MwRoute MwRoute;

/* For a route that begins with @event, which is still to be added. */
MwRoute *mw_route_new (MwKey *key, const MwEvent *event);

/* Frees @route. */
MwAnswer mw_route_end (MwRoute *route);

/* Whether @event is its next move, and not the first of another route: for this maze, or for that of
 * @next_key, which may be NULL. */
gboolean mw_route_continues (const MwRoute *route, const MwEvent *event, MwKey *next_key);
void mw_route_add (MwRoute *route, const MwEvent *event);

/* Whether @event, which does not continue it, prints the same growing list again. */
gboolean mw_route_is_outgrown (const MwRoute *route, const MwEvent *event);

gboolean mw_route_has_arrived (const MwRoute *route);

/* Whether it is more than a remark, and has this @label. */
gboolean mw_route_is_answer (const MwRoute *route, MwCalled called);
