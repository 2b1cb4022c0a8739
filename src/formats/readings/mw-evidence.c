/* Each piece of evidence gives a reading some points, or takes some away. Only the differences between
 * readings count. For scale: 1 as wall and 0 as floor gets 6 points from convention, # and . get 24, and a
 * lead of 4 wins. */

#include "formats/readings/mw-evidence.h"

#include <glib/gi18n.h>

#include "formats/readings/mw-picture-evidence.h"

/* `WALL = 0` outweighs even a border. `PATH = 1` may only be how a solver marks its way, and so weighs less.
 */
#define STATED_WALL 20
#define STATED_OTHER 8

/* A size that fits, and what it lacks if it leaves out a border that is not there. */
#define FITTING_SIZE 8
#define MISSING_BORDER (-16)

/* An end whose numbers are on floor, on the edge, in a wall, and on its own mark or beside it. */
#define END_ON_FLOOR 2
#define END_ON_EDGE 1
#define END_IN_WALL (-6)
#define END_ON_MARK 6

/* A maze usually has one kind of wall and one of floor. Any further symbol is more often a thing on the
 * floor. */
#define FURTHER_FLOOR (-2)
#define FURTHER_WALL (-4)
#define NO_INNER_WALL (-6)

/* Numbers with no floor among them are costs, and then seldom is one of them the wall. */
#define COSTS 15
#define FURTHER_COST 2
#define COSTS_BESIDE_ZERO 5
#define NUMBER_AS_WALL (-8)

/* A border with a way in, or round both ends, is surely a wall. A closed one may be a margin, and one with
 * many gaps a corridor.
 */
#define BORDER_WITH_DOORS 10
#define CLOSED_BORDER 8
#define BROKEN_BORDER 5
#define HARDLY_ANY_FLOOR (-3)

/* A small maze with no border may well have a corridor nearly all round it, so a short border counts less. */
#define EDGE_CELLS_A_POINT 3

/* Fewer rooms fall into line by chance. */
#define LATTICE 4
#define LEAST_ROOMS 9

/* With no more walls on its edge than this, it may be the other way round, and they its doors. */
#define MAX_DOORS 4

#define PAIR_OF_ENDS 8
#define ENDS_IN_ORDER 1
#define ENDS_SHUT_IN (-2)
#define FLOOR_IN_SPECKS (-3)

/* A maze with no path often has its goal in a wall, but hardly ever its start. */
#define USUAL_END_OPEN 2
#define START_SHUT (-4)
#define GOAL_SHUT (-1)

/* A shorter edge is all one symbol by chance. */
#define LEAST_EDGE 12

static gboolean
is_wall (const MwReading *reading, const MwSurvey *survey, gint64 row, gint64 column)
{
  return reading->meanings[mw_census_get (survey->census, row, column)] == MW_MEANING_WALL;
}

/* The sums over the kinds that are wall, and over those that are open. */
typedef struct
{
  MwSymbolKind walls;
  MwSymbolKind floors;
  MwSymbolKind ends; /* which are floor too */
} Ground;

static Ground
sum_ground (const MwReading *reading, const MwCensus *census)
{
  Ground ground = { 0 };

  for (int index = 0; index < census->n_kinds; index++)
    {
      const MwSymbolKind *kind = &census->kinds[index];
      MwSymbolKind *sum = reading->meanings[index] == MW_MEANING_WALL ? &ground.walls : &ground.floors;

      if (mw_meaning_is_end (reading->meanings[index]))
        ground.ends = (MwSymbolKind){ .count = ground.ends.count + kind->count,
                                      .on_edge = ground.ends.on_edge + kind->on_edge };
      sum->count += kind->count;
      sum->on_edge += kind->on_edge;
      sum->by_parity[0][0] += kind->by_parity[0][0];
      sum->by_parity[1][1] += kind->by_parity[1][1];
      sum->in_corner += kind->in_corner;
      sum->alone += reading->meanings[index] == MW_MEANING_FLOOR && !mw_census_is_rare (census, index)
                        ? kind->alone
                        : 0;
    }
  return ground;
}

static gboolean
has_specks (const Ground *ground)
{
  return 5 * ground->floors.alone > ground->floors.in_corner;
}

/* A field with some obstacles has one symbol all round it too. Taken for a wall, that leaves little floor, or
 * floor in specks. */
static gboolean
is_field (const Ground *ground, const MwCensus *census)
{
  gsize inside = census->n_cells - census->n_edge;

  return 3 * (ground->walls.count - ground->walls.on_edge) > 2 * inside
         || ground->floors.count == ground->ends.count || has_specks (ground);
}

static gboolean
is_walled (const Ground *ground, const MwCensus *census)
{
  int gaps = ground->floors.on_edge - MIN (ground->ends.on_edge, 2);

  return census->n_edge >= LEAST_EDGE
         && (gaps <= 2 - (ground->ends.on_edge > 0) || 20 * gaps <= census->n_edge);
}

/* Whether so many @cells are most of an edge that is too long for that to be chance. */
static gboolean
has_long_border (int cells, const MwCensus *census)
{
  return census->n_edge >= EDGE_CELLS_A_POINT * BORDER_WITH_DOORS && 5 * cells >= 4 * census->n_edge;
}

static int
weigh_given_end (const MwReading *reading, const MwSurvey *survey, const MwGivenEnd *end)
{
  const MwCensus *census = survey->census;
  MwPosition at = mw_placing_locate (reading->placing, end);
  gboolean is_on_edge = at.row == 0 || at.column == 0 || at.row == (int) survey->table->rows->len - 1
                        || at.column == census->columns - 1;

  if (mw_reading_find (reading, survey, end->meaning) != MW_NO_KIND)
    return reading->meanings[mw_census_get (census, at.row, at.column)] == end->meaning ? END_ON_MARK
                                                                                        : -END_ON_MARK;
  return is_wall (reading, survey, at.row, at.column) ? END_IN_WALL : END_ON_FLOOR + END_ON_EDGE * is_on_edge;
}

/* As in `WALL = 0`, a size that fits, and `start = (0, 1)`, which must be on the floor. */
static int
weigh_statements (const MwReading *reading, const MwSurvey *survey)
{
  const MwPlacing *placing = reading->placing;
  Ground ground = sum_ground (reading, survey->census);
  int weight = placing->custom;

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    if (survey->stated[kind] >> reading->meanings[kind] & 1)
      weight += reading->meanings[kind] == MW_MEANING_WALL ? STATED_WALL : STATED_OTHER;
  if (placing->sizing != MW_SIZE_NONE)
    weight += placing->sizing == MW_SIZE_CELLS || 2 * ground.walls.on_edge > survey->census->n_edge
                  ? FITTING_SIZE
                  : MISSING_BORDER;
  for (guint i = 0; i < MIN (placing->ends->len, 2); i++)
    weight += weigh_given_end (reading, survey, mw_placing_get_end (placing, i));
  return weight;
}

/* What the symbols other than costs usually mean, and whether there are more of them than a maze needs. */
static int
weigh_usages (const MwReading *reading, const MwSurvey *survey)
{
  MwSymbolKind walls = sum_ground (reading, survey->census).walls;
  int weight = 0, n_grounds = 0, ground_usage = 0;
  gboolean has_two_floors = FALSE;

  for (int kind = 0; kind < survey->census->n_kinds; kind++)
    {
      MwMeaning meaning = reading->meanings[kind];
      int usage = survey->usages[kind][meaning];
      /* Among costs, #, -1 and inf are all the same wall. */
      gboolean is_in_family =
          survey->families[kind] == meaning
          || (reading->has_costs && usage == MW_USAGE_PLAIN && meaning == MW_MEANING_WALL);
      gboolean is_further = mw_reading_is_further (reading, survey, kind) && !is_in_family;
      gboolean could_be_wall = !mw_census_is_rare (survey->census, kind)
                               || survey->usages[kind][MW_MEANING_WALL] >= MW_USAGE_COMMON;

      if (is_further || meaning == MW_MEANING_UNKNOWN)
        usage = MIN (usage, MW_USAGE_USUAL) + (meaning == MW_MEANING_WALL ? FURTHER_WALL : FURTHER_FLOOR);
      weight += usage;
      has_two_floors |= is_further && meaning == MW_MEANING_FLOOR && could_be_wall;
      n_grounds += !mw_meaning_is_end (meaning);
      ground_usage += mw_meaning_is_end (meaning) ? 0 : usage;
    }
  if (has_two_floors && !reading->has_costs && (int) walls.count == walls.on_edge)
    weight += NO_INNER_WALL;
  /* A symbol on its own must speak for the missing one too. */
  return weight + (n_grounds == 1 ? ground_usage : 0);
}

/* The more different numbers there are, the more they are like costs; but not beside a floor, such as 0. */
static int
weigh_costs (const MwReading *reading, const MwSurvey *survey)
{
  const MwCensus *census = survey->census;
  int weight = 0, n_costs = 0;
  gboolean has_floor = FALSE;

  for (int kind = 0; kind < census->n_kinds; kind++)
    {
      MwSymbol symbol = census->kinds[kind].symbol;

      n_costs += reading->meanings[kind] == MW_MEANING_COST;
      has_floor |=
          mw_symbol_is_in (symbol, "0. ")
          || (reading->meanings[kind] == MW_MEANING_FLOOR && 4 * census->kinds[kind].count > census->n_cells);
      if (symbol == 0 && survey->named[kind] == MW_MEANING_WALL)
        weight += COSTS_BESIDE_ZERO;
      else if (symbol > 0 && mw_symbol_is_number (symbol) && reading->meanings[kind] == MW_MEANING_WALL)
        weight += NUMBER_AS_WALL - survey->usages[kind][MW_MEANING_WALL];
    }
  return has_floor ? weight : weight + COSTS + FURTHER_COST * MAX (0, n_costs - 2);
}

/* As in # for wall, S for the start, and numbers for costs. */
static int
weigh_convention (const MwReading *reading, const MwSurvey *survey)
{
  return weigh_usages (reading, survey) + (reading->has_costs ? weigh_costs (reading, survey) : 0);
}

/* As in 00000 / 21110 / 00013: whatever it looks like, 0 is the wall. */
static int
weigh_border (const MwReading *reading, const MwSurvey *survey)
{
  const MwCensus *census = survey->census;
  Ground ground = sum_ground (reading, census);

  if (census->n_edge < LEAST_EDGE)
    return 0;
  if (is_field (&ground, census))
    return 5 * ground.floors.count < census->n_cells && ground.ends.count == 0 && ground.floors.count > 0
               ? HARDLY_ANY_FLOOR
               : 0;
  if (is_walled (&ground, census) && ground.ends.count == 2)
    return MIN (BORDER_WITH_DOORS, census->n_edge / 2);
  if (is_walled (&ground, census))
    return MIN (ground.floors.on_edge > 0 ? BORDER_WITH_DOORS : CLOSED_BORDER,
                census->n_edge / EDGE_CELLS_A_POINT);
  return has_long_border (ground.walls.on_edge, census) ? BROKEN_BORDER : 0;
}

/* A maze of rooms has a post at every second cell of every second row, and a room between each four. In its
 * corner is a post if it has a border, and else a room. */
static int
weigh_lattice (const MwReading *reading, const MwSurvey *survey)
{
  const MwCensus *census = survey->census;
  Ground ground = sum_ground (reading, census);
  int posts = is_walled (&ground, census) ? 0 : 1, rooms = !posts;
  gboolean has_plain_edge = is_walled (&ground, census) || ground.walls.on_edge > MAX_DOORS;

  if (census->n_by_parity[1][1] < LEAST_ROOMS || !has_plain_edge)
    return 0;
  /* An entrance may take the place of a post or two. */
  return ground.floors.by_parity[posts][posts] <= 2 * !posts && ground.walls.by_parity[rooms][rooms] == 0
             ? LATTICE
             : 0;
}

static gboolean
is_shut_in (const MwReading *reading, const MwSurvey *survey, MwPosition at)
{
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction += 2)
    {
      int kind = mw_census_get (survey->census, at.row + mw_direction_rows (direction),
                                at.column + mw_direction_columns (direction));

      if (kind != MW_NO_KIND && reading->meanings[kind] != MW_MEANING_WALL)
        return FALSE;
    }
  return TRUE;
}

/* An end that the file does not give is the user's, or in its corner, or an opening. @start and @goal say
 * which of them are missing. */
static int
weigh_usual_ends (const MwReading *reading, const MwSurvey *survey, gboolean start, gboolean goal)
{
  const MwCensus *census = survey->census;
  Ground ground = sum_ground (reading, census);
  MwCoordinates from =
      survey->is_chosen[MW_MEANING_START] ? survey->chosen[MW_MEANING_START] : (MwCoordinates){ 0, 0 };
  MwCoordinates to = survey->is_chosen[MW_MEANING_GOAL]
                         ? survey->chosen[MW_MEANING_GOAL]
                         : (MwCoordinates){ census->rows - 1, census->columns - 1 };
  gboolean is_start_shut = start && is_wall (reading, survey, from.row, from.column);
  gboolean is_goal_shut = goal && is_wall (reading, survey, to.row, to.column);

  if (reading->has_costs || !census->is_whole)
    return 0;
  if (survey->is_chosen[MW_MEANING_START] && survey->is_chosen[MW_MEANING_GOAL])
    return is_start_shut && is_goal_shut ? START_SHUT + GOAL_SHUT : 0;
  if (is_walled (&ground, census))
    return start && goal && ground.floors.on_edge == 2 && !is_field (&ground, census) ? 2 * USUAL_END_OPEN
                                                                                      : 0;
  /* Where one symbol runs round the edge it has the corners too, and that tells nothing new. */
  if (has_long_border (MAX (ground.walls.on_edge, ground.floors.on_edge), census))
    return 0;
  return is_start_shut || is_goal_shut ? START_SHUT * is_start_shut + GOAL_SHUT * is_goal_shut
                                       : USUAL_END_OPEN * (start + goal);
}

/* As in a 2 and a 3 among 0 and 1. The lower number is the start, or else the one that comes first. */
static int
weigh_ends (const MwReading *reading, const MwSurvey *survey)
{
  const MwSymbolKind *kinds = survey->census->kinds;
  int start = mw_reading_find (reading, survey, MW_MEANING_START),
      goal = mw_reading_find (reading, survey, MW_MEANING_GOAL);
  MwPosition from, to;
  gboolean has_start = mw_reading_locate (reading, survey, MW_MEANING_START, &from);
  gboolean has_goal = mw_reading_locate (reading, survey, MW_MEANING_GOAL, &to);
  gboolean has_shut_end =
      has_start && has_goal && (is_shut_in (reading, survey, from) || is_shut_in (reading, survey, to));
  int weight = has_shut_end ? ENDS_SHUT_IN : 0;

  if (!has_start || !has_goal)
    weight += weigh_usual_ends (reading, survey, !has_start, !has_goal);
  if (!has_start && !has_goal)
    return weight;
  /* A mark on its own is seldom a start in the lower half. */
  if (!has_goal && survey->census->is_whole && 2 * from.row >= survey->census->rows)
    weight -= ENDS_IN_ORDER;
  has_start |= survey->is_chosen[MW_MEANING_START];
  has_goal |= survey->is_chosen[MW_MEANING_GOAL] || (!survey->census->is_whole && start != MW_NO_KIND);
  if (has_start && has_goal && MIN (start, goal) != MW_NO_KIND)
    weight += PAIR_OF_ENDS;
  if (MAX (start, goal) == MW_NO_KIND)
    return weight;

  /* Whoever has marks of their own may have walls of their own too. Theirs are not those that cut the floor
   * into specks, or shut an end in. */
  Ground ground = sum_ground (reading, survey->census);
  gboolean has_own_marks =
      MIN (survey->usages[start][MW_MEANING_START], survey->usages[goal][MW_MEANING_GOAL]) < MW_USAGE_USUAL;
  if (has_own_marks && has_specks (&ground))
    weight += FLOOR_IN_SPECKS;
  if (has_own_marks && has_shut_end)
    weight += ENDS_SHUT_IN;

  gboolean are_numbers =
      mw_symbol_is_number (kinds[start].symbol) && mw_symbol_is_number (kinds[goal].symbol);
  return weight + ENDS_IN_ORDER * (are_numbers ? kinds[start].symbol < kinds[goal].symbol : start < goal);
}

static const MwEvidence evidence[] = {
  { N_ ("the file says so"), weigh_statements },
  { N_ ("these symbols usually mean it"), weigh_convention },
  { N_ ("the wall runs round the edge"), weigh_border },
  { N_ ("posts stand on a lattice"), weigh_lattice },
  { N_ ("the ends are rare, and not shut in"), weigh_ends },
  { N_ ("thin lines are walls"), mw_evidence_weigh_lines },
  { N_ ("a margin is no wall"), mw_evidence_weigh_margin },
  { N_ ("the floor hangs together"), mw_evidence_weigh_pieces },
};

const MwEvidence *
mw_evidence_get (guint index)
{
  return index < G_N_ELEMENTS (evidence) ? &evidence[index] : NULL;
}

int
mw_evidence_weigh (const MwReading *reading, const MwSurvey *survey)
{
  g_return_val_if_fail (reading != NULL && survey != NULL, 0);

  int weight = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (evidence); i++)
    weight += evidence[i].weigh (reading, survey);
  return weight;
}

const MwEvidence *
mw_evidence_find_decisive (const MwReading *winner, const MwReading *rival, const MwSurvey *survey)
{
  g_return_val_if_fail (winner != NULL && rival != NULL && survey != NULL, NULL);

  const MwEvidence *best = NULL;
  int most = G_MININT;

  for (gsize i = 0; i < G_N_ELEMENTS (evidence); i++)
    {
      int lead = evidence[i].weigh (winner, survey) - evidence[i].weigh (rival, survey);

      best = lead > most ? &evidence[i] : best;
      most = MAX (most, lead);
    }
  return best;
}
