datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

# Its one string is translated in place, which spares the build shared-mime-info's gettext rules.
mime_file = files(app_id + '.xml')
install_data(mime_file, install_dir: datadir / 'mime' / 'packages')

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

install_data('icons/apps' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons/apps' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('examples.jugs', install_dir: datadir / 'decant')
install_man('decant.1', 'decant-cli.1')

foreach program : ['decant', 'decant-cli']
  install_data('completion.bash', rename: program, install_dir: datadir / 'bash-completion' / 'completions')
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
