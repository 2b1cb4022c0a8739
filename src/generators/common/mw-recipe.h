/* Making a whole maze: a generator carves it, and it then gets its loops, its ends and its costs. */
#pragma once

#include "search/mw-run.h"

#define MW_MIN_GENERATED_SIDE 3
#define MW_USUAL_GENERATED_SIDE 21

typedef struct
{
  const MwAlgorithm *generator;
  int rows; /* in cells */
  int columns;
  guint loops; /* the percentage of dead ends to open */
  gboolean unsolvable;
  gboolean has_costs;
  gboolean is_for_contest; /* it meets the rules of a micromouse contest */

  /* These suit the format that the maze is meant for. */
  MwRule rule;
  gboolean is_corner_to_corner; /* else a wall runs round it, with two openings */
  gboolean has_rooms;
} MwRecipe;

/* Fills the cleared @maze with solid wall, and returns the options with which a run carves it. */
gboolean mw_recipe_prepare (const MwRecipe *recipe, MwRandom random, MwMaze *maze, MwRunOptions *options,
                            GError **error);

/* Fills the cleared @maze. @random goes on from where it stands, so that a series has one seed. */
gboolean mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
                      GError **error);
