project('decant', 'c',
  version: '1.1.0',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'io.github.decant.Decant'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0')
gmp_dep = dependency('gmp')
pangocairo_dep = dependency('pangocairo')
json_dep = dependency('json-glib-1.0')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m')

config = configuration_data()
config.set_quoted('DECANT_APP_ID', app_id)
config.set_quoted('DECANT_VERSION', meson.project_version())
config.set_quoted('DECANT_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('DECANT_SCHEMA_DIR', get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'decant-config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Decant"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wformat-security',
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
