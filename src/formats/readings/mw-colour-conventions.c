#include "formats/readings/mw-colour-conventions.h"

/* An ink is a shade of a main ink if it is less than this share of the way from that to the other. */
#define SHADE_SHARE 0.3

/* By pixels, anything more than this share of the way from floor to wall is wall, so that none leaks. */
#define FAINT_WALL_SHARE 0.25

/* By pixels, a vivid ink is rare if it has no more than one in so many. Walls have many more. */
#define PIXELS_AN_ORNAMENT 100

/* The first of these that a picture has for a mark is the start, and the second the goal. */
static const char *const mark_order[] = { "green", "red",    "purple", "blue", "pink",
                                          "cyan",  "orange", "yellow", "brown" };

/* Mazewalk's own flag is purple, so that alone is no start. */
#define GOAL_ALONE "purple"

/* A coloured line across an opening is a mark too. */
static gboolean
is_mark (const MwTable *table, const MwCensus *census, int index)
{
  const MwSymbolKind *kind = &census->kinds[index];
  const MwMosaic *mosaic = table->mosaic;

  return mw_ink_set_has (mosaic->marks, kind->ink)
         || (mw_census_is_rare (census, index) && kind->on_edge == (int) kind->count
             && mw_inks_stands_out (table->inks, kind->ink, mosaic->wall, mosaic->floor));
}

static gsize
rank_mark (const MwTable *table, const MwSymbolKind *kind)
{
  gsize rank = 0;

  while (rank < G_N_ELEMENTS (mark_order)
         && !g_str_equal (mark_order[rank], mw_colour_get_name (table->inks->colours[kind->ink])))
    rank++;
  return rank * MW_MAX_INKS + kind->ink;
}

static MwMeaning
get_usual_end (const MwTable *table, const MwCensus *census, int index)
{
  const MwSymbolKind *kind = &census->kinds[index];
  int before = 0, all = 0;

  for (int other = 0; other < census->n_kinds; other++)
    if (is_mark (table, census, other))
      {
        all++;
        before += rank_mark (table, &census->kinds[other]) < rank_mark (table, kind);
      }
  if (all == 1 && g_str_equal (mw_colour_get_name (table->inks->colours[kind->ink]), GOAL_ALONE))
    return MW_MEANING_GOAL;
  return before == 0 ? MW_MEANING_START : before == 1 ? MW_MEANING_GOAL : MW_MEANING_FLOOR;
}

/* Which of the main inks @ink is a shade of, if any. A little of a vivid one is an ornament. */
static MwMeaning
find_shade (const MwTable *table, int ink, gboolean is_rare)
{
  const MwMosaic *mosaic = table->mosaic;
  const MwColour *colours = table->inks->colours;
  double to_wall = mw_colour_get_distance (colours[ink], colours[mosaic->wall]);
  double to_floor = mw_colour_get_distance (colours[ink], colours[mosaic->floor]), share;

  if (mw_inks_stands_out (table->inks, ink, mosaic->wall, mosaic->floor))
    return is_rare ? MW_MEANING_FLOOR : MW_MEANING_UNKNOWN;
  mw_colour_unmix (colours[ink], colours[mosaic->floor], colours[mosaic->wall], &share);
  if (mosaic->is_by_pixels)
    return share > FAINT_WALL_SHARE ? MW_MEANING_WALL : MW_MEANING_FLOOR;
  if (MIN (to_wall, to_floor) < SHADE_SHARE * (to_wall + to_floor))
    return to_wall < to_floor ? MW_MEANING_WALL : MW_MEANING_FLOOR;
  return MW_MEANING_UNKNOWN;
}

MwMeaning
mw_colour_convention_get_family (const MwTable *table, const MwCensus *census, int index)
{
  g_return_val_if_fail (table != NULL && census != NULL && index < census->n_kinds, MW_MEANING_UNKNOWN);

  const MwMosaic *mosaic = table->mosaic;
  int ink = census->kinds[index].ink;

  if (ink == mosaic->wall || ink == mosaic->floor)
    return MW_MEANING_UNKNOWN;
  if (is_mark (table, census, index))
    return MW_MEANING_FLOOR;
  /* Between thin walls, where an ink lies says more than how it looks. */
  if (mosaic->has_rooms)
    return mw_ink_set_has (mosaic->lines, ink) ? MW_MEANING_WALL : MW_MEANING_FLOOR;
  return find_shade (
      table, ink,
      mw_census_is_rare (census, index)
          || (mosaic->is_by_pixels && PIXELS_AN_ORNAMENT * census->kinds[index].count < census->n_cells));
}

/* Dark walls on a light floor are as usual as 1 for wall and 0 for floor. Bright green on black is as often
 * the other way round. */
static MwUsage
get_main_usage (const MwTable *table, int ink, MwMeaning meaning)
{
  MwColour own = table->inks->colours[ink];
  MwColour other =
      table->inks->colours[ink == table->mosaic->wall ? table->mosaic->floor : table->mosaic->wall];
  gboolean is_darker = mw_colour_get_brightness (own) < mw_colour_get_brightness (other);

  if (meaning != (is_darker ? MW_MEANING_WALL : MW_MEANING_FLOOR))
    return MW_USAGE_NONE;
  return mw_colour_is_vivid (is_darker ? other : own) ? MW_USAGE_SEEN : MW_USAGE_COMMON;
}

MwUsage
mw_colour_convention_get_usage (const MwTable *table, const MwCensus *census, int index, MwMeaning meaning)
{
  g_return_val_if_fail (table != NULL && census != NULL && index < census->n_kinds, MW_USAGE_NONE);

  int ink = census->kinds[index].ink;

  if (ink == table->mosaic->wall || ink == table->mosaic->floor)
    return get_main_usage (table, ink, meaning);

  MwMeaning usual = is_mark (table, census, index) ? get_usual_end (table, census, index)
                                                   : mw_colour_convention_get_family (table, census, index);
  return meaning != usual ? MW_USAGE_NONE : mw_meaning_is_end (usual) ? MW_USAGE_PLAIN : MW_USAGE_USUAL;
}
