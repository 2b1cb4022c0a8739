#include "solvers/mw-best-first.h"

/* With more goals than this, neighbouring goals share a box and h is the distance to the nearest box.
 * That is still never too high, and costs the same however many goals there are. */
#define MAX_BOXES 16

typedef struct
{
  int top, left, bottom, right;
} Box;

typedef struct
{
  MwRank rank;
  guint n_boxes;
  Box boxes[MAX_BOXES];
} Search;

MW_SOLVER_STATE (Search)

static void
box_goals (MwRun *run)
{
  Search *search = get_state (run);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  search->n_boxes = MIN (n_goals, MAX_BOXES);
  for (guint i = 0; i < search->n_boxes; i++)
    search->boxes[i] = (Box){ MW_MAX_SIDE, MW_MAX_SIDE, 0, 0 };
  for (gsize i = 0; i < n_goals; i++)
    {
      MwPosition at = mw_grid_position (run->maze.grid, goals[i]);
      Box *box = &search->boxes[i * search->n_boxes / n_goals];

      *box = (Box){ MIN (box->top, at.row), MIN (box->left, at.column), MAX (box->bottom, at.row),
                    MAX (box->right, at.column) };
    }
}

/* Returns h as the key. Among cells of equal rank, the one nearest to a goal as the crow flies comes
 * first, which keeps the search from fanning out over all the paths that are equally good. */
MW_INLINE MwHeapItem
estimate (const MwRun *run, MwCell cell, MwPosition at)
{
  const Search *search = get_state (run);
  MwHeapItem best = { G_MAXUINT64, 0, cell };

  if (!(search->rank & MW_RANK_H) || search->n_boxes == 0)
    return (MwHeapItem){ 0, cell, cell };

  for (const Box *box = search->boxes; box < search->boxes + search->n_boxes; box++)
    {
      guint rows = MAX (0, MAX (box->top - at.row, at.row - box->bottom));
      guint columns = MAX (0, MAX (box->left - at.column, at.column - box->right));
      MwCost h = mw_rule_distance (run->maze.rule, rows, columns);

      if (h < best.key)
        best = (MwHeapItem){ h, rows * rows + columns * columns, cell };
    }
  return best;
}

MW_INLINE MwHeap
get_heap (const MwRun *run)
{
  return (MwHeap){ run->buffers[MW_BEST_FIRST_HEAP].data,
                   run->buffers[MW_BEST_FIRST_HEAP].size / sizeof (MwHeapItem),
                   run->buffers[MW_BEST_FIRST_PLACES].data, run->buffers[MW_BEST_FIRST_SLABS].data };
}

MW_INLINE gboolean
add (MwRun *run, MwHeapItem item)
{
  MwBuffer *places = &run->buffers[MW_BEST_FIRST_PLACES];
  guint32 *slab = get_heap (run).slabs + item.cell / MW_SLAB;

  if (G_UNLIKELY (*slab == 0))
    {
      if (mw_buffer_extend (places, MW_SLAB * sizeof *slab) == NULL)
        return FALSE;
      *slab = places->size / sizeof *slab - MW_SLAB;
    }
  if (mw_buffer_extend (&run->buffers[MW_BEST_FIRST_HEAP], sizeof item) == NULL)
    return FALSE;

  MwHeap heap = get_heap (run);
  mw_heap_raise (heap, heap.length - 1, item);

  if (run->measuring)
    {
      MwCell *reached = mw_buffer_extend (&run->buffers[MW_BEST_FIRST_REACHED], sizeof *reached);

      if (reached == NULL)
        return FALSE;
      *reached = item.cell;
    }
  return TRUE;
}

MW_INLINE gboolean
offer (MwRun *run, const MwTaken *taken, MwDirection direction, int distance)
{
  MwCell cell = taken->cell + distance * run->maze.grid->offsets[direction];
  MwMark mark = mw_run_get_mark (run, cell);

  if (mark == MW_MARK_VISITED)
    return FALSE;

  MwPosition at = { taken->at.row + distance * mw_direction_rows (direction),
                    taken->at.column + distance * mw_direction_columns (direction) };
  MwHeapItem item = estimate (run, cell, at);
  MwHeap heap = get_heap (run);

  if (get_state (run)->rank & MW_RANK_G)
    item.key += taken->g + distance * mw_rule_cost (run->maze.rule, direction);

  if (mark == MW_MARK_NONE)
    {
      if (!add (run, item))
        run->tally.result = MW_RESULT_NO_MEMORY;
    }
  else if (item.key < heap.items[*mw_heap_locate (heap, cell)].key)
    mw_heap_raise (heap, *mw_heap_locate (heap, cell), item);
  else
    return FALSE;
  mw_run_reach (run, cell, MW_MARK_FRONTIER, direction);
  return TRUE;
}

MW_INLINE gboolean
take (MwRun *run, MwTaken *taken)
{
  MwRank rank = get_state (run)->rank;
  MwHeapItem item = mw_heap_take (get_heap (run));

  run->buffers[MW_BEST_FIRST_HEAP].size -= sizeof item;
  taken->cell = item.cell;
  taken->at = mw_grid_position (run->maze.grid, item.cell);
  taken->g = item.key - estimate (run, item.cell, taken->at).key;

  run->current = item.cell;
  run->reason = rank == MW_RANK_F   ? MW_REASON_LOWEST_F
                : rank == MW_RANK_G ? MW_REASON_LOWEST_G
                                    : MW_REASON_LOWEST_H;
  run->tally.visited++;
  run->entries--;
  mw_run_set_mark (run, item.cell, MW_MARK_VISITED);
  return !mw_run_is_goal (run, item.cell);
}

void
mw_best_first_finish (MwRun *run, const MwTaken *goal)
{
  if (run->measuring)
    {
      run->tally.result = MW_RESULT_FOUND;
      run->tally.cost = goal->g;
    }
  else
    mw_run_finish (run, goal->cell);
}

gboolean
mw_best_first_take (MwRun *run, MwTaken *taken)
{
  return take (run, taken);
}

gboolean
mw_best_first_offer (MwRun *run, const MwTaken *taken, MwDirection direction, int distance)
{
  mw_run_touch (run, taken->cell + distance * run->maze.grid->offsets[direction]);
  return offer (run, taken, direction, distance);
}

void
mw_best_first_settle (MwRun *run)
{
  mw_run_set_frontier (run, get_heap (run).length);
  if (run->entries == 0 && !mw_run_is_over (run))
    run->tally.result = MW_RESULT_NO_PATH;
}

MW_INLINE void
step (MwRun *run)
{
  MwTaken taken;

  if (!take (run, &taken))
    {
      mw_best_first_finish (run, &taken);
      return;
    }
  for (MwMoves moves = mw_maze_get_moves (&run->maze, taken.cell); moves != 0;)
    offer (run, &taken, mw_moves_take (&moves), 1);
  mw_best_first_settle (run);
}

void
mw_best_first_advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

static gboolean
open_start (MwRun *run)
{
  box_goals (run);
  mw_run_set_mark (run, run->current, MW_MARK_FRONTIER);
  mw_run_set_frontier (run, 1);
  return add (run, estimate (run, run->current, mw_grid_position (run->maze.grid, run->current)));
}

gboolean
mw_best_first_start (MwRun *run, MwRank rank)
{
  get_state (run)->rank = rank;
  /* One place is left unused, so that no slab begins at 0. */
  return mw_buffer_allocate (&run->buffers[MW_BEST_FIRST_PLACES], sizeof (guint32))
         && mw_buffer_allocate_dense (&run->buffers[MW_BEST_FIRST_SLABS],
                                      mw_grid_get_span (run->maze.grid) / MW_SLAB * sizeof (guint32))
         && open_start (run);
}

gboolean
mw_best_first_restart (MwRun *run, MwCell old_goal)
{
  MwBuffer *reached = &run->buffers[MW_BEST_FIRST_REACHED];

  for (gsize i = 0; i < reached->size / sizeof (MwCell); i++)
    mw_run_set_mark (run, ((const MwCell *) reached->data)[i], MW_MARK_NONE);
  reached->size = run->buffers[MW_BEST_FIRST_HEAP].size = 0;
  return open_start (run);
}

/* A heap is not in order, but its next item is always a child of one already listed. A second heap, of
 * places in the first, holds those children, so the work depends on @first + @count alone. */
void
mw_best_first_list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  MwHeap open = get_heap (run);
  MwHeap next = { g_new (MwHeapItem, first + count + 1), 1, NULL };

  next.items[0] = (MwHeapItem){ open.items[0].key, open.items[0].tie, 0 };
  for (gsize i = 0; i < first + count; i++)
    {
      gsize place = mw_heap_take (next).cell;
      MwHeapItem item = open.items[place];

      next.length--;
      for (gsize child = 2 * place + 1; child <= 2 * place + 2 && child < open.length; child++)
        mw_heap_raise (next, next.length++,
                       (MwHeapItem){ open.items[child].key, open.items[child].tie, child });

      if (i >= first)
        {
          MwCost h = estimate (run, item.cell, mw_grid_position (run->maze.grid, item.cell)).key;

          entries[i - first] = (MwEntry){ .cell = item.cell, .g = item.key - h, .h = h };
        }
    }
  g_free (next.items);
}
