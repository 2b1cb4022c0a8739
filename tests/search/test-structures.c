/* The queue, the heap, the buckets, the calendar and the open list, each against a plain array. */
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
  MwQueue queue = mw_queue_rewind ((MwQueue){ 0 });
  gsize taken = 0, longest = 0;

  /* It grows for a long time, so that it must be moved and made larger, and then drains. */
  for (int round = 0; round < 60000; round++)
    {
      MwCell cell = g_rand_int_range (random, 1, (int) run->cells.size);

      if (g_rand_int_range (random, 0, 10) < (round < 30000 ? 6 : 3))
        {
          mw_queue_add (&queue, run, (MwMove){ .to = cell });
          g_array_append_val (added, cell);
        }
      else if (taken < added->len)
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

/* Each exchange gives all the cells of the lowest priority, newest first. */
static void
check_buckets (GRand *random, int range)
{
  g_autoptr (MwGrid) grid = mw_grid_new (40, 40, NULL);
  guint64 priorities[N_CELLS] = { 0 };
  int ages[N_CELLS] = { 0 }, n_added = 0;
  MwBuckets buckets = { 0 };
  MwQueue queue = mw_queue_rewind ((MwQueue){ 0 });

  g_assert_true (mw_buckets_init (&buckets, range));
  for (int round = 0; round < 300; round++)
    {
      for (int left = g_rand_int_range (random, 1, 400); left > 0; left--)
        {
          MwCell cell =
              mw_grid_cell (grid, g_rand_int_range (random, 0, 40), g_rand_int_range (random, 0, 40));

          if (priorities[cell] != 0)
            continue;
          mw_grid_set_ground (grid, cell, g_rand_int_range (random, 1, range + 1), NULL);
          priorities[cell] = buckets.lowest + mw_grid_get_cost (grid, cell);
          ages[cell] = ++n_added;
          *mw_queue_extend (&queue, 1) = cell;
        }

      guint64 lowest = priorities[find_lowest (priorities)];
      g_assert_true (mw_buckets_exchange (&buckets, &queue, grid) && buckets.lowest == lowest);
      for (int age = G_MAXINT; !mw_queue_is_empty (&queue); queue.head++)
        {
          MwCell cell = *mw_queue_get_cells (&queue);

          g_assert_true (priorities[cell] == lowest && ages[cell] < age);
          age = ages[cell];
          priorities[cell] = 0;
        }
      g_assert_cmpuint (priorities[find_lowest (priorities)], !=, lowest);
    }
  mw_buckets_clear (&buckets);
  mw_buffer_clear (&queue.slots);
}

static void
test_buckets (void)
{
  static const int ranges[] = { 1, 9, 63, 64, MW_MAX_COST };
  g_autoptr (GRand) random = g_rand_new_with_seed (22);

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    check_buckets (random, ranges[i]);
}

/* A wide range puts many priorities in one day, and a narrow one makes many equal. */
static void
check_calendar (GRand *random, int range)
{
  guint64 priorities[N_CELLS] = { 0 }, last = 1;
  MwCalendar calendar = { 0 };

  g_assert_true (mw_calendar_init (&calendar, N_CELLS, range));
  for (int round = 0; round < 20000; round++)
    {
      MwCell cell = g_rand_int_range (random, 1, N_CELLS);
      guint64 priority = last + g_rand_int_range (random, 0, range + 1);

      if (round % 5 > 2 && find_lowest (priorities) != MW_NO_CELL)
        {
          MwCalendarEntry taken = mw_calendar_take (&calendar);

          last = priorities[find_lowest (priorities)];
          g_assert_true (taken.priority == last && priorities[taken.cell] == last);
          priorities[taken.cell] = 0;
        }
      else if (priorities[cell] == 0 || priority < mw_calendar_find (&calendar, cell)->priority)
        {
          g_assert_true (priorities[cell] == 0 ? mw_calendar_add (&calendar, cell, priority)
                                               : mw_calendar_lower (&calendar, cell, priority));
          priorities[cell] = priority;
        }
    }
  mw_buffer_clear (&calendar.entries);
  mw_buffer_clear (&calendar.firsts);
  mw_buffer_clear (&calendar.filled);
  mw_cell_index_clear (&calendar.index);
}

static void
test_calendar (void)
{
  static const int ranges[] = { 2, MW_N_DAYS - 3, MW_N_DAYS, 1000000000 };
  g_autoptr (GRand) random = g_rand_new_with_seed (26);

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    check_calendar (random, ranges[i]);
}

/* Dijkstra's open list is buckets, and so is that of A* with h = 0. The one goes by table and the other does
 * not.
 */
static void
test_open_list (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (23);

  for (int round = 0; round < 300; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 25);
      MwRunOptions plain_options = MW_RUN_OPTIONS (&mw_solver_astar);

      mw_test_add_costs (&maze, random);
      mw_maze_set_no_exit (&maze);
      plain_options.heuristic.distance = MW_DISTANCE_ZERO;

      g_autoptr (MwRun) a = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_dijkstra), NULL);
      g_autoptr (MwRun) b = mw_run_new (&maze, &plain_options, NULL);
      while (!mw_run_is_over (a))
        {
          MwCost before = a->g;

          g_assert_true (mw_run_advance (a, 1, NULL) && mw_run_advance (b, 1, NULL));
          g_assert_true (a->current == b->current && a->g == b->g && a->g >= before
                         && a->tally.result == b->tally.result);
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
  g_test_add_func ("/structures/calendar", test_calendar);
  g_test_add_func ("/structures/open-list", test_open_list);
  return g_test_run ();
}
