/* The second stage: what a line of an answer says, before anyone asks whether it is true. */
#pragma once

#include "core/mw-direction.h"

/* A line is labelled as the last of these that it has. */
typedef enum
{
  MW_EVENT_OTHER,
  MW_EVENT_HEADING,
  MW_EVENT_CLAIM,
  MW_EVENT_DIRECTION,
  MW_EVENT_CELL,
  MW_EVENT_PICTURE,
  MW_EVENT_ERROR,
} MwEventType;

/* What the words round some moves, or above a picture, make of them. */
typedef enum
{
  MW_CALLED_NOTHING,
  MW_CALLED_PATH,   /* "Shortest path:" */
  MW_CALLED_SEARCH, /* "Visiting", "push" */
  MW_CALLED_ASIDE,  /* directions in a sentence, or under some other label: "Facing: E" */
} MwCalled;

typedef enum
{
  MW_ROLE_STEP,
  MW_ROLE_BACK,    /* "pop (2, 3)", "Dead end": the route gives up some of its way */
  MW_ROLE_ARRIVAL, /* "Reached the exit at (4, 7)": a step only if the route is next to it */
} MwRole;

typedef struct
{
  gint32 numbers[3];
  int count;            /* of those: 2 or 3, or 0 where a line backs up and names no cell */
  gboolean is_labelled; /* the first is known to be the row */
  MwRole role;
} MwCellEvent;

typedef struct
{
  MwDirection direction; /* MW_N_DIRECTIONS for "forward" */
  gint32 count;
  gboolean is_count_loose; /* it may be only the number of the line */
  gboolean is_pair;        /* "SE", which is two moves where there are no diagonals */
  gboolean can_be_turn;    /* "left" */
  gboolean is_turn;        /* "turn left" */
  gboolean is_beside_cell; /* it only describes a move of a list of cells, */
  gboolean follows_cell;   /* and stands after one on its line */
} MwDirectionEvent;

typedef enum
{
  MW_CLAIM_NO_PATH,
  MW_CLAIM_FOUND,
  MW_CLAIM_LENGTH,
  MW_CLAIM_NUMBER, /* alone on its line */
} MwClaimType;

typedef struct
{
  MwClaimType type;
  gboolean is_firm; /* not like "None" or "Steps: 40", which may mean something else */
  double value;
  gboolean is_plain; /* a "no path" in the very words that most programs use */
} MwClaimEvent;

typedef struct
{
  gint32 maze;           /* its number; -1 in a heading that only names what follows */
  gboolean names_solver; /* and another than the last, so that a new answer to the same maze begins */
} MwHeadingEvent;

typedef enum
{
  MW_TROUBLE_QUOTE, /* a warning, or a line of source code */
  MW_TROUBLE_BUILD,
  MW_TROUBLE_INPUT,
  MW_TROUBLE_CRASH,
  MW_TROUBLE_GARBLED, /* something among directions that is none */
  MW_TROUBLE_INEXACT, /* not the strict format, where that is demanded */
  MW_TROUBLE_REPEATS, /* the same line, over and over */
  MW_TROUBLE_FOREIGN, /* a picture of another size than the maze, */
  MW_TROUBLE_UNREAD,  /* or of its size, and nothing like it */
  MW_N_TROUBLES,
} MwTrouble;

typedef struct
{
  MwEventType type;
  guint64 line;
  guint wording; /* a hash that lines from the same statement of a program share */

  MwCalled called;
  gboolean is_first;    /* of the moves that stand together on the line, */
  gboolean is_in_list;  /* which are several, */
  gboolean has_label;   /* with words and a colon before them */
  gboolean after_break; /* other text has come since the last moves */

  union
  {
    MwCellEvent cell;
    MwDirectionEvent move;
    MwClaimEvent claim;
    MwTrouble trouble;
    MwHeadingEvent heading;
  };
} MwEvent;

typedef struct
{
  void (*take) (const MwEvent *event, gpointer data);
  gpointer data;
} MwEventSink;
