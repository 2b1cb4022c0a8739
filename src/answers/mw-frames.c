#include "answers/mw-frames.h"

/* What has become marked, or been marked otherwise, since the last frame. */
typedef struct
{
  MwSymbolId left;  /* what stood on the current cell, if that has changed; else 0 */
  MwCell mover;     /* where that mark alone stands now */
  MwCell revisited; /* the one visited cell that has changed */
  guint n_revisited;
  guint n_new;
} News;

static gboolean
is_news (const MwWalk *walk, const MwPicture *picture, const MwChange *change)
{
  /* Where there is no frame before, whatever stands on a distant goal is its label. */
  gboolean is_label = mw_picture_has_label (picture, change->cell)
                      && (change->before == 0 || change->cell == walk->key->maze.start);

  return change->cell != walk->cell && mw_picture_is_marked (picture, change->cell) && !is_label
         && !(change->before == 0 && mw_picture_is_end (picture, change->cell)
              && !mw_walk_can_appear (walk, change->cell));
}

static News
gather (const MwWalk *walk, const MwPicture *picture, const MwChange *changes, gsize count)
{
  News news = { 0 };

  for (gsize i = 0; i < count; i++)
    if (changes[i].cell == walk->cell && changes[i].before != picture->floor)
      news.left = changes[i].before;
  for (gsize i = 0; i < count; i++)
    {
      MwCell cell = changes[i].cell;
      MwSymbolId id = mw_picture_get (picture, cell);

      if (id == news.left && picture->counts[id] == 1 && id != picture->floor)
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
go_behind_label (MwWalk *walk, const MwPicture *picture)
{
  const MwMaze *maze = &walk->key->maze;
  MwDirection found = MW_N_DIRECTIONS;

  for (MwMoves moves = mw_maze_get_moves (maze, walk->cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);
      MwCell cell = walk->cell + maze->grid->offsets[direction];

      if (mw_picture_has_label (picture, cell) && (found == MW_N_DIRECTIONS || cell != maze->start))
        found = direction;
    }
  if (found != MW_N_DIRECTIONS)
    mw_walk_move (walk, found);
}

/* Each new cell must touch one that was visited before this frame, or a frame could draw any path. */
static gboolean
check_new_cells (MwWalk *walk, const MwPicture *picture, const MwChange *changes, gsize count)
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
mw_frames_add (MwFrames *frames, const MwPicture *picture)
{
  MwWalk *walk = &frames->walk;
  const MwChange *changes = picture->changes.data;
  gsize count = picture->changes.size / sizeof *changes;

  walk->line = picture->line;
  if (!mw_walk_begin (walk))
    return;

  News news = gather (walk, picture, changes, count);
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
  else if (mw_walk_has_arrived (walk))
    return;
  else if (news.n_revisited == 1 && (news.left != 0 || mw_picture_has_label (picture, walk->cell)))
    mw_walk_appear (walk, news.revisited);
  else if (news.n_revisited == 0 && news.left != 0 && frames->has_mover && picture->counts[news.left] == 0)
    go_behind_label (walk, picture);
}

void
mw_frames_end (MwFrames *frames, const MwPicture *picture)
{
  MwWalk *walk = &frames->walk;
  MwDirection direction = mw_walk_find_goal (walk);

  if (!frames->has_mover && !mw_walk_has_arrived (walk) && direction != MW_N_DIRECTIONS
      && mw_picture_has_label (picture, walk->cell + walk->key->maze.grid->offsets[direction]))
    mw_walk_move (walk, direction);
}
