/* The queue, the heap, the buckets and the open list, each against a plain array. */
#include "mw-testing.h"
#include "search/mw-open-list.h"
#include "search/mw-queue.h"

#define N_CELLS 4096

static void
test_queue (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (20);
  g_auto (MwMaze) maze = mw_test_generate (21, 0);
  g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_right_hand), NULL);
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (MwCell));
  MwQueue queue = { 0 };
  gsize taken = 0, longest = 0;

  /* It grows for a long time, so that it must be moved and made larger, and then drains. */
  for (int round = 0; round < 60000; round++)
    {
      MwCell cell = g_rand_int_range (random, 1, N_CELLS);

      if (g_rand_int_range (random, 0, 10) < (round < 30000 ? 6 : 3))
        {
          mw_queue_add (&queue, run, cell);
          g_array_append_val (added, cell);
        }
      else if (taken < added->len && queue.slots.data != NULL)
        {
          cell = mw_queue_take (&queue, run);
          g_assert_cmpuint (cell, ==, g_array_index (added, MwCell, taken));
          taken++;
        }
      longest = MAX (longest, added->len - taken);
      g_assert_cmpuint (mw_queue_get_length (&queue), ==, added->len - taken);
    }
  g_assert_cmpuint (run->tally.peak_frontier, ==, longest);
  g_assert_cmpuint (queue.slots.size, <, 4 * longest * sizeof (MwCell));
  mw_buffer_clear (&queue.slots);
}

/* The cell with the lowest of @priorities, in which 0 means absent. */
static MwCell
find_lowest (const guint64 *priorities)
{
  MwCell lowest = MW_NO_CELL;

  for (MwCell cell = 1; cell < N_CELLS; cell++)
    if (priorities[cell] > 0 && (lowest == MW_NO_CELL || priorities[cell] < priorities[lowest]))
      lowest = cell;
  return lowest;
}

static void
test_heap (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  guint64 priorities[N_CELLS] = { 0 };
  MwHeap heap = { 0 };

  g_assert_true (mw_heap_init (&heap, N_CELLS));
  for (int round = 0; round < 20000; round++)
    {
      MwCell cell = g_rand_int_range (random, 1, N_CELLS);
      /* The lower cell wins a tie, as it does in find_lowest(). */
      MwHeapItem item = { g_rand_int_range (random, 1, 200), cell, cell };

      if (round % 3 == 2)
        {
          MwHeapItem listed;

          mw_heap_list (&heap, 0, 1, &listed);
          item = mw_heap_take (&heap);
          g_assert_cmpuint (item.cell, ==, find_lowest (priorities));
          g_assert_cmpuint (listed.cell, ==, item.cell);
          priorities[item.cell] = 0;
        }
      else if (priorities[cell] == 0)
        {
          g_assert_true (mw_heap_add (&heap, item));
          priorities[cell] = item.priority;
        }
      else if (item.priority < mw_heap_get_priority (&heap, cell))
        {
          mw_heap_lower (&heap, item);
          priorities[cell] = item.priority;
        }
    }
  mw_heap_clear (&heap);
}

static void
check_buckets (GRand *random, int range)
{
  guint64 priorities[N_CELLS] = { 0 };
  MwBuckets buckets = { 0 };

  g_assert_true (mw_buckets_init (&buckets, range));
  for (int round = 0; round < 9000; round++)
    {
      MwCell cell = g_rand_int_range (random, 1, N_CELLS), listed, later;
      guint64 priority;

      if (round % 5 < 3 && priorities[cell] == 0)
        {
          priorities[cell] = buckets.lowest + g_rand_int_range (random, 1, range + 1);
          g_assert_true (mw_buckets_add (&buckets, cell, priorities[cell]));
        }
      else if (find_lowest (priorities) != MW_NO_CELL)
        {
          mw_buckets_list (&buckets, 0, 1, &listed, &priority);
          cell = mw_buckets_take (&buckets, 3, &later);
          g_assert_true (cell == listed && buckets.lowest == priority && priorities[cell] == priority);
          g_assert_cmpuint (priority, ==, priorities[find_lowest (priorities)]);
          priorities[cell] = 0;
        }
    }
  mw_buckets_clear (&buckets);
}

static void
test_buckets (void)
{
  static const int ranges[] = { 1, 9, 63, 64, MW_MAX_COST };
  g_autoptr (GRand) random = g_rand_new_with_seed (22);

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    check_buckets (random, ranges[i]);
}

/* Dijkstra's open list is buckets, and that of A* a heap. With h = 0 they must take cells at the same costs.
 */
static void
test_open_list (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (23);

  for (int round = 0; round < 300; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 25);
      MwRunOptions heap_options = MW_RUN_OPTIONS (&mw_solver_astar);

      mw_test_add_costs (&maze, random);
      mw_maze_set_no_exit (&maze);
      heap_options.heuristic.distance = MW_DISTANCE_ZERO;

      g_autoptr (MwRun) a = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_dijkstra), NULL);
      g_autoptr (MwRun) b = mw_run_new (&maze, &heap_options, NULL);
      while (!mw_run_is_over (a))
        {
          MwCost before = a->g;

          g_assert_true (mw_run_advance (a, 1, NULL) && mw_run_advance (b, 1, NULL));
          g_assert_true (a->g == b->g && a->g >= before && a->tally.result == b->tally.result);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/structures/queue", test_queue);
  g_test_add_func ("/structures/heap", test_heap);
  g_test_add_func ("/structures/buckets", test_buckets);
  g_test_add_func ("/structures/open-list", test_open_list);
  return g_test_run ();
}
