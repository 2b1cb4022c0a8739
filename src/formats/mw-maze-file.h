/* Reading a file of mazes, in whatever format it is. */
#pragma once

#include "formats/mw-ends.h"
#include "formats/mw-format.h"
#include "formats/mw-source.h"

#define MW_MAX_MAZES 100000

/* An end as the user gives it: by the character that marks it, by position, or not at all. */
typedef struct
{
  gunichar mark;
  gboolean has_position;
  gint64 row;
  gint64 column;
} MwEndOption;

/* What the user says about a file. All zero leaves everything to the file. */
typedef struct
{
  const MwFormat *format;
  gunichar wall;
  char open[48]; /* characters that are open, besides the usual ones */
  MwEndOption start;
  MwEndOption goal;
  gboolean has_rule;
  MwRule rule;
  gboolean strict;
  guint maze; /* from 1: the one maze that positions are meant for; 0 for all */
} MwReadOptions;

typedef struct
{
  const MwFormat *format;
  gunichar wall;   /* 0 where walls are not one character */
  GArray *mazes;   /* of MwMaze; at least one */
  GArray *origins; /* of MwOrigins, one for each maze */
} MwMazeFile;

/* Each parses what the user typed. An empty text means "not given". */
gboolean mw_end_option_parse (MwEndOption *end, const char *text, GError **error);
gboolean mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open,
                                           GError **error);

/* Returns a file with no mazes yet. */
MwMazeFile *mw_maze_file_new (const MwFormat *format);
void mw_maze_file_free (MwMazeFile *file);

/* Takes over @maze, and leaves it cleared. */
void mw_maze_file_add (MwMazeFile *file, MwMaze *maze, MwOrigins origins);

/* Reads all of @source. Returns NULL if @diagnostics, which are those of the source, have an error. */
MwMazeFile *mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics);

/* Opens @location and reads it. */
MwMazeFile *mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                               const MwProgress *progress);

/* Says how a maze was read, and why: translated labels, each followed by its value. */
GStrv mw_maze_file_describe (const MwMazeFile *file, guint index);

static inline MwMaze *
mw_maze_file_get (const MwMazeFile *file, guint index)
{
  return &g_array_index (file->mazes, MwMaze, index);
}

static inline MwOrigins *
mw_maze_file_get_origins (const MwMazeFile *file, guint index)
{
  return &g_array_index (file->origins, MwOrigins, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMazeFile, mw_maze_file_free)
