export_lib = static_library('decant-export',
  files(
    'decant-csv.c',
    'decant-dot-graph.c',
    'decant-dot-tree.c',
    'decant-dot.c',
    'decant-escape.c',
    'decant-export.c',
    'decant-formats.c',
    'decant-json.c',
    'decant-painted.c',
    'decant-picture-states.c',
    'decant-picture-tree.c',
    'decant-picture.c',
    'decant-report.c',
    'decant-text.c',
    'decant-tikz.c',
    'decant-trace.c',
    'decant-writer.c',
  ),
  dependencies: [draw_dep, json_dep, gio_unix_dep],
)

export_dep = declare_dependency(
  include_directories: '.',
  link_with: export_lib,
  dependencies: [draw_dep],
)
