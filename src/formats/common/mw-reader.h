/* What the author of a format works with. */
#pragma once

#include <glib/gi18n.h>

#include "formats/cells/mw-row.h"
#include "formats/common/mw-changes.h"
#include "formats/common/mw-maze-file.h"
#include "formats/common/mw-read-options.h"
#include "io/mw-source.h"

#define MW_MAX_STRAY_LINES 10000

struct MwReader
{
  MwSource *source;
  const MwReadOptions *options;
  MwDiagnostics *diagnostics;
  MwMazeFile *file;
  MwChanges *changes;   /* NULL unless the file is read in order to be saved */
  MwRow *row;           /* to scan lines into */
  int strays;           /* lines in a row that belong to no maze */
  gboolean has_skipped; /* some text */
  GPtrArray *proposals; /* of GStrv: options with which a file that is refused might be read */
  gboolean is_trial;    /* of a proposal, so the syntax has been checked before */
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

/* Gives @legend the meanings that the user has named, which replace its own wall and marks. */
void mw_reader_apply_names (const MwReader *reader, MwLegend *legend);

/* Proposes @option with @value for a file that is refused. It is offered only if the file then loads. */
void mw_reader_propose (MwReader *reader, const char *option, const char *value);

/* Says that the file can be read in several ways. @message says why, and is about @line unless that is NULL.
 */
void mw_reader_ask (MwReader *reader, const MwLine *line, gsize offset, const char *message);

/* Reports the character at @offset, in place of which @expected should stand. */
void mw_reader_refuse_character (MwReader *reader, const MwLine *line, gsize offset, const char *expected);

/* The same, for a character that the user could give a meaning. */
void mw_reader_refuse_unknown (MwReader *reader, const MwLine *line, gsize offset, const char *expected);

/* Reports the cell @piece of @line, which has no meaning in @legend. @has_marks says that it could be given
 * one. */
void mw_reader_refuse_cell (MwReader *reader, const MwLine *line, MwPiece piece, const MwLegend *legend,
                            gboolean has_marks);

void mw_reader_warn_of_short_row (MwReader *reader, const MwLine *line, gsize offset);

/* Warns if @line and the one @before it look like one line of @width characters that has been broken in two.
 */
void mw_reader_check_split (MwReader *reader, const MwLine *before, const MwLine *line, int width);

/* Records a fault at @at of the whole @text. */
void mw_reader_report (MwReader *reader, MwSeverity severity, MwPreview text, const char *at,
                       const char *message);

/* Returns the lines of the whole @text from the first to the last that @is_drawn accepts, as an array of
 * MwLine, and skips the others. */
GArray *mw_reader_take_lines (MwReader *reader, MwPreview text, gboolean (*is_drawn) (const MwLine *line));

/* Warns of each of @lines that is empty, or is one half of a broken row. */
void mw_reader_check_splits (MwReader *reader, const GArray *lines);

/* Whether so many rows and columns could be in a file that is read whole. A few long rows and many short ones
 * would otherwise make a huge maze of a small file. Reports why not. */
gboolean mw_reader_check_area (MwReader *reader, gsize rows, gsize columns);

/* Adds to the last fault that @floor may be the wall. */
void mw_reader_advise_swapping (MwReader *reader, gunichar floor);

/* Whether no further error would be shown. */
gboolean mw_reader_has_said_enough (const MwReader *reader);

/* Makes the draft's grid at least @rows high. Reports a lack of memory. */
gboolean mw_reader_grow (MwReader *reader, MwDraft *draft, int rows, int columns);

/* Records a start or goal mark at @offset of @line. */
void mw_reader_add_mark (MwReader *reader, MwDraft *draft, MwCell cell, MwMeaning meaning, const MwLine *line,
                         gsize offset);

/* Gives the draft its marked goals and the ends that the user chose. Returns FALSE if the maze is not
 * to be kept. The format then fills in the ends that are still missing, and adds the maze. */
gboolean mw_reader_place_ends (MwReader *reader, MwDraft *draft);
void mw_reader_add_maze (MwReader *reader, MwDraft *draft, MwRule rule);

/* Places the ends, fills in the rest with @infer, and adds the maze. */
void mw_reader_finish (MwReader *reader, MwDraft *draft, MwRule rule,
                       void (*infer) (MwMaze *maze, MwOrigins *origins));

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDraft, mw_draft_clear)
