solvers_sources = files(
  'mw-astar.c',
  'mw-backtrack.c',
  'mw-bfs.c',
  'mw-bidirectional.c',
  'mw-dead-end.c',
  'mw-dijkstra.c',
  'mw-flood-fill.c',
  'mw-greedy.c',
  'mw-jps.c',
  'mw-solvers.c',
  'mw-tremaux.c',
  'mw-wall-follower.c',
)
