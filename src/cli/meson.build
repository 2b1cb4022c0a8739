cli_sources = files(
  'mw-check.c',
  'mw-compare.c',
  'mw-console.c',
  'mw-convert.c',
  'mw-generate.c',
  'mw-input.c',
  'mw-json.c',
  'mw-options.c',
  'mw-scenario-command.c',
  'mw-solve.c',
  'mw-table.c',
  'mw-trace-command.c',
)
