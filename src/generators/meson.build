generators_sources = files(
  'mw-backtracker.c',
  'mw-division.c',
  'mw-eller.c',
  'mw-generator.c',
  'mw-kruskal.c',
  'mw-prim.c',
  'mw-wilson.c',
)
