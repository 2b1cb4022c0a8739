#include "formats/tables/mw-meanings.h"

#include "formats/drawings/mw-strokes.h"

#define WALLS "#%@*XW█▓▒■◼⬛🧱🟫🌲🌳"
#define FLOORS "._-·"
#define LIGHT_FLOORS "░□◻⬜" /* on a dark screen, these look like wall */
#define STARTS MW_START_MARKS "🟢🟩🐭🐁🚶🏃🙂😀🤖🚗"
#define GOALS MW_GOAL_MARKS "🔴🟥🏁🧀🚩🎯🏆⭐🏠🚪"

/* A game has few kinds of tile, and a terrain many costs. */
#define MAX_TILES 5

void
mw_meanings_clear (MwMeanings *meanings)
{
  g_return_if_fail (meanings != NULL);

  g_clear_pointer (&meanings->all, g_hash_table_unref);
}

static void
take_census (MwMeanings *meanings, const MwCellTable *table)
{
  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = 0, length = mw_cell_table_get_row (table, row)->length; column < length; column++)
      {
        MwSpan cell = mw_cell_table_get (table, row, column);
        MwValue value = mw_cell_table_get_value (table, cell);
        MwMeaning *meaning = mw_meanings_get (meanings, value);
        gboolean is_on_edge = row == 0 || row == table->rows->len - 1 || column == 0 || column == length - 1;

        if (meaning == NULL)
          g_hash_table_insert (meanings->all, GUINT_TO_POINTER (value),
                               meaning = g_memdup2 (&(MwMeaning){ value, .first = cell }, sizeof *meaning));
        meaning->count++;
        meaning->on_edge += is_on_edge;
        meanings->n_cells++;
        meanings->n_edge_cells += is_on_edge;
      }
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  const MwMeaning *one = a, *other = b;

  if (one->count != other->count)
    return one->count > other->count ? -1 : 1;
  return one->first.offset < other->first.offset ? -1 : 1;
}

static gboolean
is_named (const MwMeaning *meaning, gunichar character)
{
  return character != 0 && meaning->value == mw_value_for_character (character);
}

static void
apply_options (GList *values, const MwReadOptions *options)
{
  for (; values != NULL; values = values->next)
    {
      MwMeaning *meaning = values->data;

      meaning->symbol = is_named (meaning, options->wall)                ? MW_SYMBOL_WALL
                        : is_named (meaning, options->start.mark)        ? MW_SYMBOL_START
                        : is_named (meaning, options->goal.mark)         ? MW_SYMBOL_GOAL
                        : mw_value_is_in (meaning->value, options->open) ? MW_SYMBOL_OPEN
                                                                         : MW_SYMBOL_UNKNOWN;
    }
}

static gboolean
is_plain_floor (MwValue value)
{
  return value == 0 || value == MW_VALUE_EMPTY || mw_value_is_in (value, FLOORS);
}

/* Among 1 and some floor, a few other numbers are slips or marks, and not costs. */
static gboolean
is_one_wall (const MwMeanings *meanings, GList *values)
{
  gsize others = 0, floors = 0;

  for (; values != NULL; values = values->next)
    {
      const MwMeaning *meaning = values->data;

      others += meaning->symbol == MW_SYMBOL_UNKNOWN && meaning->value > 1 && meaning->value <= MW_MAX_COST
                    ? meaning->count
                    : 0;
      floors += is_plain_floor (meaning->value) || meaning->symbol == MW_SYMBOL_OPEN ? meaning->count : 0;
    }
  return others == 0
         || (floors > others && mw_are_stray_digits ((gint64) others, (gint64) meanings->n_cells));
}

static gboolean
is_stroke (MwValue value)
{
  return mw_stroke_get_arms (mw_value_get_character (value)) != 0;
}

/* Whatever runs round the edge, unless it looks like floor; else the commonest value that looks like wall. */
static MwMeaning *
choose_wall (MwMeanings *meanings, GList *values)
{
  MwMeaning *known = NULL, *edge = NULL;
  gboolean has_plain_floor = FALSE;

  for (GList *item = values; item != NULL; item = item->next)
    has_plain_floor |= is_plain_floor (((MwMeaning *) item->data)->value);
  for (GList *item = values; item != NULL; item = item->next)
    {
      MwMeaning *meaning = item->data;
      MwValue value = meaning->value;
      gboolean is_one = value == 1 && is_one_wall (meanings, values);

      if (meaning->symbol != MW_SYMBOL_UNKNOWN)
        continue;
      /* Without floor, 1 is the floor of a terrain, and any other wall comes first. */
      if ((known == NULL || (known->value == 1 && !has_plain_floor))
          && (is_one || value == MW_VALUE_NEGATIVE || mw_value_is_in (value, WALLS)
              || (is_stroke (value) && !is_plain_floor (value))))
        known = is_one && known != NULL ? known : meaning;
      if (mw_meanings_is_edge (meanings, meaning) && !is_plain_floor (value)
          && (!mw_value_is_in (value, "G") || mw_meanings_get (meanings, MW_VALUE_EMPTY) != NULL)
          && (value >= MW_VALUE_CHARACTERS
              || (value > 1 && value <= 9 && meaning == values->data
                  && mw_meanings_get (meanings, MW_VALUE_EMPTY) != NULL
                  && mw_meanings_get (meanings, 1) == NULL)))
        edge = meaning;
    }
  /* A field with a few obstacles has floor all round it. */
  if (edge == NULL
      || (known != NULL && edge != known
          && (10 * edge->count > 7 * meanings->n_cells || known->on_edge > 2 || meanings->n_edge_cells < 24))
      || (known == NULL && mw_value_is_in (edge->value, LIGHT_FLOORS)
          && edge->count + 2 >= meanings->n_cells))
    return known;
  meanings->may_be_swapped = known != NULL && known != edge && known->count > 3 && !has_plain_floor;
  return edge;
}

static MwSymbol
look_up (const MwMeanings *meanings, MwValue value, const MwReadOptions *options, gboolean is_pacman)
{
  if (value == MW_VALUE_NEGATIVE
      || (is_stroke (value) && meanings->wall != NULL && is_stroke (meanings->wall->value)))
    return MW_SYMBOL_WALL;
  if (is_pacman && mw_value_is_in (value, "." MW_PACMAN_FLOORS))
    return mw_value_is_in (value, ".") ? MW_SYMBOL_GOAL : MW_SYMBOL_OPEN;
  if (value == 0)
    return meanings->has_costs ? MW_SYMBOL_UNKNOWN : MW_SYMBOL_OPEN;
  if (is_plain_floor (value) || mw_value_is_in (value, LIGHT_FLOORS)
      || (value <= MW_MAX_COST && meanings->has_costs))
    return MW_SYMBOL_OPEN;
  if (options->start.mark == 0 && mw_value_is_in (value, STARTS))
    return MW_SYMBOL_START;
  return options->goal.mark == 0 && mw_value_is_in (value, GOALS) ? MW_SYMBOL_GOAL : MW_SYMBOL_UNKNOWN;
}

static gboolean
has_costs (const MwMeanings *meanings, GList *values)
{
  gsize costs = 0, floors = 0;

  for (; values != NULL; values = values->next)
    {
      const MwMeaning *meaning = values->data;

      costs += meaning->symbol == MW_SYMBOL_UNKNOWN && meaning->value >= 1 && meaning->value <= MW_MAX_COST
                   ? meaning->count
                   : 0;
      floors += meaning->symbol == MW_SYMBOL_UNKNOWN && meaning->value == 0 ? meaning->count : 0;
    }
  if (meanings->wall != NULL && meanings->wall->value == 1)
    return FALSE;
  return costs > 0 && (floors == 0 || !mw_are_stray_digits ((gint64) costs, (gint64) meanings->n_cells));
}

/* With no floor that is known by its looks, it is the commonest character, unless that is rare as a mark. */
static void
choose_floor (MwMeanings *meanings, GList *values)
{
  MwMeaning *other = NULL;

  for (; values != NULL; values = values->next)
    {
      MwMeaning *meaning = values->data;

      if (meaning->symbol == MW_SYMBOL_OPEN
          && (meanings->floor == NULL || (meanings->has_costs && meaning->value == 1)))
        meanings->floor = meaning;
      if (other == NULL && meaning->symbol != MW_SYMBOL_WALL)
        other = meaning;
    }
  if (meanings->wall != NULL && other != NULL
      && (other->value >= MW_VALUE_CHARACTERS || (other->value <= 9 && !meanings->has_costs))
      && other->count > 2 && (meanings->floor == NULL || meanings->floor->count <= 2)
      && other->symbol != MW_SYMBOL_OPEN && !mw_value_is_in (other->value, "G.")
      && 5 * other->count >= meanings->n_cells - meanings->wall->count)
    {
      other->symbol = MW_SYMBOL_OPEN;
      meanings->floor = other;
    }
}

MwMeanings
mw_meanings_find (const MwCellTable *table, const MwReadOptions *options)
{
  g_return_val_if_fail (table != NULL && options != NULL, (MwMeanings){ 0 });

  MwMeanings meanings = { g_hash_table_new_full (NULL, NULL, NULL, g_free) };

  take_census (&meanings, table);

  g_autoptr (GList) values = g_list_sort (g_hash_table_get_values (meanings.all), compare_counts);
  apply_options (values, options);

  MwMeaning *wall = options->wall != 0 ? mw_meanings_get (&meanings, mw_value_for_character (options->wall))
                                       : choose_wall (&meanings, values);
  if (wall != NULL)
    wall->symbol = MW_SYMBOL_WALL;
  meanings.wall = wall;
  meanings.has_costs = has_costs (&meanings, values);

  gboolean is_pacman = wall != NULL && mw_value_is_in (wall->value, "%") && options->goal.mark == 0
                       && mw_meanings_get (&meanings, mw_value_for_character ('P')) != NULL
                       && mw_meanings_get (&meanings, mw_value_for_character ('.')) != NULL;
  for (GList *item = values; item != NULL; item = item->next)
    {
      MwMeaning *meaning = item->data;
      gboolean is_cost =
          meanings.has_costs && meaning->symbol == MW_SYMBOL_UNKNOWN && meaning->value <= MW_MAX_COST;

      if (meaning->symbol == MW_SYMBOL_UNKNOWN)
        meaning->symbol = look_up (&meanings, meaning->value, options, is_pacman);
      if (is_cost && meaning->value <= 9 && g_hash_table_size (meanings.all) <= MAX_TILES
          && mw_meanings_is_edge (&meanings, meaning) && 10 * meaning->count < 7 * meanings.n_cells)
        meanings.tile = meaning;
      meaning->cost = meaning->symbol == MW_SYMBOL_WALL ? MW_WALL : is_cost ? MAX (meaning->value, 1) : 1;
    }
  choose_floor (&meanings, values);
  return meanings;
}
