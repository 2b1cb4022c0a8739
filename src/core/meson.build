core_sources = files(
  'mw-buffer.c',
  'mw-cost.c',
  'mw-direction.c',
  'mw-error.c',
  'mw-grid.c',
  'mw-locale.c',
  'mw-maze.c',
  'mw-measure.c',
  'mw-position.c',
  'mw-progress.c',
  'mw-rule.c',
  'mw-text.c',
)
