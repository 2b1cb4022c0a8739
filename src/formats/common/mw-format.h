/* What a file format is. */
#pragma once

#include <stdio.h>

#include "formats/common/mw-style.h"
#include "generators/common/mw-recipe.h"

typedef struct MwReader MwReader;

/* How a file shows that it is of a format. A later way is surer, and so prevails. */
typedef enum
{
  MW_BY_LOOK,   /* most of its lines look so */
  MW_BY_SYNTAX, /* its brackets, or its size, make sense in no other way */
  MW_BY_HEADER, /* it has the format's own words */
  MW_BY_BYTES,  /* it is no text */
} MwRecognition;

typedef struct
{
  const char *id;
  const char *title;   /* this and `guide` are translated where they are shown */
  const char *guide;   /* its rules, in a few sentences */
  const char *example; /* a small file, or NULL */
  const char *extension;
  gunichar wall;          /* as it is written; 0 where walls are not one character */
  const char *wall_title; /* what they are instead */
  MwRule rule;
  const MwAlgorithm *solver;
  const MwStyle *style; /* in which its mazes are printed, unless the user says otherwise */
  gboolean holds_many;
  gboolean holds_costs;
  gboolean holds_shapes;        /* and then no squares */
  gboolean is_terrain;          /* a new maze gets costs */
  gboolean lacks_ends;          /* it never holds a start or a goal */
  gboolean has_rooms;           /* its mazes are made of rooms */
  gboolean is_corner_to_corner; /* that is where its usual ends are */
  gboolean is_for_contests;     /* its edge is closed, and the way is to the centre */
  gboolean is_binary;

  /* Whether the file is of this format. Takes no input. NULL for one that is never picked by this. */
  MwRecognition recognition;
  gboolean (*detect) (MwReader *reader);

  /* Adds the file's mazes to the reader, or its faults to the reader's diagnostics. NULL for the formats that
   * are tables of symbols, which are all read in one way and differ only in name. */
  void (*read) (MwReader *reader);

  /* Why a grid of this size cannot be written at all, translated; else NULL. May be NULL itself. */
  const char *(*check_size) (const MwGrid *grid);

  /* What reading @maze back would not give, as a translated sentence; NULL if nothing is lost. */
  const char *(*find_loss) (const MwMaze *maze);

  /* Writes as much of @maze as the format can hold. This and `find_loss` are NULL if it is only read. */
  gboolean (*write) (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error);

  /* The rule that @maze is read back with. NULL if that is always `rule`. */
  MwRule (*get_written_rule) (const MwMaze *maze);
} MwFormat;

/* Whether @path, which may be NULL, ends in the extension of @format. */
gboolean mw_format_suits_name (const MwFormat *format, const char *path);

/* Makes @recipe give a maze that suits @format. Fails if its size does not. */
gboolean mw_format_adapt_recipe (const MwFormat *format, MwRecipe *recipe, GError **error);

/* Makes the maze of a @recipe that suits @format, as mw_generate() does. */
gboolean mw_format_generate (const MwFormat *format, MwMaze *maze, const MwRecipe *recipe, MwRandom *random,
                             const MwProgress *progress, GError **error);

/* For the formats themselves: what is wrong with @grid as rooms, and with a text of @size bytes; or NULL. */
const char *mw_format_find_rooms_loss (const MwGrid *grid);
const char *mw_format_check_rooms_size (const MwGrid *grid);
const char *mw_format_check_text_size (gint64 size);

/* Fails if @format cannot hold these mazes as they are: with MW_ERROR_LOSS if it can hold a part of them. */
gboolean mw_format_check (const MwFormat *format, const MwMaze *mazes, guint count, GError **error);

/* A translated warning if any of the mazes would be read back under another rule, else NULL. @name_rule gives
 * the id or the title of each. */
char *mw_format_describe_rule_change (const MwFormat *format, const MwMaze *mazes, guint count,
                                      const char *(*name_rule) (MwRule rule));

/* Writes the mazes, or just the first if the format holds only one. */
gboolean mw_format_write (const MwFormat *format, FILE *stream, const MwMaze *mazes, guint count,
                          const MwProgress *progress, GError **error);

/* The same, into memory. */
GBytes *mw_format_dup_bytes (const MwFormat *format, const MwMaze *mazes, guint count,
                             const MwProgress *progress, GError **error);

/* Whether @bytes are just what @format writes for these mazes, so that they hold nothing else. */
gboolean mw_format_writes (const MwFormat *format, const MwMaze *mazes, guint count, GBytes *bytes,
                           const MwProgress *progress);
