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
  ),
  dependencies: [core_dep, pangocairo_dep, math_dep],
)

draw_dep = declare_dependency(
  include_directories: '.',
  link_with: draw_lib,
  dependencies: [core_dep, pangocairo_dep, math_dep],
)
