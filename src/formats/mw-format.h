/* What a file format is, and the table of them all. */
#pragma once

#include <stdio.h>

#include "core/mw-progress.h"
#include "solvers/mw-solver.h"

typedef struct MwReader MwReader;

typedef struct
{
  const char *id;
  const char *title; /* translated where it is shown */
  const char *extension;
  gunichar wall; /* as it is written; 0 where walls are not one character */
  MwRule rule;
  const MwSolver *solver;
  gboolean holds_many;

  /* Whether the file is of this format, given that it is of none earlier in the table. Takes no input. */
  gboolean (*detect) (MwReader *reader);

  /* Adds the file's mazes to the reader, or its faults to the reader's diagnostics. */
  void (*read) (MwReader *reader);

  /* What reading @maze back would not give, as a translated sentence; NULL if nothing is lost. */
  const char *(*find_loss) (const MwMaze *maze);

  /* Writes as much of @maze as the format can hold. */
  gboolean (*write) (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error);

  /* The rule that @maze is read back with. NULL if that is always `rule`. */
  MwRule (*get_written_rule) (const MwMaze *maze);
} MwFormat;

extern const MwFormat mw_format_png;
extern const MwFormat mw_format_entrance;
extern const MwFormat mw_format_movingai;
extern const MwFormat mw_format_lines;
extern const MwFormat mw_format_digits;
extern const MwFormat mw_format_grid;

/* The format at @index in the table, or NULL past its end. Detection tries them in this order. */
const MwFormat *mw_format_get (guint index);

/* The error lists the ids that there are. */
const MwFormat *mw_format_find (const char *id, GError **error);

/* Fails, saying what would be lost, if @format cannot hold these mazes as they are. */
gboolean mw_format_check (const MwFormat *format, const MwMaze *mazes, guint count, GError **error);

/* A translated warning if any of the mazes would be read back under another rule, else NULL. */
char *mw_format_describe_rule_change (const MwFormat *format, const MwMaze *mazes, guint count);

/* Writes the mazes, or just the first if the format holds only one. */
gboolean mw_format_write (const MwFormat *format, FILE *stream, const MwMaze *mazes, guint count,
                          const MwProgress *progress, GError **error);
