"""The one rule: all that an answer finally claims must be true, and what cannot be told is unreadable."""
import csv
import os

import styles
from harness import main
from verifying import Verifying

FORK = 'S...\n.##.\n.#..\n##.G\n'
PATH = '(0,0) (0,1) (0,2) (0,3) (1,3) (2,3) (3,3)'
PICTURE = '* * * *\n. # # *\n. # . *\n# # . *\n'
SHUT = 'S.#\n###\n#.G\n'
ROOMS = '+-+-+-+\n    | |\n+-+ + +\n|      \n+-+-+-+\n'


class Verdicts(Verifying):
    def test_rows_of_three_numbers_may_be_a_picture(self):
        self.write('maze', 'S.#\n#.#\n#.G\n')
        self.expect([('1 2 0\n0 3 0\n0 4 5\n', 'unreadable', 'rows of a picture'),
                     ('0 0\n1 1\n2 2\n', 'wrong', 1)])

    def test_errors_are_no_claims(self):
        self.write('maze', SHUT)
        self.expect([('a.c:4:9: error: expected ";"\n    4 |   puts("No path")\n', 'unanswered', 'did not compile'),
                     ('A.java:4: error: missing\n  System.out.println("No path")\n', 'unanswered', 'did not compile'),
                     ('maze.txt does not exist', 'unanswered', 'could not read'),
                     ('Could not open the file\nNo path found', 'unanswered', 'could not read'),
                     ('Traceback (most recent call last):\nException: no solution', 'unanswered', 'crashed'),
                     ('sh: 1: cls: not found', 'unanswered', None), ('sh: 1: cls: not found\nNo path', 'valid', None),
                     ('/bin/sh: 1: ./solver: not found', 'unanswered', None),
                     ('No path\nLength: 4', 'unreadable', '--ignore'), ('No path\nLength: 0', 'valid', None),
                     ('No path\nDistance: 2147483647', 'valid', None),
                     ('Path: (0,0) (0,1) (1,1) (2,1) (2,2)\nNo path', 'wrong', 'into a wall'),
                     ('No path this way', 'unreadable', None), ('No path\nPath found', 'wrong', 'there is none'),
                     ('Path found\nNo path', 'unreadable', '--ignore'),
                     ('a.c:4:9: warning: unused\n    4 |   int n;\nNo path', 'valid', None)])

    def test_messages(self):
        self.write('maze', FORK)
        self.expect([('Shortest path length: 6', 'unanswered', 'right length, 6, but no route'),
                     ('7', 'unanswered', 'right length'), ('Path found', 'unanswered', 'gives no route'),
                     ('(0,0)\n' + '(1,0)\n(2,0)\n' * 50, 'wrong', 'endless loop'),
                     ('Working\n' * 300, 'unanswered', 'endless loop'),
                     ('(0,0) (0,1) (0,2)\nSegmentation fault', 'wrong', 'crashed'),
                     (f'{PATH}\nfree(): double free detected', 'unreadable', 'crashed'),
                     ('(0,0) (1,0) (1,1) (1,2) (2,2) (3,2) (4,2) (5,2)', 'wrong', 'different maze'),
                     ('* # . .\n* # . #\n* * * #\n# # * *', 'wrong', 'different maze'),
                     ('*#....\n' * 9, 'unanswered wrong', 'different maze')])

    def test_lengths(self):
        self.write('maze', FORK)
        self.expect([(f'{PATH}\n{words}', verdict, None) for words, verdict in [
            ('Length: 6', 'valid'), ('7 steps', 'valid'), ('Length: 8', 'wrong'), ('Distance = 5', 'wrong'),
            ('Length: 8\nLength: 8', 'wrong'), ('Length: 0', 'wrong'), ('Length: -5', 'unreadable'),
            ('Distance to goal: 0', 'valid'), ('Steps: 3', 'wrong'), ('Steps: 40', 'unreadable'),
            ('Length: 6\nSteps: 40', 'valid'),
            ('The path from (0,0) to (3,3) takes 9 moves', 'wrong'), ('Visited 9 cells in 3 ms', 'valid'),
            ('Path length ..... 9', 'wrong'), ('Length of the path:\n9', 'wrong'), ('path.size() = 9', 'wrong'),
            ('Number of squares in path: 9', 'wrong'), (f'Steps: 6\n{PATH}\nSteps: 9', 'unreadable')]]
            + [('YES\n6\nRRRDDD', 'valid', 6), ('YES\n9\nRRRDDD', 'unreadable', None),
               (f'Path cost 4: {PATH}', 'wrong', None)]
            + [(f'Path (9 moves): {PATH}', 'wrong', 'length 9'), ('Path: EEESSS (length 9)', 'wrong', 'length 9')])
        self.expect([(f'{PATH}\nSteps: 40', 'valid', 6)], '--ignore', 'steps')

    def test_remarks_after_a_route(self):
        self.write('maze', FORK)
        self.expect([(f'{PATH}\n{words}', verdict, None) for words, verdict in [
            ('Cells not reached: 5', 'valid'), ('No walls in path.', 'valid'), ('No second path exists.', 'valid'),
            ('Could not solve faster', 'valid'), ('Two corners are unreachable for ever', 'unreadable'),
            ('No path found.', 'wrong'), ('Sorry, this maze has no solution!', 'wrong')]])

    def test_detours_count_in_either_direction(self):
        self.write('maze', FORK)
        cells = PATH.replace('(2,3)', '(2,3) (2,2) (2,3)').split()
        for route in (cells, cells[::-1]):
            self.expect([(' '.join(route), 'valid', 8)])
            self.expect([(' '.join(route), 'wrong', 'the shortest is 6')], '--shortest')

    def test_all_that_is_shown_must_agree(self):
        self.write('maze', FORK)
        grid, cells = FORK.split(), [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3)]
        frames = styles.frames(grid, cells, styles.LAYOUTS[1], True, True) + '\n'
        self.expect([(frames + PICTURE, 'valid', 6), (frames + PICTURE.replace('# *', '# .'), 'wrong', 'stop short'),
                     (frames + PICTURE.replace('. # #', '* # #'), 'unreadable', 'no route'),
                     ('(0,0) E (0,1) E (0,2) S (0,3) S (1,3) S (2,3) S (3,3)', 'wrong', 'beside it'),
                     ('(0,0) (1,0) (0,1) (0,2) (0,3) (1,3) (2,3) (3,3)\nEEESSS', 'unreadable', None),
                     ('> > > v\n. # # ^\n. # . v\n# # . G', 'wrong', 'arrow'),
                     ('1 2 3 4\n. # # 6\n. # . 5\n# # . 7', 'wrong', 'out of order')])

    def test_one_route_is_shown_in_two_ways(self):
        self.write('maze', 'S..\n.#.\n..G\n')
        top, bottom = '* * *\n. # *\n. . *\n', '* . .\n* # .\n* * *\n'
        self.expect([(top + 'EESS', 'valid', 4), (bottom + 'EESS', 'unreadable', '--kind'),
                     ('Path: (0,0) (1,0) (2,0) (2,1) (2,2)\nMoves: EESS', 'unreadable', '--kind'),
                     (f'Path 1: EESS\nPath 2: SSEE\n{bottom}', 'valid', 4), (f'DFS\n{bottom}BFS\nEESS', 'valid', 4)])

    def test_each_solver_answers_for_itself(self):
        self.write('maze', FORK)
        self.expect([(f'DFS:\nNo path found\nBFS:\nPath: {PATH}', 'unreadable', 'there is none'),
                     (f'DFS to depth 3: no path found\nDFS to depth 6\nPath: {PATH}', 'unreadable', '--ignore'),
                     (f'BFS\nPath: {PATH[:17]}\n-- A* --\nPath: {PATH}', 'wrong', 'stops short')])
        self.write('maze', 'S..\n###\n..G\n')
        self.expect([('DFS\nPath: (0,0) (0,1) (0,2)\nBFS\nNo path', 'unreadable', 'stops short'),
                     ('DFS\nPath: (0,0) (0,1) (0,2)\nNo path\nBFS\nNo path', 'valid', None),
                     ('No goal is reachable; 3', 'valid', None), ('Search failed: frontier is empty', 'valid', None),
                     ('Arrived back at the starting location.', 'valid', None)])

    def test_pictures_as_programs_draw_them(self):
        self.write('maze', FORK)
        rule = '+---+---+---+---+\n'
        rows = [row.replace('.', ' ')[::2] for row in PICTURE.splitlines()]
        table = rule + ''.join(f'| {" | ".join(row)} |\n{rule}' for row in rows)
        snapshot = 'o o o .\no # # .\no # . .\n# # . .\n\n'
        cells = PATH.split()
        self.expect([(table, 'valid', 6), (table.replace('# | *', '# |  '), 'wrong', 'stop short'),
                     (f'{snapshot}Final path:\n{PICTURE}', 'valid', 6), (f'{snapshot}Path: {PATH}', 'valid', 6),
                     ('> > > v\n. # # v\n. # . v\n# # . .', 'valid', 6),
                     ('e e e s\n. # # s\n. # . s\n# # . G', 'valid', 6),
                     ('Step 1: facing east\nStep 2: facing south\n' * 2 + PICTURE, 'valid', 6),
                     ('Path:\n' + ''.join(f'Step {n}: {a} -> {b}\n' for n, (a, b) in enumerate(zip(cells, cells[1:]))),
                      'valid', 6)])
        self.write('maze', 'S#..\n...#\n#...\n...G\n')
        self.expect([('+----+\n|o@..|\n|ooo@|\n|@.oo|\n|...o|\n+----+', 'valid', 6),
                     ('File name: *#\n***#\n# **\n   *', 'valid', 6)])
        self.write('maze', 'S....\n.##.#\n.#...\n####G\n')
        trail = 'x x x x .\nx # # x #\nx # x x x\n# # # # x'
        self.expect([(trail, 'unreadable', '--as'),
                     (trail.replace('# x x x', '# . x x'), 'unreadable', 'no route')])

    def test_every_cell_marked(self):
        for maze in ('S..\n...\n..G\n', 'S....\n.#.#.\n....G\n'):
            self.write('maze', maze)
            self.expect([(maze.translate(str.maketrans('S.G', '***')), 'wrong unreadable', 'every open cell')])

    def test_what_was_only_assumed(self):
        self.write('maze', '0010\n1000\n1100\n1100\n')
        diagonal, straight = '(0,0) (1,1) (2,2) (3,3)', '(0,0) (0,1) (1,1) (1,2) (2,2) (2,3) (3,3)'
        self.expect([(diagonal, 'wrong', 'diagonal'), (straight, 'valid', 6)])
        self.expect([(straight, 'valid', 6)], '--shortest')
        self.expect([(diagonal, 'valid', 3)], '--rule', '8')
        self.write('maze', '2 2\n1 0\n1 1\n')
        self.expect([('No path', 'unreadable', '--wall'), ('(0,0) (1,0) (1,1)', 'unreadable', '--wall')])
        self.expect([('No path', 'valid', None)], '--wall', '1')

    def test_a_walker_must_take_its_dead_ends(self):
        self.write('maze', 'S..\n.##\n..G\n')
        path, walk = '(0,0) (1,0) (2,0) (2,1) (2,2)', 'E E W W S S E E'
        self.expect([(path, 'unreadable', '--path-only'), (walk, 'valid', 8), (f'{walk}\nPath: {path}', 'valid', None)],
                    '--as', 'backtrack')
        self.expect([(path, 'valid', 4)], '--as', 'backtrack', '--path-only')

    def test_a_search_is_no_route(self):
        self.write('maze', FORK)
        visits = [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (0, 3), (1, 3), (2, 3), (3, 3)]
        self.expect([(styles.lines('Visiting ({}, {})', visits), 'unreadable', '--as'),
                     (f'Path: {visits}', 'wrong', 2)])

    def test_rooms(self):
        self.write('maze', ROOMS)
        self.expect([('(0,0) (0,1) (1,1) (1,2)', 'valid', 8), ('(2,3) (2,2) (1,2) (1,1)', 'valid', 8),
                     ('E S E', 'valid', 8), ('(0,0) (1,0) (1,1) (1,2)', 'wrong', 'from row 0, column 0 into a wall'),
                     ('+-+-+-+\n * *| |\n+-+ + +\n|  * * \n+-+-+-+\n', 'valid', 8),
                     ('+-+-+-+\n . .| |\n+-+ + +\n|  . . \n+-+-+-+\n', 'valid', 8),
                     ('+-+-+-+\n * *| |\n+-+ + +\n|    * \n+-+-+-+\n', 'wrong', None)])

    def test_several_phrases_for_no_path(self):
        self.write('maze', SHUT)
        self.expect([('Kein Weg!', 'valid', None), ('нет пути', 'valid', None), ('99', 'valid', None),
                     ('199', 'unanswered', None)], '--no-path', 'kein weg', '--no-path', 'Нет пути', '--no-path', '99')

    def test_exact(self):
        self.write('maze', FORK)
        line = '0,0 0,1 0,2 0,3 1,3 2,3 3,3'
        self.expect([(line + '\r\n', 'valid', 6), ('no path\n', 'wrong', None), (line[4:], 'wrong', 'begins at'),
                     (' '.join(reversed(line.split())), 'wrong', None), (line[:-4], 'wrong', 6)]
                    + [(text, 'unreadable', '--exact') for text in (PATH, f'Path: {line}', f'{line}\nBye', 'No path',
                                                                    PICTURE, f'{line}\n{line}')], '--exact')

    def test_explain(self):
        self.write('maze', FORK)
        text = f'Hello\n{FORK}Visited: (1,1) (2,1) (1,2)\nPath:\n(1,1) (1,2) (1,3) (1,4)\n(2,4) (3,4) (4,4)\nLength 6\n'
        row, = self.verify([text], '--explain')
        self.assertEqual(row['lines'], ['other', *['echo'] * 4, 'log', 'heading', 'cell', 'cell', 'claim'])
        self.assertEqual(row['assumed'], 'counting from 1, rows first')

    def test_names(self):
        self.write('maze', 'S.G\n###\n')
        names = ['علی\u200cرضا', 'a\u200f', 'a\u200e', '=1', "'=1", 'a\nb', 'a\\x0ab', os.fsdecode(b'\xe4'),
                 os.fsdecode(b'\xf6')]
        for name in names:
            self.write(name, 'E E')
        rows = [row['answer'] for row in csv.DictReader(self.cli('verify', 'maze', *names, '--csv').splitlines())]
        self.assertEqual(rows[:3], names[:3])
        self.assertEqual(len(set(rows)), len(names))
        self.assertEqual(len({row['answer'] for row in self.rows('verify', 'maze', *names)}), len(names))


main()
