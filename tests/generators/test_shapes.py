"""New mazes of each shape, their outlines and their ends, against what tests/support/shapes.py makes of the file."""
import hashlib
import json
import random

from harness import Case, main
from shapes import Maze

GENERATORS = ['backtracker', 'prim', 'kruskal', 'wilson', 'aldous-broder', 'hunt-and-kill']
SHAPES = ['hexagon', 'triangle', 'round']


def pick_size(chance, shape):
    if shape == 'round':
        return ['--rings', chance.randint(2, 8)]
    return ['--rows', chance.randint(2, 9), '--columns', chance.randint(2, 9)]


class Making(Case):
    def make(self, shape, *options):
        return Maze(json.loads(self.cli('generate', '--shape', shape, *options)))

    def draw(self, rows):
        """A picture in which each # is a dark square."""
        squares = ''.join(f'<rect x="{x}0" y="{y}0" width="10" height="10"/>'
                          for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == '#')
        return self.write('mask.svg', f'<svg xmlns="http://www.w3.org/2000/svg" width="{len(rows[0])}0" '
                                      f'height="{len(rows)}0">{squares}</svg>')

    def assert_sound(self, maze):
        pairs = [frozenset(map(tuple, pair)) for pair in maze.data['passages']]
        self.assertEqual(len(pairs), len(set(pairs)))
        self.assertTrue(all(maze.touch(*pair) for pair in pairs))

    def assert_perfect(self, maze):
        self.assert_sound(maze)
        self.assertEqual(len(maze.data['passages']), len(maze.cells) - 1)
        self.assertEqual(len(maze.measure(maze.start)), len(maze.cells))

    def test_each_generator_makes_a_perfect_maze(self):
        chance = random.Random(1)
        for shape in SHAPES:
            for generator in GENERATORS * 4:
                self.assert_perfect(self.make(shape, '--algorithm', generator, *pick_size(chance, shape),
                                              '--seed', chance.getrandbits(64)))

    def test_an_empty_maze_has_every_passage(self):
        for shape in SHAPES:
            maze = self.make(shape, '--algorithm', 'empty', *(['--rings', 13] if shape == 'round' else []))
            self.assert_sound(maze)
            self.assertEqual(len(maze.data['passages']), len(maze.list_walls()))

    def test_loops_costs_and_no_path(self):
        chance = random.Random(2)
        for shape in SHAPES:
            for generator in GENERATORS:
                options = ['--algorithm', generator, '--seed', chance.getrandbits(32), '--loops', 100, '--costs']
                maze = self.make(shape, *options)
                self.assert_sound(maze)
                for cell in maze.cells:
                    self.assertTrue(len(maze.ways[cell]) > 1 or sum(maze.touch(cell, c) for c in maze.cells) == 1)
                costs = set(map(maze.get_cost, maze.cells))
                self.assertTrue(1 < len(costs) and costs <= set(range(1, 10)))
                cut = self.make(shape, *options, '--unsolvable', '--ends', chance.choice(['centre', 'farthest']))
                self.assertNotIn(cut.goals[0], cut.measure(cut.start))
                self.assertEqual(len(cut.measure(cut.start)) + len(cut.measure(cut.goals[0])), len(cut.cells))

    def test_the_farthest_ends_are_so_with_loops_too(self):
        chance = random.Random(3)
        for shape in SHAPES:
            for loops in (0, 20, 50, 100) * 4:
                maze = self.make(shape, *pick_size(chance, shape), '--loops', loops, '--ends', 'farthest', '--seed',
                                 chance.getrandbits(32), '--algorithm', chance.choice([*GENERATORS, 'empty']))
                self.assertEqual(maze.measure(maze.start)[maze.goals[0]],
                                 max(max(maze.measure(cell).values()) for cell in maze.cells))

    def test_opposite_and_centre(self):
        for shape, options, ends in [
            ('hexagon', ['--rows', 5, '--columns', 7], [(0, 0), (4, 6), (2, 3)]),
            ('triangle', ['--rows', 5, '--columns', 9], [(0, 0), (4, 8), (2, 4)]),
            ('round', ['--rings', 7], [(6, 0), (6, 24), (0, 0)]),
        ]:
            opposite, centre = self.make(shape, *options), self.make(shape, *options, '--ends', 'center')
            self.assertEqual([opposite.start, *opposite.goals, *centre.goals], ends)

    def read_squares(self, *options):
        """The open cells of a new maze of squares, with their neighbours, and its two ends."""
        rows = self.cli('generate', *options).split()
        marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != '#'}
        maze = Maze.__new__(Maze)
        maze.cells = list(marks)
        maze.ways = {(r, c): [n for n in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if n in marks]
                     for r, c in marks}
        maze.start, goal = ([cell for cell in marks if marks[cell] == mark][0] for mark in 'SG')
        return maze, goal

    def test_the_ends_of_squares(self):
        for seed in range(12):
            maze, goal = self.read_squares('--rows', 11, '--columns', 15, '--seed', seed, '--loops', seed * 9,
                                           '--ends', 'farthest')
            self.assertEqual(maze.measure(maze.start)[goal],
                             max(max(maze.measure(cell).values()) for cell in maze.cells))
        self.assertEqual(self.read_squares('--rows', 11, '--columns', 15, '--ends', 'centre')[1], (5, 7))

    def test_a_mask_keeps_what_is_dark(self):
        mask = self.draw(['#..#', '#..#', '####'])
        for generator in GENERATORS:
            for shape in SHAPES:
                self.assert_perfect(self.make(shape, '--mask', mask, '--algorithm', generator, '--seed', 1))
            maze, goal = self.read_squares('--mask', mask, '--rows', 25, '--columns', 33, '--algorithm', generator)
            self.assertEqual({(r // 2, c // 2) for r, c in maze.cells if r % 2 and c % 2},
                             {(r, c) for r in range(12) for c in range(16) if r >= 8 or not 4 <= c < 12})
            self.assertEqual(len(maze.measure(goal)), len(maze.cells))
            self.assertEqual(sum(map(len, maze.ways.values())), 2 * len(maze.cells) - 2)
        half = self.make('hexagon', '--mask', self.draw(['#', '.']), '--rows', 8, '--columns', 3)
        self.assertEqual(half.data['mask'], ['###'] * 4 + ['...'] * 4)
        self.assertEqual({place for ring, place in self.make('round', '--mask', self.draw(['.#', '.#']),
                                                             '--rings', 5).cells if ring == 4}, set(range(12)))

    def test_the_light_part_of_a_mask(self):
        options = ['--mask', self.draw(['####', '#..#', '####']), '--rows', 6, '--columns', 4]
        self.assertEqual([row.count('#') for row in self.make('hexagon', *options, '--invert-mask').data['mask']],
                         [0, 0, 2, 2, 0, 0])
        self.assertNotIn('--invert-mask', self.errors)
        self.make('hexagon', *options)
        self.assertIn('--invert-mask fills its light part', self.errors)

    def test_any_strong_colour_is_dark(self):
        mask = self.write('mask.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="30">'
                          '<rect width="10" height="10"/><rect y="10" width="10" height="10" fill="yellow"/></svg>')
        self.assertEqual(self.make('hexagon', '--mask', mask, '--rows', 6, '--columns', 2).data['mask'],
                         ['##'] * 4 + ['..'] * 2)

    def test_the_letters_of_a_word_are_joined(self):
        for text in ['O', 'i', 'Hi', 'Jürgen!', 'A_B']:
            for shape in SHAPES:
                self.assert_perfect(self.make(shape, '--mask-text', text, '--seed', 1))

    def test_refusals(self):
        for options, reason in [
            (['--mask', self.draw(['#.#.#'])], '3 parts that are not joined'),
            (['--shape', 'hexagon', '--mask-text', 'A B'], '2 parts that are not joined'),
            (['--mask-text', ' '], 'from 1 to 100 letters'),
            (['--mask', self.write('notes.txt', 'words')], 'must be a picture'),
            (['--mask', 'mask.svg', '-o', 'mask.svg'], 'mask.svg'),
            (['--shape', 'round', '--algorithm', 'eller'], 'needs whole rows of squares'),
            (['--mask-text', 'A', '--algorithm', 'division'], 'needs whole rows of squares'),
            (['--shape', 'round', '--rows', 5], '--rings'),
            (['--rings', 5], '--shape round'),
            (['--shape', 'oval'], 'square, hexagon, triangle, round'),
            (['--shape', 'hexagon', '--rows', 1000, '--columns', 1001], '1001000 cells'),
            (['--shape', 'round', '--rings', 30000], 'which is 581 rings'),
            (['--shape', 'triangle', '--output-format', 'grid'], 'holds only square cells'),
            (['--output-format', 'shape'], 'for squares, choose another'),
            (['--contest', '--ends', 'farthest'], 'has its own ends'),
        ]:
            self.assertEqual(self.cli('generate', *options, status=2), '')
            self.assertIn(reason, self.errors)

    def test_a_seed_always_gives_the_same_maze(self):
        """This was recorded when shapes were first released. It must never change."""
        digest = hashlib.sha256()
        for shape in SHAPES:
            for generator in GENERATORS:
                for options in ([], ['--loops', 40, '--costs', '--ends', 'farthest'],
                                ['--unsolvable', '--loops', 10, '--ends', 'centre']):
                    maze = self.make(shape, '--algorithm', generator, '--seed', 2027, *options)
                    digest.update(json.dumps(maze.data, sort_keys=True).encode())
        self.assertEqual(digest.hexdigest()[:16], 'ff511933f90ec8af')


main()
