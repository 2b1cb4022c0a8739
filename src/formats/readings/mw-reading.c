#include "formats/readings/mw-reading.h"

#include "formats/readings/mw-colour-conventions.h"

/* Notes `WALL = 0`, `"start": 2` and "1 is a wall". The numbers of `start = (0, 1)` are no symbols. */
static void
note_statements (MwSurvey *survey)
{
  const MwTable *table = survey->table;

  for (guint i = 0; i < table->facts->len; i++)
    {
      const MwFact *fact = mw_table_get_fact (table, i);
      int kind = mw_census_find (survey->census, fact->symbol);
      gboolean is_in_pair = (i > 0 && fact[-1].group == fact->group)
                            || (i + 1 < table->facts->len && fact[1].group == fact->group);
      MwNameRole role =
          kind != MW_NO_KIND && !is_in_pair ? mw_convention_read_name (fact->name) : (MwNameRole){ 0 };

      if (role.meaning != MW_MEANING_UNKNOWN && role.axis == 0 && role.side == 0 && !role.is_size
          && fact->list == NULL)
        survey->stated[kind] |= 1 << role.meaning;
    }
}

/* A sheet that Mazewalk has written has bare digits, and quotes round its S and G alone. There, 1 is the
 * wall. */
static void
note_own_sheet (MwSurvey *survey)
{
  const MwCensus *census = survey->census;
  int wall = mw_census_find (census, 1), n_marks = 0, n_digits = 0;

  for (int kind = 0; kind < census->n_kinds; kind++)
    {
      n_marks += g_strv_contains ((const char *[]){ "\"S\"", "\"G\"", NULL }, census->kinds[kind].spelling);
      n_digits += g_strv_contains ((const char *[]){ "0", "1", NULL }, census->kinds[kind].spelling);
    }
  if (survey->table->layout.cut == MW_CUT_FIELDS && n_marks > 0 && n_digits == 2
      && n_marks + n_digits == census->n_kinds)
    survey->stated[wall] |= 1 << MW_MEANING_WALL;
}

void
mw_survey_set_options (MwSurvey *survey, const MwReadOptions *options)
{
  g_return_if_fail (survey != NULL && options != NULL);

  const MwCensus *census = survey->census;
  MwSymbol symbols[MW_MAX_KINDS];

  for (MwMeaning meaning = MW_MEANING_START; meaning <= MW_MEANING_GOAL; meaning++)
    {
      const MwEndOption *end = meaning == MW_MEANING_START ? &options->start : &options->goal;
      MwCoordinates at = end->positions[0];

      survey->is_chosen[meaning] = end->count > 0;
      survey->chosen[meaning] = end->in_rooms ? (MwCoordinates){ 2 * at.row + 1, 2 * at.column + 1 } : at;
    }
  survey->wants_costs = survey->table->says_costs || (options->format != NULL && options->format->is_terrain);
  for (int kind = 0; kind < census->n_kinds; kind++)
    symbols[kind] = census->kinds[kind].symbol;
  survey->user = mw_read_options_get_legend (options, symbols, census->n_kinds);
  for (int kind = 0; kind < census->n_kinds; kind++)
    survey->named[kind] = mw_legend_look_up (&survey->user, symbols[kind]);
}

static void
note_conventions (MwSurvey *survey, int kind)
{
  const MwTable *table = survey->table;

  if (table->mosaic != NULL)
    survey->families[kind] = mw_colour_convention_get_family (table, survey->census, kind);
  for (MwMeaning meaning = MW_MEANING_WALL; meaning < MW_N_MEANINGS; meaning++)
    {
      survey->usages[kind][meaning] =
          table->mosaic != NULL ? mw_colour_convention_get_usage (table, survey->census, kind, meaning)
                                : mw_convention_get_usage (survey->census, kind, meaning);
      if (mw_convention_is_in_family (survey->census, kind, meaning))
        survey->families[kind] = meaning;
    }
}

MwSurvey *
mw_survey_new (const MwTable *table, const MwReadOptions *options)
{
  g_return_val_if_fail (table != NULL && options != NULL, NULL);

  MwSurvey *survey = g_new0 (MwSurvey, 1);

  survey->table = table;
  survey->census = mw_census_take (table);
  survey->placings = mw_placings_list (table, options->start.count > 0 && options->goal.count > 0);
  survey->pieces = g_new0 (MwPieces, 1 << MW_N_WEIGHED_KINDS);
  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    note_conventions (survey, kind);
  note_statements (survey);
  note_own_sheet (survey);
  mw_survey_set_options (survey, options);
  return survey;
}

void
mw_survey_free (MwSurvey *survey)
{
  g_return_if_fail (survey != NULL);

  mw_census_free (survey->census);
  g_array_unref (survey->placings);
  g_free (survey->pieces);
  g_free (survey);
}

int
mw_reading_find (const MwReading *reading, const MwSurvey *survey, MwMeaning meaning)
{
  const guint8 *found = memchr (reading->meanings, (int) meaning, survey->census->n_kinds);

  return found != NULL ? (int) (found - reading->meanings) : MW_NO_KIND;
}

gboolean
mw_reading_is_further (const MwReading *reading, const MwSurvey *survey, int kind)
{
  MwMeaning meaning = reading->meanings[kind];
  int commoner = 0;

  if ((meaning != MW_MEANING_WALL && meaning != MW_MEANING_FLOOR) || survey->named[kind] == meaning)
    return FALSE;
  for (int other = 0; other < survey->census->n_kinds; other++)
    {
      /* --wall names the main wall, but --open only adds a floor. */
      gboolean is_named = survey->named[other] != MW_MEANING_UNKNOWN;

      if (reading->meanings[other] == meaning && (is_named ? meaning == MW_MEANING_WALL : other < kind))
        return TRUE;
      commoner += other < kind && !mw_meaning_is_end (reading->meanings[other])
                  && reading->meanings[other] != MW_MEANING_COST;
    }
  return mw_census_is_rare (survey->census, kind)
         && (commoner >= 2 || survey->usages[kind][meaning] < MW_USAGE_COMMON);
}

gboolean
mw_reading_locate (const MwReading *reading, const MwSurvey *survey, MwMeaning end, MwPosition *at)
{
  int kind = mw_reading_find (reading, survey, end);

  if (kind != MW_NO_KIND)
    *at = survey->census->kinds[kind].first;
  for (guint i = 0; kind == MW_NO_KIND && i < MIN (reading->placing->ends->len, 2); i++)
    if (mw_placing_get_end (reading->placing, i)->meaning == end)
      {
        *at = mw_placing_locate (reading->placing, mw_placing_get_end (reading->placing, i));
        return TRUE;
      }
  return kind != MW_NO_KIND;
}

gboolean
mw_reading_is_given (const MwReading *reading, const MwSurvey *survey, int kind)
{
  MwMeaning meaning = reading->meanings[kind];

  return survey->named[kind] != MW_MEANING_UNKNOWN || (survey->stated[kind] >> meaning & 1)
         || meaning == MW_MEANING_COST
         || survey->usages[kind][meaning] >= (mw_meaning_is_end (meaning) ? MW_USAGE_USUAL : MW_USAGE_COMMON);
}

gboolean
mw_reading_is_stray (const MwReading *reading, const MwSurvey *survey, int kind)
{
  const MwCensus *census = survey->census;
  MwMeaning meaning = reading->meanings[kind];
  MwSymbol symbol = census->kinds[kind].symbol;

  if (meaning == MW_MEANING_UNKNOWN)
    return TRUE;
  if (survey->named[kind] != MW_MEANING_UNKNOWN || (survey->stated[kind] >> meaning & 1)
      || survey->families[kind] == meaning)
    return FALSE;

  /* Two odd characters are the ends, but one is a slip. The other may be in a part that was not looked at. */
  if (mw_meaning_is_end (meaning))
    {
      MwMeaning other = meaning == MW_MEANING_START ? MW_MEANING_GOAL : MW_MEANING_START;
      int partner = mw_reading_find (reading, survey, other);

      /* Beside a plain S, what looks like ground is a slip, and not the goal. */
      if (partner != MW_NO_KIND && survey->usages[partner][other] >= MW_USAGE_USUAL)
        return survey->usages[kind][meaning] == MW_USAGE_NONE
               && survey->usages[kind][MW_MEANING_FLOOR] + survey->usages[kind][MW_MEANING_WALL] > 0;
      return !mw_reading_is_given (reading, survey, kind)
             && !mw_reading_locate (reading, survey, other, &(MwPosition){ 0 }) && !survey->is_chosen[other]
             && (census->is_whole || meaning == MW_MEANING_GOAL);
    }
  /* Among costs, 0 may as well be ground that costs nothing, which no cell can. */
  if (reading->has_costs)
    return symbol == 0 || !mw_reading_is_given (reading, survey, kind)
           || (symbol == MW_SYMBOL_BLANK && mw_census_is_rare (census, kind));
  if (!mw_reading_is_given (reading, survey, kind))
    return mw_census_is_rare (census, kind) || census->kinds[kind].count == 1;
  return mw_census_is_rare (census, kind) && mw_reading_is_further (reading, survey, kind);
}
