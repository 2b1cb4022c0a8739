"""Bad input costs little, and a write that fails harms nothing."""
import os
import random
import resource
import signal
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from harness import CLI, MAZES, SANITIZED, Case, main

MAZE12 = MAZES / 'maze12.txt'


def cap_memory():
    # A sanitizer reserves terabytes of address space.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


def cap_file_size():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))


class Input(Case):
    def refuse(self, name, message, **options):
        self.cli('check', name, status=2, preexec_fn=cap_memory, **options)
        self.assertIn(message, self.errors)
        self.assertEqual(self.errors.count(': error: '), 1, self.errors)

    def test_files(self):
        self.refuse(self.write('huge', '30000 30000\n' + '0' * 30000 + '\n'), 'too few rows')
        self.refuse(self.write('noise', random.Random(1).randbytes(1 << 20)), 'UTF-8')
        self.refuse(self.write('empty', ''), 'empty')
        self.refuse('.', 'folder')
        self.refuse('missing', 'no such file')
        self.refuse('/dev/zero', 'neither UTF-8 text nor a picture')
        self.refuse(self.write('wide', '#S#\n#G#\n'.encode('utf-16')), 'UTF-16')

    def test_other_kinds_of_file_are_named(self):
        for name, advice in (('a.xlsx', 'CSV'), ('a.ods', 'CSV'), ('a.docx', 'plain text'), ('a.zip', 'unpack')):
            with zipfile.ZipFile(name, 'w') as archive:
                archive.writestr('maze.txt', '#S#\n#G#\n')
            self.refuse(name, advice)

    def test_bytes_outside_the_maze_do_not_matter(self):
        for size in (1, 131070, 131071, 300000):
            self.write('old.c', b'// ' + b'\xd4' * size + 'é█'.encode() + b'\n')
            self.write('old.txt', Path('old.c').read_bytes() + '████\nS  G\n████\n'.encode())
            self.assertEqual(self.rows('solve', 'old.txt')[0]['moves'], 3)

    def test_endless_streams(self):
        for source, message in (("yes '#.' | tr -d '\\n'", '1 MiB'), ('yes', '10,000 lines'),
                                ("yes ''", '10,000 lines'), ("yes '#..#'", '30,000 rows'),
                                ("yes '2 2\n01\n10'", '100,000 mazes')):
            with subprocess.Popen(source, shell=True, stdout=subprocess.PIPE) as stream:
                self.refuse('-', message, stdin=stream.stdout)

    @unittest.skipIf(SANITIZED, 'memory cannot be capped')
    def test_no_memory_for_a_run(self):
        self.write('large', ('.' * 16000 + '\n') * 15999 + '#' + '.' * 15999 + '\n')
        self.assertIn('Path found', self.cli('solve', '-q', 'large', MAZE12, status=2, preexec_fn=cap_memory))
        self.assertIn('not enough memory', self.errors)


class Output(Case):
    def assert_unharmed(self):
        self.assertEqual([name for name in os.listdir() if name != 'maze'], ['old.svg'])
        self.assertEqual(Path('old.svg').read_text(), 'old')

    def test_full_disk(self):
        self.write('old.svg', 'old')
        for command in (['solve', MAZE12], ['trace', MAZE12], ['render', MAZE12], ['generate', '--rows', 201],
                        ['convert', MAZE12, '--output-format', 'entrance']):
            for name in ('old.svg', 'new.gif', 'new.pdf', 'new.png'):
                self.cli(*command, '-o', name, status=2, preexec_fn=cap_file_size)
                self.assertIn('cannot write', self.errors)
                self.assert_unharmed()
        self.cli('solve', MAZE12, '-o', '/dev/full', status=2)

    def test_read_only_folder(self):
        self.write('old.svg', 'old')
        os.chmod('.', 0o555)
        # Permissions bind root only once it has given up its capabilities.
        as_user = ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] if os.geteuid() == 0 else []
        done = subprocess.run([*as_user, CLI, 'solve', MAZE12, '-o', 'old.svg'], capture_output=True, text=True)
        os.chmod('.', 0o700)
        self.assertEqual(done.returncode, 2)
        self.assertIn('cannot write', done.stderr)
        self.assert_unharmed()

    def start_long_trace(self, *arguments, **options):
        self.cli('generate', '--rows', 501, '--columns', 501, '--seed', 1, '-o', 'maze')
        return subprocess.Popen([CLI, 'trace', 'maze', '--no-limit', *arguments], stderr=subprocess.PIPE, **options)

    def test_interrupt(self):
        self.write('old.svg', 'old')
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.start_long_trace('-o', 'old.svg',
                                       preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as trace:
                while len(os.listdir()) < 3 and trace.poll() is None:
                    time.sleep(0.001)
                trace.send_signal(number)
                self.assertEqual(trace.wait(), -number)
            self.assert_unharmed()

    def test_closed_pipe(self):
        with self.start_long_trace(stdout=subprocess.PIPE) as trace:
            trace.stdout.close()
            self.assertEqual(trace.stderr.read(), b'')
            self.assertIn(trace.wait(), (-signal.SIGPIPE, 2))

    def test_input_is_spared(self):
        self.write('maze', MAZE12.read_text())
        os.symlink('maze', 'link')
        self.cli('trace', 'maze', '-o', 'link', status=2)
        self.assertEqual(Path('maze').read_text(), MAZE12.read_text())

    def test_link_and_mode_are_kept(self):
        os.chmod(self.write('old', 'old'), 0o640)
        os.symlink('old', 'link')
        self.cli('solve', MAZE12, '-o', 'link')
        self.assertTrue(Path('link').is_symlink() and Path('old').read_text().startswith('Maze 1'))
        self.assertEqual(os.stat('old').st_mode & 0o777, 0o640)

    def test_no_option_is_ignored_in_silence(self):
        maze, answer = self.write('maze', 'S..\n##G\n'), self.write('answer', 'EES')
        for call in (['solve', maze, '--order', 'S'], ['trace', maze, '--keep-detours'], ['solve', maze, '--weight', 2],
                     ['solve', '--json', maze, '--style', 'packed'], ['render', maze, '-o', 'a.png', '--seconds', 2],
                     ['render', maze, '-o', 'a.png', '--order', 'S'], ['verify', maze, answer, '--path-only'],
                     ['verify', maze, answer, '--order', 'S'], ['verify', maze, answer, '--heuristic', 'zero'],
                     ['verify', maze, answer, '--kind', 'compass', '--mark', 'x']):
            self.cli(*call)
            self.assertIn([word for word in call if str(word).startswith('--')][-1] + ' changes nothing', self.errors)
        for call in (['solve', maze, '--solver', 'backtrack', '--order', 'S'], ['compare', maze, '--order', 'S'],
                     ['verify', maze, answer, '--as', 'bfs', '--order', 'S'],
                     ['render', maze, '-o', 'a.png', '--compare', 'bfs,astar', '--heuristic', 'zero']):
            self.cli(*call)
            self.assertEqual(self.errors, '')

    def test_one_cell_was_expected(self):
        self.cli('check', '-', input='type octile\nheight 2\nwidth 1\nmap\n.\n..\n', status=2)
        self.assertIn('this row has 2 cells, where 1 was expected', self.errors)

    def test_a_title_can_take_a_picture_past_its_limit(self):
        maze = self.write('wide.txt', 'S' + '.' * 125 + 'G\n')
        self.cli('render', maze, '--cell-size', 256, '--title', 'Wide', '-o', 'wide.png', status=2)
        self.assertIn('with its title and captions, this picture would be', self.errors)


main()
