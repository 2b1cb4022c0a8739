#include "answers/mw-parting.h"

#include "answers/readings/mw-walk.h"

MwFault
mw_parting_find (const MwMaze *maze, GBytes *script, const MwRunOptions *solver, const MwProgress *progress)
{
  MwAnswerOptions options = MW_ANSWER_OPTIONS;
  g_auto (MwKey) key = { *maze, &options, progress };
  gsize size;
  const MwScriptStep *steps = g_bytes_get_data (script, &size);

  options.as = *solver;

  g_auto (MwWalk) walk = mw_walk_new (&key, MW_KIND_CELLS);
  for (gsize i = 0; i < size / sizeof *steps && mw_walk_begin (&walk); i++)
    mw_walk_appear (&walk, steps[i].cell);
  return walk.finding.verdict == MW_VERDICT_WRONG
             ? (MwFault){ g_steal_pointer (&walk.finding.fault.message), .cell = walk.cell }
             : (MwFault){ 0 };
}
