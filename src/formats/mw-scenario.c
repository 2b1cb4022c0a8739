#include "formats/mw-scenario.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/common/mw-reader.h"

#define MAX_QUERIES 10000000

/* The fields from the end of a row, since the name of the map may have spaces in it. */
enum
{
  WIDTH,
  HEIGHT,
  START_X,
  START_Y,
  GOAL_X,
  GOAL_Y,
  N_NUMBERS
};

static void
free_set (gpointer data)
{
  MwQuerySet *set = data;

  g_array_unref (set->queries);
  g_free (set->map);
  g_free (set);
}

void
mw_scenario_free (MwScenario *scenario)
{
  g_return_if_fail (scenario != NULL);

  g_hash_table_unref (scenario->by_map);
  g_ptr_array_unref (scenario->sets);
  g_free (scenario);
}

/* Takes the last field off @line. */
static MwLine
take_field (MwLine *line)
{
  gsize end = line->length;

  while (end > 0 && mw_is_separator (line->text[end - 1]))
    end--;
  for (line->length = end; line->length > 0 && !mw_is_separator (line->text[line->length - 1]);)
    line->length--;
  return (MwLine){ line->text + line->length, end - line->length, line->number };
}

static gboolean
read_length (MwQuery *query, const MwLine *field)
{
  g_autofree char *text = g_strndup (field->text, field->length);
  const char *point = strchr (text, '.');
  char *end;

  query->length = g_ascii_strtod (text, &end);
  query->decimals = point != NULL ? (int) strspn (point + 1, "0123456789") : 0;
  return g_ascii_isdigit (*text) && *end == '\0' && isfinite (query->length);
}

static char *
get_map_name (const MwLine *rest)
{
  gint64 bucket;
  gsize at;

  if (!mw_line_match (rest, "# *", &bucket, &at) || at == rest->length)
    return NULL;

  g_autofree char *path = g_strndup (rest->text + at, rest->length - at);
  return g_path_get_basename (g_strstrip (g_strdelimit (g_strdelimit (path, "\\", '/'), ",;", ' ')));
}

static void
read_query (MwScenario *scenario, const MwLine *line, MwDiagnostics *diagnostics)
{
  MwLine rest = *line;
  MwLine field = take_field (&rest);
  MwQuery query = { .line = line->number };
  gint64 numbers[N_NUMBERS];
  gboolean is_whole = read_length (&query, &field);

  for (int i = N_NUMBERS - 1; i >= 0 && is_whole; i--)
    {
      field = take_field (&rest);
      is_whole =
          mw_line_match (&field, "#", &numbers[i], NULL) && numbers[i] >= 0 && numbers[i] <= MW_MAX_SIDE;
    }

  g_autofree char *map = is_whole ? get_map_name (&rest) : NULL;
  if (map == NULL)
    {
      mw_diagnostics_error (diagnostics, line, field.text - line->text,
                            _ ("this query is garbled: expected “%s”"),
                            "bucket map width height start-x start-y goal-x goal-y optimal-length");
      return;
    }

  MwQuerySet *set = g_hash_table_lookup (scenario->by_map, map);
  if (set == NULL)
    {
      set = g_new (MwQuerySet, 1);
      *set = (MwQuerySet){ g_strdup (map), (int) numbers[HEIGHT], (int) numbers[WIDTH],
                           g_array_new (FALSE, FALSE, sizeof (MwQuery)) };
      g_ptr_array_add (scenario->sets, set);
      g_hash_table_insert (scenario->by_map, set->map, set);
    }
  if (numbers[HEIGHT] != set->rows || numbers[WIDTH] != set->columns)
    mw_diagnostics_error (diagnostics, line, 0,
                          _ ("this query gives its map another size than an earlier one does"));
  else if (MAX (numbers[START_X], numbers[GOAL_X]) >= numbers[WIDTH]
           || MAX (numbers[START_Y], numbers[GOAL_Y]) >= numbers[HEIGHT])
    mw_diagnostics_error (diagnostics, line, 0, _ ("an end of this query is outside the map"));
  query.start = (MwPosition){ (int) numbers[START_Y], (int) numbers[START_X] };
  query.goal = (MwPosition){ (int) numbers[GOAL_Y], (int) numbers[GOAL_X] };
  g_array_append_val (set->queries, query);
  scenario->n_queries++;
}

MwScenario *
mw_scenario_read (MwSource *source, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (diagnostics != NULL, NULL);

  g_autoptr (MwScenario) scenario = g_new0 (MwScenario, 1);
  MwReader reader = { .source = source, .diagnostics = diagnostics };
  gint64 number;

  scenario->sets = g_ptr_array_new_with_free_func (free_set);
  scenario->by_map = g_hash_table_new (g_str_hash, g_str_equal);
  for (MwLine line; diagnostics->omitted < MW_MAX_STRAY_LINES && diagnostics->n_errors < MW_MAX_DIAGNOSTICS
                    && mw_source_next (source, &line);)
    if (scenario->n_queries == MAX_QUERIES)
      {
        mw_diagnostics_error (diagnostics, &line, 0,
                              _ ("this file has more than the limit of 10,000,000 queries"));
        break;
      }
    else if (mw_line_match (&line, "#*", &number, NULL))
      {
        read_query (scenario, &line, diagnostics);
        reader.strays = 0;
      }
    else
      mw_reader_skip (
          &reader, mw_line_match (&line, "version 1*", NULL, NULL) ? &(MwLine){ "", 0, line.number } : &line);

  if (scenario->n_queries == 0 && !mw_diagnostics_have_errors (diagnostics))
    {
      mw_diagnostics_forget_from (diagnostics, 0);
      mw_diagnostics_error (diagnostics, &(MwLine){ "", 0, 1 }, 0,
                            _ ("found no queries, where a scenario was expected"));
    }
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&scenario);
}

gboolean
mw_query_agrees (const MwQuery *query, double cost)
{
  g_return_val_if_fail (query != NULL, FALSE);

  /* Trailing zeros are left out, so a short number may have been rounded to as few as two decimals. */
  double rounding = 0.5 * pow (10, -MAX (query->decimals, 2));
  /* Published lengths were summed from a √2 of about single precision. */
  double drift = 2e-6 * query->length;

  return fabs (cost - query->length) <= rounding + drift;
}
