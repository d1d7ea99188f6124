test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

support_dep = declare_dependency(
  include_directories: 'support',
  link_with: static_library('support', 'support/puzzles.c', 'support/reference.c', dependencies: core_dep),
  dependencies: core_dep,
)

test_programs = {
  'core/test-reference': [],
}
foreach path, dependencies : test_programs
  name = path.split('/test-')[1]
  test(name, executable('test-' + name, path + '.c', dependencies: [support_dep, dependencies]),
    suite: path.split('/')[0],
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
