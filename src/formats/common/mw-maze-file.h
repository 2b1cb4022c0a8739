/* The mazes of one file, and how they were read. */
#pragma once

#include "formats/common/mw-ends.h"
#include "formats/common/mw-format.h"
#include "pictures/mw-original.h"

#define MW_MAX_MAZES 100000

typedef struct
{
  const MwFormat *format;
  gunichar wall;             /* 0 where walls are not one character */
  char *wall_name;           /* in its place, such as "-1"; or NULL */
  const MwAlgorithm *solver; /* in place of the format's, or NULL */
  GArray *mazes;             /* of MwMaze; at least one */
  GArray *origins;           /* of MwOrigins, one for each maze */
  gunichar floor;            /* what could be the wall instead; else 0 */
  gunichar start_mark;       /* as the file has them, or 0 */
  gunichar goal_mark;
  char terrain[16];     /* the further characters that were read as plain wall or floor */
  MwOriginal *original; /* the picture that it was recovered from, or NULL */
  gboolean has_light_walls;
  MwGrid *water; /* open where a map has water; or NULL */
} MwMazeFile;

/* Returns a file with no mazes yet. */
MwMazeFile *mw_maze_file_new (const MwFormat *format);
void mw_maze_file_free (MwMazeFile *file);

/* Takes over @maze, and leaves it cleared. */
void mw_maze_file_add (MwMazeFile *file, MwMaze *maze, MwOrigins origins);

/* Says how a maze was read, and why: translated labels, each followed by its value. Ids are for the command
 * line. */
GStrv mw_maze_file_describe (const MwMazeFile *file, guint index, gboolean with_ids, gboolean in_rooms);

/* The solver that maze @index gets unless the user names one. */
const MwAlgorithm *mw_maze_file_get_solver (const MwMazeFile *file, guint index);

/* Why a start or goal cannot be at @cell if that is water, translated; else NULL. */
const char *mw_maze_file_explain_water (const MwMazeFile *file, MwCell cell);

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
