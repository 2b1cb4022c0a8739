/* Making mazes. The same recipe and seed give the same maze on every machine and in every release, so
 * the order in which a generator draws its random numbers must never change. */
#pragma once

#include "core/mw-random.h"
#include "formats/mw-maze-file.h"

typedef struct MwLattice MwLattice;

typedef struct
{
  const char *id;
  const char *title; /* translated where it is shown */

  /* Joins all the rooms into one tree. */
  gboolean (*carve) (MwLattice *lattice, GError **error);
} MwGenerator;

extern const MwGenerator mw_generator_backtracker;
extern const MwGenerator mw_generator_prim;
extern const MwGenerator mw_generator_kruskal;
extern const MwGenerator mw_generator_wilson;
extern const MwGenerator mw_generator_eller;
extern const MwGenerator mw_generator_division;

#define MW_MIN_GENERATED_SIDE 3

typedef struct
{
  const MwGenerator *generator;
  const MwFormat *format; /* settles the rule, and where the ends are */
  int rows;               /* in cells */
  int columns;
  guint loops; /* the percentage of dead ends to open */
  gboolean unsolvable;
} MwRecipe;

#define MW_DEFAULT_RECIPE ((MwRecipe){ &mw_generator_backtracker, &mw_format_entrance, 21, 21 })

/* The generator at @index in the table, or NULL past its end. The first is the default. */
const MwGenerator *mw_generator_get (guint index);

/* The error lists the ids that there are. */
const MwGenerator *mw_generator_find (const char *id, GError **error);

/* Fills the cleared @maze. @random goes on from where it stands, so that a series has one seed. */
gboolean mw_generate (MwMaze *maze, const MwRecipe *recipe, MwRandom *random, const MwProgress *progress,
                      GError **error);
