/* The table of solvers. */
#pragma once

#include "search/mw-run.h"
#include "solvers/mw-bfs.h"

extern const MwAlgorithm mw_solver_right_hand;
extern const MwAlgorithm mw_solver_left_hand;
extern const MwAlgorithm mw_solver_backtrack;
extern const MwAlgorithm mw_solver_tremaux;
extern const MwAlgorithm mw_solver_dead_end;
extern const MwAlgorithm mw_solver_dfs;
extern const MwAlgorithm mw_solver_bidirectional;
extern const MwAlgorithm mw_solver_dijkstra;
extern const MwAlgorithm mw_solver_greedy;
extern const MwAlgorithm mw_solver_astar;
extern const MwAlgorithm mw_solver_jps;
extern const MwAlgorithm mw_solver_turning;
extern const MwAlgorithm mw_solver_flood_fill;

/* The solver at @index in the table, or NULL past its end. */
const MwAlgorithm *mw_solver_get (guint index);

/* The place in the table of @solver, which must be in it. */
guint mw_solver_get_index (const MwAlgorithm *solver);

/* The error lists the ids that there are. */
const MwAlgorithm *mw_solver_find (const char *id, GError **error);

/* The quickest solver that gives least cost on @maze. */
const MwAlgorithm *mw_solver_get_shortest (const MwMaze *maze);

/* What a run with @options is certain to find on @maze, as translated sentences. */
char *mw_solver_describe_promise (const MwRunOptions *options, const MwMaze *maze);

/* Whether @maze would have a path if all eight moves were allowed. */
gboolean mw_solver_finds_diagonal_path (const MwMaze *maze, const MwProgress *progress);
