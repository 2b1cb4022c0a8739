"""Pictures with numbers, and PDFs to hand out."""
import os
import re
import subprocess
import unittest
from pathlib import Path

from harness import MAZES, SANITIZED, Case, main


def read_pages(name):
    return subprocess.check_output(['pdftotext', '-layout', name, '-'], text=True).split('\f')[:-1]


class Handouts(Case):
    def test_title_sheets_and_key(self):
        title = '<b>Lab & “test” 100%s'
        self.cli('render', MAZES / 'indata2', '--title', title, '--per-page', 3, '--key', '-o', 'a.pdf')
        pages = read_pages('a.pdf')
        self.assertEqual([re.findall(r'Maze (\d) of 4', page) for page in pages], [list('123'), ['4']] * 2)
        self.assertEqual([(title in page, 'Answer key' in page) for page in pages],
                         [(True, False)] * 2 + [(True, True)] * 2)

    def test_a_page_for_each_step(self):
        steps = self.rows('solve', '--solver', 'bfs', MAZES / 'maze5.txt')[0]['steps']
        self.cli('render', MAZES / 'maze5.txt', '--solver', 'bfs', '--each-step', '-o', 'a.pdf')
        pages = read_pages('a.pdf')
        self.assertEqual([re.search(r'Step (\d+)', page)[1] for page in pages], list(map(str, range(steps + 1))))
        self.assertIn('take the cell at its front', pages[1])
        self.cli('generate', '--rows', 201, '--columns', 201, '--seed', 1, '-o', 'large')
        self.cli('render', 'large', '--each-step', '-o', 'b.pdf', status=2)
        self.assertFalse(os.path.exists('b.pdf'))

    def test_a_page_for_each_line(self):
        self.cli('render', MAZES / 'lesson.txt', '--solver', 'astar', '--labels', 'ghf', '--each-line', '-o', 'a.pdf')
        pages = read_pages('a.pdf')
        places = [tuple(map(int, re.search(r'Step (\d+) of 17, part (\d+) of (\d+)', page).groups()))
                  for page in pages[1:]]
        totals = {step: total for step, line, total in places}
        self.assertEqual(places, [(step, line + 1, totals[step]) for step in range(1, 18)
                                  for line in range(totals[step])])
        falls = [page for page in pages if 'g falls from 12 to 10' in page]
        self.assertEqual(len(falls), 1)
        self.assertRegex(falls[0], r'(?s)On top is f = g \+ h.*Open list.*\(3, 6\) +10 \+ 6 = 16')
        self.cli('generate', '--rows', 61, '--columns', 61, '--seed', 1, '-o', 'large')
        self.cli('render', 'large', '--solver', 'bfs', '--each-line', '-o', 'b.pdf', status=2)
        self.assertRegex(self.errors, r'the steps up to \d+ would fit')

    def test_key_follows_solver_and_numbers(self):
        self.write('maze', '...\nS.G\n')
        self.cli('render', 'maze', '--key', '--solver', 'dfs', '--labels', 'order', '-o', 'a.pdf')
        sheet, key = (page.split() for page in read_pages('a.pdf'))
        self.assertEqual(sheet, 'Neighbours are tried in the order N,E,S,W. 0 1 2 0 1'.split())
        self.assertIn('Depth-first: 4 moves 0 1 2 0 2 3 4 1 1 5', ' '.join(key))

    def test_labels(self):
        self.write('maze', 'S 3 12\n# # G\n')
        for kind, expected in (('distance', '0 1 2 3'), ('cost', '1 3 12 1'), ('order', '1 2 3 4'),
                               ('ghf', '0 3 15 16')):
            self.cli('render', 'maze', '--labels', kind, '--arrows', '-o', 'a.pdf')
            key, *rows = read_pages('a.pdf')[0].strip().splitlines()
            self.assertIn('number', key)
            # The numbers of the columns, and then each row after its own.
            self.assertEqual(' '.join(rows).split(), '0 1 2 0 {} {} {} 1 {}'.format(*expected.split()).split())
        self.cli('render', 'maze', '--labels', 'cost', '--cell-size', 5, '-o', 'a.png', status=2)
        self.cli('render', 'maze', '--labels', 'colour', '-o', 'a.png', status=2)

    def test_comparison(self):
        self.cli('render', MAZES / 'marsh.txt', '--compare', 'bfs,astar', '-o', 'a.pdf')
        self.assertEqual(re.findall(r'(\d+) moves, cost (\d+)', read_pages('a.pdf')[0]), [('14', '70'), ('24', '24')])
        for name in ('a.png', 'a.svg', 'a.gif'):
            self.cli('render', MAZES / 'maze5.txt', '--compare', 'bfs,astar,greedy', '--title', 'Three', '-o', name)

    def test_options_that_do_not_go_together(self):
        for options in (('--per-page', 2, '-o', 'a.png'), ('--each-step', '-o', 'a.svg'),
                        ('--each-line', '--compare', 'bfs,dfs', '-o', 'a.pdf'), ('--each-line', '-o', 'a.png'),
                        ('--key', '--step', 1, '-o', 'a.pdf'), ('--compare', 'bfs', '-o', 'a.pdf')):
            self.cli('render', MAZES / 'maze5.txt', *options, status=2)
        self.assertEqual(os.listdir(), [])

    def test_a_file_is_what_its_name_says(self):
        for name, beginning in (('a.pdf', b'%PDF'), ('a.PNG', b'\x89PNG'), ('a.svg', b'<?xml')):
            self.cli('generate', '--seed', 1, '-o', name)
            self.assertTrue(Path(name).read_bytes().startswith(beginning))
        self.cli('generate', '--count', 3, '-o', 'three.pdf')
        self.assertEqual(len(read_pages('three.pdf')), 3)
        for command in (('generate', '--output-format', 'grid'),
                        ('convert', MAZES / 'maze5.txt', '--output-format', 'png')):
            self.cli(*command, '-o', 'b.pdf', status=2)
        self.assertFalse(os.path.exists('b.pdf'))

    @unittest.skipIf(SANITIZED, 'it is slow there, and the size is the same')
    def test_a_large_solved_svg_is_small(self):
        self.cli('generate', '--rows', 1023, '--columns', 1023, '--seed', 1, '-o', 'maze')
        for solver in ('right-hand', 'bfs'):
            self.cli('render', 'maze', '--solver', solver, '-o', 'a.svg')
            self.assertLess(os.path.getsize('a.svg'), 20e6)


main()
