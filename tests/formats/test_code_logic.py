"""What a program does with its table must not be contradicted in silence."""
from harness import Case, main

TABLE = 'maze = [[0, 1, 1, 0], [0, 0, 1, 0], [1, 0, 1, 1], [1, 0, 0, 0]]\n'
INVERSE = 'int maze[4][4] = {{1,0,0,0},{1,1,0,1},{0,1,0,0},{1,1,1,1}};\n'
ENDS = 'maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nstart = (0, 2)\ngoal = (2, 1)\n'


class Logic(Case):
    def list_offers(self, text):
        return [reading['options'] for reading in self.rows('check', '-', input=text, status=2)[0]['readings']]

    def test_a_test_of_a_cell_says_what_is_wall(self):
        for text, wall in [
            (TABLE + 'def is_open(r, c):\n    return 0 <= r < 4 and maze[r][c] == 0\n', '1'),
            (TABLE + 'def is_wall(r, c):\n    return maze[r][c] == 1\n', '1'),
            (TABLE + 'def is_valid(r, c):\n    return not (r < 0 or maze[r][c] == 1)\n', '1'),
            (TABLE + 'def is_valid(r, c):\n    return r >= 0\ndef hit(r, c):\n    return maze[r][c] == 1\n', '1'),
            ('bool isSafe(int x, int y)\n{\n  return (x >= 0 && maze[x][y] == 1);\n}\n' + INVERSE, '0'),
            (INVERSE + 'bool canMove(int x, int y) { return maze[x][y] != 0; }\n', '0'),
        ]:
            self.assertEqual(self.rows('check', '-', input=text)[0]['wall'], wall, text)

    def test_it_asks_where_the_table_says_otherwise(self):
        self.assertIn(['--wall', '0'], self.list_offers(TABLE + 'def is_open(r, c): return maze[r][c] == 1\n'))

    def test_a_table_that_is_inverted(self):
        for line in ['maze = 1 - maze', 'free = ~maze', 'maze = np.logical_not(maze)',
                     'maze = [[1 - cell for cell in row] for row in maze]']:
            self.cli('check', '-', input=TABLE + line, status=2)
            self.assertIn('may change its table here', self.errors)

    def test_positions_that_give_x_first(self):
        self.assertEqual(self.list_offers(ENDS + 'x, y = start\nprint(maze[y][x])\n')[0],
                         ['--start', '2,0', '--goal', '1,2'])
        for use in ['x, y = start\nprint(maze[x][y])\n', 'y, x = start\nprint(maze[y][x])\n']:
            self.assertEqual(self.rows('check', '-', input=ENDS + use)[0]['start'], [0, 2])


main()
