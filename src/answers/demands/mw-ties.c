/* The solver's own run breaks ties in its own way, so it cannot check another's. Here the answer chooses each
 * cell, and an open list that follows it says whether any other cell had a lower f. */

#include "answers/demands/mw-ties.h"

#include "search/mw-heap.h"

/* Among equals, the cell that the answer has chosen comes first, and a goal comes before what it left out. */
enum
{
  CHOSEN,
  GOAL,
  OTHER
};

typedef struct
{
  const MwMaze *maze;
  const MwGrid *marks; /* all that the answer has chosen, if it gives no order; or NULL */
  gboolean counts_moves;
  MwScale scale;
  MwEstimator estimator;
  MwHeap open;
  MwGrid *reached;
  MwGrid *closed;
  gboolean has_memory;
} Referee;

static void
clear_referee (Referee *referee)
{
  mw_heap_clear (&referee->open);
  g_clear_pointer (&referee->reached, mw_grid_unref);
  g_clear_pointer (&referee->closed, mw_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Referee, clear_referee)

static MwCost
estimate (const Referee *referee, MwCell cell)
{
  return mw_estimator_estimate (&referee->estimator, referee->maze,
                                mw_maze_get_position (referee->maze, cell))
      .cost;
}

static void
offer (Referee *referee, MwCell cell, MwCost g)
{
  gboolean is_marked = referee->marks != NULL && mw_grid_is_open (referee->marks, cell);
  MwHeapItem item = { g + estimate (referee, cell),
                      mw_maze_is_goal (referee->maze, cell) ? GOAL
                      : is_marked                           ? CHOSEN
                                                            : OTHER,
                      cell };

  if (!mw_grid_is_open (referee->reached, cell))
    referee->has_memory &= mw_heap_add (&referee->open, item);
  else if (!mw_grid_is_open (referee->closed, cell)
           && item.priority < mw_heap_get_priority (&referee->open, cell))
    mw_heap_lower (&referee->open, item);
  mw_grid_set_open (referee->reached, cell, referee->has_memory);
}

static void
begin (Referee *referee, const MwKey *key)
{
  const MwGrid *grid = key->maze.grid;
  const MwRunOptions *solver = &key->options->as;

  referee->maze = &key->maze;
  referee->counts_moves = solver->algorithm == &mw_solver_bfs;
  referee->scale = mw_scale_for_maze (&key->maze);
  if (solver->algorithm == &mw_solver_astar)
    mw_estimator_init (&referee->estimator, &key->maze, solver->heuristic);
  referee->reached = mw_grid_new (grid->rows, grid->columns, NULL);
  referee->closed = mw_grid_new (grid->rows, grid->columns, NULL);
  referee->has_memory = referee->reached != NULL && referee->closed != NULL
                        && mw_heap_init (&referee->open, mw_grid_get_span (grid));
  if (referee->has_memory)
    offer (referee, key->maze.start, 0);
}

/* Closes @wanted if no cell has a lower f, and else one that has. Returns that, or MW_NO_CELL at the end. */
static MwCell
take (Referee *referee, MwCell wanted)
{
  const MwMaze *maze = referee->maze;

  if (!referee->has_memory || mw_heap_get_length (&referee->open) == 0)
    return MW_NO_CELL;
  if (wanted != MW_NO_CELL && mw_grid_is_open (referee->reached, wanted)
      && !mw_grid_is_open (referee->closed, wanted))
    mw_heap_lower (&referee->open,
                   (MwHeapItem){ mw_heap_get_priority (&referee->open, wanted), CHOSEN, wanted });

  MwHeapItem best = mw_heap_take (&referee->open);
  MwCost g = best.priority - estimate (referee, best.cell);

  mw_grid_set_open (referee->closed, best.cell, TRUE);
  if (mw_maze_is_goal (maze, best.cell))
    referee->open.items.size = 0;
  else
    for (MwMoves moves = mw_maze_get_moves (maze, best.cell); moves != 0 && referee->has_memory;)
      {
        MwDirection direction = mw_moves_take (&moves);
        MwCell next = mw_grid_step (maze->grid, best.cell, direction);

        offer (
            referee, next,
            g + (referee->counts_moves ? 1 : mw_scale_get_move_cost (referee->scale, maze, direction, next)));
      }
  return best.cell;
}

MwDeparture
mw_ties_check_visits (const MwKey *key, MwSteps steps)
{
  g_auto (Referee) referee = { 0 };

  begin (&referee, key);
  for (gsize i = 0; i <= steps.count; i++)
    {
      MwCell cell = i < steps.count ? steps.at[i].cell : MW_NO_CELL;
      /* A program without a closed set takes a cell from its queue again. */
      gboolean is_repeat = cell != MW_NO_CELL && referee.has_memory && mw_grid_is_open (referee.closed, cell);
      MwCell taken = is_repeat ? cell : take (&referee, cell);

      if (taken != cell)
        return (MwDeparture){ referee.has_memory ? MW_DEPARTS : MW_CANNOT_TELL, i, taken };
    }
  return (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

gboolean
mw_ties_allow_visited (const MwKey *key, const MwGrid *marks)
{
  g_auto (Referee) referee = { .marks = marks };

  begin (&referee, key);
  for (MwCell cell; (cell = take (&referee, MW_NO_CELL)) != MW_NO_CELL;)
    if (!mw_grid_is_open (marks, cell))
      return FALSE;
  /* The cells that were still waiting may be marked too, since many mark a cell when they add it. */
  for (MwCell cell = 0; referee.has_memory && cell < mw_grid_get_span (marks); cell++)
    if (mw_grid_is_open (marks, cell) && !mw_grid_is_open (referee.reached, cell)
        && !mw_maze_is_goal (&key->maze, cell))
      return FALSE;
  return referee.has_memory;
}
