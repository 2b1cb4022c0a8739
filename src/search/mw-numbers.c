#include "search/mw-numbers.h"

#include "core/mw-measure.h"
#include "search/mw-way-back.h"

struct MwNumbers
{
  MwRun *run;
  MwBuffer poses; /* of MwCellNumbers, for those that have been the current one */
  guint32 n_visited;
  MwEstimator estimator;
  /* Within a step, the current pose has numbers that are not yet written down. */
  MwPose early_pose;
  MwCellNumbers early;
};

static MwCellNumbers *
locate (const MwNumbers *numbers, MwPose pose)
{
  return (MwCellNumbers *) numbers->poses.data + mw_run_number_pose (numbers->run, pose);
}

static MwCellNumbers
look_up (const MwNumbers *numbers, MwPose pose)
{
  return locate (numbers, pose) == locate (numbers, numbers->early_pose) ? numbers->early
                                                                         : *locate (numbers, pose);
}

/* A cell is as far as its parent, and then one move or one jump. */
static MwCellNumbers
derive (const MwNumbers *numbers, const MwRun *run, MwPose pose)
{
  MwCellNumbers found = { locate (numbers, mw_run_get_pose (run, pose.cell))->order };
  MwCount moves = 0;

  if (mw_run_step_back (run, &pose, &moves, &found.g))
    {
      found.moves = look_up (numbers, pose).moves + moves;
      found.g += look_up (numbers, pose).g;
    }
  return found;
}

/* Returns FALSE if the current cell is not visited: at step 0 of a search, the start is only waiting. */
static gboolean
number_current (const MwNumbers *numbers, const MwRun *run, MwCellNumbers *found)
{
  MwMark mark = mw_run_get_mark (run, run->current);

  if (mark == MW_MARK_NONE || mark == MW_MARK_FRONTIER)
    return FALSE;
  *found = derive (numbers, run, mw_run_get_current_pose (run));
  if (found->order == 0 && mw_measure_counts_cell (&run->maze, run->current))
    found->order = numbers->n_visited + 1;
  return TRUE;
}

static void
note_current (MwNumbers *numbers)
{
  MwCellNumbers *noted = locate (numbers, mw_run_get_current_pose (numbers->run));

  if (number_current (numbers, numbers->run, noted))
    numbers->n_visited = MAX (numbers->n_visited, noted->order);
}

static gboolean
begin (MwNumbers *numbers, const MwRun *run)
{
  g_clear_pointer (&numbers->run, mw_run_free);
  mw_buffer_clear (&numbers->poses);
  numbers->n_visited = 0;
  if (!mw_buffer_allocate (&numbers->poses, mw_run_count_poses (run) * sizeof (MwCellNumbers))
      || (numbers->run = mw_run_new (&run->maze, &run->options, NULL)) == NULL)
    return FALSE;
  note_current (numbers);
  return TRUE;
}

MwNumbers *
mw_numbers_new (const MwRun *run)
{
  g_return_val_if_fail (!(run->options.algorithm->traits & MW_TRAIT_CARVES), NULL);

  g_autoptr (MwNumbers) numbers = g_new0 (MwNumbers, 1);
  gboolean takes_heuristic = (run->options.algorithm->traits & MW_TRAIT_TAKES_HEURISTIC) != 0;

  mw_estimator_init (&numbers->estimator, &run->maze,
                     takes_heuristic ? run->options.heuristic : MW_USUAL_HEURISTIC);
  return mw_numbers_suit (&run->maze) && begin (numbers, run) ? g_steal_pointer (&numbers) : NULL;
}

void
mw_numbers_free (MwNumbers *numbers)
{
  g_return_if_fail (numbers != NULL);

  g_clear_pointer (&numbers->run, mw_run_free);
  mw_buffer_clear (&numbers->poses);
  g_free (numbers);
}

/* A solver may give the cells of its path new parents as it ends: to join two searches, or to cut a detour.
 */
static gboolean
renumber_path (MwNumbers *numbers)
{
  g_auto (MwBuffer) path = { 0 };

  if (!mw_run_dup_path (numbers->run, &path, NULL))
    return FALSE;
  for (MwCount i = 1; i <= numbers->run->tally.moves; i++)
    {
      MwPose pose = mw_run_get_pose (numbers->run, ((const MwCell *) path.data)[i]);

      *locate (numbers, pose) = derive (numbers, numbers->run, pose);
    }
  return TRUE;
}

gboolean
mw_numbers_follow (MwNumbers *numbers, const MwRun *run)
{
  g_return_val_if_fail (numbers != NULL && run != NULL, FALSE);

  MwCount step = run->tally.steps - mw_run_is_within_step (run);

  numbers->early_pose = (MwPose){ MW_NO_CELL };
  if ((numbers->run == NULL || numbers->run->tally.steps > step) && !begin (numbers, run))
    return FALSE;
  while (numbers->run->tally.steps < step && !mw_run_is_over (numbers->run))
    {
      if (!mw_run_advance (numbers->run, 1, NULL))
        return FALSE;
      note_current (numbers);
      if (numbers->run->tally.result == MW_RESULT_FOUND)
        return renumber_path (numbers);
    }
  if (mw_run_is_within_step (run) && number_current (numbers, run, &numbers->early))
    numbers->early_pose = mw_run_get_current_pose (run);
  return TRUE;
}

gboolean
mw_numbers_get (const MwNumbers *numbers, const MwRun *run, MwCell cell, MwCellNumbers *found)
{
  g_return_val_if_fail (cell < numbers->run->cells.size, FALSE);

  MwMark mark = mw_run_get_mark (run, cell);
  gboolean is_waiting = mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER;

  *found = is_waiting ? derive (numbers, run, mw_run_get_pose (run, cell))
                      : look_up (numbers, mw_run_get_pose (run, cell));
  return mark != MW_MARK_NONE && (found->moves > 0 || cell == run->maze.start || mw_run_is_goal (run, cell));
}

MwCost
mw_numbers_get_h (const MwNumbers *numbers, MwCell cell)
{
  g_return_val_if_fail (cell != MW_NO_CELL, 0);

  return mw_estimator_estimate (&numbers->estimator, &numbers->run->maze,
                                mw_maze_get_position (&numbers->run->maze, cell))
      .cost;
}
