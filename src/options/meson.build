options_sources = files(
  'mw-assigning.c',
  'mw-assignment.c',
  'mw-inputs.c',
  'mw-options.c',
  'mw-typed.c',
)
