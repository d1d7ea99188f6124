draw_includes = include_directories('.', 'figure')

draw_lib = static_library('decant-draw',
  files(
    'decant-camera.c',
    'decant-card.c',
    'decant-chart.c',
    'decant-diagram.c',
    'decant-jugs.c',
    'decant-landmarks.c',
    'decant-layout.c',
    'decant-legend.c',
    'decant-map.c',
    'decant-palette.c',
    'decant-pen.c',
    'decant-scene.c',
    'decant-silhouette.c',
    'decant-tidy.c',
    'decant-walk.c',
    'figure/decant-compose.c',
    'figure/decant-figure-paint.c',
    'figure/decant-figure.c',
    'figure/decant-fit.c',
    'figure/decant-focused.c',
    'figure/decant-footer.c',
    'figure/decant-grid.c',
    'figure/decant-subject.c',
    'figure/decant-vicinity.c',
    'figure/decant-whole.c',
  ),
  include_directories: draw_includes,
  dependencies: [core_dep, pangocairo_dep, math_dep],
)

draw_dep = declare_dependency(
  include_directories: draw_includes,
  link_with: draw_lib,
  dependencies: [core_dep, pangocairo_dep, math_dep],
)
