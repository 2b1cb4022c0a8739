/* This is Dijkstra's search, over what a mouse can be doing: it is in a cell, it has one of eight headings,
 * and it either stands or rolls.
 *
 * mms charges a move of d half steps the lesser of d and d/2 + 1. That is the same as a choice between two
 * ways to go: to creep, at 1 a half step; or to pay 1 for starting to roll, and then ½ a half step. So every
 * edge of the search is a single half step or a single turn, however long a straight is.
 *
 * The solver `turning` cannot do this: it charges by the angle, and the same for each move. */

#include "mice/mw-best-run.h"

#include "mice/mw-course.h"
#include "search/mw-heap.h"

/* There are sixteen states for each cell. */
#define MOST_CELLS (1 << 20)

/* In halves, to keep them whole. */
#define TURN_COST 2
#define CREEP_COST 2
#define LAUNCH_COST 2
#define ROLL_COST 1

#define STATES_BETWEEN_REPORTS 65536

typedef struct
{
  MwCell cell;
  MwDirection heading;
  gboolean is_rolling;
} State;

typedef enum
{
  UNSEEN,
  OPEN,
  DONE
} Status;

typedef struct
{
  const MwMaze *course;
  MwHeap open;
  MwBuffer statuses;   /* a byte for each state */
  MwBuffer parents;    /* a guint32 for each */
  MwHeapItem taken;    /* the state that is being expanded */
  gboolean has_failed; /* for lack of memory */
} Search;

static guint32
number_state (const Search *search, State state)
{
  return (mw_grid_get_rank (search->course->grid, state.cell) * MW_N_DIRECTIONS + state.heading) * 2
         + state.is_rolling;
}

static State
get_state (const Search *search, guint32 number)
{
  return (State){ mw_grid_get_nth (search->course->grid, number / 2 / MW_N_DIRECTIONS),
                  number / 2 % MW_N_DIRECTIONS, number % 2 == 1 };
}

/* Offers the state @next at @cost more than the one that has been taken. */
static void
relax (Search *search, State next, MwCost cost)
{
  guint32 number = number_state (search, next);
  guint8 *status = (guint8 *) search->statuses.data + number;
  MwHeapItem item = { search->taken.priority + cost, number, number };

  if (*status == UNSEEN && mw_heap_add (&search->open, item))
    *status = OPEN;
  else if (*status == OPEN && item.priority < mw_heap_get_priority (&search->open, number))
    mw_heap_lower (&search->open, item);
  else
    {
      search->has_failed |= *status == UNSEEN;
      return;
    }
  ((guint32 *) search->parents.data)[number] = search->taken.cell;
}

static void
expand (Search *search, State state)
{
  MwCell ahead = mw_grid_step (search->course->grid, state.cell, state.heading);

  if (mw_grid_is_open (search->course->grid, ahead))
    relax (search, (State){ ahead, state.heading, state.is_rolling },
           state.is_rolling ? ROLL_COST : CREEP_COST);
  relax (search, (State){ state.cell, state.heading, !state.is_rolling }, state.is_rolling ? 0 : LAUNCH_COST);
  for (int eighths = -2; eighths <= 2 && !state.is_rolling; eighths++)
    relax (search, (State){ state.cell, mw_direction_turn (state.heading, eighths) }, TURN_COST);
}

/* Turns before the first move are free, so a run begins with any heading. */
static void
begin (Search *search)
{
  for (MwDirection heading = 0; heading < MW_N_DIRECTIONS; heading++)
    relax (search, (State){ search->course->start, heading }, 0);
}

/* A run is finished by a move, so not on the start, even where that is a goal too. */
static gboolean
is_finish (const Search *search, State state)
{
  return state.cell != search->course->start
         && mw_maze_is_goal (search->course, mw_course_get_room (search->course, state.cell));
}

static void
trace_route (const Search *search, GArray *route)
{
  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (MwCell));
  MwCell last = MW_NO_CELL;

  for (guint32 number = search->taken.cell; last != search->course->start;
       number = ((const guint32 *) search->parents.data)[number])
    if (get_state (search, number).cell != last)
      {
        last = get_state (search, number).cell;
        g_array_append_val (backwards, last);
      }
  for (guint i = backwards->len; i-- > 0;)
    g_array_append_val (route, g_array_index (backwards, MwCell, i));
}

static gboolean
find_finish (Search *search, const MwProgress *progress)
{
  begin (search);
  for (guint count = 1; mw_heap_get_length (&search->open) > 0 && !search->has_failed; count++)
    {
      search->taken = mw_heap_take (&search->open);
      ((guint8 *) search->statuses.data)[search->taken.cell] = DONE;
      if (is_finish (search, get_state (search, search->taken.cell)))
        return TRUE;
      if (count % STATES_BETWEEN_REPORTS == 0 && !mw_progress_report (progress, MW_PROGRESS_UNKNOWN, NULL))
        return FALSE;
      expand (search, get_state (search, search->taken.cell));
    }
  return FALSE;
}

double
mw_best_run_find (const MwMaze *course, GArray *route, const MwProgress *progress)
{
  g_return_val_if_fail (course != NULL && course->has_rooms, MW_NO_FIGURE);

  gsize n_states = (gsize) mw_grid_count_ranks (course->grid) * MW_N_DIRECTIONS * 2;
  Search search = { course };
  gboolean is_found =
      (gint64) course->grid->rows * course->grid->columns <= MOST_CELLS
      && mw_heap_init (&search.open, n_states) && mw_buffer_allocate (&search.statuses, n_states)
      && mw_buffer_allocate (&search.parents, n_states * sizeof (guint32)) && find_finish (&search, progress);

  if (is_found)
    trace_route (&search, route);
  mw_heap_clear (&search.open);
  mw_buffer_clear (&search.statuses);
  mw_buffer_clear (&search.parents);
  return is_found ? (double) search.taken.priority / 2 : MW_NO_FIGURE;
}
