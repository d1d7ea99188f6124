test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'CLI': decant_cli.full_path(),
  'DECANT': decant.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
}
products = [decant, decant_cli, schemas, translations[0]]
in_desktop = find_program('in-desktop')

support_dep = declare_dependency(
  include_directories: 'support',
  link_with: static_library('support', 'support/puzzles.c', 'support/reference.c', dependencies: core_dep),
  dependencies: core_dep,
)
files_dep = declare_dependency(
  link_with: static_library('files', 'support/files.c', 'support/remote-file.c', dependencies: support_dep),
)
commands_dep = declare_dependency(
  link_with: static_library('commands', 'support/commands.c', dependencies: [support_dep, json_dep]),
)
texts_dep = declare_dependency(
  link_with: static_library('texts', 'support/texts.c', dependencies: draw_dep),
  dependencies: draw_dep,
)
window_dep = declare_dependency(
  link_with: static_library('window-support', 'support/window.c', dependencies: ui_dep),
  dependencies: [support_dep, ui_dep],
)

test_programs = {
  'core/test-answers': core_private_dep,
  'core/test-reference': core_private_dep,
  'core/test-analysis': [],
  'core/test-arithmetic': [],
  'core/test-census': [],
  'core/test-comparison': [],
  'core/test-graph': [],
  'core/test-homework': [],
  'core/test-input': [],
  'core/test-ledger': [],
  'core/test-further-rules': [],
  'core/test-draft': files_dep,
  'fuzz/test-fuzz': declare_dependency(sources: 'fuzz/parsers.c'),
  'draw/test-drawing': draw_dep,
  'draw/test-figure': texts_dep,
  'draw/test-graph-picture': texts_dep,
  'export/test-dot-graph': export_dep,
  'export/test-escape': export_dep,
  'export/test-picture': [export_dep, texts_dep],
  'export/test-stage': [export_dep, texts_dep],
  'export/test-tables': export_dep,
  'export/test-report': export_dep,
  'cli/test-marking': commands_dep,
  'cli/test-refusals': commands_dep,
  'cli/test-rule-options': commands_dep,
  'cli/test-searches': commands_dep,
  'models/test-models': models_dep,
  'models/test-document': [models_dep, files_dep],
  'models/test-filing': [models_dep, files_dep],
  'models/test-finder': models_dep,
  'cli/test-cli': commands_dep,
  'cli/test-formats': commands_dep,
  'cli/test-output': commands_dep,
  'cli/test-slides': commands_dep,
}
foreach path, dependencies : test_programs
  name = path.split('/test-')[1]
  test(name, executable('test-' + name, path + '.c', dependencies: [support_dep, dependencies]),
    suite: path.split('/')[0],
    depends: products,
    env: test_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

# For build-aux/fuzz.
executable('fuzz-parsers', 'fuzz/parsers.c', dependencies: core_dep, link_args: '-fsanitize=fuzzer', build_by_default: false)

foreach name : ['editor', 'monkey', 'shell', 'widgets']
  test(name, in_desktop,
    args: executable('test-' + name, 'ui/test-@0@.c'.format(name), dependencies: [window_dep, files_dep]),
    suite: 'ui',
    depends: products,
    env: test_env + {'GTK_A11Y': 'none'},
    timeout: 1800,
  )
endforeach

# The system's Python is the one that has pyatspi. The driver makes warnings fatal for Decant alone.
foreach name : ['window', 'compare', 'diagram', 'files', 'find', 'keys', 'lecture', 'rules', 'table']
  test(name, in_desktop,
    args: [find_program('/usr/bin/python3', 'python3').full_path(), files('window/test_@0@.py'.format(name)), '--verbose'],
    suite: 'window',
    priority: name == 'window' ? 1 : 0, # the longest, so it begins first
    depends: products,
    env: test_env + {'G_DEBUG': ''},
    timeout: 1800,
  )
endforeach

test('page', find_program('python3'),
  args: [files('page/test_page.py'), '--verbose'],
  suite: 'page',
  depends: decant_cli,
  env: test_env + {'G_DEBUG': ''},
  timeout: 900,
)

test('layers', find_program('check-layers'), suite: 'data')
test('translations', find_program('check-translations'), suite: 'data')

# The project has no home page, which AppStream 1 warns about.
appstreamcli = find_program('appstreamcli', required: false)
is_appstream_1 = appstreamcli.found() and appstreamcli.version().version_compare('>= 1')

validations = {
  'desktop-file-validate': [desktop_file],
  'appstreamcli': ['validate', '--no-net', is_appstream_1 ? '--override=url-homepage-missing=info' : [], metainfo_file],
  'glib-compile-schemas': ['--strict', '--dry-run', meson.project_source_root() / 'data'],
}
foreach tool, args : validations
  program = find_program(tool, required: false, disabler: true)
  test(tool, program, args: args, suite: 'data')
endforeach
test('mime-type', find_program('check-mime-type'), args: mime_file, suite: 'data')

# These compare pixel for pixel, so only with the libraries of Debian 12, where they were approved.
x11_dep = dependency('x11', required: false)
if gtk_dep.version() == '4.8.3' and x11_dep.found() and import('fs').is_dir('/usr/share/fonts/opentype/cantarell')
  approved_env = test_env + {'FONTCONFIG_FILE': meson.current_source_dir() / 'approved/fonts.conf', 'GTK_A11Y': 'test'}
  outputs = executable('test-outputs', 'approved/test-outputs.c', 'approved/script.c',
    dependencies: [support_dep, commands_dep],
  )
  scenes = executable('test-scenes', 'approved/test-scenes.c', 'approved/screen.c', 'approved/script.c',
    dependencies: [window_dep, x11_dep],
  )
  foreach name : ['outputs', 'classroom', 'diagram', 'dialogs', 'editor', 'pages']
    test('approved-' + name, in_desktop,
      args: [name == 'outputs' ? outputs : scenes, files('approved/@0@.txt'.format(name))],
      suite: 'approved',
      depends: products,
      env: approved_env,
      timeout: 1800,
    )
  endforeach
endif

subdir('bench')
