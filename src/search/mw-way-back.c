#include "search/mw-way-back.h"

#include "core/mw-error.h"

gboolean
mw_run_dup_path (const MwRun *run, MwBuffer *path, GError **error)
{
  g_return_val_if_fail (run->tally.result == MW_RESULT_FOUND && !run->measuring, FALSE);

  MwCell cell = run->tally.goal;

  if (!mw_buffer_allocate (path, (run->tally.moves + 1) * sizeof cell))
    return mw_fail_no_memory (error);
  for (gsize i = run->tally.moves + 1; i > 0; i--, cell = mw_run_get_previous (run, cell))
    ((MwCell *) path->data)[i - 1] = cell;
  return TRUE;
}

MwCell
mw_run_get_parent (const MwRun *run, MwCell cell)
{
  g_return_val_if_fail (cell < run->cells.size, MW_NO_CELL);

  const MwAlgorithm *algorithm = run->options.algorithm;
  MwMark mark = mw_run_get_mark (run, cell);
  gboolean is_from_goal = mark == MW_MARK_FAR_VISITED || mark == MW_MARK_FAR_FRONTIER;

  if (mark == MW_MARK_NONE || mark == MW_MARK_FILLED || cell == run->maze.start
      || (is_from_goal && mw_run_is_goal (run, cell)))
    return MW_NO_CELL;
  /* An answer may jump to a cell without saying from where, and a generator keeps only its path. */
  if ((algorithm->traits & MW_TRAIT_REPLAYS && mark == MW_MARK_VISITED)
      || (algorithm->traits & MW_TRAIT_CARVES && mark != MW_MARK_PATH))
    return MW_NO_CELL;
  if (algorithm->get_jump != NULL)
    return mw_grid_leap (run->maze.grid, cell, mw_run_get_way_back (run, cell),
                         algorithm->get_jump (run, cell));
  return mw_run_get_previous (run, cell);
}

gboolean
mw_run_step_back (const MwRun *run, MwPose *pose, MwCount *moves, MwCost *cost)
{
  g_return_val_if_fail (pose != NULL && moves != NULL && cost != NULL, FALSE);

  const MwAlgorithm *algorithm = run->options.algorithm;
  MwPose parent = mw_run_get_pose (run, mw_run_get_parent (run, pose->cell));

  if (parent.cell == MW_NO_CELL)
    return FALSE;

  MwCount length = algorithm->get_jump != NULL ? algorithm->get_jump (run, pose->cell) : 1;
  *moves += length;
  *cost += length * mw_scale_get_move_cost (run->scale, &run->maze, pose->back, pose->cell);
  if (algorithm->get_parent_back != NULL)
    {
      parent = (MwPose){ mw_maze_follow (&run->maze, pose->cell, pose->back),
                         algorithm->get_parent_back (run, *pose) };

      guint degrees =
          mw_maze_measure_turn (&run->maze, parent.cell, parent.back, mw_run_get_heading (run, *pose));

      *cost += mw_scale_get_turn_cost (run->scale, &run->maze, degrees);
    }
  *pose = parent;
  return TRUE;
}
