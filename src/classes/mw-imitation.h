/* Writing a new maze as an existing file is written: with its characters, its header and its line ends.
 * Students' programs read their course's own spelling, and no other. */
#pragma once

#include "formats/mw-loading.h"

/* A file of one maze, to be imitated. Anyone may read it. */
typedef struct
{
  GBytes *text;
  const MwReadOptions *options; /* borrowed */
  MwMazeFile *file;
  guint64 first_line; /* of its rows, from 1; or 0 if they are not one on each line */
} MwExample;

/* NULL if @text cannot be read as a maze with its ends. */
MwExample *mw_example_new (GBytes *text, const MwReadOptions *options);
void mw_example_free (MwExample *example);

/* The same file with @count rows less, or NULL if it is not clear how to take them out. */
MwExample *mw_example_shorten (const MwExample *example, int count);

/* The text of @maze. If it cannot be made to look like the example, *@is_alike is set to FALSE, and it is in
 * the usual characters of the example's format. */
GBytes *mw_example_imitate (const MwExample *example, const MwMaze *maze, gboolean *is_alike, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExample, mw_example_free)
