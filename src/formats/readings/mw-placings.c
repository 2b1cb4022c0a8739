/* A program names its ends. A plain file only has bare numbers above or below its rows, and each way to take
 * them for a size, a start and a goal is tried. Either way, two numbers may be a row and a column or the
 * reverse, and may count from 0 or from 1. */

#include "formats/readings/mw-placings.h"

/* A count of mazes, a size, a start and a goal. */
#define MAX_BARE 7

/* Of the times that a program gives its start anew. */
#define MAX_STARTS 3

/* The bytes after a position in which a comment may explain it. */
#define REMARK_LENGTH 80

/* What speaks against a way of counting. With the least of these, the user is asked. */
#define UNLIKELY (-6)
#define LESS_LIKELY (-4)
#define HARDLY_LESS_LIKELY (-1)

typedef struct
{
  const MwTable *table;
  GArray *placings;
  gboolean ignores_ends;
} Lister;

MwNameRole
mw_fact_get_role (const MwFact *fact)
{
  g_return_val_if_fail (fact != NULL, (MwNameRole){ 0 });

  MwNameRole role = mw_convention_read_name (fact->name);

  if (role.axis != 0 && role.meaning == MW_MEANING_UNKNOWN)
    role.meaning = mw_convention_read_name (fact->outer).meaning;
  return role;
}

static int
to_cell (const MwPlacing *placing, const MwFact *number)
{
  int index = (int) number->symbol - placing->base;

  return placing->sizing == MW_SIZE_ROOMS ? 2 * index + 1 : index + (placing->sizing == MW_SIZE_INSIDE);
}

MwPosition
mw_placing_locate (const MwPlacing *placing, const MwGivenEnd *end)
{
  int row = placing->is_column_first && !end->is_in_order;

  return (MwPosition){ to_cell (placing, end->numbers[row]), to_cell (placing, end->numbers[!row]) };
}

int
mw_placing_spell (const MwPlacing *placing, const MwGivenEnd *end, MwPosition at, int axis,
                  const MwFact **fact)
{
  int cell = axis == 0 ? at.row : at.column;

  *fact = end->numbers[axis != (placing->is_column_first && !end->is_in_order)];
  return (placing->sizing == MW_SIZE_ROOMS ? cell / 2 : cell - (placing->sizing == MW_SIZE_INSIDE))
         + placing->base;
}

static gboolean
are_inside (const MwTable *table, const MwPlacing *placing)
{
  for (guint i = 0; i < placing->ends->len; i++)
    {
      MwPosition at = mw_placing_locate (placing, mw_placing_get_end (placing, i));

      if (MIN (at.row, at.column) < 0 || at.column >= table->columns
          || (table->is_whole && at.row >= (int) table->rows->len))
        return FALSE;
    }
  return TRUE;
}

/* Adds @usual, and the other ways to count its ends. To exchange row and column counts @against it. */
static void
add_countings (const Lister *lister, MwPlacing usual, int against)
{
  if (lister->ignores_ends)
    g_array_set_size (usual.ends, 0);
  for (int way = 0; way < (usual.ends->len > 0 ? 4 : 1); way++)
    {
      MwPlacing placing = usual;

      placing.is_column_first ^= way % 2;
      placing.base ^= way / 2;
      placing.is_unusual = way > 0;
      placing.custom += way % 2 * against + way / 2 * (against == UNLIKELY ? UNLIKELY : LESS_LIKELY);
      if (!are_inside (lister->table, &placing))
        continue;
      g_array_ref (placing.ends);
      g_array_append_val (lister->placings, placing);
    }
}

static void
add_end (GArray *ends, MwMeaning meaning, const MwFact *first, const MwFact *second, gboolean is_in_order)
{
  MwGivenEnd end = { meaning, { first, second }, is_in_order };

  if (mw_symbol_is_number (first->symbol) && mw_symbol_is_number (second->symbol))
    g_array_append_val (ends, end);
}

/* Finds `start = (1, 2)`, `"goal": {"x": 2, "y": 1}` and `endRow = 1; endCol = 2`. */
static GArray *
find_named_ends (const MwTable *table, gboolean *has_x_and_y)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (MwGivenEnd));
  const MwFact *halves[MW_N_MEANINGS][2] = { { NULL } };

  for (guint i = 0; i < table->facts->len; i++)
    {
      const MwFact *fact = mw_table_get_fact (table, i);
      MwNameRole role = fact->is_remark ? (MwNameRole){ 0 } : mw_fact_get_role (fact);
      const MwFact **half = halves[role.meaning];
      gboolean is_pair = i + 1 < table->facts->len && fact[1].group == fact->group;

      if (!mw_meaning_is_end (role.meaning))
        continue;
      if (is_pair && role.axis == 0)
        add_end (ends, role.meaning, fact, fact + 1, FALSE);
      else if (!is_pair && role.axis != 0)
        half[role.axis == 'c' || role.axis == 'y'] = fact;
      if (half[0] != NULL && half[1] != NULL)
        {
          *has_x_and_y |= role.axis >= 'x';
          add_end (ends, role.meaning, half[0], half[1], role.axis < 'x');
          half[0] = half[1] = NULL;
        }
      i += is_pair;
    }
  return ends;
}

/* The goals of one list belong together. Any other end that comes again takes the place of the one before. */
static gboolean
is_same_statement (const MwGivenEnd *one, const MwGivenEnd *other)
{
  const MwFact *a = one->numbers[0], *b = other->numbers[0];

  return one->meaning == MW_MEANING_GOAL && (a->name == b->name || (a->list != NULL && a->list == b->list));
}

/* The start and the goals as they are given for time number @turn, or for the last time before that. */
static GArray *
select_turn (const GArray *all, int turn, gboolean *has_more)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (MwGivenEnd));

  for (MwMeaning meaning = MW_MEANING_START; meaning <= MW_MEANING_GOAL; meaning++)
    {
      const MwGivenEnd *last = NULL;
      guint kept = ends->len;
      int turns = -1;

      for (guint i = 0; i < all->len; i++)
        {
          const MwGivenEnd *end = &g_array_index (all, MwGivenEnd, i);

          if (end->meaning != meaning)
            continue;
          if ((last == NULL || !is_same_statement (last, end)) && ++turns <= turn)
            g_array_set_size (ends, kept);
          if (turns <= turn)
            g_array_append_vals (ends, end, 1);
          last = end;
        }
      *has_more |= turns > turn;
    }
  return ends;
}

/* As in `start = (2, 0)  # (x, y)`. */
static gboolean
is_said_to_be_x_and_y (const MwFact *number)
{
  const char *text = number->line.text + number->offset;
  const char *end = memchr (text, '\n', strnlen (text, REMARK_LENGTH));

  return mw_line_search (
      &(MwLine){ text, end != NULL ? (gsize) (end - text) : strnlen (text, REMARK_LENGTH) },
      "(#|//).*\\b(x|col\\w*), ?(y|row)\\b");
}

static void
add_named (const Lister *lister, const GArray *all, gboolean has_x_and_y, MwPlacing placing)
{
  const MwFact *first = g_array_index (all, MwGivenEnd, 0).numbers[0];
  /* In an object, x is the column. Many programs call the row x. */
  gboolean is_sure = !has_x_and_y || mw_convention_read_name (first->name).meaning == MW_MEANING_UNKNOWN;
  gboolean has_more = TRUE;

  if (!has_x_and_y && (lister->table->gives_x_first || is_said_to_be_x_and_y (first)))
    {
      is_sure = FALSE;
      has_x_and_y = TRUE;
    }
  placing.is_column_first = has_x_and_y;
  placing.base = lister->table->counts_from_one;
  for (int turn = 0; turn < MAX_STARTS && has_more; turn++)
    {
      has_more = FALSE;

      g_autoptr (GArray) ends = select_turn (all, turn, &has_more);
      placing.ends = ends;
      add_countings (lister, placing, is_sure ? UNLIKELY : HARDLY_LESS_LIKELY);
    }
}

/* Adds the ways to take the @count numbers that are no size for a start and a goal. */
static void
add_bare_ends (const Lister *lister, MwPlacing placing, const MwFact **numbers, int count, int against)
{
  g_autoptr (GArray) ends = placing.ends = g_array_new (FALSE, FALSE, sizeof (MwGivenEnd));

  /* A size may have other numbers beside it, such as a number of steps. */
  if (placing.sizing != MW_SIZE_NONE || count == 0)
    {
      g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (MwGivenEnd));
      MwPlacing bare = placing;

      bare.ends = none;
      bare.left = count > 0 ? numbers[0] : NULL;
      bare.custom += count > 0 ? UNLIKELY : 0;
      add_countings (lister, bare, 0);
    }
  if (count != 4 && (count != 2 || placing.sizing == MW_SIZE_NONE))
    return;
  for (int i = 0; i < count; i += 2)
    add_end (ends, i == 0 ? MW_MEANING_START : MW_MEANING_GOAL, numbers[i], numbers[i + 1], FALSE);
  if (2 * (int) ends->len < count)
    return;
  /* One pair below the rows may as well begin another maze, or end the file. */
  if (count == 2 && numbers[0]->line.number > lister->table->first_line)
    placing.left = numbers[0];
  add_countings (lister, placing, against);
}

static int
count_cells (MwSizing sizing, MwSymbol side)
{
  if (!mw_symbol_is_number (side))
    return 0;
  return (int) (sizing == MW_SIZE_ROOMS ? 2 * side + 1 : sizing == MW_SIZE_INSIDE ? side + 2 : side);
}

gboolean
mw_size_fits (MwSymbol side, int cells)
{
  for (MwSizing sizing = MW_SIZE_CELLS; sizing <= MW_SIZE_ROOMS; sizing++)
    if (count_cells (sizing, side) == cells)
      return TRUE;
  return FALSE;
}

/* Adds the ways in which the @length numbers at @place, one or two, are the size. */
static void
add_sized (const Lister *lister, const MwFact **numbers, int count, int place, int length)
{
  const MwTable *table = lister->table;
  const MwFact *others[MAX_BARE];
  MwSymbol size[] = { numbers[place]->symbol, numbers[place + length - 1]->symbol };

  for (int i = 0; i < count - length; i++)
    others[i] = numbers[i < place ? i : i + length];
  for (MwSizing sizing = MW_SIZE_CELLS; sizing <= MW_SIZE_ROOMS; sizing++)
    for (int rows = 0; rows < (size[0] == size[1] ? 1 : 2); rows++)
      {
        MwPlacing placing = { .is_column_first = rows == 1,
                              .sizing = sizing,
                              .stated_rows = count_cells (sizing, size[rows]),
                              .custom = place > 0 ? LESS_LIKELY : 0 };

        /* A file that gives its width first gives its columns first too. */
        if (count_cells (sizing, size[!rows]) == table->columns
            && (!table->is_whole || placing.stated_rows == (int) table->rows->len))
          add_bare_ends (lister, placing, others, count - length,
                         size[0] == size[1] ? HARDLY_LESS_LIKELY : LESS_LIKELY);
      }
}

static void
add_bare (const Lister *lister, const MwFact **numbers, int count)
{
  for (int place = 0; place < count; place++)
    {
      gboolean begins_line = place == 0 || numbers[place - 1]->group != numbers[place]->group;
      gboolean is_alone =
          begins_line && (place == count - 1 || numbers[place + 1]->group != numbers[place]->group);

      if (begins_line && place + 1 < count)
        add_sized (lister, numbers, count, place, 2);
      if (is_alone || (place == 0 && count % 2 == 1))
        add_sized (lister, numbers, count, place, 1);
    }
  add_bare_ends (lister, (MwPlacing){ .custom = count > 0 ? LESS_LIKELY : 0 }, numbers, count,
                 HARDLY_LESS_LIKELY);
}

static void
clear_placing (gpointer placing)
{
  g_array_unref (((MwPlacing *) placing)->ends);
}

GArray *
mw_placings_list (const MwTable *table, gboolean ignores_ends)
{
  g_return_val_if_fail (table != NULL, NULL);

  Lister lister = { table, g_array_new (FALSE, FALSE, sizeof (MwPlacing)), ignores_ends };
  gboolean has_x_and_y = FALSE;
  g_autoptr (GArray) named = find_named_ends (table, &has_x_and_y);
  const MwFact *numbers[MAX_BARE] = { NULL };
  int count = 0;

  g_array_set_clear_func (lister.placings, clear_placing);
  for (guint i = 0; i < table->facts->len && count < MAX_BARE; i++)
    if (mw_table_get_fact (table, i)->name == NULL)
      numbers[count++] = mw_table_get_fact (table, i);
  add_bare (&lister, numbers, count);

  /* A number on the first line may count the mazes, or number this one. */
  if (count > 0
      && (count == 1 ? numbers[0]->symbol == 1
                     : numbers[0]->group != numbers[1]->group && (count % 2 == 1 || numbers[0]->symbol == 1)))
    add_bare (&lister, numbers + 1, count - 1);

  const MwFact *fault = lister.placings->len == 0 ? numbers[0] : NULL;
  if (named->len > 0 && fault == NULL)
    {
      MwPlacing sized = g_array_index (lister.placings, MwPlacing, 0);

      g_array_set_size (lister.placings, 0);
      add_named (&lister, named, has_x_and_y,
                 (MwPlacing){ .sizing = sized.sizing, .stated_rows = sized.stated_rows });
      fault = g_array_index (named, MwGivenEnd, named->len - 1).numbers[0];
    }
  if (lister.placings->len == 0)
    g_array_append_vals (lister.placings,
                         &(MwPlacing){ g_array_new (FALSE, FALSE, sizeof (MwGivenEnd)), .fault = fault }, 1);
  return lister.placings;
}
