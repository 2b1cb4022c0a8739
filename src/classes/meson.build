classes_sources = files(
  'mw-class.c',
  'mw-grading.c',
  'mw-imitation.c',
  'mw-marks.c',
  'mw-paper.c',
  'mw-roll.c',
  'mw-set-verdict.c',
  'mw-student.c',
  'mw-task.c',
  'mw-test-mazes.c',
)
