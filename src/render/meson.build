render_sources = files(
  'mw-gif.c',
  'mw-image.c',
  'mw-overview.c',
  'mw-painter.c',
  'mw-palette.c',
  'mw-raster.c',
  'mw-scene.c',
  'mw-shapes.c',
  'mw-vector.c',
  'mw-viewport.c',
)
