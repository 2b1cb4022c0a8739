options_sources = files(
  'mw-assignment.c',
)
