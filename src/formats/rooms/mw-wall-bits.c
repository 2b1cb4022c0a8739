/* Each inner wall is written twice, once by each of its rooms. So numbers are walls if some bit of each
 * always agrees with a bit of the next, across and down. Costs never do. */

#include "formats/rooms/mw-wall-bits.h"

#include "formats/rooms/mw-rooms.h"
#include "formats/tables/mw-table-formats.h"

/* Fewer could agree by chance. */
#define LEAST_ROOMS 12
#define LEAST_KINDS 5

/* The bit for a side of one room, and for a side of the next, among 4 by 4 such pairs. */
#define PAIR(own, next) (1U << (4 * (own) + (next)))

typedef struct
{
  const MwLine *line;
  MwPiece piece;
} Number;

/* Returns all the numbers in the order of the text, or NULL if any is no set of walls. */
static GArray *
list_numbers (const MwTable *table, gboolean *is_even)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (Number));
  g_autofree MwPiece *pieces = g_new (MwPiece, MW_MAX_PIECES);

  for (guint row = 0; row < table->rows->len; row++)
    {
      int length = mw_layout_cut (&table->layout, mw_table_get_row (table, row), pieces, MW_MAX_PIECES);

      *is_even &= length == table->columns;
      for (int column = 0; column < length; column++)
        {
          if (pieces[column].symbol > MW_ALL_WALLS)
            return NULL;
          g_array_append_vals (numbers, &(Number){ mw_table_get_row (table, row), pieces[column] }, 1);
        }
    }
  return g_steal_pointer (&numbers);
}

/* The pairs of bits that agree between each cell and the one that is @rows down and @columns across. */
static guint
find_agreeing (const MwCensus *census, int rows, int columns)
{
  guint pairs = (guint16) ~(PAIR (0, 0) | PAIR (1, 1) | PAIR (2, 2) | PAIR (3, 3));

  for (int row = 0; row < census->rows - rows && pairs != 0; row++)
    for (int column = 0; column < census->columns - columns && pairs != 0; column++)
      {
        int own = mw_census_get (census, row, column),
            next = mw_census_get (census, row + rows, column + columns);

        for (int pair = 0; pair < 16 && MAX (own, next) != MW_NO_KIND; pair++)
          if ((census->kinds[own].symbol >> pair / 4 & 1) != (census->kinds[next].symbol >> pair % 4 & 1))
            pairs &= ~(1U << pair);
      }
  return pairs;
}

static gboolean
could_be_walls (const MwCensus *census)
{
  MwSymbol highest = 0;

  for (int kind = 0; kind < census->n_kinds; kind++)
    highest = MAX (highest, census->kinds[kind].symbol);
  return census->is_whole && census->n_cells >= LEAST_ROOMS && census->n_kinds >= LEAST_KINDS && highest > 9
         && highest <= MW_ALL_WALLS;
}

static void
read_rooms (MwReader *reader, const GArray *numbers, MwPreview text, guint side, gboolean goes_north,
            gboolean is_maz)
{
  g_auto (MwRoomList) list = mw_room_list_new (text);
  g_auto (MwDraft) draft = { 0 };
  const Number *all = (const Number *) numbers->data;

  for (guint i = 0; i < numbers->len && !mw_reader_has_said_enough (reader); i++)
    mw_room_list_add (&list, reader,
                      goes_north ? (MwCoordinates){ i % side, i / side }
                                 : (MwCoordinates){ i / side, i % side },
                      all[i].piece.symbol, all[i].line->text + all[i].piece.offset);
  if (goes_north)
    mw_room_list_turn_over (&list);
  if (!mw_room_list_build (&list, reader, &draft))
    return;
  for (guint i = 0, walls; mw_reader_get_edited (reader) != NULL && i < numbers->len; i++)
    if (mw_room_is_edited (&g_array_index (list.rooms, MwRoom, i), mw_reader_get_edited (reader), &walls))
      {
        g_autofree char *number = g_strdup_printf (all[i].piece.length > 2 ? "0x%02X" : "%u", walls);

        mw_reader_replace (reader, all[i].line, all[i].piece.offset, all[i].piece.length, number);
      }
  mw_reader_finish (reader, &draft, MW_RULE_4, is_maz ? mw_ends_use_centre : mw_ends_use_rooms);
}

gboolean
mw_wall_bits_read (MwReader *reader, const MwSurvey *survey, MwPreview text)
{
  g_return_val_if_fail (reader != NULL && survey != NULL, FALSE);

  const MwTable *table = survey->table;
  const MwCensus *census = survey->census;

  if (!could_be_walls (census) || table->own_text != NULL)
    return FALSE;

  gboolean is_even = TRUE;
  guint across = find_agreeing (census, 0, 1), down = find_agreeing (census, 1, 0);
  gboolean agree = across != 0 && down != 0 && MIN (census->rows, census->columns) > 1;
  g_autoptr (GArray) numbers =
      agree || (table->is_one_list && census->n_cells <= 2048) ? list_numbers (table, &is_even) : NULL;
  gboolean is_maz = numbers != NULL && table->is_one_list && mw_maz_get_side (numbers->len) > 0;
  if (!is_maz && !(numbers != NULL && agree && is_even))
    return FALSE;

  /* An array `maze[x][y]` has the order of a .maz file, in which a row of the table goes north. */
  gboolean goes_north = is_maz || (across & PAIR (0, 2) && down & PAIR (1, 3));
  reader->file->format = reader->file->format != NULL ? reader->file->format : &mw_format_csv;
  if (goes_north || (across & PAIR (1, 3) && down & PAIR (2, 0)))
    read_rooms (reader, numbers, text, is_maz ? mw_maz_get_side (numbers->len) : (guint) table->columns,
                goes_north, is_maz);
  else
    mw_diagnostics_error (
        reader->diagnostics, NULL, 0,
        _ ("these numbers look like the walls of rooms, but not as north 1, east 2, south 4 and west 8"));
  return TRUE;
}
