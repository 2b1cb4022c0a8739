pictures_sources = files(
  'mw-body.c',
  'mw-cuts.c',
  'mw-ink.c',
  'mw-lattice-recovery.c',
  'mw-marks.c',
  'mw-original.c',
  'mw-outline.c',
  'mw-pixel-recovery.c',
  'mw-plane.c',
  'mw-proof.c',
  'mw-samples.c',
  'mw-skew.c',
)
