/* What the C tests share. The reference search is written from the rules alone, and is slow on purpose. */
#pragma once

#include <math.h>

#include "formats/mw-maze-file.h"
#include "solvers/mw-run.h"

/* Reads @text, which may be -1 bytes long. @messages, unless NULL, gets the diagnostics for a file "f". */
MwMazeFile *mw_test_read (const char *text, gssize length, const MwReadOptions *options, char **messages);

/* A maze on one line: rows of # and . with / between them. S and G are the ends, and s and g ends in a wall.
 */
char *mw_test_draw (const MwMaze *maze);

/* Any density of wall, any rule, and ends anywhere. Now and then it has one row, or one column. */
MwMaze mw_test_make_maze (GRand *random, int largest);

/* A maze of rooms from the default generator. */
MwMaze mw_test_generate (int side, guint loops);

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
