reports_sources = files(
  'mw-report.c',
  'mw-table.c',
  'mw-trace.c',
)
