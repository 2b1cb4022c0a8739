/* Each generator is written here once more, and says what each of its lines should be. What it leaves to
 * chance is read off the run, and must be one of the choices that there are. Sides are 0, 2, 4 and 6,
 * clockwise from north. */

#include "mw-lines.h"

/* In rooms. */
#define MOST_ROOMS 5
#define MOST_CELLS (2 * MOST_ROOMS + 1)

enum
{
  NORTH = 0,
  EAST = 2,
  SOUTH = 4
};

typedef struct
{
  MwLines lines;
  int rows, columns; /* in cells */
  int n_new;         /* rooms */
  gboolean is_open[MOST_CELLS][MOST_CELLS];
  int sets[MOST_CELLS][MOST_CELLS]; /* rooms that are connected have the same number */
  gboolean is_noted[MOST_CELLS][MOST_CELLS];
} Account;

#define EXPECT(...) mw_lines_expect (&self->lines, __VA_ARGS__)
#define PLACE(at) mw_lines_place (&self->lines, at)
#define SAYS(words) mw_lines_peek_says (&self->lines, 1, words)
#define AT(array, at) (self->array[(at).row][(at).column])
#define NAME mw_lines_side
#define NEXT(at, side) mw_lines_go (at, side, 2)
#define FOR_EACH_ROOM(at) for (MwPosition at = { 1, 1 }; is_room (self, at); (at) = get_following (self, at))

static gboolean
is_room (const Account *self, MwPosition at)
{
  return at.row > 0 && at.column > 0 && at.row < self->rows && at.column < self->columns;
}

static MwPosition
get_following (const Account *self, MwPosition at)
{
  return is_room (self, NEXT (at, EAST)) ? NEXT (at, EAST) : (MwPosition){ at.row + 2, 1 };
}

static gboolean
is_new (const Account *self, MwPosition at)
{
  return is_room (self, at) && !AT (is_open, at);
}

static MwPosition
find_first_new (const Account *self)
{
  FOR_EACH_ROOM (at)
    if (is_new (self, at))
      return at;
  g_assert_not_reached ();
}

static MwPosition
carve (Account *self, MwPosition at)
{
  self->n_new -= is_new (self, at);
  AT (is_open, at) = TRUE;
  return at;
}

static void
join (Account *self, MwPosition at, int side)
{
  int old = AT (sets, NEXT (at, side));

  carve (self, NEXT (at, side));
  carve (self, at);
  AT (is_open, mw_lines_go (at, side, 1)) = TRUE;
  FOR_EACH_ROOM (other)
    if (AT (sets, other) == old)
      AT (sets, other) = AT (sets, at);
}

static MwPosition
carve_first (Account *self)
{
  return carve (self, mw_grid_position (self->lines.before->maze.grid, self->lines.before->current));
}

static int
find_side (MwPosition from, MwPosition to)
{
  for (int side = 0; side < 8; side += 2)
    if (mw_lines_are_same (NEXT (from, side), to))
      return side;
  g_assert_not_reached ();
}

static int
pick (Account *self, const char *code, MwPosition at)
{
  MwPosition to = mw_lines_peek_outlined (&self->lines, 1);

  g_assert_true (is_room (self, to));
  EXPECT (code, to, "It picks the room to the %s, %s, at random.", NAME (find_side (at, to)), PLACE (to));
  return find_side (at, to);
}

/* Looks round *@at, and carves on if it can. */
static gboolean
carve_on (Account *self, MwPosition *at)
{
  gboolean has_new = FALSE;

  for (int side = 0; side < 8; side += 2)
    if (is_room (self, NEXT (*at, side)))
      {
        MwPosition to = NEXT (*at, side);

        has_new |= is_new (self, to);
        EXPECT ("new neighbour", to, "The room to the %s, %s, is %s.", NAME (side), PLACE (to),
                is_new (self, to) ? "new" : "in the maze already");
      }
  if (!has_new)
    return FALSE;

  int side = pick (self, "carve into", *at);
  g_assert_true (is_new (self, NEXT (*at, side)));
  join (self, *at, side);
  *at = NEXT (*at, side);
  EXPECT ("carve into", MW_NOWHERE,
          "Carved %s into %s: it was picked at random from the new rooms next door.", NAME (side),
          PLACE (*at));
  return TRUE;
}

static void
follow_backtracker (Account *self)
{
  MwPosition stack[MOST_ROOMS * MOST_ROOMS] = { carve_first (self) };

  for (int top = 0; top > 0 || self->n_new > 0;)
    {
      MwPosition at = stack[top];

      EXPECT ("while", MW_NOWHERE, "It has not yet come back to its first room with nothing left to try.");
      if (carve_on (self, &at))
        stack[++top] = at;
      else if (top-- > 0)
        EXPECT ("pop", MW_NOWHERE, "Backed up %s to %s: there was no new room next door.",
                NAME (find_side (at, stack[top])), PLACE (stack[top]));
    }
}

static void
follow_hunt_and_kill (Account *self)
{
  for (MwPosition at = carve_first (self); self->n_new > 0;)
    {
      EXPECT ("while", MW_NOWHERE, "Some room is not in the maze yet.");
      if (carve_on (self, &at))
        continue;
      at = find_first_new (self);
      EXPECT ("hunt", at, "The next new room beside the maze is %s.", PLACE (at));

      int side = 0;
      while (!SAYS (NAME (side)))
        side += 2;
      g_assert_true (is_room (self, NEXT (at, side)) && !is_new (self, NEXT (at, side)));
      join (self, at, side);
      EXPECT ("join", MW_NOWHERE,
              "It was stuck, so it hunted down %s, a new room beside the maze, and joined it on its %s side.",
              PLACE (at), NAME (side));
    }
}

static void
follow_aldous_broder (Account *self)
{
  for (MwPosition at = carve_first (self); self->n_new > 0;)
    {
      EXPECT ("while", MW_NOWHERE, "Some room is not in the maze yet.");

      int side = pick (self, "walk", at);
      gboolean was_new = is_new (self, NEXT (at, side));
      if (was_new)
        join (self, at, side);
      at = NEXT (at, side);
      EXPECT ("if it is new", MW_NOWHERE, "Wandered %s to %s, and carved %s been there before.", NAME (side),
              PLACE (at), was_new ? "the way in: it had not" : "nothing: it had");
    }
}

static void
extend_frontier (Account *self, MwPosition at, gboolean tells)
{
  for (int side = 0; side < 8; side += 2)
    {
      MwPosition to = NEXT (at, side);

      if (tells && is_new (self, to))
        EXPECT ("put its new", to,
                AT (is_noted, to) ? "The room to the %s, %s, is in the frontier already."
                                  : "Added the room to the %s, %s, to the frontier.",
                NAME (side), PLACE (to));
      if (is_new (self, to))
        AT (is_noted, to) = TRUE;
    }
}

static void
follow_prim (Account *self)
{
  for (extend_frontier (self, carve_first (self), FALSE); self->n_new > 0;)
    {
      EXPECT ("while", MW_NOWHERE, "The frontier is not empty.");

      MwPosition at = mw_lines_peek_outlined (&self->lines, 1);
      g_assert_true (is_new (self, at) && AT (is_noted, at));
      EXPECT ("take", at, "Took %s from the frontier, at random.", PLACE (at));

      int side = pick (self, "join", at);
      g_assert_false (is_new (self, NEXT (at, side)));
      join (self, at, side);
      EXPECT ("join", MW_NOWHERE,
              "Picked %s from the frontier at random, and joined it to the maze on its %s side.", PLACE (at),
              NAME (side));
      extend_frontier (self, at, TRUE);
    }
}

static void
follow_kruskal (Account *self)
{
  int rows = self->rows / 2, columns = self->columns / 2;

  for (int left = 2 * rows * columns - rows - columns; left > 0; left--)
    {
      MwPosition wall = mw_lines_peek_outlined (&self->lines, 1);
      int side = wall.row % 2 == 1 ? EAST : SOUTH;
      MwPosition at = mw_lines_go (wall, side, -1);

      g_assert_true (is_room (self, at) && is_room (self, NEXT (at, side)) && !AT (is_noted, wall));
      AT (is_noted, wall) = TRUE;

      gboolean is_apart = AT (sets, at) != AT (sets, NEXT (at, side));
      EXPECT ("for each wall", wall, "The next wall is at %s.", PLACE (wall));
      EXPECT ("different sets", wall, "The rooms on its two sides are in %s.",
              is_apart ? "different sets" : "the same set");
      EXPECT (is_apart ? "open it" : "keep it", MW_NOWHERE,
              is_apart ? "Opened the wall %s of %s: the rooms on its two sides were not yet connected."
                       : "Kept the wall %s of %s: to open it would have made a loop.",
              NAME (side), PLACE (at));
      if (is_apart)
        join (self, at, side);
    }
}

/* Returns the new length of the walk. */
static int
walk_on (Account *self, MwPosition *walk, int length)
{
  int side = pick (self, "walk to", walk[length - 1]), index = 0;

  walk[length] = NEXT (walk[length - 1], side);
  while (!mw_lines_are_same (walk[index], walk[length]))
    index++;
  EXPECT (index < length ? "erase" : "walk to", MW_NOWHERE, "Walked %s to %s, %s.", NAME (side),
          PLACE (walk[index]),
          index < length ? "which was on the walk already, and so erased the loop" : "at random");
  return index + 1;
}

static void
follow_wilson (Account *self)
{
  for (carve_first (self); self->n_new > 0;)
    {
      MwPosition walk[MOST_ROOMS * MOST_ROOMS + 1] = { find_first_new (self) };
      int length = 1;

      for (; is_new (self, walk[length - 1]); length = walk_on (self, walk, length))
        {
          if (length == 1)
            EXPECT ("for each room", walk[0],
                    "The walk begins at %s, the first room that is not in the maze.", PLACE (walk[0]));
          EXPECT ("until", walk[length - 1], "The end of the walk, %s, is not in the maze.",
                  PLACE (walk[length - 1]));
        }
      EXPECT ("until", walk[length - 1], "The end of the walk, %s, is in the maze.",
              PLACE (walk[length - 1]));
      EXPECT ("carve the walk", MW_NOWHERE, "The walk had met the maze, so it was carved, back to %s.",
              PLACE (walk[0]));
      for (int i = 1; i < length; i++)
        join (self, walk[i], find_side (walk[i], walk[i - 1]));
    }
}

static void
follow_binary_tree (Account *self)
{
  FOR_EACH_ROOM (at)
    {
      gboolean has_north = is_room (self, NEXT (at, NORTH)), has_east = is_room (self, NEXT (at, EAST));

      EXPECT ("for each", at, "The next room is %s.", PLACE (at));
      EXPECT ("north and east", at, "It %s.",
              has_north && has_east ? "has a room to the north, and one to the east"
                                    : "lacks a room to the north or to the east");

      int side = has_north && (!has_east || SAYS ("north")) ? NORTH : EAST;
      if (has_north && has_east)
        EXPECT ("at random", MW_NOWHERE, "Opened %s to the %s, on the toss of a coin.", PLACE (at),
                NAME (side));
      else if (has_north || has_east)
        EXPECT ("else", MW_NOWHERE, "Opened %s to the %s: at this edge there is no choice.", PLACE (at),
                NAME (side));
      else
        EXPECT ("else", MW_NOWHERE, "Left %s as it is: it has no room to the north or the east.", PLACE (at));
      if (has_north || has_east)
        join (self, at, side);
    }
}

static void
close_run (Account *self, MwPosition last, int length)
{
  MwPosition door = mw_lines_peek_current (&self->lines, 1);

  if (last.row == 1)
    {
      EXPECT ("else", MW_NOWHERE, "Ended the top row at %s: it has no row above it.", PLACE (last));
      return;
    }
  g_assert_true (door.row == last.row && door.column <= last.column
                 && door.column > last.column - 2 * length);
  join (self, door, NORTH);
  EXPECT ("else", MW_NOWHERE, "Ended the run, and carved north from %s, one of its rooms at random.",
          PLACE (door));
}

static void
follow_sidewinder (Account *self)
{
  int length = 0;

  FOR_EACH_ROOM (at)
    {
      EXPECT ("for each", at, "The next room is %s.", PLACE (at));
      EXPECT ("add it", at, "Added it to the run. Rooms in that: %d.", ++length);

      gboolean goes_on = is_room (self, NEXT (at, EAST)) && (at.row == 1 || SAYS ("go on"));
      EXPECT ("by chance", at, "The run is to %s.", goes_on ? "go on" : "end here");
      if (goes_on)
        {
          join (self, at, EAST);
          EXPECT ("carve east", MW_NOWHERE, "Carved east from %s: the run goes on.", PLACE (at));
          continue;
        }
      close_run (self, at, length);
      length = 0;
      if (is_room (self, get_following (self, at)))
        EXPECT ("new run", MW_NOWHERE, "The next room begins a new run.");
    }
}

static void
decide_across (Account *self, MwPosition at)
{
  gboolean is_last = !is_room (self, NEXT (at, SOUTH));

  if (at.column == 1)
    EXPECT ("for each row", at, "The next row begins at %s.", PLACE (at));
  EXPECT ("each two", at, "The next two rooms are %s and the one to its east.", PLACE (at));
  if (!is_last && SAYS ("Kept"))
    {
      EXPECT ("by chance", MW_NOWHERE, "Kept the wall east of %s, by chance.", PLACE (at));
      return;
    }

  gboolean is_apart = AT (sets, at) != AT (sets, NEXT (at, EAST));
  EXPECT ("by chance", at, "%s.",
          is_last ? "This is the last row, so they are to be joined" : "Chance says to join them");
  EXPECT ("sets differ", MW_NOWHERE,
          is_apart ? "Joined %s to the room on its east side."
                   : "Kept the wall east of %s: to open it would have made a loop.",
          PLACE (at));
  if (is_apart)
    join (self, at, EAST);
}

static void
decide_down (Account *self, MwPosition at)
{
  gboolean is_last_chance = TRUE;

  for (MwPosition other = { at.row, 1 }; is_room (self, other); other.column += 2)
    if (AT (sets, other) == AT (sets, at)
        && (other.column > at.column || AT (is_open, mw_lines_go (other, SOUTH, 1))))
      is_last_chance = FALSE;
  EXPECT ("for each room", at, "The next room is %s.", PLACE (at));
  if (!is_last_chance)
    EXPECT ("last chance", at, "Its set has gone down already, or has another room that can.");

  gboolean goes_down = is_last_chance || SAYS ("Carved");
  if (is_last_chance)
    EXPECT ("last chance", MW_NOWHERE, "Carved down from %s: it was the last chance for its set to go on.",
            PLACE (at));
  else
    EXPECT ("else", MW_NOWHERE, "%s %s, by chance.", goes_down ? "Carved down from" : "Kept the wall below",
            PLACE (at));
  if (goes_down)
    join (self, at, SOUTH);
}

static void
follow_eller (Account *self)
{
  for (int row = 1; row < self->rows; row += 2)
    {
      for (MwPosition at = { row, 1 }; is_room (self, NEXT (at, EAST)); at.column += 2)
        decide_across (self, at);
      for (MwPosition at = { row, 1 }; is_room (self, NEXT (at, SOUTH)); at.column += 2)
        decide_down (self, at);
    }
}

/* Its first and its last room. */
typedef struct
{
  MwPosition first, last;
} Chamber;

static int
count_rooms (Chamber chamber)
{
  return ((chamber.last.row - chamber.first.row) / 2 + 1)
         * ((chamber.last.column - chamber.first.column) / 2 + 1);
}

static void
follow_division (Account *self)
{
  Chamber stack[MOST_ROOMS * MOST_ROOMS] = { { { 1, 1 }, { self->rows - 2, self->columns - 2 } } };

  for (int count = 1; count > 0;)
    {
      Chamber halves[] = { stack[count - 1], stack[count - 1] };

      count--;
      EXPECT ("while", MW_NOWHERE, "The stack is not empty.");
      EXPECT ("pop", halves[0].first, "Popped the chamber that has %s at its top left. Rooms in it: %d.",
              PLACE (halves[0].first), count_rooms (halves[0]));

      MwPosition door = mw_lines_peek_current (&self->lines, 1);
      g_assert_true (door.row >= halves[0].first.row && door.row <= halves[0].last.row
                     && door.column >= halves[0].first.column && door.column <= halves[0].last.column);
      EXPECT ("build", MW_NOWHERE, "Built a wall across a chamber, and left a door at %s.", PLACE (door));
      join (self, mw_lines_go (door, door.row % 2 == 0 ? SOUTH : EAST, -1), door.row % 2 == 0 ? SOUTH : EAST);
      if (door.row % 2 == 0)
        halves[1].first.row = (halves[0].last.row = door.row - 1) + 2;
      else
        halves[1].first.column = (halves[0].last.column = door.column - 1) + 2;
      for (const Chamber *half = halves; half < halves + 2; half++)
        if (count_rooms (*half) == 1)
          EXPECT ("push each", half->first, "The half at %s is a single room, so it is not pushed.",
                  PLACE (half->first));
        else
          {
            stack[count++] = *half;
            EXPECT ("push each", half->first, "Pushed the half that has %s at its top left. Rooms in it: %d.",
                    PLACE (half->first), count_rooms (*half));
          }
    }
}

static void
follow_empty (Account *self)
{
  EXPECT ("open every cell", MW_NOWHERE, "Opened the whole grid.");
}

static const struct
{
  const char *id;
  void (*follow) (Account *self);
} accounts[] = { { "backtracker", follow_backtracker },
                 { "prim", follow_prim },
                 { "kruskal", follow_kruskal },
                 { "wilson", follow_wilson },
                 { "eller", follow_eller },
                 { "division", follow_division },
                 { "aldous-broder", follow_aldous_broder },
                 { "hunt-and-kill", follow_hunt_and_kill },
                 { "binary-tree", follow_binary_tree },
                 { "sidewinder", follow_sidewinder },
                 { "empty", follow_empty } };

/* The doorways that the captions told of are just those of the maze that was made. */
static void
check_doorways (const Account *self)
{
  FOR_EACH_ROOM (at)
    for (int side = EAST; side <= SOUTH; side += 2)
      {
        MwPosition doorway = mw_lines_go (at, side, 1);

        g_assert_cmpint (mw_test_is_open (&self->lines.before->maze, doorway.row, doorway.column), ==,
                         AT (is_open, doorway));
      }
}

static void
test_every_line (gconstpointer data)
{
  const MwAlgorithm *generator = data;
  gsize index = 0;

  while (!g_str_equal (accounts[index].id, generator->id))
    g_assert_cmpuint (++index, <, G_N_ELEMENTS (accounts));
  /* Every size but that of a single room, a few times over. */
  for (int round = 0; round < 96; round++)
    {
      int size = 1 + round % (MOST_ROOMS * MOST_ROOMS - 1), rows = 1 + size / MOST_ROOMS,
          columns = 1 + size % MOST_ROOMS;
      g_auto (MwMaze) solid = { 0 };
      MwRunOptions options;

      g_assert_true (mw_recipe_prepare (&(MwRecipe){ generator, 2 * rows + 1, 2 * columns + 1 },
                                        (MwRandom){ round }, &solid, &options, NULL));

      Account *self =
          &(Account){ mw_lines_new (&solid, &options), 2 * rows + 1, 2 * columns + 1, rows * columns };
      FOR_EACH_ROOM (at)
        AT (sets, at) = at.row * MOST_CELLS + at.column;
      accounts[index].follow (self);
      if (!(generator->traits & MW_TRAIT_LEAVES_OPEN))
        check_doorways (self);
      mw_lines_finish (&self->lines);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    {
      g_autofree char *name = g_strconcat ("/generator-lines/", mw_generator_get (i)->id, NULL);

      g_test_add_data_func (name, mw_generator_get (i), test_every_line);
    }
  return g_test_run ();
}
