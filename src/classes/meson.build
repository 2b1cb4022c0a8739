classes_sources = files(
  'mw-class.c',
  'mw-grading.c',
  'mw-task.c',
)
