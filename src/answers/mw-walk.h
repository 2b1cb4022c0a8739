/* The judge of every answer that gives one move after another. It keeps only where it stands. */
#pragma once

#include "answers/mw-expected-walk.h"

typedef struct
{
  MwKey *key;
  const MwAnswerOptions *options;
  MwFinding finding;
  gboolean has_begun;
  MwCell cell;
  MwScale scale;
  MwCount number;  /* of the last move, as the answer counts them */
  guint64 line;    /* the one being read */
  int base;        /* what the answer calls the first row */
  MwGrid *visited; /* open where the answer has been; only for frames and --as */
  MwExpectedWalk *expected_walk;
  MwBuffer script;
} MwWalk;

MwWalk mw_walk_new (MwKey *key, const MwAnswerOptions *options, MwKind kind);
void mw_walk_clear (MwWalk *walk);

/* Stands on the start, unless the walk has begun. Returns whether it has no fault so far. */
gboolean mw_walk_begin (MwWalk *walk);

/* Makes the answer's next move. After a fault these do nothing. */
void mw_walk_move (MwWalk *walk, MwDirection direction);
void mw_walk_go_to (MwWalk *walk, gint64 row, gint64 column);

/* Goes one cell further, as part of the last move. */
void mw_walk_extend (MwWalk *walk, MwDirection direction);

/* For frames: goes to @cell, which may be anywhere that is, or touches, a cell already visited. */
void mw_walk_appear (MwWalk *walk, MwCell cell);
gboolean mw_walk_can_appear (const MwWalk *walk, MwCell cell);

/* Records that the next move is to @cell, which cannot be reached. */
void mw_walk_refuse_jump (MwWalk *walk, gint64 row, gint64 column);

/* The legal move that leads onto a goal, or MW_N_DIRECTIONS. */
MwDirection mw_walk_find_goal (const MwWalk *walk);
gboolean mw_walk_has_arrived (const MwWalk *walk);

/* Hands over the finding. Unless @must_arrive, a walk that merely stops short has no fault. */
MwFinding mw_walk_finish (MwWalk *walk, gboolean must_arrive);
