/* A line of a text file, and the small grammar that headers share. */
#pragma once

#include <glib.h>

/* Valid UTF-8, without its line end or trailing blanks. The text is borrowed and not terminated. */
typedef struct
{
  const char *text;
  gsize length;
  guint64 number; /* from 1 */
  gsize blanks;   /* the trailing blanks that were left out */
} MwLine;

/* Goes through the characters of a line from left to right. It begins as { line }. */
typedef struct
{
  MwLine line;
  int position; /* in characters */
  gsize offset; /* in bytes */
} MwLineWalk;

/* Goes on to the character at @position, and returns it. Past the end of the line there are spaces. */
gunichar mw_line_walk_to (MwLineWalk *walk, int position);

/* A line that owns its text, for a fault that shows only later. */
typedef MwLine MwKeptLine;

void mw_kept_line_set (MwKeptLine *kept, const MwLine *line);
void mw_kept_line_clear (MwKeptLine *kept);

/* Whether the line holds only white space, or the separators of an empty row in a spreadsheet. */
gboolean mw_line_is_blank (const MwLine *line);

/* Matches the line against @pattern, in which a space stands for any separators (or none), a letter for
 * itself in either case, and `#` for a whole number, which goes to @numbers. `*` ends a pattern that
 * need not reach the end of the line. *@stop, if given, is set to the offset at which matching ended. */
gboolean mw_line_match (const MwLine *line, const char *pattern, gint64 *numbers, gsize *stop);

/* Reads a size line: `5 7`, `5 x 7`, or one number for a square. Returns how many numbers it has, or 0. */
int mw_line_read_size (const MwLine *line, gint64 size[2]);

/* How many bytes of @line are in @set. */
int mw_line_count (const MwLine *line, const char *set);

/* The offset of the number that has @index others before it. */
gsize mw_line_find_number (const MwLine *line, int index);

/* Reads all of @text as a number: 12, and also 12.0, 1.2e+01 and 1,5 as programs and spreadsheets write them.
 */
gboolean mw_read_number (const char *text, gsize length, double *number);

static inline gboolean
mw_is_separator (gunichar character)
{
  return character == ' ' || character == '\t' || character == ',' || character == ';';
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwKeptLine, mw_kept_line_clear)
