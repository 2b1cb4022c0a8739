/* The ways to read a list of cells or directions: counted from 0 or 1, forwards or backwards, and so on.
 * Programs do not say which they mean, so all that fit the first move are followed at once. */
#pragma once

#include "answers/candidates/mw-walk.h"

typedef struct
{
  MwWalk walk;
  int oddity; /* how far it is from what is usual */

  /* Of cells. */
  gboolean is_xy;
  gboolean is_upward;   /* rows are counted from the bottom, as in a micromouse contest */
  gboolean is_numbered; /* the first of three numbers only counts the cells */
  gboolean omits_start;

  /* A direction between two cells may be meant for the move between them, for the one before or for the one
   * after. Bit n of `doubts` is set once the nth of those has been wrong, and bit n + 3 for its opposite. */
  MwDirection said[2];
  guint doubts;
  MwDirection onward; /* what a third number says */

  /* Of directions. */
  MwDirection first_facing;
  MwDirection facing;
  gboolean ignores_loose_counts;
} MwReading;

/* Adds to @readings, an array of MwReading, those under which a route can begin with @event. There is always
 * one, if only to give the fault. */
void mw_readings_add (GArray *readings, MwKey *key, const MwEvent *event);

/* Whether some reading takes the cell of @event for the start or, if @or_goal, for a goal. */
gboolean mw_readings_can_begin (MwKey *key, const MwCellEvent *cell, gboolean or_goal);

/* Follows a cell or a direction. Returns FALSE if the reading makes no sense of it. */
gboolean mw_reading_follow (MwReading *reading, const MwEvent *event);

/* Makes the last move, where answers leave it unsaid. */
void mw_reading_end (MwReading *reading);

/* "counting from 1, rows first", translated. */
char *mw_reading_describe (const MwReading *reading);
