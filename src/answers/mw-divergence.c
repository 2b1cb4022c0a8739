#include "answers/mw-divergence.h"

#include "answers/readings/mw-walk-demands.h"

MwFault
mw_divergence_find (const MwMaze *maze, GBytes *script, const MwRunOptions *solver,
                    const MwProgress *progress)
{
  MwAnswerOptions options = MW_ANSWER_OPTIONS;
  g_auto (MwKey) key = { *maze, &options, progress };
  gsize size;
  const MwScriptStep *steps = g_bytes_get_data (script, &size);

  options.as = *solver;

  g_auto (MwWalk) walk = mw_walk_new (&key, MW_KIND_CELLS);
  for (gsize i = 0; i < size / sizeof *steps && mw_walk_begin (&walk); i++)
    mw_walk_appear (&walk, steps[i].cell);

  MwDeparture departure = mw_walk_find_departure (&walk, TRUE);
  gsize count = walk.script.size / sizeof *steps;
  if (departure.keeping != MW_DEPARTS || departure.index == count)
    return (MwFault){ 0 };
  return (MwFault){ mw_walk_describe_departure (&walk, departure), .cell = steps[departure.index - 1].cell };
}
