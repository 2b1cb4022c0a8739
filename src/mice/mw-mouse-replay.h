/* What a micromouse did, to be played like any run. */
#pragma once

#include "search/mw-algorithm.h"

typedef enum
{
  MW_DEED_MOVE, /* each of the first four is a step */
  MW_DEED_TURN,
  MW_DEED_COLLIDE,
  MW_DEED_RESET,
  MW_DEED_BEST_RUN,  /* the move before it has finished the best run so far */
  MW_DEED_YARDSTICK, /* the next cell of the best possible run. A script begins with these */
  MW_DEED_SEE_WALL,  /* this and the rest are drawings */
  MW_DEED_SET_WALL,
  MW_DEED_CLEAR_WALL,
  MW_DEED_COLOUR,
  MW_DEED_WRITE,
} MwDeedType;

typedef struct
{
  MwCell cell; /* that it is about; MW_NO_CELL to colour or write on all */
  guint8 type;
  guint8 heading;            /* after it */
  char text[MW_NOTE_LENGTH]; /* or the letter of a colour; not terminated if it is full */
} MwDeed;

/* Its script is of MwDeed. */
extern const MwAlgorithm mw_mouse_replay;
