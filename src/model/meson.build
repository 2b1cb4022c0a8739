model_sources = files(
  'mw-checkpoints.c',
  'mw-document.c',
  'mw-editing.c',
  'mw-export.c',
  'mw-history.c',
  'mw-job.c',
  'mw-narration.c',
  'mw-outcome.c',
  'mw-player.c',
  'mw-timeline.c',
  'mw-workspace.c',
)
