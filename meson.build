project('mazewalk', 'c',
  version: '2.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

application_id = 'org.mazewalk.Mazewalk'
compiler = meson.get_compiler('c')
i18n = import('i18n')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wvla',
  # Formats come from gettext, callbacks have fixed signatures, and omitted fields are meant to be zero.
  '-Wno-format-nonliteral',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

# A step is compiled several times, and its loop over neighbours needs unrolling only in some of them.
if compiler.get_id() == 'clang'
  add_project_arguments('-Wno-pass-failed', language: 'c')
endif

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

gio = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pango = dependency('pangocairo', include_type: 'system')
cgif = dependency('cgif', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
exif = dependency('libexif', include_type: 'system')
png = dependency('libpng', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
maths = compiler.find_library('m')
if get_option('gui')
  gtk = [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ]
endif

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

meson.add_devenv({ 'MAZEWALK_LOCALE_DIR': meson.project_build_root() / 'po' })
