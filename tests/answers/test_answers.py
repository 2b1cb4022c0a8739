"""Right answers pass in every style, and wrong ones are caught at the right move."""
import csv
import random

import styles
from harness import MAZES, main
from verifying import Verifying

MAZE12 = MAZES / 'maze12.txt'
SOLVERS = 'right-hand left-hand backtrack tremaux dead-end bfs bidirectional dijkstra greedy astar jps'.split()


class Answers(Verifying):
    def write_walk(self, grid, walk, rule):
        texts = [style(walk) for style in styles.CELLS + styles.ANY_COMPASS + styles.STRAIGHT_ONLY * (rule == '4')]
        return texts + [styles.frames(grid, walk, layout, *marks)
                        for layout in styles.LAYOUTS for marks in ((True, False), (False, True), (True, True))]

    def test_every_solver_in_every_style(self):
        for seed in range(33):
            grid, solver = self.make_maze(seed), SOLVERS[seed % 11]
            rule = 'octile' if solver == 'jps' else ['4', '8', 'octile'][seed // 11]
            path = self.find_path('--solver', solver, '--rule', rule)
            texts = self.write_walk(grid, path, rule) + [styles.picture(grid, path, way) for way in styles.LAYOUTS]
            self.expect([(text, 'valid', len(path) - 1) for text in texts], '--rule', rule)

    def test_corruptions(self):
        for seed in range(30):
            grid, chance = self.make_maze(seed), random.Random(seed)
            path = self.find_path('--solver', 'bfs')
            at, wall = chance.choice([(i, (r + down, c + across)) for i, (r, c) in enumerate(path[2:-1], 2)
                                      for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1))
                                      if grid[r + down][c + across] == '#'])
            through_wall = path[:at + 1] + [wall] + path[at:]
            jump = path[:at] + path[at + 1:]
            cases = [(style(through_wall), 'wrong', at + 1)
                     for style in styles.CELLS + styles.ANY_COMPASS + styles.STRAIGHT_ONLY]
            cases += [(style(jump), 'wrong', at) for style in styles.CELLS]
            cases += [(styles.frames(grid, jump, layout, False, True), 'wrong', at) for layout in styles.LAYOUTS]
            cases += [(text, 'wrong', None) for text in self.write_walk(grid, path[:-1], '4')]
            cases += [(style(path[2:]), 'wrong', None) for style in styles.CELLS]
            cases += [(styles.picture(grid, jump, layout), 'wrong', None) for layout in styles.LAYOUTS]
            self.expect(cases)

    def test_own_output(self):
        for seed, solver in enumerate(SOLVERS):
            self.make_maze(seed)
            options = ['--rule', 'octile' if solver == 'jps' else '48'[seed % 2]]
            for command in ('solve', 'trace')[:1 + (seed < 4)]:
                texts = [self.cli(command, 'maze', '--solver', solver, '--style', style, *options)
                         for style in ('spaced', 'packed', 'digits')]
                self.expect([(text, 'valid', None) for text in texts], *options)
                self.expect([(text, 'valid', None) for text in texts], *options, '--as', solver)

    def test_dead_end_left_marked(self):
        grid = self.make_maze(0)
        floor = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == '.'}
        self.expect([(styles.picture(grid, floor, styles.LAYOUTS[0]), 'unreadable', '--as'),
                     ('Path:\n' + styles.picture(grid, floor, styles.LAYOUTS[0]), 'wrong', 'on no route')])

    def test_shortest_and_as(self):
        self.write('maze', '#####\nS...G\n#.#.#\n#...#\n#####\n')
        self.expect([('EEEE', 'valid', 4), ('ESSEENNE', 'wrong', None)], '--shortest')
        self.expect([('EEEE', 'wrong', 2), ('ESSEENNE', 'valid', 8)], '--as', 'right-hand')

    def test_no_path(self):
        self.write('maze', 'S.#\n###\n#.G\n')
        self.expect([('No solution.', 'valid', None), ('', 'unanswered', None),
                     ('kein Weg', 'unreadable', '--no-path')])
        self.expect([('Kein Weg!', 'valid', None)], '--no-path', 'kein Weg')
        self.assertEqual(self.verify(['There is no path'], maze=MAZE12)[0]['verdict'], 'wrong')

    def test_mentions_of_no_path(self):
        self.write('maze', 'S.#\n###\n#.G\n')
        claims = ['Error: no path exists for the given maze', "A path doesn't exist", 'No path. Steps: 2']
        mentions = ['Error: maze.txt does not exist', '  print(p or "No path")', 'No path: 0', 'no path given']
        self.expect([(text, 'valid', None) for text in claims]
                    + [(text, 'unanswered unreadable', None) for text in mentions])

    def test_remarks_are_not_moves(self):
        self.write('maze', 'S..#\n##.#\n##.G\n')
        remarks = ['Time: 7.295e-05 s', 'Tempo: 3e-05 s', 'Took 1.0E-4', 'Time: 2.5e-05s',
                   'Time: 0.02 s', 'Facing: E', 'Again? (y/n): n', 'Order: N, E, S, W', 'E = east, S = south',
                   'Path from (0, 0) to (2, 3):', 'S at (0, 0), G at (2, 3)']
        for moves in (['E', 'E', 'S', 'S', 'E'], ['(0,0)', '(0,1)', '(0,2)', '(1,2)', '(2,2)', '(2,3)']):
            right, short = '\n'.join(moves), '\n'.join(moves[:-1])
            self.expect([(f'{remark}\n{right}\n{remark}', 'valid', 5) for remark in remarks]
                        + [(f'{short}\n{remark}', 'wrong', 5) for remark in remarks])

    def test_moves_with_remarks(self):
        self.write('maze', 'S.G\n.##\n')
        self.expect([('Move: S\nBacktrack: N\nMove: E\nMove: E', 'valid', 4),
                     ('At (0,0)\nAt (0,1), cannot go south\nTrying (1,1): wall\nAt (0,2)', 'valid', 2)])

    def test_direction_among_bare_numbers(self):
        self.write('maze', 'S.G\n###\n')
        self.expect([('0 0 E 9\n0 1 E 9', 'valid', 2)])

    def test_counts_in_words(self):
        self.write('maze', 'S..#\n##.#\n##.G\n')
        self.expect([('Go east 2 steps\n2 steps south\neast 1', 'valid', 5), ('1 E\n2 E\n3 S\n4 S\n5 E', 'valid', 5),
                     ('east 3\neast\nsouth\nsouth\neast', 'wrong', 3), ('Robot: E\nRobot: S', 'wrong', 2),
                     ('left\nforward 2\nturn right 90 degrees\nforward 2\nturn left 90 degrees\nforward', 'valid', 5)])

    def test_two_answers_in_one(self):
        self.write('maze', 'S..#\n.#.#\n##.G\n')
        path, picture = '(0,0) (0,1) (0,2) (1,2) (2,2) (2,3)', '***#\n.#*#\n##**\n'
        self.expect([(f'Visited: (0,0) (1,0) (0,1)\nPath: {path}', 'valid', 5),
                     (f'Visited: {path}\nPath: []', 'wrong', 'no path'),
                     (f'Explored:\nooo#\no#o#\n##oo\nPath:\n{picture}', 'valid', 5),
                     (f'{picture}{path}\nEESSE', 'valid', 5), (f'{picture}EEESSE', 'wrong', 3),
                     ('BFS: EESSE\nDFS: EESSE', 'valid', 5), ('BFS: EESSE\nDFS: EESS', 'wrong', 5)])

    def test_floors_and_marks(self):
        def frame(rows):
            return ''.join(f'#{row}#\n' for row in ['####', *rows.split('/'), '####'])

        self.write('maze', frame('S..#/.#.#/##.G'))
        self.expect([(frame('012#/.#3#/##45'), 'valid', 5), (frame('**o#/.#o#/##oo'), 'unreadable', None),
                     (frame('...#/.#.#/##..') + frame('...#/ #.#/##..'), 'valid', 5),
                     (frame('***#/.#*#/##**').replace('\n', '\n\n'), 'valid', 5)])

    def test_summary_of_several(self):
        self.write('maze', '2 2\n00\n10\n2 3\n010\n010\n2 2\n01\n00\n')
        for text in ('SE\nNo path found.\nThere is no solution.\nS E\n2 solved, 1 with no path',
                     'Maze 0: SE\nMaze 1: no path\nMaze 2: S E'):
            self.assertEqual([row['verdict'] for row in self.verify([text])], ['valid'] * 3, text)

    def test_hints(self):
        self.write('maze', 'S..\n##.\n#G.\n')
        self.expect([('(0,0) (1,0) (2,0) (2,1) (2,2) (1,2)', 'valid', 5),
                     ('(0,0) (0,1) (1,2) (2,1)', 'wrong', 'rule 8'),
                     ('**.\n##*\n#*.', 'wrong', 'rule 8')])

    def test_rooms_and_huge_counts(self):
        self.write('maze', '+-+-+\n|  G|\n+ +-+\n|S  |\n+-+-+\n')
        self.expect([('N E', 'valid', None), ('F 999999999999L F', 'valid', None), ('999999999999F', 'wrong', None)])

    def test_several_mazes(self):
        parts = self.cli('solve', MAZES / 'indata2', status=1).split('\nMaze ')
        rows = self.verify(['\nMaze '.join([parts[3], parts[0]])], maze=MAZES / 'indata2')
        self.assertEqual([row['verdict'] for row in rows], ['valid', 'unanswered', 'unanswered', 'valid'])

    def test_a_class_as_csv(self):
        self.write('maze', 'S.G\n###\n')
        for name, answer in (('=cmd/a,"b"', 'E E'), ('=cmd/deep/b', b'\xff\xfe\0'), ('=cmd/z', 'E W')):
            self.write(name, answer)
        rows = list(csv.DictReader(self.cli('verify', 'maze', '=cmd', '--csv', status=1).splitlines()))
        self.assertEqual([row['verdict'] for row in rows], ['valid', 'unreadable', 'wrong'])
        self.assertEqual(rows[0]['answer'], '\'=cmd/a,"b"')


main()
