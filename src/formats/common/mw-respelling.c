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
mw_reader_get_mark (const MwReader *reader, MwMeaning meaning)
{
  g_return_val_if_fail (reader->changes != NULL, 0);

  const MwMazeFile *file = reader->changes->before;

  if (meaning == MW_MEANING_START)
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
mw_reader_respell_span (const MwReader *reader, MwLineWalk *walk, int first, int end, MwMeaning meaning,
                        gunichar stroke)
{
  for (int position = first; position < end; position++)
    mw_reader_respell (reader, walk, position,
                       meaning == MW_MEANING_WALL ? stroke
                       : meaning != MW_MEANING_FLOOR && position == (first + end - 1) / 2
                           ? mw_reader_get_mark (reader, meaning)
                           : ' ');
}

void
mw_reader_replace (const MwReader *reader, const MwLine *line, gsize offset, gsize length, const char *text)
{
  g_return_if_fail (reader->changes != NULL && line != NULL);

  if (line->whole != NULL)
    mw_patch_add (reader->changes->patch, 0, line->text - line->whole + offset, length, text);
  else
    mw_patch_add (reader->changes->patch, line->number, offset, length, text);
}

void
mw_reader_respell_row (const MwReader *reader, const MwLayout *layout, const MwSpellings *spellings,
                       const MwLine *line, int row)
{
  g_return_if_fail (layout != NULL && spellings != NULL && line != NULL);

  gsize count;
  const MwCellChange *changes = mw_reader_get_changes (reader, row, &count);
  g_autofree MwPiece *pieces = count > 0 ? g_new (MwPiece, MW_MAX_PIECES) : NULL;
  int length = count > 0 ? mw_layout_cut (layout, line, pieces, MW_MAX_PIECES) : 0;
  int pitch = mw_layout_get_pitch (layout), width = layout->cut == MW_CUT_DOUBLED ? 2 : 1;

  /* A row with a blank floor may end early. Its further cells begin here, and are all as long. */
  gsize end = length > 0 ? pieces[length - 1].offset + pieces[length - 1].length + pitch - width
                         : (gsize) layout->indent;
  end += length > 0 && width == 2 && pieces[length - 1].length == 1;
  for (const MwCellChange *change = changes; count > 0; change++, count--)
    {
      int column = change->at.column;
      g_autofree char *cost = change->cost > 1 && change->meaning == MW_MEANING_FLOOR
                                  ? g_strdup_printf ("%u", change->cost)
                                  : NULL;
      const char *text = cost != NULL ? cost : spellings->texts[change->meaning];

      if (spellings->is_missing[change->meaning])
        continue;
      if (column < length)
        mw_reader_replace (reader, line, pieces[column].offset, pieces[column].length, text);
      else if (mw_layout_is_by_position (layout))
        mw_reader_replace (reader, line, end + (gsize) (column - length) * pitch, width, text);
    }
}
