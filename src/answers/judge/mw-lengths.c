/* Whether the lengths that an answer states are true. */

#include "answers/judge/mw-case.h"

#include <math.h>

/* A cost with a fraction is right to one decimal. */
#define ROUNDING 0.051

/* A program may give the lengths of this many more routes than it shows. */
#define SPARE_LENGTHS 2

/* Whether @value is @moves, or the cells that they pass: also counted in rooms, where there are any. */
static gboolean
is_count_of (const MwCase *self, double value, MwCount moves)
{
  return value == (double) moves || value == (double) moves + 1
         || (self->key->maze.has_rooms && value >= (double) (moves - 1) / 2 - 0.5
             && value <= (double) moves / 2 + 1);
}

/* Some add the cost of the start to that of the cells entered, or put it in place of the goal's. */
static gboolean
is_cost_of (const MwCase *self, double value, MwCost cost)
{
  const MwMaze *maze = &self->key->maze;
  double entered = mw_scale_to_double (mw_scale_for_maze (maze), cost);
  double with_start = entered + mw_grid_get_cost (maze->grid, maze->start);

  return fabs (value - entered) < ROUNDING || fabs (value - with_start) < ROUNDING
         || fabs (value - with_start + mw_grid_get_cost (maze->grid, self->best->goal)) < ROUNDING;
}

gboolean
mw_case_is_shortest (const MwCase *self, double value)
{
  return mw_case_has_path (self)
         && (is_count_of (self, value, self->best->moves) || is_cost_of (self, value, self->best->cost));
}

static gboolean
fits_route (const MwCase *self, const MwAnswer *route, double value)
{
  for (MwWayToCount way = 0; way < MW_N_COUNTS; way++)
    if (is_count_of (self, value, route->counts[way]))
      return TRUE;
  /* Frames show a search, which may find a shorter way among the cells that it has passed. */
  return is_cost_of (self, value, route->finding.cost) || is_cost_of (self, value, route->kept_cost)
         || (route->finding.kind == MW_KIND_FRAMES && value >= (double) self->best->moves
             && value <= (double) route->counts[MW_COUNT_KEPT]);
}

static gboolean
fits_some_route (const MwCase *self, double value)
{
  for (const MwAnswer *route = self->begin; route < self->end; route++)
    if (mw_answer_is_valid (route) && fits_route (self, route, value))
      return TRUE;
  return FALSE;
}

/* Where there are several routes of one @kind, and as many lengths in the same words, each has its own.
 * Returns that of @length, or NULL. */
static const MwAnswer *
find_own_route (const MwCase *self, const MwClaim *length, MwAnswerKind kind)
{
  const GArray *lengths = self->facts->lengths;
  const MwAnswer *own = NULL;
  guint place = 0, n_lengths = 0, n_routes = 0;

  for (const MwClaim *other = (MwClaim *) lengths->data; other < (MwClaim *) lengths->data + lengths->len;
       other++)
    {
      n_lengths += other->wording == length->wording;
      place += other->wording == length->wording && other->line < length->line;
    }
  for (const MwAnswer *route = self->begin; route < self->end; route++)
    {
      guint n_before = 0;

      for (const MwAnswer *other = self->begin; other < self->end; other++)
        n_before += mw_answer_is_valid (other) && other->finding.kind == kind
                    && other->called != MW_CALLED_SEARCH && other->first_line < route->first_line;
      if (!mw_answer_is_valid (route) || route->finding.kind != kind || route->called == MW_CALLED_SEARCH)
        continue;
      n_routes++;
      own = n_before == place ? route : own;
    }
  return n_routes > 1 && n_routes == n_lengths ? own : NULL;
}

/* A number with many more values than there are routes, or in the middle of one, is a running count. */
static gboolean
is_final (const MwCase *self, const MwClaim *length)
{
  const GArray *lengths = self->facts->lengths;
  guint n_routes = 0, n_said = 0;

  for (const MwAnswer *route = self->begin; route < self->end; route++)
    {
      if (route->first_line < length->line && length->line < route->last_line)
        return FALSE;
      n_routes += route->is_counted;
    }
  for (guint i = 0; i < lengths->len; i++)
    {
      const MwClaim *other = &g_array_index (lengths, MwClaim, i);

      n_said +=
          other->wording == length->wording && other->line != length->line && other->value != length->value;
    }
  return n_said < n_routes + SPARE_LENGTHS;
}

/* Whether the route's length is given too: in other words than @doubtful, or in the @same. */
static gboolean
is_given_too (const MwCase *self, const MwClaim *doubtful, gboolean same)
{
  const GArray *lengths = self->facts->lengths;

  for (guint i = 0; i < lengths->len; i++)
    {
      const MwClaim *other = &g_array_index (lengths, MwClaim, i);

      if ((other->wording == doubtful->wording && other->line != doubtful->line) == same
          && fits_some_route (self, other->value))
        return TRUE;
    }
  return FALSE;
}

static void
refuse (MwFinding *finding, const MwClaim *length, MwCount moves)
{
  mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = length->line },
                   ngettext ("it gives the length %g, but its route has %llu move",
                             "it gives the length %g, but its route has %llu moves", moves),
                   length->value, moves);
}

static void
hold_to_length (const MwCase *self, MwFinding *finding, const MwClaim *length)
{
  double value = length->value;
  gboolean is_sure = length->sureness == MW_SURELY;
  /* A search takes at least as many steps as its path has moves. */
  gboolean is_too_small = length != &self->facts->number && value < (double) self->best->moves - 1;
  gboolean is_shortest = mw_case_is_shortest (self, value);

  const MwAnswer *own = is_sure ? find_own_route (self, length, finding->kind) : NULL;

  if (own != NULL && !fits_route (self, own, value))
    refuse (finding, length, own->counts[MW_COUNT_WALKED]);
  if (fits_some_route (self, value) || !is_final (self, length))
    return;

  /* Then it counts something else, or is the length of a route that is not shown. */
  gboolean has_other_words = is_given_too (self, length, FALSE),
           has_same_words = is_given_too (self, length, TRUE);
  if ((has_other_words && !is_sure) || ((has_other_words || has_same_words) && is_shortest))
    return;
  if ((is_sure && !has_same_words) || is_too_small)
    refuse (finding, length, finding->moves);
  else
    mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = length->line },
                     _ ("%g is not the length of its route, which is %llu; if it counts something else, pass "
                        "over it with --ignore"),
                     value, finding->moves);
}

/* A number alone is a length only just above its route or below it, where contests have it. */
void
mw_case_hold_to_lengths (const MwCase *self, MwFinding *finding, const MwAnswer *chosen)
{
  const MwOutputFacts *facts = self->facts;

  for (guint i = 0; i < facts->lengths->len; i++)
    hold_to_length (self, finding, &g_array_index (facts->lengths, MwClaim, i));
  if (facts->number.value > 1
      && (facts->number.line + 1 == chosen->first_line || facts->number.line == chosen->last_line + 1)
      && finding->kind > MW_KIND_PICTURE)
    hold_to_length (self, finding, &facts->number);
}
