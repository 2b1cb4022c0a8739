on_display = find_program('on-display')
driver = static_library('driver', 'mw-driver.c', dependencies: [testing, gtk], build_by_default: false)

# GTK's file chooser leaks by itself, so leaks are looked for in the layers below the window.
gui_env = test_env
gui_env.set('ASAN_OPTIONS', 'detect_leaks=0')
gui_env.append('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')

foreach name : ['test-random', 'test-window', 'test-opening', 'test-pictures', 'test-teaching', 'test-reviewing',
                'test-results', 'test-shapes']
  program = executable(name, name + '.c', link_with: driver, dependencies: [testing, app], build_by_default: false)
  test('gui/' + name, on_display, args: program, depends: [compiled_schemas, supervisor, cli], protocol: 'tap',
    env: gui_env, timeout: 240, priority: 1,
  )
endforeach
