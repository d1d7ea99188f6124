benchmark('core', executable('bench-core', 'bench-core.c', dependencies: [support_dep, core_private_dep, export_dep, models_dep, gio_unix_dep]),
  env: test_env,
  timeout: 900,
)

benchmark('window', in_desktop,
  args: [
    executable('bench-window', 'bench-window.c', dependencies: window_dep),
    executable('bare-window', 'bare-window.c', dependencies: adwaita_dep),
  ],
  depends: products,
  env: test_env + {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  timeout: 900,
)

bench_yardstick = executable('bench-yardstick', 'bench-yardstick.c', dependencies: [support_dep, json_dep, math_dep])

abseil_deps = [dependency('absl_flat_hash_set', required: false), dependency('absl_int128', required: false)]
if abseil_deps[0].found() and abseil_deps[1].found() and add_languages('cpp', native: false, required: false)
  yardsticks = {}
  foreach name : ['yardstick', 'yardstick-others']
    yardsticks += {name: executable(name, name + '.cc',
      cpp_args: ['-march=native', '-DNDEBUG'],
      override_options: ['cpp_std=c++17', 'optimization=3', 'werror=false'],
      dependencies: abseil_deps,
      build_by_default: false,
    )}
  endforeach
  benchmark('yardstick', bench_yardstick,
    args: [decant_cli, yardsticks['yardstick'], 'bfs', files('workloads.tsv', 'hard-workloads.tsv', 'other-workloads.tsv')],
    timeout: 1800,
  )
  foreach algorithm : ['dfs', 'ucs']
    benchmark('yardstick-' + algorithm, bench_yardstick,
      args: [decant_cli, yardsticks['yardstick-others'], algorithm, files('smaller-workloads.tsv')],
      timeout: 1800,
    )
  endforeach
endif
