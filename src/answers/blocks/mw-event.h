/* What a line of an answer says, before anyone asks whether it is true. */
#pragma once

#include "core/mw-direction.h"

/* A line is labelled as the last of these that it has. */
typedef enum
{
  MW_EVENT_OTHER, /* words that mean nothing to us */
  MW_EVENT_HEADING,
  MW_EVENT_CLAIM,
  MW_EVENT_DIRECTION,
  MW_EVENT_CELL,
  MW_EVENT_PICTURE,
  MW_EVENT_ERROR,
} MwEventType;

/* What the words before some moves, or above a picture, claim that these are. */
typedef enum
{
  MW_CALLED_NOTHING,
  MW_CALLED_PATH,   /* "Shortest path:" */
  MW_CALLED_SEARCH, /* "Visiting", "push" */
} MwCalled;

typedef enum
{
  MW_ROLE_STEP,
  MW_ROLE_BACK,    /* "pop (2, 3)", "Dead end": the route gives up some of its way */
  MW_ROLE_ARRIVAL, /* "Reached the exit at (4, 7)": a step only if the route is next to it */
} MwMoveRole;

typedef struct
{
  gint32 numbers[3];
  int count;            /* of those: 2 or 3, or 0 where a line backs up and names no cell */
  gboolean is_labelled; /* the first is known to be the row */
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

/* How sure it is that the words are that claim. */
typedef enum
{
  MW_HARDLY,  /* "None", which Python prints for a function that returns nothing */
  MW_PERHAPS, /* "Stuck", "DFS: -1", "Steps: 40" */
  MW_LIKELY,  /* "The goal is out of reach for now" */
  MW_SURELY,  /* "No path found", "Path length: 40" */
} MwSureness;

typedef struct
{
  MwClaimType type;
  MwSureness sureness;
  double value;
} MwClaimEvent;

typedef enum
{
  MW_TROUBLE_QUOTE, /* a warning, or a line of source code */
  MW_TROUBLE_BUILD,
  MW_TROUBLE_INPUT,
  MW_TROUBLE_CRASH,
  MW_TROUBLE_GARBLED, /* something among directions that is none */
  MW_TROUBLE_INEXACT, /* not the strict format, where that is demanded */
  MW_TROUBLE_REPEATS, /* the same line, over and over */
  MW_TROUBLE_PICTURE, /* rows that look like a picture, and cannot be read as this maze */
  MW_TROUBLE_LIST,    /* a list of something else than cells and directions */
  MW_N_TROUBLES,
} MwTrouble;

typedef struct
{
  MwEventType type;
  guint64 line;
  guint wording; /* a hash of the words with it, which one statement of a program always prints; 0 for none */

  /* Of cells and directions. */
  MwCalled called;
  MwMoveRole role;
  gboolean is_first;     /* of the moves that stand together on the line, */
  gboolean is_in_list;   /* which are several */
  gboolean is_shortened; /* with dots in their midst */
  gboolean has_words;    /* on its line, even if they are only such as "move to" */
  gboolean after_break;  /* other text has come since the last moves */

  union
  {
    MwCellEvent cell;
    MwDirectionEvent move;
    MwClaimEvent claim;
    MwTrouble trouble;
    gint32 maze; /* the number in a heading; -1 in one that only names what follows */
  };
} MwEvent;

typedef struct
{
  void (*take) (const MwEvent *event, gpointer data);
  gpointer data;
} MwEventSink;
