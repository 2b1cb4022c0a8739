reports_sources = files(
  'mw-report.c',
  'mw-report-table.c',
  'mw-trace.c',
)
