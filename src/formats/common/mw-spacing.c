/* One row that has slipped must not change the layout of all the others, so what nearly all rows have counts,
 * and the odd one is then refused by the reader of rows. */

#include "formats/common/mw-spacing.h"

/* Where the visible characters of a row stand. */
typedef struct
{
  int first;
  int end;
  int parities[2];
  int adjacent; /* pairs of them */
  gboolean ends_in_wall;
  guint64 number;
} Outline;

static Outline
find_outline (const MwAlphabet *alphabet, const MwLine *line)
{
  Outline outline = { -1, .number = line->number };
  int position = 0;

  for (const char *at = line->text; at < line->text + line->length; at = g_utf8_next_char (at), position++)
    if (*at != ' ' && *at != '\t')
      {
        outline.adjacent += outline.first >= 0 && outline.end == position;
        outline.first = outline.first < 0 ? position : outline.first;
        outline.end = position + 1;
        outline.parities[position % 2]++;
      }
  outline.ends_in_wall =
      mw_alphabet_look_up (alphabet, g_utf8_get_char (g_utf8_prev_char (line->text + line->length)))
      == MW_SYMBOL_WALL;
  return outline;
}

/* So many of @count rows may be slips. */
static guint
count_allowed (guint count)
{
  return count < 3 ? 0 : MAX (1, count / 8);
}

/* Whether every second column is blank, in all rows or in all but a few of a picture with a spaced edge. */
static gboolean
is_spaced (const Outline *rows, guint count, int parity)
{
  const Outline *top = &rows[0], *bottom = &rows[count - 1];
  guint odd = 0;

  for (guint i = 0; i < count; i++)
    {
      if (rows[i].adjacent > 2)
        return FALSE;
      odd += rows[i].parities[1 - parity] > 0;
    }
  return odd == 0
         || (odd <= count_allowed (count)
             && MIN (top->parities[0] + top->parities[1], bottom->parities[0] + bottom->parities[1]) >= 3
             && 3 * (top->parities[0] + top->parities[1]) > top->end - top->first);
}

/* The end of the rows, if most of them end in a wall in the same column; else 0. */
static int
find_right_wall (const Outline *rows, guint count)
{
  int candidate = 0;
  guint votes = 0, longer = 0;

  /* Boyer and Moore's majority vote. */
  for (guint i = 0; i < count; i++)
    {
      candidate = votes == 0 ? rows[i].end : candidate;
      votes += rows[i].end == candidate ? 1 : -1;
    }
  votes = 0;
  for (guint i = 0; i < count; i++)
    {
      votes += rows[i].end == candidate && rows[i].ends_in_wall;
      longer += rows[i].end > candidate;
    }
  return count >= 3 && 2 * votes >= count && longer <= count_allowed (count) ? candidate : 0;
}

/* A mark may stand outside the wall, and then the way to it is round the outside. */
static gboolean
has_mark_outside (const Outline *rows, guint count, int right_wall)
{
  for (guint i = 0; i < count; i++)
    if (rows[i].end > right_wall && !rows[i].ends_in_wall)
      return TRUE;
  return FALSE;
}

static void
warn_at (MwReader *reader, guint64 number)
{
  mw_diagnostics_warn (reader->diagnostics, &(MwLine){ "", 0, number }, 0,
                       _ ("this row sticks out, which opens a way round the outside of the maze"));
}

static void
check_overhangs (MwReader *reader, const Outline *rows, guint count, int indent, int right_wall)
{
  guint at_indent = 0, last = 0;

  for (guint i = 0; i < count; i++)
    {
      if (rows[i].end > right_wall)
        warn_at (reader, rows[i].number);
      at_indent += rows[i].first == indent;
      last = rows[i].first == indent ? i : last;
    }
  if (at_indent == 1)
    warn_at (reader, rows[last].number);
}

void
mw_spacing_settle (MwReader *reader, MwAlphabet *alphabet, MwPreview preview, MwRows *layout)
{
  g_return_if_fail (reader != NULL && alphabet != NULL && layout != NULL);

  g_autoptr (GArray) outlines = g_array_new (FALSE, FALSE, sizeof (Outline));
  int indent = G_MAXINT, end = 0, declared = layout->columns;

  for (MwLine line; mw_preview_next (&preview, &line);)
    {
      mw_row_scan (reader->row, alphabet, &line);
      if (mw_row_is_plausible (reader->row))
        {
          Outline outline = find_outline (alphabet, &line);

          g_array_append_val (outlines, outline);
          indent = MIN (indent, outline.first);
          end = MAX (end, outline.end);
        }
    }

  const Outline *rows = (const Outline *) outlines->data;
  guint count = outlines->len;
  int right_wall = find_right_wall (rows, count);
  gboolean is_cut = right_wall > 0 && !has_mark_outside (rows, count, right_wall);

  if (right_wall > 0 && declared == 0)
    check_overhangs (reader, rows, count, indent, is_cut ? end : right_wall);
  alphabet->indent = end == 0 || declared == end ? 0 : indent;
  alphabet->pitch =
      (count > 0 && !is_spaced (rows, count, indent % 2)) || declared == end - alphabet->indent ? 1 : 2;
  mw_alphabet_define (alphabet, alphabet->floor = ' ', MW_SYMBOL_OPEN);

  int width = MIN (MW_MAX_SIDE,
                   ((is_cut ? right_wall : end) - alphabet->indent + alphabet->pitch - 1) / alphabet->pitch);
  layout->columns = declared > 0 ? declared : width;
  layout->is_walled = is_cut && count >= 5 && layout->columns == width;
  layout->is_double_spaced = count >= 4 && layout->rows != (int) (2 * count - 1);
  for (guint i = 0; i < count; i++)
    layout->has_marked_exit |= rows[i].end == right_wall && !rows[i].ends_in_wall;
  for (guint i = 1; i < count; i++)
    layout->is_double_spaced &= rows[i].number == rows[i - 1].number + 2;
}
