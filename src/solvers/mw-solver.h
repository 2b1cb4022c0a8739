/* What a solver is, and the table of them all. */
#pragma once

#include "core/mw-maze.h"

typedef struct MwRun MwRun;

/* A count of steps or moves. Spelled this way so that translated messages can print it with %llu. */
typedef unsigned long long MwCount;

typedef enum
{
  MW_SOLVER_COMPLETE = 1 << 0, /* finds a path whenever there is one */
  MW_SOLVER_FEWEST_MOVES = 1 << 1,
  MW_SOLVER_LEAST_COST = 1 << 2,
  MW_SOLVER_WALKS = 1 << 3, /* every step is a move to a neighbour */
  MW_SOLVER_OCTILE_ONLY = 1 << 4,
  MW_SOLVER_TAKES_ORDER = 1 << 5, /* tries directions in the order that its options give */
} MwSolverTraits;

/* The structure that a solver shows to the user. */
typedef enum
{
  MW_STRUCTURE_PATH,      /* the path so far, newest cell first */
  MW_STRUCTURE_STACK,     /* top first, with each entry's next direction */
  MW_STRUCTURE_QUEUE,     /* front first */
  MW_STRUCTURE_OPEN_LIST, /* best first, with g and h */
} MwStructure;

/* One entry of that structure. */
typedef struct
{
  MwCell cell;
  MwDirection next; /* of a stack; MW_N_DIRECTIONS when none is left to try */
  MwCost g;         /* of an open list: the cost from the start, */
  MwCost h;         /* and the estimate of the rest */
} MwEntry;

typedef struct
{
  const char *id;
  const char *title; /* these three are translated where they are shown */
  const char *idea;
  const char *promise;
  MwSolverTraits traits;
  MwStructure structure;
  guint marks; /* bit m is set if the solver uses MwMark m */

  /* Sets up step 0, given an open start that is no goal. FALSE means that memory ran out. */
  gboolean (*start) (MwRun *run);

  /* Takes up to @max_steps steps. A run ends within its last step, not on the call after it. */
  void (*advance) (MwRun *run, MwCount max_steps);

  /* Fills in @count entries from @first on. NULL for MW_STRUCTURE_PATH, which the run can list itself. */
  void (*list) (const MwRun *run, gsize first, gsize count, MwEntry *entries);

  /* Least-cost solvers only: makes ready for other ends. See mw_run_measure(). */
  gboolean (*restart) (MwRun *run, MwCell old_goal);
} MwSolver;

extern const MwSolver mw_solver_right_hand;
extern const MwSolver mw_solver_left_hand;
extern const MwSolver mw_solver_backtrack;
extern const MwSolver mw_solver_tremaux;
extern const MwSolver mw_solver_dead_end;
extern const MwSolver mw_solver_bfs;
extern const MwSolver mw_solver_bidirectional;
extern const MwSolver mw_solver_dijkstra;
extern const MwSolver mw_solver_greedy;
extern const MwSolver mw_solver_astar;
extern const MwSolver mw_solver_jps;

/* The solver at @index in the table, or NULL past its end. */
const MwSolver *mw_solver_get (guint index);

/* The place in the table of @solver, which must be in it. */
guint mw_solver_get_index (const MwSolver *solver);

/* The error lists the ids that there are. */
const MwSolver *mw_solver_find (const char *id, GError **error);

/* Whether @solver works under @rule. The error says why not. */
gboolean mw_solver_check_rule (const MwSolver *solver, MwRule rule, GError **error);

/* The quickest solver that gives least cost under @rule. */
const MwSolver *mw_solver_get_shortest (MwRule rule);
