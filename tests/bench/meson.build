baseline = executable('baseline', 'baseline.c', override_options: 'optimization=2', build_by_default: false)
benchmark('command-line', python, args: [files('bench_cli.py'), baseline], depends: cli, env: test_env, timeout: 0,
  verbose: true,
)
benchmark('programs', python, args: files('bench_programs.py'), depends: [cli, supervisor], env: test_env, timeout: 0, verbose: true)

foreach name : ['seek', 'paint', 'shapes', 'pictures']
  program = executable('bench-' + name, 'bench-' + name + '.c', dependencies: [testing, pixbuf], build_by_default: false)
  benchmark(name, program, timeout: 0, verbose: true)
endforeach

if get_option('gui')
  program = executable('bench-window', 'bench-window.c', link_with: driver, dependencies: [testing, app],
    build_by_default: false,
  )
  benchmark('window', on_display, args: program, env: gui_env, timeout: 0, verbose: true)
endif


