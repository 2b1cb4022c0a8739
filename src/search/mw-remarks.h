/* What an algorithm says of its own work.
 *
 * As a step runs, it makes a remark after each thing that it does: "this neighbour is a wall". Each remark
 * has a sentence, and belongs to one line of the algorithm's pseudocode. Nobody listens to them as a rule,
 * and they then cost nothing. See mw-listener.h for when somebody does. */
#pragma once

#include "core/mw-exits.h"

/* An algorithm numbers its own from MW_FIRST_OWN_REMARK. Those below are for what many of them do, and it may
 * give any of these a sentence of its own too. */
typedef guint MwRemark;

enum
{
  MW_REMARK_START, /* step 0 */
  MW_FIRST_OWN_REMARK,

  MW_REMARK_GOES_ON = 20, /* before every step */
  MW_REMARK_FAILS,        /* after the last, if there is no path */
  MW_REMARK_GOAL,
  MW_REMARK_NO_GOAL,

  /* What a look at a neighbour finds. */
  MW_REMARK_EDGE,
  MW_REMARK_WALL,
  MW_REMARK_CORNER,
  MW_REMARK_VISITED,
  MW_REMARK_FILLED,
  MW_REMARK_WAITING,
  MW_REMARK_OTHER_SIDE,
  MW_REMARK_NEW,

  /* A queue. */
  MW_REMARK_PARENT,
  MW_REMARK_QUEUED,

  /* An open list. */
  MW_REMARK_SUM,
  MW_REMARK_FIRST_G,
  MW_REMARK_LOWER_G,
  MW_REMARK_NO_LOWER_G,
  MW_REMARK_OPENED,
  MW_REMARK_LOWERED,

  /* The rooms of a generator. */
  MW_REMARK_NEXT_ROOM,
  MW_REMARK_NEW_ROOM,
  MW_REMARK_CARVED_ROOM,
  MW_REMARK_PICKED_ROOM,

  MW_N_REMARKS
};

/* A set of remarks. */
typedef guint64 MwRemarks;

#define MW_ON(remark) ((MwRemarks) 1 << (remark))
#define MW_ON_START MW_ON (MW_REMARK_START)
#define MW_ON_STEP MW_ON (MW_REMARK_GOES_ON)
#define MW_ON_FAILURE MW_ON (MW_REMARK_FAILS)
#define MW_ON_GOAL_TEST (MW_ON (MW_REMARK_GOAL) | MW_ON (MW_REMARK_NO_GOAL))
#define MW_ON_LOOK (MW_ON (MW_REMARK_NEW + 1) - MW_ON (MW_REMARK_EDGE))
#define MW_ON_G_TEST (MW_ON (MW_REMARK_FIRST_G) | MW_ON (MW_REMARK_LOWER_G) | MW_ON (MW_REMARK_NO_LOWER_G))
#define MW_ON_OPENING (MW_ON (MW_REMARK_OPENED) | MW_ON (MW_REMARK_LOWERED))
#define MW_ON_ROOM_LOOK (MW_ON (MW_REMARK_NEW_ROOM) | MW_ON (MW_REMARK_CARVED_ROOM))

/* A line of pseudocode, and the remarks that are made on it. */
typedef struct
{
  gsize depth;
  const char *text;
  MwRemarks remarks;
} MwCodeLine;

/* One remark, and what it is about. It is the finer step that a run can be shown at. */
typedef struct
{
  MwRemark remark;
  MwCell neighbour; /* or MW_NO_CELL */
  MwDirection side; /* on which that lies */
  MwCost g;         /* that it would have by way of the current cell */
  MwCost h;
  MwCost old_g;
  MwCount count;
  MwCost turn; /* the part of g that is for turning to the neighbour */

  /* The listener adds these. */
  guint number; /* within its step, from 1 */
  guint total;
  gsize place; /* of the neighbour in the queue or the open list, from 1; or 0 */
} MwLineStep;
