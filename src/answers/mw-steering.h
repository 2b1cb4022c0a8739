/* The judge of an answer that gives directions or turns. As `L` and `R` belong to both kinds, both are
 * followed until the rest of the answer tells them apart. */
#pragma once

#include "answers/mw-tokens.h"
#include "answers/mw-walk.h"

/* What a line could be. */
typedef enum
{
  MW_STEERS_COMPASS = 1 << 0,
  MW_STEERS_TURNS = 1 << 1,
  MW_STEERS_GARBLED = 1 << 2, /* mostly moves, and something else */
} MwSteers;

typedef struct
{
  const MwInterpretation *interpretation;
  MwWalk compass;
  MwWalk turns;
  MwDirection facing;
  MwSteers needed; /* the kinds that some line could only be */
  guint64 n_lines;
  guint64 n_letters; /* of the words that are moves */
  MwFinding trouble; /* why the answer cannot be read */
} MwSteering;

MwSteering mw_steering_new (MwKey *key, const MwInterpretation *interpretation);
void mw_steering_clear (MwSteering *steering);

/* Returns 0 for a line that is not about moves. On one that @is_doubtful, some move must come twice:
 * "Facing: E" and "Order: N, E, S, W" are remarks. */
MwSteers mw_steering_classify (const MwLine *line, gboolean is_doubtful);
void mw_steering_add (MwSteering *steering, const MwLine *line, MwSteers steers);

/* The walk of the kind that the answer is, as far as can be told. */
MwWalk *mw_steering_get_walk (MwSteering *steering);

/* Makes the move out of the last room, which answers by rooms leave unsaid, and records any trouble. */
void mw_steering_end (MwSteering *steering);
