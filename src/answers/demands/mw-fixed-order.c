/* Eight directions have 40,320 orders, which are too many to try. But wherever the answer takes one direction
 * and could have taken another, it shows that the one comes before the other. It has a fixed order as long as
 * those facts do not contradict each other. */

#include "answers/demands/mw-fixed-order.h"

/* For each direction, those that are known to come before it. */
typedef struct
{
  MwMoves before[MW_N_DIRECTIONS];
} Precedence;

static Precedence
get_given_order (const MwAnswerOptions *options)
{
  Precedence known = { 0 };
  MwMoves earlier = 0;

  for (int i = 0; options->has_order && i < MW_N_DIRECTIONS; i++)
    {
      known.before[options->as.order.directions[i]] = earlier;
      earlier |= 1u << options->as.order.directions[i];
    }
  return known;
}

/* The step from @from to @to must be the first of the @choices. If it can be, that is learnt, and the result
 * is @to. Else the result is a cell that could come first. */
static MwCell
choose (Precedence *known, const MwGrid *grid, MwCell from, MwCell to, MwMoves choices)
{
  MwCell allowed = MW_NO_CELL;

  for (MwMoves left = choices; left != 0;)
    {
      MwDirection taken = mw_moves_take (&left);

      if ((known->before[taken] & choices) != 0)
        continue;
      allowed = mw_grid_step (grid, from, taken);
      if (allowed != to)
        continue;
      /* It comes before the other choices, and before all that come after any of them. */
      for (MwDirection other = 0; other < MW_N_DIRECTIONS; other++)
        if (other != taken && ((known->before[other] | 1u << other) & choices) != 0)
          known->before[other] |= known->before[taken] | 1u << taken;
      break;
    }
  return allowed;
}

/* The visits are their own queue: each cell in turn is the one whose new neighbours come next. */
MwDeparture
mw_fixed_order_check_visits (const MwKey *key, MwSteps steps)
{
  const MwMaze *maze = &key->maze;
  g_autoptr (MwGrid) reached = mw_grid_new (maze->grid->rows, maze->grid->columns, NULL);
  Precedence known = get_given_order (key->options);
  gsize front = 0;

  if (reached == NULL)
    return (MwDeparture){ MW_CANNOT_TELL };
  for (gsize i = 1; i <= steps.count; i++)
    {
      MwCell cell = i < steps.count ? steps.at[i].cell : MW_NO_CELL;
      MwMoves choices = 0;

      if (mw_maze_is_goal (maze, steps.at[i - 1].cell))
        return (MwDeparture){ i < steps.count ? MW_DEPARTS : MW_KEEPS_TO_SOLVER, i, MW_NO_CELL };
      mw_grid_set_open (reached, steps.at[i - 1].cell, TRUE);
      for (; front < i && choices == 0; front += choices == 0)
        choices = mw_maze_get_moves (maze, steps.at[front].cell)
                  & ~mw_grid_get_neighbours (reached, steps.at[front].cell);

      MwCell expected =
          choices != 0 ? choose (&known, maze->grid, steps.at[front].cell, cell, choices) : MW_NO_CELL;
      if (expected != cell)
        return (MwDeparture){ MW_DEPARTS, i, expected };
    }
  return (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

/* Fills @distances with 1 more than the moves to @goal, for the start and all cells that are nearer. */
static gboolean
measure_to (const MwKey *key, MwCell goal, guint32 *distances)
{
  g_auto (MwMaze) backwards = mw_maze_copy (&key->maze);

  backwards.start = goal;
  mw_maze_set_goals (&backwards, &key->maze.start, 1);

  g_autoptr (MwRun) run = mw_run_new (&backwards, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL);
  while (run != NULL && !mw_run_is_over (run) && mw_run_advance (run, 1, NULL))
    distances[run->current] =
        run->current != goal ? distances[mw_run_get_previous (run, run->current)] + 1 : 1;
  return run != NULL && run->tally.result == MW_RESULT_FOUND;
}

/* Of all the shortest paths, the search finds the one that at each fork takes the earliest direction. */
MwDeparture
mw_fixed_order_check_path (MwKey *key, MwSteps steps)
{
  const MwMaze *maze = &key->maze;
  Precedence known = get_given_order (key->options);
  g_auto (MwBuffer) buffer = { 0 };

  if (!mw_key_solve_as (key, NULL)
      || !mw_buffer_allocate (&buffer, mw_grid_get_span (maze->grid) * sizeof (guint32)))
    return (MwDeparture){ MW_CANNOT_TELL };
  if (key->runs[0]->tally.result != MW_RESULT_FOUND)
    return (MwDeparture){ MW_DEPARTS, steps.count, MW_NO_CELL };

  const MwTally *own = &key->runs[0]->tally;
  MwCell last = steps.at[steps.count - 1].cell;
  gboolean ends_as_near = mw_maze_is_goal (maze, last) && steps.count == own->moves + 1;
  guint32 *distances = buffer.data;

  if (!measure_to (key, ends_as_near ? last : own->goal, distances))
    return (MwDeparture){ MW_CANNOT_TELL };
  for (gsize i = 1; i <= steps.count; i++)
    {
      MwCell from = steps.at[i - 1].cell, cell = i < steps.count ? steps.at[i].cell : MW_NO_CELL;
      MwMoves nearer = 0;

      for (MwMoves moves = mw_maze_get_moves (maze, from); moves != 0 && distances[from] > 1;)
        {
          MwDirection direction = mw_moves_take (&moves);

          nearer |= (MwMoves) (distances[mw_grid_step (maze->grid, from, direction)] == distances[from] - 1)
                    << direction;
        }

      MwCell expected = choose (&known, maze->grid, from, cell, nearer);
      if (expected != cell)
        return (MwDeparture){ MW_DEPARTS, i, expected };
    }
  return (MwDeparture){ MW_KEEPS_TO_SOLVER };
}
