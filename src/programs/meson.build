programs_sources = files(
  'mw-class.c',
  'mw-exercise.c',
  'mw-language.c',
  'mw-mms.c',
  'mw-mouse-replay.c',
  'mw-mouse.c',
  'mw-parallel.c',
  'mw-process.c',
  'mw-program.c',
  'mw-sandbox.c',
  'mw-score.c',
  'mw-words.c',
)
