/* An answer that is not valid may still be no wrong answer. It may be a log of the search, which claims no
 * route. Or it may have another reading that we cannot check. */

#include "answers/judge/mw-case.h"

/* A route with one slip has at most this many moves more or fewer than the right one, and misses the goal by
 * as few. */
#define SLIP_MOVES 2

/* The last other answer that is meant as a route, or NULL. */
static const MwAnswer *
find_final_route (const MwCase *self, const MwAnswer *answer)
{
  const MwAnswer *final = NULL;

  for (const MwAnswer *other = self->begin; other < self->end; other++)
    if (other != answer && (final == NULL || other->last_line >= final->last_line)
        && (mw_answer_is_valid (other)
            || (other->called == MW_CALLED_PATH && other->shape != MW_ANSWER_IS_REMARK)))
      final = other;
  return final;
}

/* Whether @answer is much like the @route, but breaks the rule somewhere. No word beside it excuses that. */
static gboolean
is_route_with_slip (const MwAnswer *answer, const MwAnswer *route)
{
  gboolean breaks_rule = answer->shape == MW_ANSWER_IS_ROUTE && !answer->departs
                         && !answer->finding.is_too_long && !answer->finding.is_endless;
  gboolean is_as_long = answer->n_claimed + SLIP_MOVES >= route->n_claimed
                        && answer->n_claimed <= route->n_claimed + SLIP_MOVES;

  return breaks_rule && answer->n_jumps <= 1
         && (answer->is_whole || (is_as_long && answer->misses_by <= SLIP_MOVES)
             || answer->finding.kind == MW_KIND_PICTURE);
}

/* What comes with a true "no path" is the search that led to it, unless it claims to get through. */
static gboolean
is_failed_search (const MwCase *self, const MwAnswer *answer)
{
  /* What is called a path is not taken back by the "no path" under another heading. */
  const MwClaim *first = &self->facts->first_no_path, *last = &self->facts->no_path;
  gboolean is_taken_back = first->prose_line <= answer->last_line
                           && (first->line > answer->last_line || last->prose_line <= answer->last_line);

  if (answer->shape == MW_ANSWER_IS_FOREIGN || (answer->departs && answer->finding.kind != MW_KIND_PICTURE))
    return FALSE;
  return (!answer->is_whole || answer->n_jumps > 1) && (answer->called != MW_CALLED_PATH || is_taken_back);
}

gboolean
mw_case_is_log (const MwCase *self, const MwAnswer *answer)
{
  const MwAnswer *route = find_final_route (self, answer);
  gboolean is_picture = answer->finding.kind == MW_KIND_PICTURE;

  if (!mw_case_has_path (self) && self->facts->no_path.line != 0)
    return is_failed_search (self, answer);
  if (route == NULL || answer->called == MW_CALLED_PATH || answer->shape >= MW_ANSWER_IS_FOREIGN
      || is_route_with_slip (answer, route))
    return FALSE;
  if (answer->called == MW_CALLED_SEARCH || answer->shape == MW_ANSWER_IS_SCATTERED
      || (answer->n_jumps > 1 && (answer->shape == MW_ANSWER_IS_SEARCH || answer->is_stepwise)))
    return TRUE;

  /* The rest are logs only before the route. One in the same words is another answer like it. */
  gboolean is_in_other_words =
      answer->finding.kind == MW_KIND_FRAMES
      || (answer->has_words && (answer->wording != route->wording || !route->is_stepwise));
  gboolean is_unfinished_search = answer->shape == MW_ANSWER_IS_SEARCH && !(is_picture && answer->is_whole);
  gboolean is_longer_walk = answer->is_stepwise && (answer->finding.is_too_long || answer->departs);

  return answer->first_line < route->first_line
         && ((answer->is_stepwise && is_in_other_words)
             || (route->called == MW_CALLED_PATH && (is_unfinished_search || is_longer_walk)));
}

const char *
mw_case_doubt_maze (const MwCase *self, const MwAnswer *answer)
{
  const MwMaze *maze = &self->key->maze;

  if (maze->are_ends_assumed && answer->begins_elsewhere && answer->shape == MW_ANSWER_IS_ROUTE)
    return _ ("but the file does not mark its ends; give them with --start and --goal");
  if (maze->is_read_by_guess
      && (answer->fits_other_maze || answer->begins_elsewhere || !mw_case_has_path (self)))
    return _ ("but the maze was read with a warning, so look at it with “check”, and settle that with --wall "
              "or --open");
  if (maze->is_wall_assumed && answer->shape == MW_ANSWER_IS_FOREIGN)
    return _ ("but the file does not say which digit is the wall; say so with --wall");
  return NULL;
}

/* Many programs stop one cell early, and leave the last move to words that we may not know, or to a picture.
 */
static gboolean
may_omit_goal (const MwCase *self, const MwAnswer *answer, const MwAnswer *right_route)
{
  MwAnswerKind kind = answer->finding.kind;
  gboolean has_other_words = answer->prose_line != 0 && answer->called == MW_CALLED_NOTHING;

  return answer->is_next_to_goal
         && (kind == MW_KIND_PICTURE || self->facts->found.line != 0
             || (kind == MW_KIND_CELLS && has_other_words)
             || (right_route != NULL && right_route->finding.kind != kind));
}

/* In a maze of three columns, a row of numbers looks just like a cell with its direction. */
static gboolean
may_be_matrix (const MwCase *self, const MwAnswer *answer)
{
  const MwGrid *grid = self->key->maze.grid;

  return answer->has_triples && !answer->has_words && grid->columns == 3
         && answer->last_line - answer->first_line + 1 == (guint64) grid->rows;
}

const char *
mw_case_find_doubt (const MwCase *self, const MwAnswer *answer)
{
  const MwOutputFacts *facts = self->facts;
  const MwAnswer *route = find_final_route (self, answer);
  gboolean has_right_route = route != NULL && mw_answer_is_valid (route);
  gboolean is_unordered = answer->shape == MW_ANSWER_IS_SCATTERED && answer->finding.kind == MW_KIND_CELLS;
  gboolean looks_like_search = answer->shape == MW_ANSWER_IS_SEARCH || answer->shape == MW_ANSWER_IS_SCATTERED
                               || (answer->called == MW_CALLED_SEARCH && !answer->is_whole);

  if (answer->departs || answer->finding.is_too_long || answer->finding.is_endless)
    return NULL;
  if (may_be_matrix (self, answer))
    return _ ("but these may be the rows of a picture; to tell them from cells, use a maze of more than "
              "three columns");
  if (answer->shape == MW_ANSWER_IS_TRANSPOSED)
    return _ ("but it is this maze with its rows as columns; say what else counts with --kind");
  if (!mw_case_has_path (self) && !answer->is_whole && answer->shape != MW_ANSWER_IS_ROUTE
      && answer->shape != MW_ANSWER_IS_FOREIGN && facts->found.line == 0)
    return _ ("but there is no path; if it says so in other words, give those with --no-path");
  if (mw_case_doubt_maze (self, answer) != NULL)
    return mw_case_doubt_maze (self, answer);
  if (looks_like_search && (answer->called != MW_CALLED_PATH || is_unordered)
      && self->key->options->as.algorithm == NULL)
    return _ ("if these are the cells of a search, name its solver with --as");
  if (facts->troubles[MW_TROUBLE_PICTURE] != 0 && answer->finding.kind <= MW_KIND_PICTURE
      && !answer->is_whole)
    return _ ("but there are more rows, which could not be read as pictures; say what counts with --kind");
  if (answer->is_interleaved)
    return _ (
        "but other lines of moves stand among its own; pass over those that do not count with --ignore");
  if (may_omit_goal (self, answer, has_right_route ? route : NULL))
    return _ ("but it may only leave out the goal; if that will do, say so with --omits-goal");
  if (has_right_route && !answer->is_whole
      && (answer->called != MW_CALLED_PATH
          || (answer->shape == MW_ANSWER_IS_UNFINISHED && route->finding.kind != answer->finding.kind))
      && (answer->first_line < route->first_line || answer->shape == MW_ANSWER_IS_FOREIGN))
    return _ ("but another route is right; say which counts with --kind or --ignore");
  return NULL;
}
