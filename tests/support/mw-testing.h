/* What the C tests share. The reference search is written from the rules alone, and is slow on purpose. */
#pragma once

#include <math.h>

#include "formats/mw-loading.h"
#include "generators/mw-generators.h"
#include "solvers/mw-solvers.h"

/* Reads @text, which may be -1 bytes long. @messages, unless NULL, gets the diagnostics for a file "f". */
MwMazeFile *mw_test_read (const char *text, gssize length, const MwReadOptions *options, char **messages);

/* A maze on one line: rows of # and . with / between them. S and G are the ends, and s and g ends in a wall.
 * A cost above 1 follows its cell in brackets.
 */
char *mw_test_draw (const MwMaze *maze);

/* Any density of wall, any rule, and ends anywhere. Now and then it has one row, or one column. */
MwMaze mw_test_make_maze (GRand *random, int largest);

/* Gives the open cells costs: small ones, any at all, or now and then none. */
void mw_test_add_costs (MwMaze *maze, GRand *random);

/* Each goes round and round its table, so that a new row is tested with the others. */
const MwAlgorithm *mw_test_get_solver (guint round);
const MwAlgorithm *mw_test_get_generator (guint round);
const MwFormat *mw_test_get_format (guint round);

/* What the move from @from by @rows and @columns costs. */
double mw_test_get_move_cost (const MwMaze *maze, MwPosition from, int rows, int columns);

/* A maze of rooms from the default generator. */
MwMaze mw_test_generate (int side, guint loops);

/* A maze of @shape with so many rows and columns, or rings. Some of its dead ends are opened. */
MwMaze mw_test_generate_shape (const MwShape *shape, int side, const MwAlgorithm *generator, guint64 seed);

gboolean mw_test_is_open (const MwMaze *maze, int row, int column);
gboolean mw_test_is_legal (const MwMaze *maze, MwPosition from, int rows, int columns);

/* The least cost from the start to a goal, or INFINITY. With @counts_moves, every move costs 1. */
double mw_test_find_least (const MwMaze *maze, gboolean counts_moves);

void mw_test_assert_same_run (const MwRun *run, const MwRun *other);

/* Runs the main loop until @condition holds. A test that hangs here is ended by its timeout. */
#define MW_TEST_AWAIT(condition)                                                                             \
  while (!(condition))                                                                                       \
    if (!g_main_context_iteration (NULL, FALSE))                                                             \
  g_usleep (500)
