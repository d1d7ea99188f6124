# Each folder sees only the headers of what it depends on, so a wrong include fails.
subdir('core')
subdir('draw')
subdir('export')
subdir('cli')
subdir('models')
subdir('ui')

decant_cli = executable('decant-cli', 'cli/main.c', dependencies: cli_dep, implicit_include_directories: false, install: true)
decant = executable('decant', 'ui/main.c', dependencies: ui_dep, implicit_include_directories: false, install: true)
