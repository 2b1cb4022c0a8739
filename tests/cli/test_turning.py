"""Turns on the command line, against a list of every path."""
import random

from harness import MAZES, Case, main

STEPS = {'N': (-1, 0), 'E': (0, 1), 'S': (1, 0), 'W': (0, -1)}

# The shortest way is a staircase, and a longer one has two turns.
STAIRS = '......\n.####.\nS.###.\n#..##.\n##..#.\n###..G\n'


def list_paths(rows, start, goal):
    """Each path that comes to no cell twice, as its cells and its moves."""
    paths, waiting = [], [([start], '')]
    while waiting:
        cells, moves = waiting.pop()
        if cells[-1] == goal:
            paths.append((cells, moves))
            continue
        for name, (down, across) in STEPS.items():
            row, column = cells[-1][0] + down, cells[-1][1] + across
            is_open = 0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] != '#'
            if is_open and (row, column) not in cells:
                waiting.append(([*cells, (row, column)], moves + name))
    return paths


def count_turns(moves):
    return sum(2 if STEPS[a] == tuple(-n for n in STEPS[b]) else a != b for a, b in zip(moves, moves[1:]))


class Turning(Case):
    def solve(self, *options):
        found = self.rows('solve', '--solver', 'turning', *options, self.write('stairs', STAIRS))[0]
        return found['moves'], found['turns'], found['cost']

    def test_dearer_turns_make_a_longer_path(self):
        self.assertEqual(self.solve('--turn-cost', 0), (8, 6, 8))
        self.assertEqual(self.solve('--turn-cost', 0.75), (8, 6, 12.5))
        self.assertEqual(self.solve('--turn-cost', 2), (12, 2, 16))
        self.assertEqual(self.solve('--turn-cost', 2, '--facing', 'south'), (12, 4, 20))
        self.assertEqual(self.solve('--rule', 8, '--facing', 'E'), (5, 1, 6))
        self.assertRegex(self.cli('solve', '-q', '--solver', 'turning', 'stairs'), r'steps, cost 14\n$')

    def test_only_turning_pays_for_its_turns(self):
        rows = {row['solver']: (row['turns'], row['cost'])
                for row in self.rows('compare', '--turn-cost', 2, self.write('stairs', STAIRS))}
        self.assertEqual((rows['bfs'], rows['turning']), ((6, 8), (2, 16)))
        self.cli('solve', '--turn-cost', 2, 'stairs')
        self.assertIn('it is for the solver turning', self.errors)

    def test_bad_options(self):
        for option, text in [('--turn-cost', text) for text in ('-1', '1001', '0.125', 'nan', '1,5', '')] + [
                ('--facing', 'up')]:
            self.cli('solve', '--solver', 'turning', option, text, MAZES / 'maze5.txt', status=2)
            self.assertIn(f'“{text}”', self.errors)

    def test_verify_shortest(self):
        """In each way of writing a route, just those that cost least with their turns pass."""
        chance, n_dearer = random.Random(1), 0
        for _ in range(25):
            rows = [[chance.choice('....#') for _ in range(5)] for _ in range(4)]
            rows[0][0], rows[3][4] = 'S', 'G'
            paths = list_paths(rows, (0, 0), (3, 4))
            facing, price = chance.choice(['', *STEPS]), chance.choice([0.5, 1, 3])
            costs = {moves: len(moves) + price * count_turns(facing + moves) for _, moves in paths}
            chosen = sorted(paths, key=lambda path: costs[path[1]])[:8]
            answers = [(text, costs[moves]) for cells, moves in chosen
                       for text in (' '.join(moves), str(cells), str(cells[::-1]))]
            if not answers:
                continue
            self.write('maze', ''.join(''.join(row) + '\n' for row in rows))
            names = [self.write(f'answer-{i}', text) for i, (text, _) in enumerate(answers)]
            options = ['--shortest', '--turn-cost', price, *(['--facing', facing] if facing else [])]
            least = min(costs.values())
            self.assertEqual([(row['verdict'], row['cost'], row['least_cost'])
                              for row in self.rows('verify', 'maze', *names, *options, status=None)],
                             [('valid' if cost == least else 'wrong', cost, least) for _, cost in answers], rows)
            n_dearer += sum(cost > least for _, cost in answers)
        self.assertGreater(n_dearer, 100)

    def test_a_detour_costs_the_same_from_either_end(self):
        cells = [(2, 0), (2, 1), (2, 0), (1, 0), *((0, n) for n in range(6)), *((n, 5) for n in range(1, 6))]
        rows = self.rows('verify', self.write('stairs', STAIRS), self.write('on', str(cells)),
                         self.write('back', str(cells[::-1])), '--turn-cost', 2, '--facing', 'W')
        self.assertEqual([row['cost'] for row in rows], [14 + 2 * 7] * 2)

    def test_another_solver_is_judged_without_turns(self):
        self.cli('verify', '--as', 'dijkstra', '--turn-cost', 2, self.write('stairs', STAIRS),
                 self.write('answer', 'E S E S E S E E'))
        self.assertIn('it is for the solver turning', self.errors)

    def test_too_large_a_maze_is_no_fault_of_the_answer(self):
        self.write('wide', 'S' + '.' * 28998 + 'G\n' + ('.' * 29000 + '\n') * 579)
        for command in (['solve', '--solver', 'turning', 'wide'], ['verify', '--turn-cost', 1, 'wide', '-']):
            self.cli(*command, input='E', status=2)
            self.assertIn('a smaller maze', self.errors)

    def test_verify_as_turning_accepts_any_tie(self):
        self.write('room', 'S..\n...\n..G\n')
        for moves, status in (('E E S S', 0), ('S S E E', 0), ('E S E S', 1)):
            self.cli('verify', '--as', 'turning', 'room', self.write('answer', moves), status=status)
        self.cli('verify', '--shortest', 'room', 'answer')
        for picture, status in (('S**\n..*\n..G\n', 0), ('S..\n*..\n**G\n', 0), ('S*.\n.**\n..G\n', 1)):
            self.cli('verify', '--as', 'turning', 'room', self.write('answer', picture), status=status)

    def test_json_has_no_needless_digits(self):
        name = self.write('a "8.1500000000000004".txt', 'S.\n#G\n')
        line = self.cli('solve', '--json', '--solver', 'turning', '--turn-cost', '6.15', name)
        self.assertIn('"cost":8.15,', line)
        self.assertIn(r'"file":"a \"8.1500000000000004\".txt"', line)


main()
