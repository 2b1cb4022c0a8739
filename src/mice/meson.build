mice_sources = files(
  'mw-best-run.c',
  'mw-contest-rules.c',
  'mw-course.c',
  'mw-mms.c',
  'mw-mouse-replay.c',
  'mw-mouse-result.c',
  'mw-mouse.c',
  'mw-race-tables.c',
  'mw-race.c',
  'mw-recording.c',
  'mw-score.c',
)
