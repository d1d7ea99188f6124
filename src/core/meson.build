core_includes = include_directories('base', 'system', 'puzzle', 'tree', 'search', 'words', 'analysis', 'homework', 'files')

# For the core itself and its tests. Private headers refuse any other source.
core_private_dep = declare_dependency(
  compile_args: '-DDECANT_CORE_COMPILATION',
  include_directories: [core_includes, 'search/kernel'],
)

# One set of sources, compiled for each instruction set. decant-tuning.c picks one at run time.
kernel_sources = files(
  'search/kernel/decant-kernel.c',
  'search/kernel/decant-kernel-moves.c',
  'search/kernel/decant-kernel-states.c',
)
kernels = {'scalar': ['-DDECANT_LANES=1', '-fno-tree-vectorize'], 'portable': ['-DDECANT_LANES=4']}
if host_machine.cpu_family() == 'x86_64'
  kernels += {
    'avx2': ['-DDECANT_LANES=8', '-mavx2', '-mbmi2', '-mpopcnt', '-mprfchw'],
    'avx512': ['-DDECANT_LANES=16', '-mavx512f', '-mbmi2', '-mpopcnt', '-mprfchw'],
  }
endif

kernel_libs = []
foreach name, args : kernels
  kernel_libs += static_library('decant-kernel-' + name, kernel_sources,
    c_args: args + ['-DDECANT_KERNEL=' + name],
    dependencies: [core_private_dep, gio_dep],
  )
endforeach

core_lib = static_library('decant-core',
  files(
    'analysis/decant-all-solutions.c',
    'analysis/decant-amounts-words.c',
    'analysis/decant-amounts.c',
    'analysis/decant-approaches.c',
    'analysis/decant-bars.c',
    'analysis/decant-comparison-table.c',
    'analysis/decant-comparison-words.c',
    'analysis/decant-comparison.c',
    'analysis/decant-generator.c',
    'analysis/decant-graph.c',
    'analysis/decant-nearest.c',
    'analysis/decant-solutions.c',
    'base/decant-decimal.c',
    'base/decant-error.c',
    'base/decant-list.c',
    'base/decant-parse.c',
    'base/decant-phrases.c',
    'files/decant-group.c',
    'files/decant-key-line.c',
    'files/decant-key-table.c',
    'files/decant-spec.c',
    'files/decant-worksheet.c',
    'homework/decant-answers.c',
    'homework/decant-check-order.c',
    'homework/decant-check-solution.c',
    'homework/decant-check.c',
    'homework/decant-mark.c',
    'homework/decant-own-output.c',
    'homework/decant-read-moves.c',
    'homework/decant-read-states.c',
    'homework/decant-reading.c',
    'homework/decant-reordering.c',
    'homework/decant-runs.c',
    'homework/decant-tokens.c',
    'puzzle/decant-costs.c',
    'puzzle/decant-goal-any.c',
    'puzzle/decant-goal-kinds.c',
    'puzzle/decant-levels.c',
    'puzzle/decant-moves.c',
    'puzzle/decant-print.c',
    'puzzle/decant-proof.c',
    'puzzle/decant-puzzle.c',
    'puzzle/decant-roles.c',
    'search/decant-algorithms.c',
    'search/decant-ancestry.c',
    'search/decant-best-first.c',
    'search/decant-breadth-first.c',
    'search/decant-depth-first.c',
    'search/decant-recent.c',
    'search/decant-run.c',
    'search/decant-scout.c',
    'search/decant-search.c',
    'search/decant-visited.c',
    'search/kernel/decant-bitmap.c',
    'search/kernel/decant-futility.c',
    'search/kernel/decant-plan.c',
    'search/kernel/decant-tuning.c',
    'system/decant-draft.c',
    'system/decant-file.c',
    'system/decant-input.c',
    'system/decant-locale.c',
    'system/decant-lock.c',
    'system/decant-memory.c',
    'system/decant-processor.c',
    'system/decant-signals.c',
    'system/decant-spool.c',
    'tree/decant-branches.c',
    'tree/decant-budget.c',
    'tree/decant-buffer.c',
    'tree/decant-census.c',
    'tree/decant-frontier-priority.c',
    'tree/decant-frontier-queue.c',
    'tree/decant-frontier-rounds.c',
    'tree/decant-frontier-stack.c',
    'tree/decant-frontier.c',
    'tree/decant-keys.c',
    'tree/decant-ledger.c',
    'tree/decant-matches.c',
    'tree/decant-path.c',
    'tree/decant-replay.c',
    'tree/decant-shape.c',
    'tree/decant-subject.c',
    'tree/decant-table.c',
    'tree/decant-tree.c',
    'words/decant-ledger-words.c',
    'words/decant-narration.c',
    'words/decant-words.c',
  ),
  link_whole: kernel_libs,
  dependencies: [core_private_dep, gio_dep, gio_unix_dep, gmp_dep, json_dep, config_dep, dependency('threads')],
)

core_dep = declare_dependency(
  include_directories: core_includes,
  link_with: core_lib,
  dependencies: gio_dep,
)
