/* Each symbol can have only a few meanings. The readings are all their combinations, each with every placing.
 */

#include "formats/readings/mw-ranking.h"

#include "core/mw-text.h"

/* A table with many symbols has too many combinations. Only so many, the weightiest, get a further symbol. */
#define MAX_READINGS 64

/* With more different numbers, they are costs. */
#define MAX_TILES 9

/* Such a reading is kept only so that there is one. */
#define IMPOSSIBLE (-1000)

#define BIT(meaning) (1U << (meaning))

static int
count_numbers (const MwCensus *census, MwSymbol least)
{
  int count = 0;

  for (int kind = 0; kind < census->n_kinds; kind++)
    count += mw_symbol_is_number (census->kinds[kind].symbol) && census->kinds[kind].symbol >= least;
  return count;
}

static gboolean
can_be_end (const MwSurvey *survey, int kind, MwMeaning end)
{
  const MwCensus *census = survey->census;
  const guint8 *usages = survey->usages[kind];
  gboolean looks_like_ground = MAX (usages[MW_MEANING_WALL], usages[MW_MEANING_FLOOR]) >= MW_USAGE_COMMON;

  if (mw_legend_has (&survey->user, end))
    return FALSE;
  /* A second start is then told what it is. */
  if (usages[end] >= MW_USAGE_USUAL)
    return end == MW_MEANING_GOAL || census->kinds[kind].count <= 3;
  if (survey->stated[kind] & BIT (end))
    return end == MW_MEANING_GOAL ? mw_census_is_rare (census, kind) : census->kinds[kind].count == 1;
  return census->kinds[kind].count == 1 && mw_census_is_rare (census, kind)
         && !mw_symbol_is_in (census->kinds[kind].symbol, " ,")
         && mw_symbol_get_sort (census->kinds[kind].symbol) != MW_SORT_FRACTION
         && (!looks_like_ground || (kind >= 2 && census->kinds[1].count > 1));
}

/* A bit for each meaning that @index can have. */
static guint
list_meanings (const MwSurvey *survey, int index, gboolean has_costs)
{
  const MwCensus *census = survey->census;
  const MwSymbolKind *kind = &census->kinds[index];
  gunichar character = mw_symbol_get_character (kind->symbol);
  MwSort sort = mw_symbol_get_sort (kind->symbol);
  gboolean is_unreadable = character == MW_REPLACEMENT_CHARACTER
                           || (character > 0 && character != ' ' && !mw_text_is_visible (character));
  /* Such as `1.000`, `7m` and the `...` of NumPy. */
  gboolean is_garbled = sort == MW_SORT_WORD && strpbrk (kind->spelling, "0123456789.") == kind->spelling;

  if (survey->named[index] != MW_MEANING_UNKNOWN)
    return BIT (survey->named[index]);
  if (is_unreadable || is_garbled || kind->symbol == MW_SYMBOL_MISPLACED
      || ((sort == MW_SORT_FRACTION || sort == MW_SORT_TOO_HIGH) && has_costs))
    return BIT (MW_MEANING_UNKNOWN);
  if (survey->families[index] == MW_MEANING_WALL && character >= 0x80)
    return BIT (MW_MEANING_WALL);
  if (has_costs && (kind->symbol == 0 || survey->usages[index][MW_MEANING_WALL] == MW_USAGE_PLAIN))
    return BIT (MW_MEANING_WALL);
  if (has_costs && mw_symbol_is_number (kind->symbol))
    {
      gboolean may_be_wall = survey->stated[index] & BIT (MW_MEANING_WALL)
                             || (4 * kind->on_edge >= 3 * census->n_edge && !survey->wants_costs);

      return BIT (MW_MEANING_COST) | (may_be_wall && count_numbers (census, 1) > 2) * BIT (MW_MEANING_WALL);
    }
  return BIT (MW_MEANING_WALL) | BIT (MW_MEANING_FLOOR)
         | can_be_end (survey, index, MW_MEANING_START) * BIT (MW_MEANING_START)
         | can_be_end (survey, index, MW_MEANING_GOAL) * BIT (MW_MEANING_GOAL);
}

/* A maze has one start. It has several kinds of goal only if each is known as one. */
static gboolean
can_add (const MwReading *reading, const MwSurvey *survey, int kind, MwMeaning meaning)
{
  int earlier = mw_meaning_is_end (meaning) ? mw_reading_find (reading, survey, meaning) : MW_NO_KIND;

  return earlier == MW_NO_KIND
         || (meaning == MW_MEANING_GOAL
             && MIN (survey->usages[kind][meaning], survey->usages[earlier][meaning]) >= MW_USAGE_USUAL);
}

/* Two symbols that are both wall, with no floor between them, are no maze. */
static gboolean
has_floor (const MwReading *reading, const MwSurvey *survey)
{
  int walls = 0;
  gboolean is_all_named = TRUE;

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      MwMeaning meaning = reading->meanings[kind];

      if (meaning == MW_MEANING_FLOOR || meaning == MW_MEANING_COST)
        return TRUE;
      walls += meaning == MW_MEANING_WALL;
      is_all_named &=
          meaning != MW_MEANING_WALL || survey->named[kind] == meaning || survey->families[kind] == meaning;
    }
  return walls <= 1 || is_all_named;
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return ((const MwReading *) b)->weight - ((const MwReading *) a)->weight;
}

static void
sort_by_weight (GArray *readings, const MwSurvey *survey)
{
  for (guint i = 0; i < readings->len; i++)
    {
      MwReading *reading = &g_array_index (readings, MwReading, i);

      reading->weight = mw_evidence_weigh (reading, survey) + (has_floor (reading, survey) ? 0 : IMPOSSIBLE);
    }
  g_array_sort (readings, compare_weights);
}

/* Returns each of @readings with each meaning that @kind can have. */
static GArray *
extend (const GArray *readings, const MwSurvey *survey, int kind)
{
  GArray *longer = g_array_new (FALSE, FALSE, sizeof (MwReading));
  guint meanings = list_meanings (survey, kind, mw_ranking_get (readings, 0)->has_costs);

  for (guint i = 0; i < MIN (readings->len, MAX_READINGS); i++)
    for (MwMeaning meaning = 0; meaning < MW_N_MEANINGS; meaning++)
      {
        MwReading reading = *mw_ranking_get (readings, i);

        if (meanings != BIT (meaning)
            && !(meanings & BIT (meaning) && can_add (&reading, survey, kind, meaning)))
          continue;
        reading.meanings[kind] = meaning;
        g_array_append_val (longer, reading);
      }
  return longer;
}

static void
add_readings (GArray *ranking, const MwSurvey *survey, gboolean has_costs)
{
  const MwPlacing *placings = (const MwPlacing *) survey->placings->data;
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (MwReading));

  g_array_append_vals (readings, &(MwReading){ .has_costs = has_costs, .placing = placings }, 1);
  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      g_autoptr (GArray) shorter = g_steal_pointer (&readings);

      if (shorter->len > MAX_READINGS)
        sort_by_weight (shorter, survey);
      readings = extend (shorter, survey, kind);
    }
  for (guint i = 0; i < readings->len; i++)
    for (guint placing = 0; placing < survey->placings->len; placing++)
      {
        g_array_index (readings, MwReading, i).placing = &placings[placing];
        g_array_append_vals (ranking, mw_ranking_get (readings, i), 1);
      }
}

/* With no other number, 1 is a cost only beside a wall such as -1, and with no floor. */
static gboolean
can_have_costs (const MwSurvey *survey)
{
  const MwCensus *census = survey->census;
  gboolean has_wall = FALSE, has_floor = FALSE, has_fraction = FALSE;

  for (int kind = 0; kind < census->n_kinds; kind++)
    {
      MwSort sort = mw_symbol_get_sort (census->kinds[kind].symbol);

      has_wall |= survey->usages[kind][MW_MEANING_WALL] >= MW_USAGE_USUAL
                  && survey->named[kind] == MW_MEANING_UNKNOWN;
      has_floor |= survey->usages[kind][MW_MEANING_FLOOR] >= MW_USAGE_COMMON
                   || survey->named[kind] == MW_MEANING_FLOOR;
      has_fraction |= sort == MW_SORT_FRACTION || sort == MW_SORT_TOO_HIGH;
    }
  return count_numbers (census, 2) > 0 || has_fraction
         || (count_numbers (census, 1) > 0 && has_wall && !has_floor);
}

GArray *
mw_ranking_make (const MwSurvey *survey)
{
  g_return_val_if_fail (survey != NULL, NULL);

  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (MwReading));

  if (!survey->wants_costs && count_numbers (survey->census, 0) <= MAX_TILES)
    add_readings (ranking, survey, FALSE);
  if (ranking->len == 0 || can_have_costs (survey))
    add_readings (ranking, survey, TRUE);
  sort_by_weight (ranking, survey);
  return ranking;
}

/* What a kind makes of its cells, with a start like a goal. */
static MwMeaning
get_effect (const MwReading *reading, const MwSurvey *survey, int kind)
{
  MwMeaning meaning = reading->meanings[kind];

  if (meaning == MW_MEANING_COST && survey->census->kinds[kind].symbol == 1)
    return MW_MEANING_FLOOR;
  return meaning == MW_MEANING_START ? MW_MEANING_GOAL : meaning;
}

static gboolean
have_same_end (const MwReading *one, const MwReading *other, const MwSurvey *survey, MwMeaning end)
{
  MwPosition here = { -1, -1 }, there = here;
  gboolean is_marked =
      MIN (mw_reading_find (one, survey, end), mw_reading_find (other, survey, end)) != MW_NO_KIND;

  mw_reading_locate (one, survey, end, &here);
  mw_reading_locate (other, survey, end, &there);
  return is_marked || survey->is_chosen[end] || (here.row == there.row && here.column == there.column);
}

gboolean
mw_readings_agree (const MwReading *one, const MwReading *other, const MwSurvey *survey)
{
  g_return_val_if_fail (one != NULL && other != NULL && survey != NULL, FALSE);

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    if (get_effect (one, survey, kind) != get_effect (other, survey, kind))
      return FALSE;
  return have_same_end (one, other, survey, MW_MEANING_START)
         && have_same_end (one, other, survey, MW_MEANING_GOAL);
}

const MwReading *
mw_ranking_find_rival (const GArray *ranking, const MwSurvey *survey)
{
  g_return_val_if_fail (ranking != NULL, NULL);

  for (guint i = 1; i < ranking->len; i++)
    if (!mw_readings_agree (mw_ranking_get (ranking, 0), mw_ranking_get (ranking, i), survey))
      return mw_ranking_get (ranking, i);
  return NULL;
}
