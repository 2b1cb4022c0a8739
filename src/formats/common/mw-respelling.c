#include "formats/common/mw-respelling.h"

const MwMaze *
mw_reader_get_edited (const MwReader *reader)
{
  g_return_val_if_fail (reader != NULL, NULL);

  guint index = reader->file->mazes->len;

  return reader->changes != NULL && index < reader->changes->before->mazes->len
             ? &reader->changes->after[index]
             : NULL;
}

const MwCellChange *
mw_reader_get_changes (const MwReader *reader, int row, gsize *count)
{
  g_return_val_if_fail (count != NULL, NULL);

  *count = 0;
  return mw_reader_get_edited (reader) != NULL
             ? mw_changes_get_row (reader->changes, reader->file->mazes->len, row, count)
             : NULL;
}

gunichar
mw_reader_get_mark (const MwReader *reader, MwSymbol symbol)
{
  g_return_val_if_fail (reader->changes != NULL, 0);

  const MwMazeFile *file = reader->changes->before;

  if (symbol == MW_SYMBOL_START)
    return file->start_mark != 0 ? file->start_mark : 'S';
  return file->goal_mark != 0 ? file->goal_mark : 'G';
}

void
mw_reader_respell (const MwReader *reader, MwLineWalk *walk, int position, gunichar character)
{
  g_return_if_fail (reader->changes != NULL && walk != NULL);

  gunichar old = mw_line_walk_to (walk, position);
  char text[8] = { 0 };

  g_unichar_to_utf8 (character, text);
  if (character != old)
    mw_patch_add (reader->changes->patch, walk->line.number, walk->offset, g_unichar_to_utf8 (old, NULL),
                  text);
}

void
mw_reader_respell_digits (const MwReader *reader, const MwLine *line, gsize first, int value)
{
  g_return_if_fail (reader->changes != NULL && line != NULL);

  gsize end = first;
  g_autofree char *text = g_strdup_printf ("%d", value);
  gint64 old = 0;

  while (end < line->length && g_ascii_isdigit (line->text[end]))
    end++;
  if (!mw_line_match (&(MwLine){ line->text + first, end - first }, "#", &old, NULL) || old != value)
    mw_patch_add (reader->changes->patch, line->number, first, end - first, text);
}

void
mw_reader_respell_number (const MwReader *reader, const MwLine *line, int index, int value)
{
  mw_reader_respell_digits (reader, line, mw_line_find_number (line, index), value);
}

void
mw_reader_respell_span (const MwReader *reader, MwLineWalk *walk, int first, int end, MwSymbol symbol,
                        gunichar stroke)
{
  for (int position = first; position < end; position++)
    mw_reader_respell (reader, walk, position,
                       symbol == MW_SYMBOL_WALL ? stroke
                       : symbol != MW_SYMBOL_OPEN && position == (first + end - 1) / 2
                           ? mw_reader_get_mark (reader, symbol)
                           : ' ');
}

static gunichar
spell (const MwReader *reader, const MwAlphabet *alphabet, MwSymbol symbol)
{
  if (symbol == MW_SYMBOL_WALL)
    return alphabet->wall;
  /* A map has no marks, and takes their letters for ground. */
  if (symbol == MW_SYMBOL_OPEN || reader->file->format->lacks_ends)
    return alphabet->floor;
  return mw_reader_get_mark (reader, symbol);
}

void
mw_reader_respell_row (const MwReader *reader, const MwAlphabet *alphabet, const MwLine *line, int row)
{
  g_return_if_fail (alphabet != NULL && line != NULL);

  gsize count;
  const MwCellChange *changes = mw_reader_get_changes (reader, row, &count);
  MwLineWalk walk = { *line };

  for (int position = 0, column = 0; count > 0 && (walk.offset < line->length || alphabet->pitch > 0);
       position++)
    if (mw_alphabet_is_cell (alphabet, mw_line_walk_to (&walk, position), position)
        && column++ == changes->at.column)
      {
        mw_reader_respell (reader, &walk, position, spell (reader, alphabet, changes->symbol));
        changes++;
        count--;
      }
}
