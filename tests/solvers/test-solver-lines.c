/* Each solver is written here once more, as a textbook has it, and says what each of its lines should be. */

#include "mw-lines.h"
#include "search/mw-numbers.h"

#define SIDE 7

/* What a cell is to the account. */
typedef enum
{
  NEW,
  WAITING,
  VISITED,
  FILLED
} State;

typedef struct
{
  State state;
  gboolean is_from_goal;
  double g;
  int heading; /* by which it was reached */
  guint chalk; /* a bit for each side */
  gboolean is_known_wall;
  int water;
  State states[8]; /* for each heading, where turns count */
  double gs[8];
} Cell;

typedef struct
{
  MwLines lines;
  const MwMaze *maze;
  const MwRunOptions *options;
  MwPosition start;
  Cell cells[SIDE][SIDE];
  MwPosition list[2][2 * SIDE * SIDE]; /* a stack, or a queue for each side */
  int head[2], tail[2];
} Account;

#define EXPECT(...) mw_lines_expect (&self->lines, __VA_ARGS__)
#define PLACE(at) mw_lines_place (&self->lines, at)
#define FIGURE(value) mw_lines_figure (&self->lines, value)
#define CELL(at) (&self->cells[(at).row][(at).column])
#define NAME mw_lines_side
#define NEXT(at, side) mw_lines_go (at, side, 1)

static gboolean
is_inside (const Account *self, MwPosition at)
{
  return mw_grid_contains (self->maze->grid, at.row, at.column);
}

static gboolean
is_open (const Account *self, MwPosition at)
{
  return mw_test_is_open (self->maze, at.row, at.column);
}

static gboolean
is_goal (const Account *self, MwPosition at)
{
  return mw_maze_is_goal (self->maze, mw_grid_cell (self->maze->grid, at.row, at.column));
}

static gboolean
has_side (const Account *self, int side)
{
  return side % 2 == 0 || self->maze->rule != MW_RULE_4;
}

static gboolean
is_legal (const Account *self, MwPosition from, int side)
{
  return mw_test_is_legal (self->maze, from, NEXT (from, side).row - from.row,
                           NEXT (from, side).column - from.column);
}

static gboolean
leads_to_new (Account *self, MwPosition from, int side)
{
  return is_legal (self, from, side) && CELL (NEXT (from, side))->state == NEW;
}

static int
count_new (Account *self, MwPosition from)
{
  int count = 0;

  for (int side = 0; side < 8; side++)
    count += leads_to_new (self, from, side);
  return count;
}

static MwPosition
get_nth (const Account *self, int index)
{
  return (MwPosition){ index / self->maze->grid->columns, index % self->maze->grid->columns };
}

#define FOR_EACH_CELL(at)                                                                                    \
  for (MwPosition at = { 0 }; is_inside (self, at);                                                          \
       (at) = get_nth (self, (at).row * self->maze->grid->columns + (at).column + 1))

/* Expects the look at one side, if the rule has that, and returns whether the move is legal. */
static gboolean
look (Account *self, const char *code, MwPosition from, int side)
{
  MwPosition to = NEXT (from, side);
  gboolean has_queue = self->options->algorithm->structure == MW_STRUCTURE_QUEUE;
  const char *states[] = { "is new", has_queue ? "is in the queue already" : "is in the open list already",
                           "has been visited already", "has been filled" };

  if (!has_side (self, side))
    return FALSE;
  if (!is_inside (self, to))
    {
      EXPECT (code, MW_NOWHERE, "To the %s the maze ends.", NAME (side));
      return FALSE;
    }

  const char *what = states[CELL (to)->state];
  if (!is_legal (self, from, side))
    what = is_open (self, to) ? "lies behind the corner of a wall" : "is a wall";
  else if (CELL (to)->state != NEW && CELL (to)->is_from_goal != CELL (from)->is_from_goal)
    what = "has been reached from the other side";
  EXPECT (code, to, "The neighbour to the %s, %s, %s.", NAME (side), PLACE (to), what);
  return is_legal (self, from, side);
}

static gboolean
test_for_goal (Account *self, MwPosition at)
{
  EXPECT ("a goal", MW_NOWHERE, "This cell, %s, is %s.", PLACE (at),
          is_goal (self, at) ? "a goal, so the path has been found" : "not a goal");
  return is_goal (self, at);
}

/* The entry that the last line was about is in the list, where the line says. */
static MwEntry
assert_listed (const Account *self)
{
  const MwRun *run = self->lines.shown;
  MwEntry entry;

  g_assert_cmpuint (run->line.place, >, 0);
  mw_run_list (run, run->line.place - 1, 1, &entry);
  g_assert_cmpuint (entry.cell, ==, run->line.neighbour);
  return entry;
}

static void
enqueue (Account *self, int side, MwPosition at)
{
  *CELL (at) = (Cell){ WAITING, side };
  self->list[side][self->tail[side]++] = at;
}

static MwPosition
dequeue (Account *self, int side)
{
  MwPosition at = self->list[side][self->head[side]++];

  CELL (at)->state = VISITED;
  return at;
}

static void
follow_bfs (Account *self)
{
  for (enqueue (self, 0, self->start); self->head[0] < self->tail[0];)
    {
      MwPosition at = dequeue (self, 0);

      EXPECT ("while", MW_NOWHERE, "The queue is not empty.");
      EXPECT ("take", MW_NOWHERE, "Took %s from the queue: it had waited longest.", PLACE (at));
      if (test_for_goal (self, at))
        return;
      for (int side = 0; side < 8; side++)
        if (look (self, "for each", at, side) && leads_to_new (self, at, side))
          {
            MwPosition to = NEXT (at, side);

            enqueue (self, 0, to);
            EXPECT ("parent", to, "The parent of %s is now this cell.", PLACE (to));
            EXPECT ("add it", to, "Added %s to the back of the queue.", PLACE (to));
            assert_listed (self);
            g_assert_cmpuint (self->lines.shown->line.place, ==, self->tail[0] - self->head[0]);
          }
    }
  EXPECT ("no path", MW_NOWHERE, "The queue is empty, so there is no path.");
}

/* Returns whether the two searches have touched. */
static gboolean
spread (Account *self, int from_goal, MwPosition at)
{
  for (int side = 0; side < 8; side++)
    {
      MwPosition to = NEXT (at, side);

      if (!look (self, "for each", at, side))
        continue;
      if (CELL (to)->state == NEW)
        {
          enqueue (self, from_goal, to);
          EXPECT ("if it is new", to, "Added %s to the back of the queue.", PLACE (to));
          assert_listed (self);
        }
      else if (CELL (to)->is_from_goal != from_goal)
        {
          EXPECT ("join", to, "The two searches touch at %s, so their halves are joined into the path.",
                  PLACE (to));
          return TRUE;
        }
    }
  return FALSE;
}

static void
follow_bidirectional (Account *self)
{
  enqueue (self, 0, self->start);
  FOR_EACH_CELL (at)
    if (is_goal (self, at) && is_open (self, at))
      enqueue (self, 1, at);

  for (int side = 0;; side = !side)
    for (int left = self->tail[side] - self->head[side]; left-- > 0;)
      {
        MwPosition at = dequeue (self, side);

        EXPECT ("while", MW_NOWHERE, "Neither queue is empty.");
        EXPECT ("take", MW_NOWHERE, "Took %s from the %s’s queue: it had waited longest.", PLACE (at),
                side ? "goal" : "start");
        if (spread (self, side, at))
          return;
        if (self->head[side] == self->tail[side])
          {
            EXPECT ("no path", MW_NOWHERE, "This side’s queue is empty, so there is no path.");
            return;
          }
        if (left > 0)
          EXPECT ("ring", MW_NOWHERE, "This side goes on. Cells left in its ring: %d.", left);
        else
          EXPECT ("ring", MW_NOWHERE, "The ring is complete, so it is the other side’s turn.");
      }
}

static double
get_h (const Account *self, MwPosition from)
{
  static const double diagonals[MW_N_RULES] = {
    [MW_RULE_4] = 2, [MW_RULE_8] = 1, [MW_RULE_OCTILE] = G_SQRT2
  };
  double least = self->options->algorithm == &mw_solver_dijkstra ? 0 : INFINITY;

  FOR_EACH_CELL (at)
    if (is_goal (self, at))
      {
        int rows = ABS (at.row - from.row), columns = ABS (at.column - from.column);

        least = MIN (least, ABS (rows - columns) + MIN (rows, columns) * diagonals[self->maze->rule]);
      }
  return least;
}

/* Of cells that are tied the run may take any. Returns FALSE if there is none. */
static gboolean
take_best (Account *self, MwPosition *best)
{
  double least = INFINITY;

  FOR_EACH_CELL (at)
    if (CELL (at)->state == WAITING)
      least = MIN (least, CELL (at)->g + get_h (self, at));
  if (isinf (least))
    return FALSE;
  EXPECT ("while", MW_NOWHERE, "The open list is not empty.");
  *best = mw_lines_peek_current (&self->lines, 1);

  double g = CELL (*best)->g, h = get_h (self, *best);
  g_assert_true (CELL (*best)->state == WAITING && g + h < least + 1e-9);
  CELL (*best)->state = VISITED;
  if (self->options->algorithm == &mw_solver_dijkstra)
    EXPECT ("take", MW_NOWHERE, "Took %s from the open list: no cell was cheaper to reach, at g = %s.",
            PLACE (*best), FIGURE (g));
  else if (self->options->algorithm == &mw_solver_greedy)
    EXPECT ("take", MW_NOWHERE, "Took %s from the open list: no cell looked nearer to a goal, at h = %s.",
            PLACE (*best), FIGURE (h));
  else
    EXPECT ("take", MW_NOWHERE, "Took %s from the open list: no cell had a lower f = g + h = %s + %s = %s.",
            PLACE (*best), FIGURE (g), FIGURE (h), FIGURE (g + h));
  return TRUE;
}

/* The list and the number in the cell both have the new g at once. */
static void
assert_shows_g (const Account *self, double g)
{
  const MwRun *run = self->lines.shown;
  g_autoptr (MwNumbers) numbers = mw_numbers_new (run);
  MwCellNumbers found;

  g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, assert_listed (self).g), g, 1e-6);
  g_assert_true (mw_numbers_follow (numbers, run)
                 && mw_numbers_get (numbers, run, run->line.neighbour, &found));
  g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, found.g), g, 1e-6);
}

static void
relax (Account *self, MwPosition to, int side, double g)
{
  Cell old = *CELL (to);
  gboolean is_lower = g < old.g - 1e-9;

  if (old.state == NEW)
    EXPECT ("lowest g so far", to, "It has no g yet, so %s is its lowest.", FIGURE (g));
  else
    EXPECT ("lowest g so far", to, "It has g = %s so far, and %s is %s.", FIGURE (old.g), FIGURE (g),
            is_lower ? "lower" : "no lower, so nothing changes");
  if (old.state != NEW && !is_lower)
    return;

  *CELL (to) = (Cell){ WAITING, .g = g, .heading = side };
  if (old.state != NEW)
    EXPECT ("open it", to, "For %s, g falls from %s to %s, so its parent is now this cell.", PLACE (to),
            FIGURE (old.g), FIGURE (g));
  else if (self->options->algorithm == &mw_solver_dijkstra)
    EXPECT ("open it", to, "Added %s to the open list with g = %s, and this cell as its parent.", PLACE (to),
            FIGURE (g));
  else
    EXPECT ("open it", to, "Added %s to the open list with f = %s + %s = %s, and this cell as its parent.",
            PLACE (to), FIGURE (g), FIGURE (get_h (self, to)), FIGURE (g + get_h (self, to)));
  assert_shows_g (self, g);
}

static void
offer_neighbour (Account *self, MwPosition at, int side)
{
  MwPosition to = NEXT (at, side);

  if (!look (self, "for each", at, side) || CELL (to)->state == VISITED)
    return;
  if (self->options->algorithm != &mw_solver_greedy)
    {
      double g = CELL (at)->g,
             cost = mw_test_get_move_cost (self->maze, at, to.row - at.row, to.column - at.column);

      EXPECT ("g = this", to, "By way of this cell, %s has g = %s + %s = %s.", PLACE (to), FIGURE (g),
              FIGURE (cost), FIGURE (g + cost));
      relax (self, to, side, g + cost);
    }
  else if (CELL (to)->state == NEW)
    {
      CELL (to)->state = WAITING;
      EXPECT ("open it", to, "Added %s to the open list with h = %s, and this cell as its parent.",
              PLACE (to), FIGURE (get_h (self, to)));
      assert_listed (self);
    }
}

/* The moves to a goal, or to where a wall beside the way has just ended; 0 if there is neither. */
static int
jump_straight (const Account *self, MwPosition at, int side)
{
  for (int length = 1; is_legal (self, at, side); length++)
    {
      MwPosition from = at;

      at = NEXT (at, side);
      for (int turn = -2; turn <= 2; turn += 4)
        if (is_goal (self, at)
            || (is_open (self, NEXT (at, side + turn)) && !is_open (self, NEXT (from, side + turn))))
          return length;
    }
  return 0;
}

static int
jump (const Account *self, MwPosition at, int side)
{
  for (int length = 1; side % 2 == 1 && is_legal (self, at, side); length++)
    {
      at = NEXT (at, side);
      if (is_goal (self, at) || jump_straight (self, at, side - 1) > 0
          || jump_straight (self, at, side + 1) > 0)
        return length;
    }
  return side % 2 == 0 ? jump_straight (self, at, side) : 0;
}

static gboolean
is_worth_trying (Account *self, MwPosition at, int side)
{
  int heading = CELL (at)->heading, turn = (side - heading + 12) % 8 - 4;

  if (!is_legal (self, at, side) || turn == 0 || mw_lines_are_same (at, self->start))
    return is_legal (self, at, side);
  if (heading % 2 == 1)
    return ABS (turn) == 1;
  return ABS (turn) <= 2 && !is_open (self, NEXT (at, heading + (turn > 0 ? 3 : -3)));
}

static void
offer_jump (Account *self, MwPosition at, int side)
{
  if (!is_worth_trying (self, at, side))
    return;

  int length = jump (self, at, side);
  MwPosition to = mw_lines_go (at, side, length);
  double g = CELL (at)->g, cost = length * (side % 2 == 1 ? G_SQRT2 : 1);

  EXPECT ("for each", NEXT (at, side), "A shortest path may go on to the %s.", NAME (side));
  if (length == 0)
    EXPECT ("jump", MW_NOWHERE, "The jump to the %s ends at a wall, and passes no corner or goal.",
            NAME (side));
  else if (CELL (to)->state == VISITED)
    EXPECT ("jump", to, "The jump stops at %s, which has been visited already.", PLACE (to));
  else
    {
      EXPECT ("jump", to, "The jump stops at %s, with g = %s + %s = %s.", PLACE (to), FIGURE (g),
              FIGURE (cost), FIGURE (g + cost));
      relax (self, to, side, g + cost);
    }
}

static void
follow_best_first (Account *self)
{
  CELL (self->start)->state = WAITING;
  for (MwPosition at; take_best (self, &at);)
    {
      if (test_for_goal (self, at))
        return;
      for (int side = 0; side < 8; side++)
        (self->options->algorithm == &mw_solver_jps ? offer_jump : offer_neighbour) (self, at, side);
    }
  EXPECT ("no path", MW_NOWHERE, "The open list is empty, so there is no path.");
}

static void
cut_detours (Account *self, const MwPosition *stack, int top)
{
  int n_cuts = 0;

  EXPECT ("a goal", MW_NOWHERE, "This cell, %s, is a goal.", PLACE (stack[top]));
  for (int from = 0, to; from < top; from = to)
    {
      for (to = top;
           MAX (ABS (stack[to].row - stack[from].row), ABS (stack[to].column - stack[from].column)) > 1
           || !mw_test_is_legal (self->maze, stack[from], stack[to].row - stack[from].row,
                                 stack[to].column - stack[from].column);)
        to--;
      n_cuts += to > from + 1;
      if (to > from + 1)
        EXPECT ("cut", stack[to],
                "The stack comes back to %s, next to an earlier cell. The detour is cut. Cells in it: %d.",
                PLACE (stack[to]), to - from - 1);
    }
  if (n_cuts == 0)
    EXPECT ("cut", MW_NOWHERE, "The stack makes no detour.");
  EXPECT ("return", MW_NOWHERE, "This cell, %s, is a goal, so the path has been found.", PLACE (stack[top]));
}

/* Looks round in the order from the place *@tried on. Returns the side of the first new cell, or -1. */
static int
find_new (Account *self, MwPosition at, int *tried)
{
  while (*tried < 8)
    {
      int side = self->options->order.directions[(*tried)++];

      if (look (self, "new neighbour", at, side) && leads_to_new (self, at, side))
        return side;
    }
  return -1;
}

/* The walk after dead-end filling has no stack to remember what it has tried. */
static void
follow_depth_first (Account *self)
{
  gboolean is_after_filling = self->options->algorithm == &mw_solver_dead_end;
  MwPosition *stack = self->list[0];
  int tried[SIDE * SIDE] = { 0 }, top = 0;

  stack[0] = self->start;
  CELL (self->start)->state = VISITED;
  while (top > 0 || count_new (self, self->start) > 0)
    {
      MwPosition at = stack[top];

      EXPECT ("way left", MW_NOWHERE, "%s still a way to try.",
              is_after_filling ? "No dead end is left to fill, and there is" : "There is");
      tried[top] *= !is_after_filling;

      int side = find_new (self, at, &tried[top]);
      if (side < 0)
        {
          EXPECT ("go back", MW_NOWHERE, "Backed up %s to %s: %s had no unvisited neighbour left.",
                  NAME (CELL (at)->heading + 4), PLACE (stack[top - 1]), PLACE (at));
          top--;
          if (is_after_filling)
            test_for_goal (self, stack[top]);
          continue;
        }

      MwPosition to = stack[++top] = NEXT (at, side);
      tried[top] = 0;
      *CELL (to) = (Cell){ VISITED, .heading = side };
      EXPECT ("go t", is_after_filling ? MW_NOWHERE : to,
              "Moved %s to %s: it was the first open, unvisited neighbour of %s.", NAME (side), PLACE (to),
              PLACE (at));
      if (is_goal (self, to) && self->options->algorithm == &mw_solver_backtrack)
        cut_detours (self, stack, top);
      else
        test_for_goal (self, to);
      if (is_goal (self, to))
        return;
    }
  EXPECT ("no path", MW_NOWHERE, "There is no way left to try, so there is no path.");
}

static gboolean
is_dead_end (Account *self, MwPosition at)
{
  return is_open (self, at) && CELL (at)->state == NEW && !is_goal (self, at)
         && !mw_lines_are_same (at, self->start) && count_new (self, at) <= 1;
}

static void
follow_dead_end (Account *self)
{
  FOR_EACH_CELL (first)
    for (MwPosition at = first; is_dead_end (self, at);)
      {
        EXPECT ("dead end", at, "The next dead end is %s.", PLACE (at));
        EXPECT ("fill it", MW_NOWHERE, "Filled %s: it had at most one way out.", PLACE (at));
        CELL (at)->state = FILLED;

        int side = 0;
        while (side < 8 && !leads_to_new (self, at, side))
          side++;
        at = side < 8 ? NEXT (at, side) : at;
      }
  follow_depth_first (self);
}

/* Returns the first side whose passage has no chalk, or -1. With @tells, it expects each look on the way. */
static int
find_unchalked (Account *self, MwPosition at, gboolean tells)
{
  for (int side = 0; side < 8; side++)
    {
      gboolean has_chalk = (CELL (at)->chalk >> side & 1) != 0;

      if (tells && is_legal (self, at, side))
        EXPECT ("no chalk", NEXT (at, side), "The passage to the %s has %s.", NAME (side),
                has_chalk ? "chalk" : "no chalk");
      else if (tells)
        look (self, "no chalk", at, side);
      if (is_legal (self, at, side) && !has_chalk)
        return side;
    }
  return -1;
}

static MwPosition
take_passage (Account *self, MwPosition at, int side)
{
  MwPosition to = NEXT (at, side);

  CELL (at)->chalk |= 1 << side;
  CELL (to)->chalk |= 1 << (side + 4) % 8;
  if (CELL (to)->state == NEW)
    {
      CELL (to)->state = VISITED;
      CELL (to)->heading = side;
      EXPECT ("chalk it", MW_NOWHERE, "Moved %s to %s: the passage from %s had no chalk.", NAME (side),
              PLACE (to), PLACE (at));
      return to;
    }
  EXPECT ("chalk it", MW_NOWHERE, "Moved %s to %s by a passage with no chalk, but it has been here before.",
          NAME (side), PLACE (to));
  test_for_goal (self, to);
  EXPECT ("while", MW_NOWHERE, "There is still a way to try.");
  EXPECT ("own trail", MW_NOWHERE, "It has just come to a cell where it had been before.");
  EXPECT ("turn round", MW_NOWHERE, "Backed up %s to %s: the passage to %s only closed a loop.",
          NAME (side + 4), PLACE (at), PLACE (to));
  return at;
}

static void
follow_tremaux (Account *self)
{
  MwPosition at = self->start;

  CELL (at)->state = VISITED;
  while (!mw_lines_are_same (at, self->start) || find_unchalked (self, at, FALSE) >= 0)
    {
      EXPECT ("while", MW_NOWHERE, "There is still a way to try.");
      EXPECT ("own trail", MW_NOWHERE, "It has not just met its own trail.");

      int side = find_unchalked (self, at, TRUE), back = CELL (at)->heading + 4;
      if (side < 0)
        EXPECT ("leave", MW_NOWHERE, "Backed up %s to %s: every passage from %s had chalk.", NAME (back),
                PLACE (NEXT (at, back)), PLACE (at));
      at = side < 0 ? NEXT (at, back) : take_passage (self, at, side);
      if (test_for_goal (self, at))
        return;
    }
  EXPECT ("no path", MW_NOWHERE, "There is no way left to try, so there is no path.");
}

/* The side at the walker's back when it first meets a wall: the outside if it can be; or -1. */
static int
find_wall (const Account *self, MwPosition at)
{
  for (int side = 0; side < 16; side += 2)
    if (side < 8 ? !is_inside (self, NEXT (at, side)) : !is_open (self, NEXT (at, side)))
      return side % 8;
  return -1;
}

/* Sweeps from @back round to the first legal move, and returns that. With @tells, it expects each line. */
static int
sweep (Account *self, MwPosition at, int back, gboolean tells)
{
  gboolean is_left = self->options->algorithm == &mw_solver_left_hand;

  for (int turn = 1;; turn++)
    {
      int side = (back + (is_left ? turn : -turn) + 8) % 8;
      MwPosition to = is_inside (self, NEXT (at, side)) ? NEXT (at, side) : MW_NOWHERE;
      const char *code = turn == 4               ? "ahead is open"
                         : (turn < 4) == is_left ? "left is open"
                                                 : "right is open";

      if (tells && has_side (self, side) && !is_legal (self, at, side))
        EXPECT (code, to, "The way to the %s is closed.", NAME (side));
      else if (tells && has_side (self, side))
        EXPECT (turn == 8 ? "turn back" : code, to,
                turn == 8   ? "Every other way is closed, so it turns back to the %s."
                : turn == 4 ? "The way ahead, to the %s, is open, so it keeps straight."
                            : "The way to the %s is open, so it turns that way.",
                NAME (side));
      if (is_legal (self, at, side))
        return side;
    }
}

static void
follow_wall (Account *self)
{
  MwPosition at = self->start;

  for (; find_wall (self, at) < 0; at = NEXT (at, 0))
    {
      EXPECT ("walk north", MW_NOWHERE, "Moved north to %s: there was no wall to follow at %s.",
              PLACE (NEXT (at, 0)), PLACE (at));
      if (test_for_goal (self, NEXT (at, 0)))
        return;
    }

  MwPosition first = at;
  int back = find_wall (self, at), first_move = sweep (self, at, back, FALSE);
  do
    {
      EXPECT ("until it would", MW_NOWHERE,
              "It has a wall to follow, and is not about to repeat its first move.");

      int side = sweep (self, at, back, TRUE);
      at = NEXT (at, side);
      back = (side + 4) % 8;
      EXPECT ("move one", MW_NOWHERE, "Moved %s to %s.", NAME (side), PLACE (at));
      if (test_for_goal (self, at))
        return;
    }
  while (!mw_lines_are_same (at, first) || sweep (self, at, back, FALSE) != first_move);
  EXPECT ("give up", MW_NOWHERE, "It is about to repeat its first move, so it gives up.");
}

static gboolean
may_be_open (Account *self, MwPosition at)
{
  return is_inside (self, at) && !CELL (at)->is_known_wall;
}

static gboolean
is_hoped (Account *self, MwPosition at, int side)
{
  gboolean is_round_corner =
      self->maze->rule == MW_RULE_OCTILE && side % 2 == 1
      && !(may_be_open (self, NEXT (at, side - 1)) && may_be_open (self, NEXT (at, side + 1)));

  return has_side (self, side) && may_be_open (self, at) && may_be_open (self, NEXT (at, side))
         && !is_round_corner;
}

static void
flood (Account *self)
{
  FOR_EACH_CELL (at)
    CELL (at)->water = is_goal (self, at) ? 0 : G_MAXINT;
  for (int level = 0; level < SIDE * SIDE; level++)
    FOR_EACH_CELL (at)
      for (int side = 0; side < 8 && CELL (at)->water == level; side++)
        if (is_hoped (self, at, side))
          CELL (NEXT (at, side))->water = MIN (CELL (NEXT (at, side))->water, level + 1);
}

/* Straight on if it can be; -1 if there is no way down. */
static int
find_way_down (Account *self, MwPosition at, int heading)
{
  for (int i = heading < 0 ? 0 : -1; i < 8; i++)
    {
      int side = i < 0 ? heading : i;

      if (is_hoped (self, at, side) && CELL (NEXT (at, side))->water < CELL (at)->water)
        return side;
    }
  return -1;
}

static void
note_walls (Account *self, MwPosition at, gboolean tells)
{
  int count = 0;

  for (int side = 0; side < 8; side++)
    if (has_side (self, side) && may_be_open (self, NEXT (at, side)) && !is_open (self, NEXT (at, side)))
      {
        CELL (NEXT (at, side))->is_known_wall = TRUE;
        count++;
        if (tells)
          EXPECT ("note", NEXT (at, side), "It sees a wall to the %s, at %s.", NAME (side),
                  PLACE (NEXT (at, side)));
      }
  if (tells && count == 0)
    EXPECT ("note", MW_NOWHERE, "It sees no wall that it did not know of.");
}

static void
follow_flood_fill (Account *self)
{
  MwPosition at = self->start;

  note_walls (self, at, FALSE);
  flood (self);
  for (int heading = -1; (heading = find_way_down (self, at, heading)) >= 0;)
    {
      at = NEXT (at, heading);
      EXPECT ("while", MW_NOWHERE, "Its cell has a number, so the goal may still be in reach.");
      EXPECT ("move to", MW_NOWHERE, "Moved %s to %s, which is nearer the goal by the walls seen so far.",
              NAME (heading), PLACE (at));
      if (test_for_goal (self, at))
        return;
      note_walls (self, at, TRUE);

      gboolean is_stuck = find_way_down (self, at, heading) < 0;
      EXPECT ("flood again", MW_NOWHERE, "%s.",
              is_stuck ? "No neighbour had a lower number, so the maze has been flooded again"
                       : "Some neighbour still has a lower number");
      if (is_stuck)
        flood (self);
    }
  EXPECT ("no path", MW_NOWHERE, "The water does not reach its cell, so there is no path.");
}

/* Of poses that are tied the run may take any. Returns FALSE if there is none. */
static gboolean
take_best_pose (Account *self, MwPosition *best, int *heading)
{
  double least = INFINITY;

  FOR_EACH_CELL (at)
    for (int side = 0; side < 8; side++)
      if (CELL (at)->states[side] == WAITING)
        least = MIN (least, CELL (at)->gs[side]);
  if (isinf (least))
    return FALSE;
  EXPECT ("while", MW_NOWHERE, "The open list is not empty.");
  *best = mw_lines_peek_current (&self->lines, 1);
  for (*heading = 0;; ++*heading)
    {
      g_autofree char *words = g_strdup_printf ("heading %s,", NAME (*heading));

      if (*heading == 7 || mw_lines_peek_says (&self->lines, 1, words))
        break;
    }
  g_assert_true (CELL (*best)->states[*heading] == WAITING && CELL (*best)->gs[*heading] < least + 1e-9);
  CELL (*best)->states[*heading] = VISITED;
  return TRUE;
}

static void
offer_pose (Account *self, MwPosition to, int side, double g)
{
  gboolean is_new = CELL (to)->states[side] == NEW;
  double old = CELL (to)->gs[side];

  if (is_new)
    EXPECT ("lowest g so far", to, "It has no g yet, so %s is its lowest.", FIGURE (g));
  else
    EXPECT ("lowest g so far", to, "It has g = %s so far, and %s is %s.", FIGURE (old), FIGURE (g),
            g < old - 1e-9 ? "lower" : "no lower, so nothing changes");
  if (is_new)
    EXPECT ("open it", to, "Added %s, heading %s, to the open list with g = %s.", PLACE (to), NAME (side),
            FIGURE (g));
  else if (g < old - 1e-9)
    EXPECT ("open it", to, "For %s, heading %s, g falls from %s to %s.", PLACE (to), NAME (side),
            FIGURE (old), FIGURE (g));
  else
    return;
  CELL (to)->states[side] = WAITING;
  CELL (to)->gs[side] = g;
  g_assert_cmpint (assert_listed (self).next, ==, side);
}

/* From the pose that has just been taken with @g. Its @heading is 8 if that is free. */
static void
offer_turns (Account *self, MwPosition at, int heading, double g)
{
  for (int side = 0; side < 8; side++)
    {
      MwPosition to = NEXT (at, side);

      if (!is_legal (self, at, side))
        {
          look (self, "for each", at, side);
          continue;
        }

      gboolean is_start = mw_lines_are_same (to, self->start),
               is_visited = CELL (to)->states[side] == VISITED;
      EXPECT ("for each", to, "The neighbour to the %s, %s, %s.", NAME (side), PLACE (to),
              is_start     ? "is the start"
              : is_visited ? "has been visited with that heading already"
                           : "has not been visited with that heading");
      if (is_start || is_visited)
        continue;

      double turn =
          heading == 8 ? 0 : (4 - ABS (ABS (side - heading) - 4)) * self->options->turning.hundredths / 200.0;
      double cost = mw_test_get_move_cost (self->maze, at, to.row - at.row, to.column - at.column);
      EXPECT ("the turn", to, "With the turn and the move, %s has g = %s + %s + %s = %s.", PLACE (to),
              FIGURE (g), FIGURE (turn), FIGURE (cost), FIGURE (g + turn + cost));
      offer_pose (self, to, side, g + turn + cost);
    }
}

static void
follow_turning (Account *self)
{
  MwPosition at = self->start;
  int heading = (int) self->options->turning.facing;

  EXPECT ("while", MW_NOWHERE, "The open list is not empty.");
  do
    {
      double g = heading < 8 ? CELL (at)->gs[heading] : 0;

      if (heading == 8)
        EXPECT ("take", MW_NOWHERE, "Took the start, %s, from the open list. Its first heading is free.",
                PLACE (at));
      else
        EXPECT ("take", MW_NOWHERE,
                "Took %s, heading %s, from the open list: nothing was cheaper to reach, at g = %s.",
                PLACE (at), NAME (heading), FIGURE (g));
      if (test_for_goal (self, at))
        return;
      offer_turns (self, at, heading, g);
    }
  while (take_best_pose (self, &at, &heading));
  EXPECT ("no path", MW_NOWHERE, "The open list is empty, so there is no path.");
}

static const struct
{
  const char *id;
  void (*follow) (Account *self);
} accounts[] = { { "right-hand", follow_wall },
                 { "left-hand", follow_wall },
                 { "backtrack", follow_depth_first },
                 { "dfs", follow_depth_first },
                 { "tremaux", follow_tremaux },
                 { "dead-end", follow_dead_end },
                 { "bfs", follow_bfs },
                 { "bidirectional", follow_bidirectional },
                 { "dijkstra", follow_best_first },
                 { "greedy", follow_best_first },
                 { "astar", follow_best_first },
                 { "jps", follow_best_first },
                 { "turning", follow_turning },
                 { "flood-fill", follow_flood_fill } };

static void
add_small_costs (MwMaze *maze, GRand *random)
{
  for (MwCell cell = 0; cell < mw_grid_get_span (maze->grid); cell++)
    if (mw_grid_is_open (maze->grid, cell))
      g_assert_true (mw_grid_set_ground (maze->grid, cell, g_rand_int_range (random, 1, 10), NULL));
}

static void
test_every_line (gconstpointer solver)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (31);
  MwRunOptions options = MW_RUN_OPTIONS (solver);
  gsize index = 0;

  while (!g_str_equal (accounts[index].id, options.algorithm->id))
    g_assert_cmpuint (++index, <, G_N_ELEMENTS (accounts));
  for (int round = 0, followed = 0; followed < 250; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, SIDE);

      if (round % 3 == 0)
        add_small_costs (&maze, random);
      for (int i = 0; i < 8 && options.algorithm->traits & MW_TRAIT_TAKES_ORDER; i++)
        options.order.directions[i] = (round + i * (1 + round / 8 % 4 * 2)) % 8;
      options.turning = (MwTurning){ TRUE, round % 5 * 100, round % 9 };
      if (mw_maze_count_goals (&maze) > MW_MAX_GOAL_BOXES)
        continue;

      Account account = { mw_lines_new (&maze, &options), &maze, &options,
                          mw_grid_position (maze.grid, maze.start) };
      if (account.lines.before != NULL && !mw_run_is_over (account.lines.before))
        {
          accounts[index].follow (&account);
          followed++;
        }
      mw_lines_finish (&account.lines);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    {
      g_autofree char *name = g_strconcat ("/solver-lines/", mw_solver_get (i)->id, NULL);

      g_test_add_data_func (name, mw_solver_get (i), test_every_line);
    }
  return g_test_run ();
}
