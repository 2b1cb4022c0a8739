/* Anything that plays step by step: a solver, a generator, or the replay of someone's answer. */
#pragma once

#include "core/mw-buffer.h"
#include "search/mw-remarks.h"

typedef struct MwRun MwRun;

typedef enum
{
  MW_TRAIT_COMPLETE = 1 << 0, /* finds a path whenever there is one */
  MW_TRAIT_FEWEST_MOVES = 1 << 1,
  MW_TRAIT_LEAST_COST = 1 << 2,  /* unless its heuristic can overestimate */
  MW_TRAIT_WALKS = 1 << 3,       /* every step is a move to a neighbour */
  MW_TRAIT_JUMPS = 1 << 4,       /* it passes over cells, so it needs the rule octile and no costs */
  MW_TRAIT_TAKES_ORDER = 1 << 5, /* tries directions in the order that its options give */
  MW_TRAIT_TAKES_HEURISTIC = 1 << 6,
  MW_TRAIT_USES_G = 1 << 7,        /* the cost so far counts in its choice, */
  MW_TRAIT_USES_H = 1 << 8,        /* or the estimate of the rest does */
  MW_TRAIT_REPLAYS = 1 << 9,       /* it follows a script, wherever that leads */
  MW_TRAIT_CARVES = 1 << 10,       /* it makes a maze, in place of solving one */
  MW_TRAIT_LEAVES_OPEN = 1 << 11,  /* a generator that builds no inner walls */
  MW_TRAIT_CUTS_DETOURS = 1 << 12, /* its path is its stack, less the cells that it then marks as visited */
  MW_TRAIT_SQUARES = 1 << 13,      /* it needs rows and columns, and not just what mw-exits.h gives */
  MW_TRAIT_TURNS = 1 << 14,   /* it searches over poses, and finds the least cost with turns counted in */
  MW_TRAIT_BY_HAND = 1 << 15, /* its script is the walk that the user is making */
} MwTraits;

/* The structure that an algorithm shows to the user. */
typedef enum
{
  MW_STRUCTURE_NONE,
  MW_STRUCTURE_PATH,      /* the path so far, newest cell first */
  MW_STRUCTURE_STACK,     /* top first, with each entry's next direction */
  MW_STRUCTURE_QUEUE,     /* front first */
  MW_STRUCTURE_OPEN_LIST, /* best first, with g and h */
} MwStructure;

/* One entry of that structure. */
typedef struct
{
  MwCell cell;
  MwDirection next; /* of a stack: to try; of a pose: its heading. MW_N_DIRECTIONS if there is none */
  MwCost g;         /* of an open list: the cost from the start, */
  MwCost h;         /* and the estimate of the rest */
} MwEntry;

/* A cell, and the way by which it was entered. Most solvers know of only one such way for each cell. */
typedef struct
{
  MwCell cell;
  MwDirection back;
} MwPose;

#define MW_NOTE_LENGTH 10

/* What a walker that cannot see the whole maze makes of one cell. */
typedef struct
{
  guint8 is_known;    /* if it is a wall */
  guint8 is_believed; /* to be a wall, rightly or not */
  guint8 hoped_sides; /* where walls lie between cells: the MwMoves on which it knows of none */
  char colour;        /* a letter of the mms simulator's, or 0 */
  char text[MW_NOTE_LENGTH + 1];
} MwNote;

/* The lines that are drawn for a micromouse. */
typedef enum
{
  MW_ROUTE_OWN,
  MW_ROUTE_BEST_POSSIBLE,
  MW_N_ROUTES
} MwMouseRoute;

#define MW_MARKS(a, b) (1u << MW_MARK_PATH | 1u << (a) | 1u << (b))

/* All its text is translated where it is shown. */
typedef struct
{
  const char *id;
  const char *title;
  const char *idea;
  const char *promise;
  MwTraits traits;
  MwStructure structure;
  guint marks;            /* bit m is set if it uses MwMark m */
  guint max_cells;        /* of a maze; 0 for any */
  const MwCodeLine *code; /* ends with an empty line */

  /* A sentence for each of the MW_N_REMARKS, or NULL for the usual one. In it, {cell} is the current cell,
   * {g}, {h} and {f} are its figures, and a move went {direction} from the cell {from}, where the walker was
   * {facing}. {neighbour}, {side} and {count} are those of the MwLineStep. */
  const char *const *sentences;

  /* Of the struct in which it keeps its variables. The run makes that, all zero, as its `state`. */
  gsize state_size;

  /* Sets up step 0. A solver is given an open start that is no goal. FALSE means that memory ran out. */
  gboolean (*start) (MwRun *run);

  /* Takes from 1 to @max_steps steps of a run that is not over. A run ends within its last step, not on the
   * call after it. */
  void (*advance) (MwRun *run, MwCount max_steps);

  /* Fills in @count entries from @first on. NULL for MW_STRUCTURE_PATH, which the run can list itself. */
  void (*list) (const MwRun *run, gsize first, gsize count, MwEntry *entries);

  /* Least-cost solvers only: makes ready for other ends. See mw_run_measure(). */
  gboolean (*restart) (MwRun *run, MwCell old_goal);

  /* With MW_TRAIT_JUMPS: the moves from @cell back to its parent. */
  int (*get_jump) (const MwRun *run, MwCell cell);
  /* With MW_TRAIT_TURNS: the way back that the parent of @pose has, on the way to @pose. */
  MwDirection (*get_parent_back) (const MwRun *run, MwPose pose);
  /* NULL for an algorithm that sees the whole maze. */
  MwNote (*get_note) (const MwRun *run, MwCell cell);
  /* Lends the cells of a line, as a buffer of MwCell. NULL for an algorithm that only marks cells. */
  const MwBuffer *(*get_route) (const MwRun *run, MwMouseRoute route);
} MwAlgorithm;

/* Whether @algorithm works on @maze. The error says why not. */
gboolean mw_algorithm_check_maze (const MwAlgorithm *algorithm, const MwMaze *maze, GError **error);
