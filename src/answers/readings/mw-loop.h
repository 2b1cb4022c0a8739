/* A walk that never ends, and where its loop begins. */
#pragma once

#include "answers/readings/mw-walk.h"

gboolean mw_walk_is_endless (const MwWalk *walk);

/* Fails @walk at the first move of its loop, and cuts its script after one round. */
void mw_walk_refuse_loop (MwWalk *walk);
