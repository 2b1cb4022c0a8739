if not get_option('fuzzers')
  subdir_done()
endif

samples = files(
  '../../data/mazes/indata2',
  '../../data/mazes/island.txt',
  '../../data/mazes/marsh.txt',
  '../../data/mazes/maze5.txt',
  '../../data/mazes/micromouse.txt',
  '../../data/mazes/pixels.png',
  '../../data/mazes/rooms.map',
  '../../data/mazes/round.json',
)

# Each has a source, its arguments and its seeds.
targets = {
  'any': ['fuzz-reader.c', '-DFORMAT=NULL', samples],
  'answer': ['fuzz-answer.c', [], files('seeds/moves.txt', '../cli/expected/maze5x7.solve.txt',
    '../../docs/traces/maze5.trace.txt')],
  'shape': ['fuzz-reader.c', '-DFORMAT=&mw_format_shape',
    files('../../data/mazes/round.json', '../../data/mazes/hexagons.json')],
  'scenario': ['fuzz-scenario.c', [], files('../../data/mazes/rooms.map.scen')],
}
foreach format : ['entrance', 'digits', 'grid', 'costs', 'lines', 'movingai', 'png']
  targets += { format: ['fuzz-reader.c', '-DFORMAT=&mw_format_' + format, samples] }
endforeach
foreach format : ['lattice', 'pixels']
  targets += { format: ['fuzz-reader.c', '-DFORMAT=&mw_format_' + format, files('../../data/mazes/pixels.png')] }
endforeach
foreach format : ['code', 'json', 'csv', 'blocks', 'box', 'underscores', 'num', 'maz', 'hex', 'pyamaze', 'walls']
  targets += { format: ['fuzz-reader.c', '-DFORMAT=&mw_format_' + format, files('seeds' / format + '.txt')] }
endforeach

foreach name, target : targets
  fuzzer = executable('fuzz-' + name, target[0], c_args: target[1], link_args: '-fsanitize=fuzzer', dependencies: testing)
  test('fuzz/' + name, fuzzer, args: target[2], env: test_env, suite: 'fuzz')
endforeach
