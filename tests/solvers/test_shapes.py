"""Every solver on random mazes of each shape, against the searches of tests/support/shapes.py."""
import json
import random

from harness import MAZES, Case, main
from shapes import Maze

FEWEST_MOVES = ['bfs', 'bidirectional']
LEAST_COST = [['dijkstra'], ['astar'], ['astar', '--heuristic', 'euclidean'], ['astar', '--heuristic', 'zero']]
ANY_PATH = ['backtrack', 'tremaux', 'dead-end', 'dfs', 'greedy', 'flood-fill']


def make_maze(chance, shape):
    """Any density of walls, perhaps holes and costs, and from one goal to more than the estimates tell apart."""
    size = {'rings': chance.randint(1, 8)} if shape == 'round' else {'rows': chance.randint(1, 8),
                                                                     'columns': chance.randint(1, 9)}
    data = {'version': 1, 'shape': shape, **size, 'passages': [], 'start': [0, 0], 'goals': []}
    counts = Maze(data).counts
    if chance.random() < 0.3:
        data['mask'] = [''.join('#' if row + column == 0 or chance.random() < 0.85 else '.' for column in range(count))
                        for row, count in enumerate(counts)]
    if chance.random() < 0.5:
        data['costs'] = [[chance.choice([1, 1, 2, 9, 500]) for _ in range(count)] for count in counts]
    bare, share = Maze(data), chance.choice([0.5, 0.7, 0.85, 1])
    data['passages'] = [pair for pair in bare.list_walls() if chance.random() < share]
    data['start'] = chance.choice(bare.cells)
    data['goals'] = chance.choices(bare.cells, k=chance.choice([1, 1, 1, 3, 20]))
    return Maze(data)


class Solving(Case):
    def solve(self, mazes, *solver):
        """Yields each maze that has a path, with what the solver made of that."""
        names = [self.write(f'{i}.json', json.dumps(maze.data)) for i, maze in enumerate(mazes)]
        results = self.rows('solve', '--path', '--solver', *solver, *names, status=None)
        self.assertEqual(len(results), len(mazes))
        for maze, result in zip(mazes, results):
            has_path = bool(set(maze.goals) & set(maze.measure(maze.start)))
            self.assertEqual(result['result'] != 'no-path', has_path, (solver, maze.data))
            if result['result'] == 'found':
                path = list(map(tuple, result['path']))
                self.assertEqual((path[0], len(set(path))), (maze.start, result['moves'] + 1))
                self.assertIn(path[-1], maze.goals)
                self.assertTrue(all(after in maze.ways[cell] for cell, after in zip(path, path[1:])))
                turns = sum(map(maze.measure_turn, path, path[1:], path[2:]))
                self.assertAlmostEqual(result['turns'], turns, msg=maze.data)
                if solver[0] != 'turning':
                    self.assertEqual(result['cost'], sum(map(maze.get_cost, path[1:])))
            if has_path:
                yield maze, result

    def find_least(self, maze, *options):
        least = maze.measure(maze.start, *options)
        return min(least[goal] for goal in maze.goals if goal in least)

    def check_shape(self, shape):
        chance = random.Random(shape)
        mazes = [make_maze(chance, shape) for _ in range(120)]
        for solver in FEWEST_MOVES:
            for maze, result in self.solve(mazes, solver):
                self.assertEqual(result['moves'], self.find_least(maze), (solver, maze.data))
        for solver in LEAST_COST:
            for maze, result in self.solve(mazes, *solver):
                self.assertEqual(result['cost'], self.find_least(maze, True), (solver, maze.data))
        for maze, result in self.solve(mazes, 'turning', '--turn-cost', 2.35):
            self.assertAlmostEqual(result['cost'], self.find_least(maze, True, 2.35), msg=maze.data)
        for solver in ANY_PATH:
            self.assertEqual({result['result'] for maze, result in self.solve(mazes, solver)}, {'found'})
        for solver in ('right-hand', 'left-hand'):
            self.assertIn('found', {result['result'] for maze, result in self.solve(mazes, solver)})

    def test_hexagons(self):
        self.check_shape('hexagon')

    def test_triangles(self):
        self.check_shape('triangle')

    def test_rings(self):
        self.check_shape('round')

    def test_a_hand_on_the_wall_joins_two_ends_on_the_edge(self):
        mazes = [Maze(json.loads(self.cli('generate', '--shape', shape, '--loops', loops, '--seed', loops)))
                 for shape in ('hexagon', 'triangle', 'round') for loops in range(0, 101, 10)]
        for solver in ('right-hand', 'left-hand'):
            self.assertEqual([result['result'] for maze, result in self.solve(mazes, solver)], ['found'] * 33)

    def test_the_right_hand_goes_anticlockwise_round_an_empty_circle(self):
        self.cli('generate', '--shape', 'round', '--rings', 3, '--algorithm', 'empty', '-o', 'empty.json')
        for solver, places in ('right-hand', [0, 11, 10, 9, 8, 7, 6]), ('left-hand', list(range(7))):
            self.assertEqual(self.rows('solve', '--path', '--solver', solver, 'empty.json')[0]['path'],
                             [[2, place] for place in places])

    def test_what_needs_squares_says_so(self):
        maze, answer = MAZES / 'round.json', self.write('answer.py', 'print("N")')
        for command in [['solve', maze, '--solver', 'jps'], ['solve', maze, '--rule', 8], ['trace', maze],
                        ['solve', maze, '--solver', 'astar', '--heuristic', 'manhattan'], ['verify', maze, answer],
                        ['grade', '--no-sandbox', answer, maze], ['mouse', '--no-sandbox', answer, maze],
                        ['convert', maze, '--output-format', 'png', '--force', '-o', 'a.png'],
                        ['check', '--contest', maze]]:
            self.cli(*command, status=2)
            self.assertRegex(self.errors, 'square cells, and this maze has the shape round', command)
        self.assertNotIn('jps', self.cli('compare', maze))


main()
