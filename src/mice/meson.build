mice_sources = files(
  'mw-mms.c',
  'mw-mouse-replay.c',
  'mw-mouse.c',
  'mw-score.c',
)
