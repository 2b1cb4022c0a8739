/* What the author of a format works with. */
#pragma once

#include <glib/gi18n.h>

#include "formats/common/mw-alphabet.h"
#include "formats/common/mw-maze-file.h"
#include "formats/common/mw-read-options.h"
#include "io/mw-source.h"

#define MW_MAX_STRAY_LINES 10000

/* Text with no more different characters than this may be a maze, drawn with unusual ones. */
#define MW_FEW_CHARACTERS 5

struct MwReader
{
  MwSource *source;
  const MwReadOptions *options;
  MwDiagnostics *diagnostics;
  MwMazeFile *file;
  MwRow *row;                              /* to scan lines into */
  int strays;                              /* lines in a row that belong to no maze */
  gunichar skipped[MW_FEW_CHARACTERS + 1]; /* the first different characters of the lines that were skipped */
  int n_skipped;
};

/* A maze that is being read. */
typedef struct
{
  MwMaze maze;
  MwOrigins origins;
  MwBuffer goals;    /* of MwCell: those marked so far */
  MwKeptLine header; /* where a fault of the maze as a whole is reported */
} MwDraft;

void mw_draft_clear (MwDraft *draft);

/* The next line, unless there are enough errors already. */
gboolean mw_reader_next (MwReader *reader, MwLine *line);

/* Passes over a line that belongs to no maze, with a warning unless it is blank. */
void mw_reader_skip (MwReader *reader, const MwLine *line);

/* Says that there is no maze in the file. */
void mw_reader_refuse_as_empty (MwReader *reader);

/* Each reports a fault at @offset of @line, and ends the reading. */
void mw_reader_refuse_rows (MwReader *reader, const MwLine *line, gsize offset);
void mw_reader_refuse_columns (MwReader *reader, const MwLine *line, gsize offset);

/* Reports a row of @length cells, in place of @expected. */
void mw_reader_refuse_length (MwReader *reader, const MwLine *line, gsize offset, int length, int expected);

/* Whether @size, given by number @index of @line, is possible. Reports why not. */
gboolean mw_reader_check_side (MwReader *reader, const MwLine *line, int index, gint64 size,
                               gboolean is_rows);

/* Adds to @alphabet the characters that the user has named, which replace its own wall and marks. */
void mw_reader_apply_characters (const MwReader *reader, MwAlphabet *alphabet);

/* Reports the character at @offset, in place of which @expected should stand. */
void mw_reader_refuse_character (MwReader *reader, const MwLine *line, gsize offset, const char *expected);

/* Makes the draft's grid at least @rows high. Reports a lack of memory. */
gboolean mw_reader_grow (MwReader *reader, MwDraft *draft, int rows, int columns);

/* Records a start or goal mark at @offset of @line. */
void mw_reader_add_mark (MwReader *reader, MwDraft *draft, MwCell cell, MwSymbol symbol, const MwLine *line,
                         gsize offset);

/* Gives the draft its marked goals and the ends that the user chose. Returns FALSE if the maze is not
 * to be kept. The format then fills in the ends that are still missing, and adds the maze. */
gboolean mw_reader_place_ends (MwReader *reader, MwDraft *draft);
void mw_reader_add_maze (MwReader *reader, MwDraft *draft, MwRule rule);

/* Places the ends, fills in the rest with @infer, and adds the maze. */
void mw_reader_finish (MwReader *reader, MwDraft *draft, MwRule rule,
                       void (*infer) (MwMaze *maze, MwOrigins *origins));

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDraft, mw_draft_clear)
