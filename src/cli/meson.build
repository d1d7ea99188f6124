cli_dep = declare_dependency(
  sources: files(
    'decant-arguments.c',
    'decant-command-generate.c', 'decant-commands.c',
    'decant-help.c',
    'decant-inputs.c',
    'decant-terminal.c',
  ),
  dependencies: [export_dep, gio_unix_dep, config_dep],
)
