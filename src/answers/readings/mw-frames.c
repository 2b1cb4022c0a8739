#include "answers/readings/mw-frames.h"

#include "answers/readings/mw-walk-end.h"

/* A move changes the cell that it leaves and the one that it enters. */
#define MOST_CHANGES 2

/* What has become marked, or been marked otherwise, since the last frame. */
typedef struct
{
  MwGlyph left;     /* what stood on the current cell, if that has changed; else 0 */
  MwCell mover;     /* where that mark alone stands now */
  MwCell revisited; /* the one visited cell that has changed */
  guint n_revisited;
  guint n_new;
} News;

static gboolean
is_news (const MwWalk *walk, const MwPrintedMaze *picture, const MwChange *change)
{
  /* Where there is no frame before, whatever stands on a distant goal is its label. */
  gboolean is_label = mw_printed_maze_has_label (picture, change->cell)
                      && (change->before == 0 || change->cell == walk->key->maze.start);

  return change->cell != walk->cell && mw_printed_maze_is_marked (picture, change->cell) && !is_label
         && !(change->before == 0 && mw_printed_maze_is_end (picture, change->cell)
              && !mw_walk_can_appear (walk, change->cell));
}

static News
gather (const MwWalk *walk, const MwPrintedMaze *picture, const MwChange *changes, gsize count)
{
  News news = { 0 };

  for (gsize i = 0; i < count; i++)
    if (changes[i].cell == walk->cell && changes[i].before != picture->floor)
      news.left = changes[i].before;
  for (gsize i = 0; i < count; i++)
    {
      MwCell cell = changes[i].cell;
      MwGlyph id = mw_printed_maze_get (picture, cell);

      if (id == news.left && mw_printed_maze_count (picture, id) == 1 && id != picture->floor)
        news.mover = cell;
      if (!is_news (walk, picture, &changes[i]))
        continue;
      if (!mw_grid_is_open (walk->visited, cell))
        news.n_new++;
      else if (news.n_revisited++ == 0)
        news.revisited = cell;
    }
  return news;
}

/* A walker that vanishes beside a label has gone behind it. */
static void
go_behind_label (MwWalk *walk, const MwPrintedMaze *picture)
{
  const MwMaze *maze = &walk->key->maze;
  MwDirection found = MW_N_DIRECTIONS;

  for (MwMoves moves = mw_maze_get_moves (maze, walk->cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);
      MwCell cell = mw_grid_step (maze->grid, walk->cell, direction);

      if (mw_printed_maze_has_label (picture, cell) && (found == MW_N_DIRECTIONS || cell != maze->start))
        found = direction;
    }
  if (found != MW_N_DIRECTIONS)
    mw_walk_move (walk, found);
}

/* Each new cell must touch one that was visited before this frame, or a frame could draw any path. */
static gboolean
check_new_cells (MwWalk *walk, const MwPrintedMaze *picture, const MwChange *changes, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (is_news (walk, picture, &changes[i]) && !mw_walk_can_appear (walk, changes[i].cell))
      {
        mw_walk_appear (walk, changes[i].cell);
        return FALSE;
      }
  return TRUE;
}

void
mw_frames_add (MwFrames *frames, const MwPrintedMaze *picture)
{
  MwWalk *walk = &frames->walk;
  const MwChange *changes = picture->changes.data;
  gsize count = picture->changes.size / sizeof *changes;

  gboolean had_arrived = mw_walk_has_arrived (walk);
  gsize n_inside = 0;

  for (gsize i = 0; i < count; i++)
    n_inside += changes[i].before != 0 && !mw_printed_maze_is_end (picture, changes[i].cell);
  frames->is_redrawn = had_arrived ? frames->is_redrawn || n_inside > 0 : n_inside > MOST_CHANGES;
  frames->first_line = frames->count++ == 0 ? picture->line : frames->first_line;
  walk->stride = picture->key->maze.has_rooms ? 2 : 1;
  walk->line = had_arrived ? walk->line : picture->line;
  if (!mw_walk_begin (walk))
    return;

  News news = gather (walk, picture, changes, count);
  walk->n_idle += count == 0;
  if (had_arrived && (news.mover == MW_NO_CELL || count > 2))
    return;
  if (news.mover != MW_NO_CELL)
    {
      frames->has_mover = TRUE;
      mw_walk_appear (walk, news.mover);
      check_new_cells (walk, picture, changes, count);
    }
  else if (news.n_new > 0 && check_new_cells (walk, picture, changes, count))
    {
      frames->has_mover |= news.left != 0;
      /* Of several new cells, a goal is taken last. */
      for (int goals = 0; goals < 2; goals++)
        for (gsize i = 0; i < count; i++)
          if (is_news (walk, picture, &changes[i]) && !mw_grid_is_open (walk->visited, changes[i].cell)
              && mw_maze_is_goal (&walk->key->maze, changes[i].cell) == goals)
            mw_walk_appear (walk, changes[i].cell);
    }

  else if (news.n_revisited == 1 && (news.left != 0 || mw_printed_maze_has_label (picture, walk->cell)))
    mw_walk_appear (walk, news.revisited);
  else if (news.n_revisited == 0 && news.left != 0 && frames->has_mover
           && mw_printed_maze_count (picture, news.left) == 0)
    go_behind_label (walk, picture);
  frames->is_redrawn &= had_arrived || !mw_walk_has_arrived (walk);
}

gboolean
mw_frames_end_in_trail (const MwFrames *frames, const MwPrintedMaze *picture)
{
  const MwGrid *visited = frames->walk.visited;

  for (MwCell cell = 0; visited != NULL && cell < mw_grid_get_span (visited); cell++)
    if (mw_printed_maze_is_marked (picture, cell) != mw_grid_is_open (visited, cell)
        && !mw_printed_maze_is_end (picture, cell))
      return FALSE;
  return TRUE;
}

MwAnswer
mw_frames_end (MwFrames *frames, const MwPrintedMaze *picture)
{
  MwWalk *walk = &frames->walk;
  MwDirection direction = mw_walk_find_end (walk);

  /* A trail cannot show its last move where the goal keeps its label. */
  if (!frames->has_mover && picture != NULL && !mw_walk_is_at_end (walk) && direction != MW_N_DIRECTIONS
      && mw_printed_maze_has_label (picture, mw_grid_step (walk->key->maze.grid, walk->cell, direction)))
    mw_walk_move (walk, direction);

  mw_walk_leave_last_room (walk);

  MwAnswer answer = mw_walk_end (walk);
  answer.is_stepwise = TRUE;
  answer.first_line = frames->first_line;
  answer.last_line = picture != NULL ? mw_printed_maze_get_line (
                         picture, mw_grid_cell (walk->key->maze.grid, walk->key->maze.grid->rows - 1, 0))
                                     : 0;
  if (walk->has_jumped)
    answer.counts[MW_COUNT_KEPT] = answer.counts[MW_COUNT_DISTINCT];
  if (answer.shape == MW_ANSWER_IS_SEARCH || (answer.shape == MW_ANSWER_IS_UNFINISHED && walk->has_jumped))
    answer.shape = answer.shape == MW_ANSWER_IS_SEARCH ? MW_ANSWER_IS_ROUTE : MW_ANSWER_IS_SEARCH;
  return answer;
}
