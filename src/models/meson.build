models_lib = static_library('decant-models',
  files(
    'decant-amounts-cache.c',
    'decant-change.c',
    'decant-document.c',
    'decant-filing.c',
    'decant-finder.c',
    'decant-game.c',
    'decant-history.c',
    'decant-move-order.c',
    'decant-outline.c',
    'decant-quiz.c',
    'decant-recovery.c',
    'decant-row-model.c',
    'decant-save.c',
    'decant-session.c',
    'decant-solving.c',
    'decant-viewpoint.c',
    'decant-work.c',
  ),
  dependencies: core_dep,
)

models_dep = declare_dependency(
  include_directories: '.',
  link_with: models_lib,
  dependencies: core_dep,
)
