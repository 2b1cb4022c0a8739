"""The command mouse, on real programs."""
import csv
import heapq
import itertools
import os
import random
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from grading import HAS_JAVA, SANDBOX
from harness import CLI, MAZES, ROOT, Case, main

EXAMPLE = ROOT / 'data/mice/flood-fill.c'
ASK = 'import sys\ndef ask(command):\n    print(command, flush=True)\n    return input()\n'
LEFT_HAND = ASK + """while True:
    if ask('wallLeft') == 'false': ask('turnLeft')
    while ask('wallFront') == 'true': ask('turnRight')
    ask('moveForward')
"""
# The middle room is two north, one east and one south of the start.
SMALL = '+-+-+-+\n|     |\n+ + +-+\n| |   |\n+ +-+ +\n|     |\n+-+-+-+\n'
TO_CENTRE = 'moveForward 2,turnRight,moveForward,turnRight,moveForward'
OFF_CENTRE = '+---+---+---+\n|           |\n+   +   +---+\n|   |     G |\n+   +---+   +\n| S         |\n+---+---+---+\n'
STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def script(commands):
    return ASK + f'for command in {commands.split(",")}: ask(command)\n'


def find_best_run(walls):
    """Tries whole moves of every length, as a mouse would ask for them. The centre has four rooms."""
    side = len(walls)
    queue, done = [(0, side - 2, 1, heading) for heading in range(8)], set()
    while queue:
        cost, row, column, heading = heapq.heappop(queue)
        if {(side - 1 - row) // 2, column // 2} <= {side // 4 - 1, side // 4}:
            return cost
        if (row, column, heading) not in done:
            done.add((row, column, heading))
            for turn in (-2, -1, 1, 2):
                heapq.heappush(queue, (cost + 1, row, column, (heading + turn) % 8))
            for length in itertools.count(1):
                row, column = row + STEPS[heading][0], column + STEPS[heading][1]
                if walls[row][column]:
                    break
                heapq.heappush(queue, (cost + (length if length <= 2 else length / 2 + 1), row, column, heading))


class Mice(Case):
    def mouse(self, program, *options, maze=MAZES / 'micromouse.txt'):
        return self.rows('mouse', program, maze, *options, *SANDBOX, status=None)

    def one(self, text, *options, maze=SMALL):
        row, = self.mouse(self.write('own/mouse.py', text), *options, maze=self.write('maze', maze))
        return row

    def generate(self, count):
        os.mkdir('contest')
        for seed in range(count):
            self.cli('generate', '--rows', 19, '--columns', 11 + 4 * seed, '--seed', seed, '--output-format', 'lines',
                     '-o', f'contest/{seed}')

    def test_example_mouse(self):
        """In a maze without loops, any way to the goal is the shortest and detours that are walked twice."""
        self.generate(6)
        rows = self.mouse(EXAMPLE, maze='contest')
        self.assertEqual([(row['reached'], row['ended'], row['collisions']) for row in rows], [(True, 'exit', 0)] * 6)
        for row in rows:
            self.assertTrue(row['shortest'] < row['rooms_seen'] <= row['rooms_moved'] + 1, row)
            self.assertEqual((row['rooms_moved'] - row['shortest']) % 2, 0)
            self.assertTrue(2.2 * row['shortest'] <= row['score'] <= 1.101 * (row['turns'] + 2 * row['rooms_moved']))
        table = self.cli('mouse', EXAMPLE, 'contest', *SANDBOX).splitlines()[1:7]
        self.assertEqual([line.split()[0] for line in table],
                         [row['file'] for row in sorted(rows, key=lambda row: -row['score'])])

    def test_how_a_mouse_ends(self):
        for text, ended, garbled in (('ask("mazeWidth")', 'exit', None), ('ask("hop 2")', 'timed-out', 'hop 2'),
                                     ('ask("mazeWidth")\n1 / 0', 'crashed', None),
                                     ('while True: print("wallLeft")', 'timed-out', None),
                                     ('while True: ask("turnLeft")', 'limit', None),
                                     ('while True: ask("moveForward 0")', 'limit', None),
                                     ('while ask("wasReset") == "false": pass', 'limit', None),
                                     ('import os\nos.close(0)\nprint("wallLeft\\n" * 99)', 'exit', None)):
            row = self.one(ASK + text, '--timeout', 0.7 if 'timed' in ended else 20)
            self.assertEqual((row['ended'], row['garbled'], row['reached']), (ended, garbled, False), text)
        self.cli('mouse', self.write('typo.c', 'int main( {'), MAZES / 'micromouse.txt', *SANDBOX, status=2)
        self.assertRegex(self.errors, '(?s)int main.*does not build')

    def test_a_stopped_mouse_has_the_best_score_that_it_held(self):
        """Its run weighs 9, so it arrives with 9.9."""
        spins = script(TO_CENTRE) + 'while True: ask("turnLeft")'
        for options, turns in (([], 1997), (['--max-moves', 15], 12)):
            row = self.one(spins, *options)
            self.assertEqual((row['ended'], row['score'], row['turns']), ('limit', 9.9, turns))
        self.assertEqual(self.one(script(TO_CENTRE + ',turnLeft'))['score'], 10)

    def test_runs(self):
        row = self.one(script(f'turnLeft,turnRight,moveForward,turnLeft,ackReset,{TO_CENTRE},turnLeft,ackReset'))
        self.assertEqual(row['runs'], [{'reached': False, 'distance': 2, 'turns': 1, 'effective_distance': 2},
                                       {'reached': True, 'distance': 8, 'turns': 2, 'effective_distance': 22}])
        self.assertEqual(row['best_run'], 24)

    def test_best_possible(self):
        chance, wanted = random.Random(5), []
        for number in range(24):
            side, share = chance.choice((9, 13, 21)), chance.uniform(0, 0.5)
            walls = [[r % (side - 1) == 0 or c % (side - 1) == 0 or r % 2 + c % 2 == 0
                      or (r % 2 + c % 2 == 1 and chance.random() < share) for c in range(side)] for r in range(side)]
            self.write(f'mazes/{number:02}', ''.join(''.join('+-| '[2 * (r % 2) + c % 2] if wall else ' '
                                                             for c, wall in enumerate(row)) + '\n'
                                                     for r, row in enumerate(walls)))
            wanted.append(find_best_run(walls))
        rows = self.mouse(self.write('own/idle.c', 'int main(void) {}'), maze='mazes')
        self.assertEqual([row['best_possible'] for row in rows], wanted)
        self.assertIn(None, wanted)

    def test_reset_on_crash(self):
        text = ASK + ('ask("moveForward 9")\nwas = ask("wasReset")\nask("ackReset")\n'
                      'print(was, ask("wasReset"), file=sys.stderr)')
        for options, said in (([], 'false false'), (['--reset-on-crash'], 'true false')):
            self.one(text, '--log', *options)
            self.assertEqual(self.errors, f'== maze\n{said}\n')

    def test_a_goal_outside_the_centre(self):
        self.one('import os, sys\nprint(os.environ["MAZEWALK_GOAL"], file=sys.stderr)', '--log', maze=OFF_CENTRE)
        self.assertIn('\n2,1\n', self.errors)
        self.assertTrue(self.mouse(EXAMPLE, maze='maze')[0]['reached'])
        row = self.one(script(TO_CENTRE), maze=OFF_CENTRE)
        self.assertEqual((row['reached'], row['centre_instead']), (False, True))
        self.assertIn('stopped in the centre of 1 maze', self.errors)
        row = self.one(script(TO_CENTRE), '--goal', 'centre', maze=OFF_CENTRE)
        self.assertEqual((row['reached'], row['centre_instead'], row['score'], self.errors), (True, False, 9.9, ''))

    def test_two_versions(self):
        self.generate(5)
        old = self.write('old/left.py', LEFT_HAND)
        before, now = self.mouse(old, maze='contest'), self.mouse(EXAMPLE, maze='contest')
        worse = [a['file'] for a, b in zip(before, now) if a['score'] > b['score']]
        self.assertTrue(worse)
        rows = self.mouse(old, '--against', EXAMPLE, maze='contest')
        self.assertEqual([(row['score'], row['against']['score']) for row in rows],
                         [(a['score'], b['score']) for a, b in zip(before, now)])
        self.assertEqual([row['file'] for row in rows if row['worse']], worse)
        _, totals, changes, _ = self.cli('mouse', old, 'contest', '--against', EXAMPLE, *SANDBOX).split('\n\n')
        self.assertEqual([line.split()[-2] for line in totals.splitlines()[1:]],
                         [f'{sum(row["score"] for row in rows) / 5:.2f}' for rows in (before, now)])
        self.assertCountEqual([line.split()[0] for line in changes.splitlines()[1:]], worse)
        table = csv.DictReader(self.cli('mouse', old, 'contest', '--against', EXAMPLE, '--csv', *SANDBOX).splitlines())
        self.assertEqual([row['file'] for row in table if row['change'] == 'worse'], worse)

    def test_interrupt_keeps_the_finished_rows(self):
        self.write('mazes/a', SMALL)
        shutil.copy(MAZES / 'micromouse.txt', 'mazes/b')
        self.write('own/slow.py', ASK + 'import time\nif ask("mazeWidth") != "3": time.sleep(99)')
        self.write('table', 'a whole table')
        command = [CLI, 'mouse', 'own/slow.py', 'mazes', '--log', '--timeout', '99', '-o', 'table', *SANDBOX]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
            self.assertEqual(running.stderr.readline(), '== mazes/a\n')
            running.send_signal(signal.SIGINT)
            self.assertRegex(running.stdout.read(), r'\nmazes/a +no +exit .*\n\n0 of 1 reached\n$')
        self.assertEqual((running.returncode, Path('table').read_text()), (-signal.SIGINT, 'a whole table'))

    def test_a_main_file_brings_its_project(self):
        projects = {'a/main.py': {'main.py': 'from tools.talk import ask\nask(open("first.csv").read())',
                                  'tools/talk.py': ASK, 'first.csv': 'mazeWidth'},
                    'b/bot/run.py': {'bot/run.py': 'from bot.talk import ask\nask("mazeWidth")', 'bot/talk.py': ASK,
                                     'bot/__init__.py': ''},
                    'c/src/main.c': {'src/main.c': '#include "api.h"\nint main(void) { say(); }',
                                     'include/api.h': 'void say(void);',
                                     'lib/talk.c': '#include <stdio.h>\nvoid say(void) { puts("mazeWidth"); }'}}
        if HAS_JAVA:
            projects['d/ab/Main.java'] = {
                'ab/Main.java': 'package ab; class Main { public static void main(String[] a) { cd.Api.say(); } }',
                'cd/Api.java': 'package cd; public class Api { public static void say() {'
                               ' System.out.println("mazeWidth"); } }'}
        for main_file, files in projects.items():
            for name, text in files.items():
                self.write(f'{main_file[0]}/{name}', text)
            self.assertEqual([(row['ended'], row['commands']) for row in self.mouse(main_file)], [('exit', 1)])

    def test_a_main_file_does_not_bring_the_home_folder(self):
        for name, text in {'mouse.py': 'import api, os\nassert not os.path.exists("diary.txt")', 'api.py': '',
                           'diary.txt': ''}.items():
            self.write(f'home/{name}', text)
        for home, ended in (('home', 'exit'), ('elsewhere', 'crashed')):
            row, = self.rows('mouse', 'home/mouse.py', MAZES / 'micromouse.txt', *SANDBOX, status=1,
                             env={**os.environ, 'HOME': os.path.abspath(home)})
            self.assertEqual(row['ended'], ended)

    @unittest.skipUnless(shutil.which('node'), 'Node.js is not installed')
    def test_javascript_opens_its_input_by_name(self):
        row, = self.mouse(self.write('own/mouse.js', """const fs = require('fs'), reply = Buffer.alloc(1);
            console.log('mazeWidth');
            fs.readSync(fs.openSync('/dev/stdin', 'rs'), reply, 0, 1);
            process.exit(reply.toString() == '3' ? 0 : 1);"""), maze=self.write('maze', SMALL))
        self.assertEqual(row['ended'], 'exit')


main()
