"""Other people's formats on the command line, and what writing does to the files that are there."""
import csv
import json
import os
import signal
import struct
import subprocess
import unittest
from pathlib import Path

from harness import CLI, MAZES, Case, main

MAP = 'type octile\nheight 2\nwidth 4\nmap\nTW.O\n....\n'
ROOMS = '+---+---+---+\n|           |\n+   +---+   +\n|       |   |\n+---+---+---+\n'


class Tables(Case):
    def test_json_and_csv_are_what_python_reads(self):
        self.write('m.txt', 'S.#\n#.G\n')
        self.assertEqual(json.loads(self.cli('convert', 'm.txt', '--output-format', 'json')),
                         {'maze': [[0, 0, 1], [1, 0, 0]], 'start': [0, 0], 'goals': [[1, 2]]})
        self.assertEqual(list(csv.reader(self.cli('convert', 'm.txt', '--output-format', 'csv').splitlines())),
                         [['S', '0', '1'], ['1', '0', 'G']])

    def test_c_array_compiles(self):
        array = self.cli('convert', MAZES / 'marsh.txt', '--output-format', 'c')
        subprocess.run(['cc', '-fsyntax-only', '-Wall', '-Werror', '-xc', '-'], input=array, text=True, check=True)

    def test_one_long_line_from_standard_input(self):
        rows = [[(row % 2) * (column != row % 4 * 233) for column in range(700)] for row in range(701)]
        result, = self.rows('solve', '-', input=json.dumps(rows))
        self.assertEqual((result['rows'], result['columns'], result['result']), (701, 700, 'found'))

    def test_limits(self):
        self.cli('check', '-', input='[' * 100000, status=2)
        self.assertIn('limit of 64', self.errors)
        with open('huge.json', 'w') as file:
            file.write('[[0,1,0],[0,0,0],[1,0,0],')
            file.write(' ' * (3 << 20))
            file.truncate(65 << 20)
        self.cli('check', 'huge.json', status=2)
        self.assertIn('64 MiB', self.errors)


class Rooms(Case):
    def test_maz_has_the_left_column_first(self):
        empty = bytes((y == 15) + 2 * (x == 15) + 4 * (y == 0) + 8 * (x == 0) for x in range(16) for y in range(16))
        walled = bytes([0x0e]) + empty[1:16] + bytes([0x0c]) + empty[17:]
        self.write('a.maz', walled)
        lines = self.cli('convert', 'a.maz', '--output-format', 'num').splitlines()
        self.assertEqual((lines[0], lines[16], len(lines)), ('0 0 0 1 1 1', '1 0 0 0 1 1', 256))
        self.cli('convert', '-', '--output-format', 'maz', '-o', 'b.maz', input='\n'.join(lines))
        self.assertEqual(Path('b.maz').read_bytes(), walled)
        self.write('a.c', '/* A contest */\nint 1maze[] ={\n' + ''.join(f'0x{b:02X}, ' for b in walled) + '};\n')
        self.assertEqual(self.cli('convert', 'a.c', '--output-format', 'num').splitlines(), lines)

    def test_maz_refuses_another_size_even_by_force(self):
        self.cli('convert', '-', '--output-format', 'maz', '--force', '-o', 'a.maz', input=ROOMS, status=2)
        self.assertIn('16 by 16', self.errors)
        self.assertFalse(Path('a.maz').exists())

    def test_positions_as_rooms(self):
        result, = self.rows('solve', '-', '--rooms', '--start', '1,1', '--goal', '1,2', '--path', input=ROOMS)
        self.assertEqual(result['path'], [[1, 1], [1, 0], [0, 0], [0, 1], [0, 2], [1, 2]])
        self.assertEqual(self.rows('check', '-', '--start', 'room 1,2', input=ROOMS)[0]['start'], [3, 5])
        self.assertIn('room (1, 0)', self.cli('check', '-', '--rooms', input=ROOMS))
        self.cli('check', '-', '--rooms', input='S..\n..G\n', status=2)
        self.assertIn('no rooms', self.errors)


class Ends(Case):
    def test_several_goals(self):
        self.write('m.map', MAP)
        self.assertEqual(self.rows('check', 'm.map', '--goal', '1,3;0,2')[0]['goals'], [[0, 2], [1, 3]])
        self.assertEqual(self.rows('check', 'm.map', '--goal', '1,3', '--goal', '0;2')[0]['goals'], [[0, 2]])
        self.assertIn("'1,2;3,4'", self.errors)

    def test_water(self):
        self.write('m.map', MAP)
        self.cli('solve', 'm.map', '--start', '0,1', '--goal', '1,3', status=1)
        self.assertIn('water', self.errors)
        self.cli('solve', 'm.map', '--start', '0,0', '--goal', '1,3', status=1)
        self.assertNotIn('water', self.errors)

    def test_scenario_on_several_maps(self):
        self.write('a.map', MAP)
        self.write('b.map', 'type octile\nheight 1\nwidth 3\nmap\n...\n')
        self.write('s.scen', 'version 1\n0 a.map 4 2 0 1 3 1 3\n0 b.map 3 1 0 0 2 0 2\n0 a.map 4 2 1 0 3 1 2\n')
        summary, = self.rows('scenario', 's.scen', status=1)
        self.assertEqual((summary['queries'], summary['wrong']), (3, 1))
        self.assertIn('s.scen:4: warning: that cell is water', self.errors)


class Writing(Case):
    def test_convert_keeps_terrain_or_says_so(self):
        self.write('m.map', MAP)
        self.assertEqual(self.cli('convert', 'm.map', '--output-format', 'movingai'), MAP)
        self.cli('convert', 'm.map', '--output-format', 'grid')
        self.assertIn('OTW', self.errors)
        self.cli('convert', self.write('d.txt', '2 2\n1,0\n1,1\n'), '--wall', '0', '--output-format', 'digits')
        self.assertIn('own characters', self.errors)

    def test_hard_links_stay(self):
        self.write('old.txt', 'x' * 5000)
        os.link('old.txt', 'link.txt')
        text = self.cli('generate', '--seed', 1)
        self.cli('generate', '--seed', 1, '-o', 'old.txt')
        self.assertEqual(Path('link.txt').read_text(), text)
        self.assertEqual(sorted(os.listdir()), ['link.txt', 'old.txt'])

    def stop_while_copying(self, number):
        """Returns the text that was being saved. The command is held still while it gets the signal."""
        command = ['generate', '--algorithm', 'empty', '--rows', '6001', '--columns', '6001', '--seed', '1']
        os.link(self.write('old.txt', 'old'), 'link.txt')
        for _ in range(20):
            with subprocess.Popen([CLI, *command, '-o', 'old.txt'],
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as saving:
                while not os.path.exists('old.txt.whole-1') and saving.poll() is None:
                    pass
                saving.send_signal(signal.SIGSTOP)
                is_copying = os.path.exists('old.txt.whole-1')
                saving.send_signal(number)
                saving.send_signal(signal.SIGCONT)
            if is_copying:
                return self.cli(*command)
            self.write('old.txt', 'old')
        self.fail('the copy was never seen')

    def test_interrupting_a_copy_in_place(self):
        text = self.stop_while_copying(signal.SIGINT)
        self.assertTrue(Path('link.txt').read_text() == text)
        self.assertEqual(sorted(os.listdir()), ['link.txt', 'old.txt'])

    def test_killing_a_copy_in_place(self):
        text = self.stop_while_copying(signal.SIGKILL)
        self.assertTrue(Path('old.txt.whole-1').read_text() == text)
        self.cli('generate', '--seed', 1, '-o', 'old.txt')
        self.cli('check', 'old.txt')
        self.assertIn('old.txt.whole-1', self.errors)

    def test_attributes_stay_and_none_are_gained(self):
        # An access list as Linux stores it: the owner, user 1234, the group, the mask and all others.
        entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
        access = struct.pack('<I', 2) + b''.join(struct.pack('<HHi', *entry) for entry in entries)
        os.chmod(self.write('private', 'x'), 0o640)
        try:
            os.setxattr('private', 'user.course', b'week 3')
            os.setxattr(self.write('shared', 'x'), 'system.posix_acl_access', access)
            os.setxattr('.', 'system.posix_acl_default', access)
        except OSError:
            self.skipTest('this file system has no attributes')
        for name in 'private', 'shared':
            before = {key: os.getxattr(name, key) for key in os.listxattr(name)}
            self.cli('generate', '--seed', 1, '-o', name)
            self.assertEqual({key: os.getxattr(name, key) for key in os.listxattr(name)}, before)

    @unittest.skipUnless(os.geteuid() == 0, 'only root can give a file away')
    def test_owner_and_group_stay(self):
        os.chown(self.write('old.txt', 'x'), 1234, 5678)
        self.cli('generate', '--seed', 1, '-o', 'old.txt')
        self.assertEqual((os.stat('old.txt').st_uid, os.stat('old.txt').st_gid), (1234, 5678))

    def test_log_behind_a_descriptor_stays(self):
        text = self.cli('generate', '--seed', 1)
        for name in '/dev/stderr', '/dev/fd/2':
            with open(self.write('log', 'before\n'), 'a') as log:
                subprocess.run([CLI, 'generate', '--seed', '1', '-o', name], stderr=log, check=True)
            self.assertEqual(Path('log').read_text(), 'before\n' + text)


main()
