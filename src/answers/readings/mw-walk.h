/* One reading of a route, followed move by move. Its memory depends on the maze alone. */
#pragma once

#include "answers/demands/mw-steps.h"
#include "answers/readings/mw-answer.h"

/* A position that may lie outside the maze. */
typedef struct
{
  gint64 row;
  gint64 column;
} MwPlace;

/* Whoever makes it may set the first group of fields before it begins, and `line` at any time. */
typedef struct
{
  int stride;           /* 2 if a move goes from room to room */
  int base;             /* what the answer calls the first row */
  gboolean names_rooms; /* its positions are rooms */
  gboolean is_reversed; /* it goes from a goal to the start */
  gboolean is_free;     /* it need not follow the solver of the options */
  gboolean means_trail; /* what it has backed out of is no part of its length */
  guint64 line;

  MwKey *key;
  MwFinding finding;
  gboolean has_begun;
  MwCell cell;
  MwScale scale;
  MwCount number;      /* of the last move, as the answer counts them */
  MwDirection heading; /* of that move */
  guint64 back_line;   /* says that its next move may set out from anywhere on the trail; or 0 */
  gboolean has_jumped;
  gboolean has_visits; /* its script has jumps, so it is the order of a search */
  MwGrid *visited;     /* open where the answer has been */
  MwGrid *on_trail;    /* and on the cells of */
  MwBuffer trail;      /* the way from its beginning without loops, as MwScriptStep */
  MwCount n_visited;
  MwCount n_idle;   /* steps since it came to a new cell */
  MwBuffer script;  /* of MwScriptStep: all its steps, unless they are endless */
  MwBuffer numbers; /* of guint32: the move that each of them is part of, where a move may be two steps */

  /* Where the answer says that it is. After a fault this goes on alone, to see what kind of mistake that was.
   */
  MwPlace claimed;
  MwCount n_after_fault;
  MwCount n_blocked; /* of those steps, the ones in a wall or outside */
  gboolean is_search;
} MwWalk;

MwWalk mw_walk_new (MwKey *key, MwAnswerKind kind);
void mw_walk_clear (MwWalk *walk);

/* Stands on `cell`, unless the walk has begun. Returns whether it has no fault so far. */
gboolean mw_walk_begin (MwWalk *walk);

/* Each makes the answer's next move. To go to where it stands is none. */
void mw_walk_move (MwWalk *walk, MwDirection direction);
void mw_walk_go_to (MwWalk *walk, MwPlace place);

/* Goes one cell further, as part of the last move. */
void mw_walk_extend (MwWalk *walk, MwDirection direction);

/* Gives up the way beyond @place, or some of the way if that is NULL. */
void mw_walk_back_up (MwWalk *walk, const MwPlace *place);

/* For frames: goes to @cell, which may be anywhere that is, or touches, a cell already visited. */
void mw_walk_appear (MwWalk *walk, MwCell cell);
gboolean mw_walk_can_appear (const MwWalk *walk, MwCell cell);

/* The legal move from @from that leads to @place, or MW_N_DIRECTIONS. */
MwDirection mw_walk_find_move (const MwWalk *walk, MwCell from, MwPlace place);

/* The legal move that leads onto the end that it is making for, or MW_N_DIRECTIONS. */
MwDirection mw_walk_find_end (const MwWalk *walk);

/* Whether it stands on that end, even after a fault. */
gboolean mw_walk_is_at_end (const MwWalk *walk);

/* A route of rooms need not name the opening that it ends by. Returns whether there was one to go through. */
gboolean mw_walk_leave_last_room (MwWalk *walk);

/* The move, as the answer counts them, that step @index of the script is part of. */
MwCount mw_walk_get_number (const MwWalk *walk, gsize index);

/* The direction in which @to is one move from @from, walls or not; else MW_N_DIRECTIONS. */
MwDirection mw_walk_find_direction (const MwWalk *walk, MwPlace from, MwPlace to);

/* @cell as the answer would call it. */
MwPosition mw_walk_name_cell (const MwWalk *walk, MwCell cell);

static inline MwSteps
mw_walk_get_steps (const MwWalk *walk)
{
  return (MwSteps){ walk->script.data, walk->script.size / sizeof (MwScriptStep) };
}

static inline gboolean
mw_walk_has_arrived (const MwWalk *walk)
{
  return !mw_finding_has_fault (&walk->finding) && mw_walk_is_at_end (walk);
}

static inline MwPlace
mw_place_of (const MwGrid *grid, MwCell cell)
{
  return (MwPlace){ mw_grid_position (grid, cell).row, mw_grid_position (grid, cell).column };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwWalk, mw_walk_clear)
