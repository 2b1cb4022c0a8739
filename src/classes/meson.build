classes_sources = files(
  'mw-class.c',
  'mw-grading.c',
  'mw-paper.c',
  'mw-roll.c',
  'mw-task.c',
)
