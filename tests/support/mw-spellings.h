/* The ways in which people write a maze down. None of this uses the product's own writers. */
#pragma once

#include "mw-testing.h"

typedef struct MwSpelling MwSpelling;

struct MwSpelling
{
  const char *name;
  const char *format; /* that it must be read as */
  const char *cells;  /* wall, floor, start and goal, with a slash between two; the last two may be missing */
  const char *head;
  const char *row_head;
  const char *separator;
  const char *row_tail;
  const char *tail;
  void (*spell) (GString *text, const MwSpelling *spelling,
                 const MwMaze *maze); /* NULL for a table of cells */
  gboolean is_closed;                 /* it has ends of its own, and no openings */
  gboolean gives_warning;             /* even with no fault */
};

/* NULL past the last. */
const MwSpelling *mw_spelling_get (guint index);

/* A maze of rooms, whose ends are two openings unless @spelling is closed. */
MwMaze mw_spelling_make_maze (const MwSpelling *spelling, GRand *random);
GString *mw_spelling_spell (const MwSpelling *spelling, const MwMaze *maze);

/* The cells in which two mazes of one size have other ground; -1 if they are not of one size. */
int mw_test_count_differences (const MwMaze *maze, const MwMaze *other);
