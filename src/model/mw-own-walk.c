#include "model/mw-own-walk.h"

#include "answers/mw-replay.h"
#include "core/mw-measure.h"

static MwCell
get_last (const GArray *walk)
{
  return g_array_index (walk, MwScriptStep, walk->len - 1).cell;
}

static void
add (GArray *walk, MwCell cell)
{
  g_array_append_vals (walk, &(MwScriptStep){ cell }, 1);
}

GArray *
mw_own_walk_new (const MwMaze *maze)
{
  g_return_val_if_fail (maze->start != MW_NO_CELL, NULL);

  GArray *walk = g_array_new (FALSE, FALSE, sizeof (MwScriptStep));

  add (walk, maze->start);
  return walk;
}

gboolean
mw_own_walk_has_arrived (const GArray *walk, const MwMaze *maze)
{
  g_return_val_if_fail (walk->len > 0, FALSE);

  return mw_maze_is_goal (maze, get_last (walk));
}

static MwMoves
get_moves (const GArray *walk, const MwMaze *maze)
{
  return mw_own_walk_has_arrived (walk, maze) ? 0 : mw_maze_get_moves (maze, get_last (walk));
}

gboolean
mw_own_walk_go (GArray *walk, const MwMaze *maze, MwDirection direction)
{
  g_return_val_if_fail (direction < MW_N_DIRECTIONS, FALSE);

  /* Squares have a key for each exit. With other shapes, it is not always plain which key is the nearest. */
  MwDirection way =
      maze->shape != NULL ? mw_moves_find_nearest (get_moves (walk, maze), direction) : direction;

  if (way == MW_N_DIRECTIONS || !mw_moves_has (get_moves (walk, maze), way))
    return FALSE;
  add (walk, mw_maze_follow (maze, get_last (walk), way));
  if (!mw_measure_counts_cell (maze, get_last (walk)) && mw_moves_has (get_moves (walk, maze), way))
    add (walk, mw_maze_follow (maze, get_last (walk), way));
  return TRUE;
}

/* Of the last cell and those that are one move from it, the one that is nearest to @point. */
static MwCell
find_nearest (const GArray *walk, const MwMaze *maze, MwPoint point)
{
  MwCell nearest = get_last (walk);

  for (MwMoves moves = get_moves (walk, maze); moves != 0;)
    {
      MwCell next = mw_maze_follow (maze, get_last (walk), mw_moves_take (&moves));

      if (mw_point_get_distance (mw_maze_get_centre (maze, next), point)
          < mw_point_get_distance (mw_maze_get_centre (maze, nearest), point))
        nearest = next;
    }
  return nearest;
}

gboolean
mw_own_walk_approach (GArray *walk, const MwMaze *maze, MwPoint point)
{
  g_return_val_if_fail (walk->len > 0, FALSE);

  guint length = walk->len;

  for (MwCell next; (next = find_nearest (walk, maze, point)) != get_last (walk);)
    add (walk, next);
  return walk->len > length;
}
