/* The rules are about rooms, but they are easiest to meet by looking at the walls, as links between posts:
 *
 *   - Every room can be reached if no walls form a ring, other than the one round the maze.
 *   - A wall follower never leaves the walls that hang together with the outer one. So it cannot find a
 * centre whose walls are an island.
 *
 * So the walls that the rules demand are put up first. Then the carved maze's own walls come back in a random
 * order, as in Kruskal's algorithm, but for those that would close a ring or tie the island to the outside.
 */

#include "generators/common/mw-contest.h"

#include "core/mw-buffer.h"
#include "core/mw-error.h"
#include "core/mw-position.h"
#include "generators/common/mw-sets.h"

typedef struct
{
  MwGrid *grid;
  MwRandom *random;
  guint32 *sets;    /* of the posts that hang together */
  MwPosition first; /* the post at the top left of the centre, */
  MwPosition last;  /* and that at its bottom right */
} Site;

static guint32
number_post (const Site *site, MwPosition post)
{
  return (guint32) (post.row / 2) * (site->grid->columns / 2 + 1) + post.column / 2;
}

static guint32
find_set (const Site *site, MwPosition post)
{
  return mw_sets_find (site->sets, number_post (site, post));
}

static gboolean
is_wall_place (MwPosition at)
{
  return (at.row + at.column) % 2 == 1;
}

/* The post at one end of the wall at @at: @side is -1 or 1. */
static MwPosition
get_post (MwPosition at, int side)
{
  return (MwPosition){ at.row + side * (at.row % 2), at.column + side * (at.column % 2) };
}

static void
set_open (const Site *site, MwPosition at, gboolean is_open)
{
  mw_grid_set_open (site->grid, mw_grid_cell (site->grid, at.row, at.column), is_open);
}

static void
put_up (const Site *site, MwPosition at)
{
  set_open (site, at, FALSE);
  mw_sets_unite (site->sets, number_post (site, get_post (at, -1)), number_post (site, get_post (at, 1)));
}

/* Whether @at is in the centre, or in the walls round it. */
static gboolean
is_on_island (const Site *site, MwPosition at)
{
  return at.row >= site->first.row && at.row <= site->last.row && at.column >= site->first.column
         && at.column <= site->last.column;
}

static void
put_up_if_allowed (const Site *site, MwPosition at)
{
  guint32 one = find_set (site, get_post (at, -1)), other = find_set (site, get_post (at, 1));
  guint32 outside = find_set (site, (MwPosition){ 0, 0 }), island = find_set (site, site->first);
  gboolean ties_island = (one == outside && other == island) || (one == island && other == outside);

  if (one != other && !ties_island && !is_on_island (site, at))
    put_up (site, at);
}

/* Takes down all but the outer wall, and lists in @walls where they stood. Returns how many there are. */
static guint32
take_down (const Site *site, MwPosition *walls)
{
  const MwGrid *grid = site->grid;
  guint32 count = 0;

  for (MwPosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      {
        gboolean is_inner = !mw_grid_is_on_edge (grid, at);

        if (is_wall_place (at) && is_inner && !mw_grid_is_open_at (grid, at.row, at.column))
          walls[count++] = at;
        set_open (site, at, is_inner && (at.row % 2 == 1 || at.column % 2 == 1));
        if (is_wall_place (at) && !is_inner)
          put_up (site, at);
      }
  return count;
}

static void
fence_centre (const Site *site)
{
  guint32 n_walls = site->last.row - site->first.row + site->last.column - site->first.column;
  guint32 entrance = mw_random_below (site->random, n_walls), count = 0;

  for (MwPosition at = site->first; at.row <= site->last.row; at.row++)
    for (at.column = site->first.column; at.column <= site->last.column; at.column++)
      if (is_wall_place (at) && !mw_grid_is_centre (site->grid, at) && count++ != entrance)
        put_up (site, at);
}

static void
put_back (const Site *site, MwPosition *walls, guint32 count)
{
  for (; count > 0; count--)
    {
      MwPosition *drawn = &walls[mw_random_below (site->random, count)];

      put_up_if_allowed (site, *drawn);
      *drawn = walls[count - 1];
    }
}

/* A bare post hangs together with nothing, so any wall is allowed there. */
static void
prop_bare_posts (const Site *site)
{
  const MwGrid *grid = site->grid;

  for (MwPosition at = { 2 }; at.row < grid->rows - 1; at.row += 2)
    for (at.column = 2; at.column < grid->columns - 1; at.column += 2)
      {
        MwMoves open = mw_grid_get_neighbours (grid, mw_grid_cell (grid, at.row, at.column));

        if ((open & MW_MOVES_STRAIGHT) == MW_MOVES_STRAIGHT && !is_on_island (site, at))
          put_up (site, mw_position_move (at, 2 * mw_random_below (site->random, 4), 1));
      }
}

static void
set_ends (MwMaze *maze, const Site *site)
{
  MwCell goals[4];
  gsize count = 0;

  for (int row = site->first.row + 1; row < site->last.row; row += 2)
    for (int column = site->first.column + 1; column < site->last.column; column += 2)
      goals[count++] = mw_grid_cell (maze->grid, row, column);
  maze->start = mw_grid_cell (maze->grid, maze->grid->rows - 2, 1);
  mw_maze_set_goals (maze, goals, count);
}

gboolean
mw_contest_reshape (MwMaze *maze, MwRandom *random, GError **error)
{
  MwGrid *grid = maze->grid;

  g_return_val_if_fail (MIN (grid->rows, grid->columns) >= MW_MIN_CONTEST_SIDE && grid->rows % 2 == 1
                            && grid->columns % 2 == 1,
                        FALSE);

  guint32 n_posts = (guint32) (grid->rows / 2 + 1) * (grid->columns / 2 + 1);
  g_auto (MwBuffer) sets = { 0 };
  g_auto (MwBuffer) walls = { 0 };

  if (!mw_buffer_allocate (&sets, n_posts * sizeof (guint32))
      || !mw_buffer_allocate (&walls, 2 * sizeof (MwPosition) * n_posts))
    return mw_fail_no_memory (error);

  MwPosition first = { (grid->rows / 2 - 1) & ~1, (grid->columns / 2 - 1) & ~1 };
  Site site = {
    grid, random, sets.data, first, { grid->rows - 1 - first.row, grid->columns - 1 - first.column }
  };
  mw_sets_separate (site.sets, n_posts);

  guint32 n_walls = take_down (&site, walls.data);
  /* The start opens to the north, which is the way that a mouse faces. */
  put_up (&site, (MwPosition){ grid->rows - 2, 2 });
  fence_centre (&site);
  put_back (&site, walls.data, n_walls);
  prop_bare_posts (&site);
  set_ends (maze, &site);
  return TRUE;
}
