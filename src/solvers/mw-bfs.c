/* Breadth-first search: take the cell that has waited longest, and queue its new neighbours.
 *
 * One step takes one cell from the queue. Memory: the run's byte a cell, and four bytes for each cell
 * of the frontier, twice over.
 *
 * This is the solver that giant mazes get, so its loop is written out here, in place of the shared driver. */

#include "solvers/mw-queue.h"

enum
{
  SLOTS,
  CHOICES
};

MW_SOLVER_STATE (MwQueue)

/* The run's spare bit marks a cell that is open and not yet reached, so that one load tells both. */
#define FRESH MW_CELL_SPARE

/* A long frontier outgrows the cache, so the rows round a cell are asked for this many steps early. */
#define LOOK_AHEAD 48

typedef MwCell FourCells __attribute__ ((vector_size (4 * sizeof (MwCell)), aligned (sizeof (MwCell))));

/* Which neighbours are fresh cannot be predicted, so no branch asks. They are taken four at a time, and a
 * table says what to do for each of the 16 answers. A row of it is FRESH bytes long, so finding one takes no
 * shift. */
typedef union
{
  struct
  {
    FourCells offsets; /* of the fresh ones, packed to the front */
    gsize count;
    guint8 changes[4]; /* to the byte of each, by exclusive or */
  };
  char row[FRESH];
} Choice;

/* What the loop needs. For all the compiler knows, a store to a byte could change anything in the run,
 * but not this copy, which therefore stays in registers. */
typedef struct
{
  const MwGrid *grid;
  const Choice *choices;
  guint8 *cells;
  gssize stride;
  MwCell *head;
  MwCell *tail;
} Search;

/* Neighbour @i of a @group of four. Rule 4 has one group, and the others have two. */
MW_INLINE MwDirection
get_direction (MwRule rule, int group, int i)
{
  return rule == MW_RULE_4 ? 2 * i : 4 * group + i;
}

static gboolean
list_choices (MwBuffer *table, const MwMaze *maze)
{
  int count = maze->rule == MW_RULE_4 ? 16 : 32;

  if (!mw_buffer_allocate (table, count * sizeof (Choice)))
    return FALSE;
  for (int index = 0; index < count; index++)
    {
      Choice *choice = (Choice *) table->data + index;

      for (int i = 0; i < 4; i++)
        if (index >> i & 1)
          {
            MwDirection direction = get_direction (maze->rule, index / 16, i);

            choice->offsets[choice->count++] = maze->grid->offsets[direction];
            choice->changes[i] =
                FRESH | MW_MARK_FRONTIER << MW_CELL_MARK_SHIFT | mw_direction_opposite (direction);
          }
    }
  return TRUE;
}

/* Queues those of a @group of neighbours that are fresh, and that a @legal move leads to. */
MW_INLINE void
offer (Search *search, gsize cell, MwRule rule, int group, MwMoves legal)
{
  guint8 *middle = search->cells + cell;
  gssize offsets[4];
  gsize fresh = 0;

#pragma GCC unroll 4
  for (int i = 3; i >= 0; i--)
    {
      MwDirection direction = get_direction (rule, group, i);

      offsets[i] = mw_direction_rows (direction) * search->stride + mw_direction_columns (direction);
      fresh = 2 * fresh + (middle[offsets[i]] & FRESH * mw_moves_has (legal, direction));
    }

  const Choice *choice = &search->choices[(gsize) 16 * group + fresh / FRESH];

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    middle[offsets[i]] ^= choice->changes[i];
  *(FourCells *) search->tail = (MwCell) cell + choice->offsets;
  search->tail += choice->count;
}

/* Returns FALSE if the cell that it took is a goal. */
MW_INLINE gboolean
step (Search *search, MwRule rule)
{
  gsize cell = *search->head++;

  search->cells[cell] ^= (MW_MARK_FRONTIER ^ MW_MARK_VISITED) << MW_CELL_MARK_SHIFT;
  if (G_UNLIKELY (search->cells[cell] & MW_CELL_GOAL))
    return FALSE;
  if (search->tail - search->head > LOOK_AHEAD)
    {
      const guint8 *later = search->cells + search->head[LOOK_AHEAD];

      for (int row = -1; row <= 1; row++)
        __builtin_prefetch (later + row * search->stride);
    }
  else
    mw_run_fetch_ahead (search->cells + cell, search->stride);

  /* Only under octile does a move depend on more than the cell that it leads to. */
  MwMoves legal = mw_rule_filter (rule, rule == MW_RULE_OCTILE ? mw_grid_get_neighbours (search->grid, cell)
                                                               : MW_MOVES_ALL);
  offer (search, cell, rule, 0, legal);
  if (rule != MW_RULE_4)
    offer (search, cell, rule, 1, legal);
  return TRUE;
}

/* Takes as many of @max_steps as the queue is sure to have room for. Each rule gets its own loop. */
MW_INLINE void
drive (MwRun *run, MwCount max_steps, MwRule rule)
{
  MwQueue *queue = get_state (run);
  MwCell *slots = run->buffers[SLOTS].data;
  Search search = { run->maze.grid,         run->buffers[CHOICES].data, run->cells.data,
                    run->maze.grid->stride, slots + queue->head,        slots + queue->tail };
  const MwCell *end =
      search.head + MIN (max_steps, mw_queue_get_room (queue, &run->buffers[SLOTS]) / MW_N_DIRECTIONS);
  gssize peak = (gssize) run->tally.peak_frontier;
  gboolean goes_on;

  do
    {
      goes_on = step (&search, rule);
      peak = MAX (peak, search.tail - search.head);
    }
  while (goes_on && search.head != end && search.head != search.tail);

  run->tally.visited = run->tally.steps += search.head - slots - queue->head;
  run->tally.peak_frontier = peak;
  *queue = (MwQueue){ search.head - slots, search.tail - slots };
  run->entries = mw_queue_get_length (queue);
  run->current = search.head[-1];
  run->reason = MW_REASON_OLDEST;
  if (!goes_on)
    mw_run_finish (run, run->current);
  else if (run->entries == 0)
    run->tally.result = MW_RESULT_NO_PATH;
}

static void
advance (MwRun *run, MwCount max_steps)
{
  MwCount first = run->tally.steps;

  for (MwCount left = max_steps; left > 0 && !mw_run_is_over (run);
       left = max_steps - (run->tally.steps - first))
    if (!mw_queue_make_room (get_state (run), &run->buffers[SLOTS]))
      run->tally.result = MW_RESULT_NO_MEMORY;
    else if (run->maze.rule == MW_RULE_4)
      drive (run, left, MW_RULE_4);
    else if (run->maze.rule == MW_RULE_8)
      drive (run, left, MW_RULE_8);
    else
      drive (run, left, MW_RULE_OCTILE);
}

/* Spreads each bit of the grid to a byte of the run, eight at a time. */
static void
mark_open_cells (MwRun *run)
{
  const guint64 *words = run->maze.grid->bits.data;
  guint64 *bytes = run->cells.data;
  guint64 spread[256] = { 0 };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  for (guint bits = 0; bits < 256; bits++)
    for (int i = 0; i < 8; i++)
      ((guint8 *) &spread[bits])[i] = (bits >> i & 1) * FRESH;
  for (gsize word = 0, end = run->cells.size / 64; word < end; word++)
    {
      guint64 bits = words[word];

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        bytes[8 * word + i] = spread[bits >> 8 * i & 0xff];
    }
  for (gsize i = 0; i < n_goals; i++)
    ((guint8 *) bytes)[goals[i]] |= MW_CELL_GOAL;
}

static gboolean
start (MwRun *run)
{
  MwQueue *queue = get_state (run);

  if (!mw_queue_make_room (queue, &run->buffers[SLOTS]) || !list_choices (&run->buffers[CHOICES], &run->maze))
    return FALSE;
  mark_open_cells (run);
  mw_queue_add (queue, run->buffers[SLOTS].data, run->current);
  ((guint8 *) run->cells.data)[run->current] = MW_MARK_FRONTIER << MW_CELL_MARK_SHIFT;
  mw_run_set_frontier (run, 1);
  return TRUE;
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  for (gsize i = 0; i < count; i++)
    entries[i] = (MwEntry){ .cell = mw_queue_peek (get_state (run), run->buffers[SLOTS].data, first + i) };
}

const MwSolver mw_solver_bfs = {
  .id = "bfs",
  .title = N_ ("Breadth-first"),
  .idea = N_ ("Spreads out from the start, one ring of cells after another, using a queue."),
  .promise = N_ ("Always finds a path with the fewest moves."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_FEWEST_MOVES,
  .structure = MW_STRUCTURE_QUEUE,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .start = start,
  .advance = advance,
  .list = list,
};
