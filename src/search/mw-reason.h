/* A run in plain words. All that is returned is translated, and the caller frees it. */
#pragma once

#include "search/mw-run.h"

/* "row 1, column 7". */
char *mw_describe_position (const MwMaze *maze, MwCell cell);

/* The algorithm's title, and whatever sets these options apart: "A*, Euclidean × 2". */
char *mw_run_options_describe (const MwRunOptions *options, const MwMaze *maze);

/* "14 moves, cost 20" or "No path". The cost is left out where it equals the moves. */
char *mw_run_describe_end (const MwRun *run);
/* "14 moves, cost 20 · 44 cells visited", or as much of that as is known. */
char *mw_run_summarise (const MwRun *run);

/* The directions of @order that a cell of @maze can have, as the user would type them. */
char *mw_order_to_string (MwOrder order, const MwMaze *maze);

/* "Queue, front first". Not to be freed. */
const char *mw_structure_get_title (MwStructure structure);
/* "7 cells". */
char *mw_run_count_entries (const MwRun *run);
/* What stands above the figures of its open list, such as "g + h = f"; or NULL. Not to be freed. */
const char *mw_algorithm_get_figures (const MwAlgorithm *algorithm);
/* The position of an entry, and whatever else there is to say of it, or NULL. */
char *mw_run_name_entry (const MwRun *run, const MwEntry *entry);
char *mw_run_describe_entry (const MwRun *run, const MwEntry *entry);
