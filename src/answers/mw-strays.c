/* Imagine one more cell, joined to the start and to every goal. A mark is on a route just when it is on
 * a cycle through that cell and the start, which is to say in their biconnected component. Hopcroft and
 * Tarjan's depth-first search finds it: a subtree that reaches no higher than its parent hangs from
 * that one cell, and is cut off. */

#include "answers/mw-strays.h"

/* The imagined cell is visited first. 0 stands for "not yet". */
#define ROOT_NUMBER 1

typedef struct
{
  MwCell cell;
  guint32 low;   /* the earliest cell that its subtree touches */
  guint32 kept;  /* the length of the list of kept cells when it was entered */
  MwMoves moves; /* still to try */
} Frame;

typedef struct
{
  const MwMaze *maze;
  const MwGrid *marks;
  MwBuffer numbers; /* a guint32 for each cell: the order of the visits */
  MwBuffer stack;   /* of Frame */
  MwBuffer kept;    /* of MwCell */
  guint32 last_number;
} Search;

static gboolean
enter (Search *search, MwCell cell)
{
  guint32 number = ((guint32 *) search->numbers.data)[cell] = ++search->last_number;
  Frame *frame = mw_buffer_extend (&search->stack, sizeof *frame);
  MwCell *kept = mw_buffer_extend (&search->kept, sizeof *kept);

  if (frame == NULL || kept == NULL)
    return FALSE;
  *kept = cell;
  *frame = (Frame){ cell, mw_maze_is_goal (search->maze, cell) ? ROOT_NUMBER : number,
                    search->kept.size / sizeof cell - 1,
                    mw_maze_get_moves (search->maze, cell) & mw_grid_get_neighbours (search->marks, cell) };
  return TRUE;
}

static gboolean
explore (Search *search)
{
  const guint32 *numbers = search->numbers.data;

  for (;;)
    {
      Frame *top = (Frame *) ((guint8 *) search->stack.data + search->stack.size) - 1;

      if (top->moves != 0)
        {
          MwCell next = top->cell + search->maze->grid->offsets[mw_moves_take (&top->moves)];

          if (numbers[next] != 0)
            top->low = MIN (top->low, numbers[next]);
          else if (!enter (search, next))
            return FALSE;
        }
      else if (top == search->stack.data)
        return TRUE;
      else
        {
          if (top->low >= numbers[top[-1].cell])
            search->kept.size = top->kept * sizeof (MwCell);
          top[-1].low = MIN (top[-1].low, top->low);
          search->stack.size -= sizeof *top;
        }
    }
}

gboolean
mw_strays_isolate (const MwMaze *maze, MwGrid *marks)
{
  Search search = { maze, marks, .last_number = ROOT_NUMBER };
  gboolean succeeded = mw_buffer_allocate (&search.numbers, mw_grid_get_span (marks) * sizeof (guint32))
                       && enter (&search, maze->start) && explore (&search);

  for (gsize i = 0; succeeded && i < search.kept.size / sizeof (MwCell); i++)
    mw_grid_set_open (marks, ((const MwCell *) search.kept.data)[i], FALSE);
  mw_buffer_clear (&search.numbers);
  mw_buffer_clear (&search.stack);
  mw_buffer_clear (&search.kept);
  return succeeded;
}
