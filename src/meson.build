config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('MW_APPLICATION_ID', application_id)
config.set_quoted('MW_LIBEXEC_DIR', get_option('prefix') / get_option('libexecdir'))
config.set_quoted('MW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MW_SCHEMA_DIR', schema_dir)
config.set_quoted('MW_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

subdir('core')
subdir('search')
subdir('solvers')
subdir('generators')
subdir('pictures')
subdir('io')
subdir('formats')
subdir('reports')
subdir('answers')
subdir('supervisor')
subdir('programs')
subdir('options')
subdir('mice')
subdir('classes')
subdir('render')

# A sanitizer's own memory would be counted as that of the program.
supervisor = executable('mazewalk-supervisor', supervisor_sources,
  c_args: '-fno-sanitize=all', link_args: '-fno-sanitize=all', install: true, install_dir: get_option('libexecdir'),
)

engine_library = static_library('engine', core_sources, search_sources, solvers_sources, generators_sources, io_sources,
  pictures_sources, formats_sources, reports_sources, answers_sources, channel_sources, programs_sources,
  options_sources, mice_sources, classes_sources, render_sources,
  dependencies: [gio, cairo, pango, cgif, png, zlib, pixbuf, exif, json, maths],
)
engine = declare_dependency(
  link_with: engine_library,
  include_directories: include_directories('.'),
  dependencies: [gio, cairo, json, maths],
)

subdir('cli')
cli = executable('mazewalk-cli', 'cli/mw-main.c', cli_sources, dependencies: [engine, json], install: true)

subdir('model')
model_library = static_library('model', model_sources, dependencies: engine)
model = declare_dependency(link_with: model_library, dependencies: engine)

if get_option('gui')
  subdir('app')
  app_library = static_library('app', app_sources, resources, dependencies: [model, gtk])
  # Nothing refers to the resources, which register themselves.
  app = declare_dependency(link_whole: app_library, dependencies: [model, gtk])
  gui = executable('mazewalk', 'app/mw-main.c', dependencies: app, install: true)
endif
