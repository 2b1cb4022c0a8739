/* An answer may give a solver's whole walk, its path, or its cells in the order of their first visits. */

#include "answers/demands/mw-departure.h"

#include "answers/demands/mw-fixed-order.h"
#include "answers/demands/mw-ties.h"

gboolean
mw_solver_leaves_choices (const MwAlgorithm *solver)
{
  return solver == &mw_solver_bfs || solver == &mw_solver_dijkstra || solver == &mw_solver_astar
         || solver == &mw_solver_turning;
}

/* The next cell of @run that is not in @skipped, which may be NULL; MW_NO_CELL at its end. */
static MwCell
step_to_next (MwRun *run, const MwGrid *skipped)
{
  while (!mw_run_is_over (run) && mw_run_advance (run, 1, NULL))
    if (skipped == NULL || !mw_grid_is_open (skipped, run->current))
      return run->current;
  return MW_NO_CELL;
}

/* Runs the solver beside the steps. With @only_new, cells that have been visited before count on neither
 * side. */
static MwDeparture
follow_run (const MwKey *key, MwSteps steps, gboolean only_new)
{
  g_autoptr (MwRun) run = mw_run_new (&key->maze, &key->options->as, NULL);
  g_autoptr (MwGrid) visited = mw_grid_new (key->maze.grid->rows, key->maze.grid->columns, NULL);

  if (run == NULL || visited == NULL)
    return (MwDeparture){ MW_CANNOT_TELL };
  for (gsize i = 1; i <= steps.count; i++)
    {
      MwCell cell = i < steps.count ? steps.at[i].cell : MW_NO_CELL;

      mw_grid_set_open (visited, steps.at[i - 1].cell, TRUE);
      if (only_new && cell != MW_NO_CELL && mw_grid_is_open (visited, cell))
        continue;

      MwCell expected = step_to_next (run, only_new ? visited : NULL);
      if (expected != cell)
        return (MwDeparture){ MW_DEPARTS, i, expected };
    }
  return (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

static MwDeparture
follow_cells (const MwBuffer *path, MwSteps steps)
{
  const MwCell *cells = path->data;
  gsize length = path->size / sizeof *cells;

  for (gsize i = 1; i <= steps.count; i++)
    if ((i < steps.count ? steps.at[i].cell : MW_NO_CELL) != (i < length ? cells[i] : MW_NO_CELL))
      return (MwDeparture){ MW_DEPARTS, i, i < length ? cells[i] : MW_NO_CELL };
  return (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

/* Of two ways to take the same steps, the one that holds for longer. */
static MwDeparture
get_later (MwDeparture a, MwDeparture b)
{
  return a.keeping != MW_KEEPS_TO_SOLVER && (b.keeping == MW_KEEPS_TO_SOLVER || b.index > a.index) ? b : a;
}

/* The backtracker's path may be given with its detours, or without. */
static MwDeparture
follow_path (MwKey *key, MwSteps steps)
{
  if (!mw_key_solve_as (key, NULL))
    return (MwDeparture){ MW_CANNOT_TELL };
  return get_later (follow_cells (&key->paths[0], steps), follow_cells (&key->paths[1], steps));
}

static gboolean
comes_back (const MwKey *key, MwSteps steps)
{
  g_autoptr (MwGrid) visited = mw_grid_new (key->maze.grid->rows, key->maze.grid->columns, NULL);

  for (gsize i = 0; visited != NULL && i < steps.count; i++)
    {
      if (mw_grid_is_open (visited, steps.at[i].cell))
        return TRUE;
      mw_grid_set_open (visited, steps.at[i].cell, TRUE);
    }
  return FALSE;
}

/* The fault of an answer that keeps to nothing is where it leaves the walk: any later move is none that the
 * solver would come to make. */
static MwDeparture
hold_to_walker (MwKey *key, MwSteps steps, MwForm form)
{
  MwDeparture from_walk = follow_run (key, steps, form == MW_FORM_VISITS);

  if (from_walk.keeping != MW_DEPARTS || form == MW_FORM_VISITS)
    return from_walk;
  /* A trail cannot show the way back out of a dead end, and what follows may happen to be one move on. */
  if (!comes_back (key, steps) && follow_run (key, steps, TRUE).keeping == MW_KEEPS_TO_SOLVER)
    return (MwDeparture){ MW_KEEPS_TO_SOLVER };
  if (form == MW_FORM_FRAMES)
    return from_walk;

  MwDeparture from_path = follow_path (key, steps);
  if (from_path.keeping == MW_KEEPS_TO_SOLVER)
    return (MwDeparture){ MW_KEEPS_TO_PATH };
  return key->options->path_only ? get_later (from_walk, from_path) : from_walk;
}

static MwDeparture
hold_path_to_search (MwKey *key, MwSteps steps, gboolean is_exact)
{
  const MwRunOptions *solver = &key->options->as;

  if (is_exact)
    return follow_path (key, steps);
  if (solver->algorithm == &mw_solver_bfs)
    return mw_fixed_order_check_path (key, steps);
  /* Any path of least cost comes of some way of breaking ties. */
  if (mw_run_options_give_least_cost (solver, &key->maze))
    return (MwDeparture){ MW_MUST_COST_LEAST };

  MwDeparture departure = follow_path (key, steps);
  departure.keeping = departure.keeping == MW_DEPARTS ? MW_MAY_DEPART : departure.keeping;
  return departure;
}

MwDeparture
mw_departure_find (MwKey *key, MwSteps steps, MwForm form, gboolean is_exact)
{
  g_return_val_if_fail (key != NULL && steps.count > 0, (MwDeparture){ MW_CANNOT_TELL });

  const MwAlgorithm *solver = key->options->as.algorithm;

  if (solver->traits & MW_TRAIT_WALKS)
    return hold_to_walker (key, steps, form);
  is_exact |= !mw_solver_leaves_choices (solver);
  /* A search does not walk, so a route that comes back on itself is no order of its visits. */
  if (form == MW_FORM_ROUTE && comes_back (key, steps))
    return hold_path_to_search (key, steps, is_exact);

  /* mw-ties.c knows only cells, and not headings, so the visits of `turning` must be in its own order. */
  MwDeparture from_visits = is_exact || solver == &mw_solver_turning ? follow_run (key, steps, TRUE)
                            : solver == &mw_solver_bfs ? mw_fixed_order_check_visits (key, steps)
                                                       : mw_ties_check_visits (key, steps);
  if (from_visits.keeping != MW_DEPARTS || form == MW_FORM_VISITS)
    return from_visits;
  return hold_path_to_search (key, steps, is_exact);
}
