/* Making a whole maze: a generator carves it, and it then gets its loops, its ends and its costs. */
#pragma once

#include "generators/common/mw-end-rooms.h"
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

  const MwShape *shape; /* NULL for squares. The number of its rings is `rows` */
  MwGrid *stencil;      /* borrowed: the picture whose outline the maze gets, as in mw-outline.h; or NULL */
  MwEnds ends;
} MwRecipe;

/* Whether its maze has its ends in two openings of the outer wall, or in two corners. Otherwise they are
 * inside. */
static inline gboolean
mw_recipe_has_ends_on_edge (const MwRecipe *recipe)
{
  return recipe->shape == NULL && recipe->stencil == NULL && recipe->ends == MW_ENDS_OPPOSITE;
}

/* Whether @generator can make a maze of the shape and the outline of @recipe. */
static inline gboolean
mw_recipe_allows (const MwRecipe *recipe, const MwAlgorithm *generator)
{
  return !(generator->traits & MW_TRAIT_SQUARES) || (recipe->shape == NULL && recipe->stencil == NULL);
}

/* The fewest rows, columns or rings. */
static inline int
mw_recipe_get_least_side (const MwRecipe *recipe)
{
  return recipe->shape != NULL ? 2 : MW_MIN_GENERATED_SIDE;
}

/* Fills in the rows and the columns where they are 0: the usual ones, or those that keep the proportions of
 * the stencil. */
void mw_recipe_choose_size (MwRecipe *recipe);

/* Fills the cleared @maze with solid wall, and returns the options with which a run carves it. */
gboolean mw_recipe_prepare (const MwRecipe *recipe, MwRandom random, MwMaze *maze, MwRunOptions *options,
                            GError **error);

/* Fills the cleared @maze. @random goes on from where it stands, so that a series has one seed. */
gboolean mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
                      GError **error);
