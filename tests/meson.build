python = find_program('python3')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'MAZEWALK_BUILD_DIR': meson.project_build_root(),
  'MAZEWALK_LIBEXEC_DIR': meson.project_build_root() / 'src',
  'MAZEWALK_LOCALE_DIR': meson.project_build_root() / 'po',
  'MAZEWALK_SANITIZED': get_option('b_sanitize') == 'none' ? '' : 'yes',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

testing = declare_dependency(
  link_with: static_library('testing',
    'support/mw-lines.c', 'support/mw-sketch.c', 'support/mw-spellings.c', 'support/mw-testing.c',
    dependencies: [model, pixbuf],
  ),
  include_directories: 'support',
  dependencies: model,
)

foreach name, libraries : {
  'core/test-core': [],
  'core/test-shapes': [],
  'search/test-structures': [],
  'search/test-cells': [],
  'search/test-explaining': [],
  'search/test-shape-lines': [],
  'solvers/test-solvers': [],
  'solvers/test-solver-lines': [],
  'solvers/test-turning': [],
  'formats/test-containers': [],
  'formats/test-evidence': [],
  'formats/test-faults': [],
  'formats/test-reading': [],
  'formats/test-saving': [],
  'formats/test-spellings': [],
  'formats/test-writing': [],
  'pictures/test-colour': [],
  'pictures/test-warp': [],
  'pictures/test-light': [],
  'pictures/test-frame': [],
  'pictures/test-inks': [],
  'pictures/test-stages': [],
  'pictures/test-recovery': [pixbuf],
  'generators/test-generators': [],
  'generators/test-generator-lines': [],
  'render/test-render': [compiler.find_library('gif', required: false, disabler: true)],
  'render/test-shape-painting': [],
  'answers/test-answer-stages': [],
  'mice/test-mms': [],
  'classes/test-test-mazes': [],
  'model/test-editing': [],
  'model/test-shape-editing': [],
  'model/test-timeline': [],
  'model/test-workspace': [],
}
  program = executable(name.split('/')[1], name + '.c', dependencies: [testing, libraries], build_by_default: false)
  test(name, program, protocol: 'tap', env: test_env, timeout: 200)
endforeach

foreach name : [
  'answers/test_answers',
  'answers/test_claims',
  'answers/test_demands',
  'answers/test_styles',
  'answers/test_verdicts',
  'classes/test_assignment',
  'cli/test_commands',
  'cli/test_costs',
  'cli/test_failures',
  'cli/test_files',
  'cli/test_handouts',
  'cli/test_questions',
  'cli/test_turning',
  'formats/test_code_logic',
  'formats/test_pictures',
  'formats/test_png',
  'formats/test_shapes',
  'generators/test_shapes',
  'mice/test_contest',
  'mice/test_mice',
  'programs/test_building',
  'programs/test_limits',
  'programs/test_programs',
  'programs/test_watching',
  'project/test_docs',
  'project/test_project',
  'solvers/test_shapes',
]
  test(name, python, args: files(name + '.py'), depends: [cli, supervisor, translations[0]], protocol: 'tap', env: test_env,
    timeout: 200,
  )
endforeach

if get_option('gui')
  subdir('gui')
endif
subdir('fuzz')
subdir('bench')
