/* A reading is first spelled out in full. Then each option is left out in turn, and stays out if the reading
 * still wins clearly. */

#include "formats/readings/mw-proposals.h"

#include "formats/tables/mw-table-formats.h"

/* A reading that is so far behind is not worth offering. */
#define HOPELESS (4 * MW_CLEAR_LEAD)

#define MANY_KINDS 7

gboolean
mw_ranking_is_settled (const GArray *ranking, const MwSurvey *survey)
{
  g_return_val_if_fail (ranking != NULL && survey != NULL, FALSE);

  const MwReading *best = mw_ranking_get (ranking, 0), *rival = mw_ranking_find_rival (ranking, survey);

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    if (mw_reading_is_stray (best, survey, kind))
      return FALSE;
  return rival == NULL || best->weight - rival->weight >= MW_CLEAR_LEAD;
}

static void
add_option (GPtrArray *words, const char *option, char *value)
{
  g_ptr_array_add (words, g_strdup (option));
  g_ptr_array_add (words, value);
}

static char *
name_lines (guint64 first, guint64 last)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT, first, last);
}

/* Adds the positions of the start, or of the goals, that the numbers of the file give. */
static void
add_positions (GPtrArray *words, const MwPlacing *placing, MwMeaning meaning)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (placing->ends->len, MW_MAX_CHOSEN_GOALS); i++)
    if (mw_placing_get_end (placing, i)->meaning == meaning)
      {
        MwPosition at = mw_placing_locate (placing, mw_placing_get_end (placing, i));

        g_string_append_printf (text, "%s%d,%d", text->len > 0 ? ";" : "", at.row, at.column);
      }
  if (text->len > 0)
    add_option (words, mw_meaning_get_option (meaning), g_strdup (text->str));
}

/* Returns each option followed by its value, the most telling first. */
static GPtrArray *
spell_out (const MwReading *reading, const MwSurvey *survey)
{
  static const MwMeaning order[] = { MW_MEANING_WALL, MW_MEANING_START, MW_MEANING_GOAL, MW_MEANING_FLOOR };
  GPtrArray *words = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (reading->has_costs && !survey->wants_costs)
    add_option (words, "--format", g_strdup (mw_format_costs.id));
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      for (int kind = 0; kind < survey->census->n_kinds; kind++)
        if (reading->meanings[kind] == order[i] && survey->named[kind] == MW_MEANING_UNKNOWN)
          add_option (words, mw_meaning_get_option (order[i]),
                      mw_kind_dup_name (&survey->census->kinds[kind]));
      if (mw_meaning_is_end (order[i]) && !survey->is_chosen[order[i]]
          && mw_reading_find (reading, survey, order[i]) == MW_NO_KIND)
        add_positions (words, reading->placing, order[i]);
    }
  return words;
}

/* Whether @words, without the option at @left_out, settle on @reading. */
static gboolean
settles (const MwReader *reader, MwSurvey *survey, const MwReading *reading, const GPtrArray *words,
         guint left_out)
{
  MwReadOptions options = *reader->options;

  for (guint i = 0; i < words->len; i += 2)
    if (i != left_out && g_str_equal (words->pdata[i], "--format"))
      options.format = &mw_format_costs;
    else if (i != left_out)
      mw_read_options_add (&options, words->pdata[i], words->pdata[i + 1], NULL);
  mw_survey_set_options (survey, &options);

  g_autoptr (GArray) ranking = mw_ranking_make (survey);
  gboolean is_same =
      mw_ranking_is_settled (ranking, survey)
      && mw_readings_agree (mw_ranking_get (ranking, 0), reading, survey)
      && memcmp (mw_ranking_get (ranking, 0)->meanings, reading->meanings, sizeof reading->meanings) == 0;
  mw_survey_set_options (survey, reader->options);
  return is_same;
}

static void
propose (MwReader *reader, MwSurvey *survey, const MwReading *reading, gboolean names_lines)
{
  g_autoptr (GPtrArray) words = spell_out (reading, survey);

  for (guint i = words->len; i > 0; i -= 2)
    if ((words->len > 2 || names_lines) && settles (reader, survey, reading, words, i - 2))
      g_ptr_array_remove_range (words, i - 2, 2);
  if (names_lines)
    {
      g_ptr_array_insert (words, 0,
                          name_lines (survey->table->first_line, MIN (survey->table->last_line, G_MAXINT)));
      g_ptr_array_insert (words, 0, g_strdup ("--lines"));
    }
  if (words->len > 0)
    g_ptr_array_add (reader->proposals, g_strdupv ((GStrv) words->pdata));
}

/* Of the readings that lose clearly, nobody wants one with no wall left, or one whose S is not the start. */
static gboolean
is_far_fetched (const MwReading *reading, const MwReading *best, const MwSurvey *survey)
{
  gboolean has_wall = mw_reading_find (reading, survey, MW_MEANING_WALL) != MW_NO_KIND;

  if (best->weight - reading->weight < MW_CLEAR_LEAD)
    return FALSE;
  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      MwMeaning meaning = best->meanings[kind];

      if (mw_meaning_is_end (meaning) && survey->usages[kind][meaning] >= MW_USAGE_USUAL
          && reading->meanings[kind] != meaning)
        return TRUE;
    }
  return !has_wall && !reading->has_costs;
}

void
mw_reader_propose_readings (MwReader *reader, MwSurvey *survey, const GArray *ranking, guint count,
                            gboolean names_lines)
{
  g_return_if_fail (reader != NULL && survey != NULL && ranking != NULL && count <= MW_MAX_OFFERS);

  const MwReading *proposed[MW_MAX_OFFERS];
  guint n_proposed = 0;

  /* So many different symbols may be costs, however little else speaks for that. */
  for (guint i = 0; i < ranking->len && n_proposed == 0 && count > 1 && survey->census->n_kinds >= MANY_KINDS;
       i++)
    if (mw_ranking_get (ranking, i)->has_costs)
      propose (reader, survey, proposed[n_proposed++] = mw_ranking_get (ranking, i), names_lines);
  for (guint i = 0; i < ranking->len && n_proposed < count; i++)
    {
      const MwReading *reading = mw_ranking_get (ranking, i);
      gboolean is_new = mw_reading_find (reading, survey, MW_MEANING_UNKNOWN) == MW_NO_KIND;

      if (mw_ranking_get (ranking, 0)->weight - reading->weight >= HOPELESS)
        break;
      for (guint other = 0; other < n_proposed; other++)
        is_new &= !mw_readings_agree (reading, proposed[other], survey);
      if (is_new && !is_far_fetched (reading, mw_ranking_get (ranking, 0), survey))
        propose (reader, survey, proposed[n_proposed++] = reading, names_lines);
    }
}

void
mw_reader_propose_lines (MwReader *reader, guint64 first, guint64 last)
{
  g_autofree char *lines = name_lines (first, last);

  mw_reader_propose (reader, "--lines", lines);
}
