#include "search/mw-listener.h"

struct MwListener
{
  MwRun *run;      /* that is taking the step */
  guint wanted;    /* the number of the line to stop at */
  MwLineStep last; /* that was heard */
  MwRun *stopped;  /* the copy that was made at the wanted line */
  GError *error;
};

static void
stop_here (MwListener *listener)
{
  MwRun *copy = listener->stopped = mw_run_copy (listener->run, &listener->error);

  if (copy == NULL)
    return;
  /* The rest of a generator's step would go on carving the grid that the two share. */
  if (copy->options.algorithm->traits & MW_TRAIT_CARVES)
    mw_grid_make_writable (&copy->maze.grid, &listener->error);
  copy->line = listener->last;
  copy->tally.result = MW_RESULT_RUNNING;
}

void
mw_listener_hear (MwListener *listener, MwLineStep line)
{
  g_return_if_fail (listener != NULL);

  /* Algorithms share code, and not all have a line for all that it says. */
  if (mw_run_find_line (listener->run, line.remark) < 0)
    return;
  line.number = listener->last.number + 1;
  listener->last = line;
  if (line.number == listener->wanted)
    stop_here (listener);
}

static gboolean
is_from_goal (MwMark mark)
{
  return mark == MW_MARK_FAR_VISITED || mark == MW_MARK_FAR_FRONTIER;
}

static MwRemark
look (const MwRun *run, MwCell cell, MwDirection side)
{
  MwCell neighbour = mw_maze_follow (&run->maze, cell, side);

  if (mw_maze_leads_out (&run->maze, cell, side))
    return MW_REMARK_EDGE;
  if (!mw_maze_is_open (&run->maze, neighbour) || mw_moves_has (mw_maze_get_walls (&run->maze, cell), side))
    return MW_REMARK_WALL;
  if (!mw_moves_has (mw_maze_get_moves (&run->maze, cell), side))
    return MW_REMARK_CORNER;

  MwMark mark = mw_run_get_mark (run, neighbour);
  if (mark == MW_MARK_NONE)
    return MW_REMARK_NEW;
  if (is_from_goal (mark) != is_from_goal (mw_run_get_mark (run, cell)))
    return MW_REMARK_OTHER_SIDE;
  if (mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER)
    return MW_REMARK_WAITING;
  return mark == MW_MARK_FILLED ? MW_REMARK_FILLED : MW_REMARK_VISITED;
}

void
mw_listener_hear_looks (MwListener *listener, MwCell cell, MwMoves sides)
{
  g_return_if_fail (listener != NULL);

  const MwRun *run = listener->run;

  for (sides &= mw_maze_get_exits (&run->maze, cell); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);
      MwRemark remark = look (run, cell, side);

      mw_listener_hear (
          listener,
          (MwLineStep){ remark,
                        remark != MW_REMARK_EDGE ? mw_maze_follow (&run->maze, cell, side) : MW_NO_CELL,
                        side });
    }
}

/* The list knows where the neighbour stands in it, and the g that it has there. */
static void
look_up_neighbour (MwRun *run)
{
  MwStructure structure = run->options.algorithm->structure;
  MwEntry entry = { 0 };

  if (run->line.neighbour == MW_NO_CELL
      || (structure != MW_STRUCTURE_QUEUE && structure != MW_STRUCTURE_OPEN_LIST))
    return;

  MwDirection heading = run->maze.turning.counts ? run->line.side : MW_N_DIRECTIONS;
  run->line.place = mw_run_find_entry (run, run->line.neighbour, heading, run->entries, &entry);
  if (run->line.remark != MW_REMARK_LOWERED)
    run->line.old_g = entry.g;
}

MwRun *
mw_run_dup_line (const MwRun *before, guint number, GError **error)
{
  g_return_val_if_fail (
      number > 0 && !mw_run_is_over (before) && before->options.algorithm->code->text != NULL, NULL);

  g_autoptr (MwRun) run = mw_run_copy (before, error);
  MwListener listener = { run, number };

  if (run == NULL)
    return NULL;
  run->listener = &listener;
  mw_listener_hear (&listener, (MwLineStep){ MW_REMARK_GOES_ON });
  gboolean has_stepped = mw_run_advance (run, 1, error);
  if (run->tally.result == MW_RESULT_NO_PATH || run->tally.result == MW_RESULT_GAVE_UP)
    mw_listener_hear (&listener, (MwLineStep){ MW_REMARK_FAILS });
  run->listener = NULL;
  run->line = listener.last;

  g_autoptr (MwRun) stopped = listener.stopped;
  g_autoptr (GError) failure = listener.error;
  if (has_stepped && failure != NULL)
    g_propagate_error (error, g_error_copy (failure));
  if (!has_stepped || failure != NULL)
    return NULL;

  MwRun *shown = number < listener.last.number ? g_steal_pointer (&stopped) : g_steal_pointer (&run);
  shown->tally.steps = before->tally.steps + 1;
  shown->line.total = listener.last.number;
  look_up_neighbour (shown);
  return shown;
}
