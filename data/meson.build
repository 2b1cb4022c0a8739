install_man('mazewalk-cli.1')
install_data('mazewalk-cli.bash',
  rename: 'mazewalk-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
install_subdir('mazes', install_dir: get_option('datadir') / meson.project_name())
install_subdir('mice', install_dir: get_option('datadir') / meson.project_name())

if not get_option('gui')
  subdir_done()
endif

gnome = import('gnome')
resources = gnome.compile_resources('mw-resources', 'mazewalk.gresource.xml', c_name: 'mw')

install_man('mazewalk.1')
icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / application_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
metainfo = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

schema = files(application_id + '.gschema.xml')
install_data(schema, install_dir: schema_dir)
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
gnome.post_install(glib_compile_schemas: true)
