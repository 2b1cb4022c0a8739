/* The part of a reader that saves: it puts the user's changes into the text that it reads. Each of these does
 * nothing while a file is merely opened. */
#pragma once

#include "formats/common/mw-reader.h"

/* The maze that is being read, as the user has left it; or NULL. */
const MwMaze *mw_reader_get_edited (const MwReader *reader);

/* Borrows the changes to its @row, from left to right. */
const MwCellChange *mw_reader_get_changes (const MwReader *reader, int row, gsize *count);

/* The character with which this file marks the start or a goal. */
gunichar mw_reader_get_mark (const MwReader *reader, MwMeaning meaning);

/* Puts @character in place of the one at @position of @line, which may lie past its end. */
void mw_reader_respell (const MwReader *reader, MwLineWalk *walk, int position, gunichar character);

/* Puts a cell with @meaning in place of the characters from @first to before @end. A wall is all @stroke. */
void mw_reader_respell_span (const MwReader *reader, MwLineWalk *walk, int first, int end, MwMeaning meaning,
                             gunichar stroke);

/* Puts @value in place of the digits at @first of @line. */
void mw_reader_respell_digits (const MwReader *reader, const MwLine *line, gsize first, int value);

/* Puts @value in place of the number of @line that has @index others before it. */
void mw_reader_respell_number (const MwReader *reader, const MwLine *line, int index, int value);

/* Puts @text in place of @length bytes at @offset of @line, which may be a part of the whole text. */
void mw_reader_replace (const MwReader *reader, const MwLine *line, gsize offset, gsize length,
                        const char *text);

/* How a file writes a cell of each meaning, with any quotes. */
typedef struct
{
  char texts[MW_N_MEANINGS][MW_MAX_SPELLING];
  gboolean is_missing[MW_N_MEANINGS]; /* it cannot write that at all */
} MwSpellings;

/* Puts the changes to @row into @line. */
void mw_reader_respell_row (const MwReader *reader, const MwLayout *layout, const MwSpellings *spellings,
                            const MwLine *line, int row);
