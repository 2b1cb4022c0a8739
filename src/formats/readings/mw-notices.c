#include "formats/readings/mw-notices.h"

void
mw_notices_give_account (MwReader *reader, const MwSurvey *survey, const MwReading *reading)
{
  g_return_if_fail (reader != NULL && survey != NULL && reading != NULL);

  MwAccount *account = &reader->diagnostics->account;

  if (account->first_line > 0)
    return;
  account->first_line = survey->table->first_line;
  account->last_line = survey->table->last_line;
  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      g_autofree char *name = mw_kind_dup_name (&survey->census->kinds[kind]);

      if (survey->census->kinds[kind].symbol != MW_SYMBOL_MISPLACED && *name != '\0')
        mw_account_add_symbol (account, name, survey->census->kinds[kind].count,
                               mw_reading_is_stray (reading, survey, kind) ? MW_MEANING_UNKNOWN
                                                                           : reading->meanings[kind]);
    }
}

static void
warn_of_inferred (MwReader *reader, const MwSurvey *survey, const GArray *ranking)
{
  static const char *const phrases[MW_N_MEANINGS] = {
    [MW_MEANING_WALL] = N_ ("“%s” as wall"),
    [MW_MEANING_FLOOR] = N_ ("“%s” as floor"),
    [MW_MEANING_START] = N_ ("“%s” as the start"),
    [MW_MEANING_GOAL] = N_ ("“%s” as the goal"),
  };
  const MwReading *best = mw_ranking_get (ranking, 0), *rival = mw_ranking_find_rival (ranking, survey);
  int wall = mw_reading_find (best, survey, MW_MEANING_WALL);
  gboolean is_wall_named =
      wall != MW_NO_KIND && (survey->named[wall] != MW_MEANING_UNKNOWN || survey->stated[wall] != 0);
  g_autoptr (GString) list = g_string_new (NULL);
  int first = MW_NO_KIND;

  for (MwMeaning meaning = MW_MEANING_WALL; meaning < MW_N_MEANINGS; meaning++)
    for (int kind = 0; kind < survey->census->n_kinds; kind++)
      {
        g_autofree char *name = mw_kind_dup_name (&survey->census->kinds[kind]);
        /* Once the wall has been named, the other of two symbols needs no mention. */
        gboolean is_left_over =
            meaning == MW_MEANING_FLOOR && is_wall_named && !mw_reading_is_further (best, survey, kind);

        if (best->meanings[kind] != meaning || mw_reading_is_given (best, survey, kind) || is_left_over)
          continue;
        first = list->len == 0 ? kind : first;
        g_string_append_printf (g_string_append (list, list->len > 0 ? ", " : ""), _ (phrases[meaning]),
                                name);
      }

  /* The reason is what speaks against any other meaning for the first of them. */
  for (guint i = ranking->len; first != MW_NO_KIND && i-- > 0;)
    if (mw_ranking_get (ranking, i)->meanings[first] != best->meanings[first]
        && !mw_readings_agree (mw_ranking_get (ranking, i), best, survey))
      rival = mw_ranking_get (ranking, i);
  if (list->len > 0 && rival != NULL)
    /* Translators: a list such as: “0” as wall, “2” as the start; then a reason such as: the wall runs round
     * the edge */
    mw_diagnostics_warn (reader->diagnostics, NULL, 0, _ ("read with %s, since %s"), list->str,
                         _ (mw_evidence_find_decisive (best, rival, survey)->title));
}

static void
warn_of_ghosts (MwReader *reader, const MwSurvey *survey, const MwReading *reading)
{
  int ghost = mw_census_find (survey->census, mw_symbol_for_character ('G'));

  if (ghost == MW_NO_KIND || reading->meanings[ghost] != MW_MEANING_FLOOR
      || survey->families[ghost] != MW_MEANING_FLOOR || survey->named[ghost] != MW_MEANING_UNKNOWN)
    return;
  mw_diagnostics_warn (
      reader->diagnostics, NULL, 0,
      _ ("this was read as a Pac-Man layout, in which G is a ghost and the dots are the goals"));
}

static void
advise_giving_ends (MwDiagnostics *diagnostics)
{
  mw_diagnostics_advise_options (diagnostics, _ ("give the ends with --start and --goal if they are wrong"),
                                 _ ("drag the ends to their places if they are wrong"));
}

static void
warn_of_counting (MwReader *reader, const MwSurvey *survey, const MwReading *reading)
{
  const MwPlacing *placing = reading->placing;
  gboolean is_marked = MAX (mw_reading_find (reading, survey, MW_MEANING_START),
                            mw_reading_find (reading, survey, MW_MEANING_GOAL))
                       != MW_NO_KIND;

  if (placing->ends->len == 0 || !placing->is_unusual || is_marked)
    return;

  const MwFact *first = mw_placing_get_end (placing, 0)->numbers[0];
  mw_diagnostics_warn (
      reader->diagnostics, &first->line, first->offset,
      placing->base == 1 && !survey->table->counts_from_one
          ? _ ("the ends were counted from 1, since they do not fit when counted from 0")
      : placing->is_column_first
          ? _ ("the ends were read as column and row, since they do not fit as row and column")
          : _ ("the ends were read as row and column from 0, since they fit in no other way"));
  advise_giving_ends (reader->diagnostics);
}

/* As in `end = (rows - 1, columns - 1)`, which is not worked out, but must not be passed over in silence. */
static void
warn_of_unread_end (MwReader *reader, const MwSurvey *survey, const MwReading *reading, MwMeaning end)
{
  const MwTable *table = survey->table;

  if (survey->is_chosen[end] || reading->placing->fault != NULL
      || mw_reading_locate (reading, survey, end, &(MwPosition){ 0 }))
    return;
  for (guint i = 0; i < table->facts->len; i++)
    {
      const MwFact *fact = mw_table_get_fact (table, i);
      MwNameRole role = mw_fact_get_role (fact);

      if (role.meaning == end && !fact->is_remark
          && (role.axis != 0 ? mw_symbol_is_number (fact->symbol) || fact->symbol == MW_NO_SYMBOL
                             : fact->group != fact->line.text))
        {
          mw_diagnostics_warn (reader->diagnostics, &fact->line, fact->offset,
                               _ ("this may give an end of the maze, but was not read as one"));
          advise_giving_ends (reader->diagnostics);
          return;
        }
    }
}

void
mw_notices_warn (MwReader *reader, const MwSurvey *survey, const GArray *ranking)
{
  g_return_if_fail (reader != NULL && survey != NULL && ranking != NULL);

  const MwReading *best = mw_ranking_get (ranking, 0);
  gboolean lacks_wall =
      *reader->options->wall != '\0' && mw_census_find (survey->census, survey->user.wall) == MW_NO_KIND;

  if (lacks_wall && survey->census->is_whole && mw_reading_find (best, survey, MW_MEANING_WALL) != MW_NO_KIND)
    mw_diagnostics_warn (reader->diagnostics, NULL, 0, _ ("the wall “%.*s” is not in this maze"),
                         (int) strcspn (reader->options->wall, "\n"), reader->options->wall);
  /* The other tables of a file have the same symbols. */
  if (reader->file->mazes->len == 0)
    warn_of_inferred (reader, survey, ranking);
  warn_of_ghosts (reader, survey, best);
  warn_of_counting (reader, survey, best);
  warn_of_unread_end (reader, survey, best, MW_MEANING_START);
  warn_of_unread_end (reader, survey, best, MW_MEANING_GOAL);
}
