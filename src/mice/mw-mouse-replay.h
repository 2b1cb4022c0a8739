/* What a micromouse did, to be played like any run. */
#pragma once

#include "search/mw-algorithm.h"

typedef enum
{
  MW_ACTION_MOVE, /* each of the first four is a step */
  MW_ACTION_TURN,
  MW_ACTION_COLLIDE,
  MW_ACTION_RESET,
  MW_ACTION_BEST_RUN,  /* the move before it has finished the best run so far */
  MW_ACTION_YARDSTICK, /* the next cell of the best possible run. A script begins with these */
  MW_ACTION_SEE_WALL,  /* this and the rest are drawings */
  MW_ACTION_SET_WALL,
  MW_ACTION_CLEAR_WALL,
  MW_ACTION_COLOUR,
  MW_ACTION_WRITE,
} MwMouseActionType;

typedef struct
{
  MwCell cell; /* that it is about; MW_NO_CELL to colour or write on all */
  guint8 type;
  guint8 heading;            /* after it */
  char text[MW_NOTE_LENGTH]; /* or the letter of a colour; not terminated if it is full */
} MwMouseAction;

/* Its script is of MwMouseAction. */
extern const MwAlgorithm mw_mouse_replay;
