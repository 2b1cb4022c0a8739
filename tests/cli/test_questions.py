"""Files that can be read in several ways, and the options that say which."""
import json
import resource

from harness import SANITIZED, Case, main

EITHER_WAY = '1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1\n0 0 1 0 1\n1 1 1 0 1\n'


class Questions(Case):
    def test_readings_are_drawn(self):
        self.assertEqual(self.cli('solve', self.write('maze', EITHER_WAY), status=2), '')
        self.assertIn('With --wall 0, it is this maze of 5 by 5:\n      S # . . .\n      . # . # .\n', self.errors)
        self.assertEqual(self.errors.count('With '), 2)

    def test_every_offer_works(self):
        for text in [EITHER_WAY, '1 3 9\n4 0 2\n5 1 1\n', '#####\n#S.,#\n#.#.#\n#..G#\n#####\n',
                     'm = [[0,1,0],[0,1,0],[0,0,0]]\nm.append([0,0,0])\n',
                     'm = [[0,1,0],[0,1,0],[0,0,0]]\nstart = (0, 2)\nstart = (2, 0)\n']:
            question = json.loads(self.cli('check', '--json', self.write('maze', text), status=2))
            self.assertEqual(list(question), ['file', 'readings'])
            self.assertIn(len(question['readings']), (1, 2, 3))
            for reading in question['readings']:
                [maze] = self.rows('check', 'maze', *reading['options'])
                self.assertEqual((maze['rows'], maze['columns']), (reading['rows'], reading['columns']))

    def test_costs_are_offered(self):
        self.cli('check', self.write('maze', '1 3 9\n4 0 2\n5 1 1\n'), status=2)
        self.assertIn('With --format costs --wall 0,', self.errors)
        self.assertNotIn('add 1', self.errors)

    def test_header_as_long_as_the_rows(self):
        self.cli('check', self.write('maze', '5x7*o12\n***2***\n*     *\n* *** *\n*     *\n***1***\n'), status=2)
        self.assertIn('With --lines 2-6, it is this maze of 5 by 7', self.errors)

    def test_small_maze_beside_a_large_one(self):
        tables = [[[int(row % 2 and column % 3 == 1) for column in range(side)] for row in range(side)]
                  for side in (7, 21)]
        self.write('mazes.py', 'a = %s\n\n\n\nb = %s\n' % tuple(tables))
        self.assertEqual([maze['rows'] for maze in self.rows('check', 'mazes.py')], [7, 21])

    def test_tokens_and_lines(self):
        self.write('maze', '9 9 9\ntrue 200 up\ntrue 200 true\ntrue true 17\n')
        [run] = self.rows('solve', 'maze', '--lines', '2-4', '--wall', '200', '--open', 'true', '--start', 'up',
                          '--goal', '17')
        self.assertEqual((run['rows'], run['start'], run['goal'], run['cost']), (3, [0, 2], [2, 2], 2))
        self.cli('check', 'maze', '--lines', '4-2', status=2)
        self.assertIn('--lines takes FIRST-LAST', self.errors)

    def test_solver_follows_the_maze(self):
        for text in ['1 99 1\n1 99 1\n1 1 1\n', 'm = [[1,99,1],[1,99,1],[1,1,1]]', '[[1,99,1],[1,99,1],[1,1,1]]']:
            [run] = self.rows('solve', self.write('maze', text))
            self.assertEqual((run['solver'], run['cost']), ('dijkstra', 4))

    def test_diagonals_are_suggested(self):
        self.cli('solve', self.write('maze', '0111\n1001\n1110\n'), status=1)
        self.assertIn('--rule 8', self.errors)
        self.cli('solve', self.write('maze', '0011\n1111\n1100\n'), status=1)
        self.assertNotIn('--rule 8', self.errors)

    def test_large_table_in_little_memory(self):
        if SANITIZED:
            self.skipTest('the sanitizers need much address space')
        self.write('maze', 'm = [\n' + ('[' + '0,1,0,0,' * 1374 + '0,0,0,0],\n') * 5500 + ']\n')
        [maze] = self.rows('check', 'maze', preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29)))
        self.assertEqual((maze['rows'], maze['columns']), (5500, 5500))


if __name__ == '__main__':
    main()
