/* A line of a text file, and the small grammar that headers share. */
#pragma once

#include <glib.h>

/* Valid UTF-8, without its line end or trailing blanks. The text is borrowed and not terminated. */
typedef struct
{
  const char *text;
  gsize length;
  guint64 number;    /* from 1 */
  gsize blanks;      /* the trailing blanks that were left out */
  const char *whole; /* NULL for a line. A row in a program is any part of this text, which is terminated */
} MwLine;

/* The @length bytes at @offset of @line, as a line of their own. They must begin in its first line. */
static inline MwLine
mw_line_get_part (const MwLine *line, gsize offset, gsize length)
{
  return (MwLine){ line->text + offset, length, line->number, 0, line->whole };
}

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

/* The bytes of white space that @line begins with. */
gsize mw_line_count_indent (const MwLine *line);

/* Whether the regular expression @pattern is found in @line, in either case. */
gboolean mw_line_search (const MwLine *line, const char *pattern);

/* The number that the first group of @pattern finds in @line, or 0. */
int mw_line_search_number (const MwLine *line, const char *pattern);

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
