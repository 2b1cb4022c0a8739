/* Where one block of moves ends and the next begins. Only the moves and their lines tell, and no word. */
#pragma once

#include "answers/readings/mw-route.h"

/* Whether @event is the next move of @route, and not the first of another: for this maze, or for that of
 * @next_key, which may be NULL. */
gboolean mw_block_continues (const MwRoute *route, const MwEvent *event, MwKey *next_key);

/* Whether the bare moves of @event go on with @route, whose words were only on its first line. */
gboolean mw_block_has_as_rest (const MwRoute *route, const MwEvent *event);
