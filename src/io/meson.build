io_sources = files(
  'mw-account.c',
  'mw-diagnostics.c',
  'mw-foreign.c',
  'mw-line.c',
  'mw-output.c',
  'mw-patch.c',
  'mw-replacing.c',
  'mw-source.c',
  'mw-tree.c',
)
