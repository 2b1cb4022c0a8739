"""The public interface of each command."""
import hashlib
import os
import pty
import re
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from harness import CLI, MAZES, ROOT, Case, main

EXPECTED = ROOT / 'tests/cli/expected'
TRACES = ROOT / 'docs/traces'
MAZE12 = MAZES / 'maze12.txt'
DIGESTS = [
    ('backtracker', 'b032dcdbb7a1'),
    ('prim', '233012adac93'),
    ('kruskal', 'b6fa2738e916'),
    ('wilson', '049ce5c4ce8b'),
    ('eller', '85d9bca87e84'),
    ('division', '4d932c42cb31'),
]


class Golden(Case):
    """The expected files come from another implementation of the two exercises."""

    def test_reports(self):
        for name in ('maze5.txt', 'maze5x7.txt', 'maze12.txt', 'indata2'):
            expected = (EXPECTED / (Path(name).stem + '.solve.txt')).read_text()
            self.assertEqual(self.cli('solve', MAZES / name, status=int(name == 'indata2')), expected)

    def test_detours(self):
        self.assertEqual(self.cli('solve', '--keep-detours', MAZES / 'indata2', status=1),
                         (EXPECTED / 'indata2.keep-detours.txt').read_text())

    def test_traces(self):
        for folder, name in ((TRACES, 'maze5'), (TRACES, 'maze12'), (EXPECTED, 'maze5x7')):
            self.assertEqual(self.cli('trace', MAZES / f'{name}.txt'), (folder / f'{name}.trace.txt').read_text())


class Solve(Case):
    def test_json(self):
        self.assertEqual(
            self.cli('solve', '--json', '--maze', 1, 'indata2', cwd=MAZES),
            '{"file":"indata2","maze":1,"format":"digits","rows":5,"columns":8,"rule":"8","solver":"backtrack",'
            '"start":[0,0],"goal":[4,7],"result":"found","steps":14,"moves":14,"cost":14,"turns":5}\n')
        lost, = self.rows('solve', '--maze', 3, MAZES / 'indata2', status=1)
        self.assertEqual([lost[key] for key in ('result', 'goal', 'moves', 'cost')], ['no-path', None, None, None])

    def test_any_file_name_stays_text(self):
        name = self.write('a"\\\x1b[2J\x1f\n.txt', 'S.G\n###\n')
        self.assertEqual(self.rows('solve', name)[0]['file'], name)
        self.assertNotIn('\x1b', self.cli('check', name) + self.cli('solve', '--json', name))

    def test_result_lines(self):
        self.assertEqual(self.cli('solve', '-q', '--solver', 'right-hand', input='SG\n##\n'),
                         'Path found by right-hand: 1 move, 1 step\n')
        self.assertEqual(self.cli('solve', '-q', '--goal', '2,0', MAZE12),
                         'Path found by right-hand: 0 moves, 0 steps\n')
        self.assertRegex(self.cli('solve', '-q', '--solver', 'left-hand', MAZES / 'island.txt', status=1),
                         r'^A path exists, but left-hand gave up after \d+ steps\n$')

    def test_octile_cost_and_rooms(self):
        row, = self.rows('solve', '--start', '1,1', '--goal', '3,4', '--path', MAZES / 'rooms.map')
        self.assertAlmostEqual(row['cost'], 1 + 2 * 2 ** 0.5, 4)
        self.assertEqual((row['solver'], row['path'][0], row['path'][-1]), ('astar', [1, 1], [3, 4]))
        self.assertEqual(self.rows('solve', input='+-+-+-+\n|S   G|\n+-+-+-+\n')[0]['rooms'], 2)

    def test_prompt_asks_again(self):
        self.write('bad', '2 2\n0x\n10\n')
        self.write('indata2', '2 2\n01\n10\n')
        ours, theirs = pty.openpty()
        os.write(ours, b'bad\n\n')
        output = self.cli('solve', '-q', stdin=theirs)
        os.close(ours)
        os.close(theirs)
        self.assertIn('Path found by backtrack: 1 move', output)
        self.assertRegex(self.errors, r'(?s)indata2.*bad:2:2: error.*indata2')

    def test_one_bad_file_among_good(self):
        self.assertEqual(self.cli('solve', '-q', MAZE12, 'missing', MAZE12, status=2).count('Path found'), 2)

    def test_usage(self):
        for arguments in (['--solver', 'best'], ['--rule', '6'], ['--maze', '2'], ['--maze', '0'], ['--what'],
                          ['--solver', 'jps'], ['--order', 'N,N'], ['--start', '1,2,3'], ['--style', 'x']):
            self.assertEqual(self.cli('solve', MAZE12, *arguments, status=2), '')
            self.assertIn('error', self.errors)
        self.cli('unravel', status=2)


class Others(Case):
    def test_trace_parts(self):
        whole = self.cli('trace', MAZE12).split('\n\n')
        part = self.cli('trace', '--from', 10, '--to', 25, '--every', 7, MAZE12).split('\n\n')
        self.assertEqual(part[1:5], [whole[1 + step] for step in (10, 17, 24, 25)])

    def test_trace_limit(self):
        self.cli('generate', '--rows', 501, '--columns', 501, '--seed', 1, '-o', 'maze')
        self.assertEqual(self.cli('trace', 'maze', status=2), '')
        self.assertRegex(self.errors, r'(?s)GiB.*--every.*--no-limit')

    def test_check(self):
        self.assertIn('the two openings in the edge', self.cli('check', MAZES / 'pixels.png'))
        self.cli('check', '-', input='Title\n2 2\n01\n10\n')
        self.cli('check', '--strict', '-', input='Title\n2 2\n01\n10\n', status=2)

    def test_compare_agrees_with_solve(self):
        rows = self.rows('compare', '--rule', 'octile', MAZE12)
        self.assertEqual(len(rows), 14)
        for row in rows:
            self.assertGreater(row.pop('visited'), 0)
            self.assertGreaterEqual(row.pop('peak_frontier'), 0)
            self.assertEqual([row], self.rows('solve', '--rule', 'octile', '--solver', row['solver'], MAZE12))

    def test_scenario(self):
        self.write('a.map', 'type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n')
        queries = 'version 1\r\n0\tmaps/a.map\t4\t3\t0\t0\t3\t1\t3.41\r\n0 a.map 4 3 0 1 2 1 {}\r\n'
        for solver in ('dijkstra', 'astar', 'jps'):
            row, = self.rows('scenario', '--solver', solver, '--jobs', 2, self.write('s', queries.format('4.00')))
            self.assertEqual((row['queries'], row['wrong']), (2, 0))
        self.assertIn('2.83', self.cli('scenario', self.write('s', queries.format('2.83')), status=1))
        self.cli('scenario', self.write('s', queries.format('long')), status=2)
        self.assertIn('s:3:', self.errors)

    def test_seeds_never_change(self):
        """The digests record the released mazes. That those are sound is tested in tests/generators."""
        for algorithm, digest in DIGESTS:
            maze = self.cli('generate', '--algorithm', algorithm, '--rows', 31, '--columns', 44, '--seed', 7,
                            '--loops', 20, '--count', 2)
            self.assertEqual(hashlib.sha256(maze.encode()).hexdigest()[:12], digest)

    def test_chosen_seed_is_reported(self):
        maze = self.cli('generate')
        self.assertEqual(self.cli('generate', '--seed', re.search(r'\d+', self.errors)[0]), maze)

    def test_convert_refuses_loss(self):
        self.cli('convert', MAZES / 'island.txt', '--output-format', 'entrance', '-o', 'out', status=2)
        self.assertIn('would be lost', self.errors)
        self.assertEqual(os.listdir(), [])
        self.assertIn('Maze is 15', self.cli('convert', MAZES / 'island.txt', '--output-format', 'entrance', '--force'))
        self.cli('convert', MAZES / 'maze5x7.txt', '--output-format', 'grid')
        self.assertIn('warning: the rule changes', self.errors)

    def test_pictures(self):
        for name in ('a.svg', 'a.gif', 'a.png'):
            self.cli('render', MAZE12, '--solver', 'bfs', '--cell-size', 10, '-o', name)
        self.assertIn('120', ElementTree.parse('a.svg').getroot().get('viewBox'))
        self.assertEqual(Path('a.png').read_bytes()[16:24], (120).to_bytes(4, 'big') * 2)
        self.cli('render', MAZE12, '-o', 'a.gif')
        self.assertLess(Path('a.gif').stat().st_size, 300_000)
        self.cli('render', MAZES / 'indata2', '-o', 'a.pdf')
        self.assertRegex(subprocess.check_output(['pdfinfo', 'a.pdf'], text=True), r'Pages: +4\n')

    def test_picture_too_large(self):
        self.cli('generate', '--rows', 501, '--columns', 501, '-o', 'maze')
        self.cli('render', 'maze', '--cell-size', 200, '-o', 'a.png', status=2)
        self.assertIn('fit', self.errors)
        self.assertEqual(os.listdir(), ['maze'])

    def test_links_no_gtk(self):
        self.assertNotIn('gtk', subprocess.check_output(['objdump', '-p', CLI], text=True).split('RUNPATH')[0])


class Locales(Case):
    def test_data_is_the_same(self):
        """German has a decimal comma."""
        subprocess.run(['localedef', '-i', 'de_DE', '-f', 'UTF-8', './de_DE.UTF-8'], check=True)
        german = {**os.environ, 'LOCPATH': os.getcwd(), 'LC_ALL': 'de_DE.UTF-8'}
        for command in (['solve'], ['trace'], ['solve', '--json'], ['compare'], ['compare', '--json']):
            arguments = [*command, '--rule', 'octile', '--start', '1,1', '--goal', '3,4', MAZES / 'rooms.map']
            self.assertEqual(self.cli(*arguments, env=german), self.cli(*arguments))
        self.assertIn('Zeile', self.cli('check', MAZE12, env=german))


main()
