"""Costs and heuristics on the command line, against a search of our own."""
import heapq
import random

from harness import MAZES, Case, main

MARSH = MAZES / 'marsh.txt'


def find_least(costs):
    """From corner to corner, under rule 4. A cost of -1 is a wall."""
    waiting, done = [(0, 0, 0)], set()
    while waiting:
        cost, row, column = heapq.heappop(waiting)
        if (row, column) == (len(costs) - 1, len(costs[0]) - 1):
            return cost
        if (row, column) not in done:
            done.add((row, column))
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if 0 <= r < len(costs) and 0 <= c < len(costs[0]) and costs[r][c] > 0:
                    heapq.heappush(waiting, (cost + costs[r][c], r, c))
    return None


class Costs(Case):
    def test_least_cost_in_any_spelling(self):
        chance = random.Random(1)
        for separator in (' ', ',', ', ', '\t', ';') * 4:
            costs = [[chance.choice((-1, 1, 2, 7, 40, 65535)) for _ in range(9)] for _ in range(7)]
            costs[0][0] = costs[-1][-1] = 3
            text = ''.join(separator.join(map(str, row)) + '\n' for row in costs)
            found = self.rows('solve', '-', input=text, status=None)[0]
            self.assertEqual((found['solver'], found['cost']), ('dijkstra', find_least(costs)), text)

    def test_the_cheapest_way_is_not_the_shortest(self):
        rows = {row['solver']: (row['moves'], row['cost']) for row in self.rows('compare', MARSH)}
        self.assertEqual((rows['bfs'], rows['dijkstra'], rows['astar']), ((14, 70), (24, 24), (24, 24)))
        self.cli('solve', '--rule', 'octile', '--solver', 'jps', MARSH, status=2)
        self.assertIn('costs', self.errors)

    def test_a_weight_ends_the_promise(self):
        found = self.rows('solve', '--solver', 'astar', '--weight', 20, MARSH)[0]
        self.assertEqual((found['cost'], found['least_cost_is_certain']), (70, False))
        self.assertIn('no longer certain', self.errors)
        self.assertTrue(self.rows('solve', '--solver', 'astar', '--heuristic', 'zero', MARSH)[0]
                        ['least_cost_is_certain'])

    def test_verify_shortest_means_cheapest(self):
        straight = self.write('straight', 'E ' * 14)
        self.cli('verify', MARSH, straight)
        self.cli('verify', '--shortest', MARSH, straight, status=1)
        self.cli('verify', '--shortest', MARSH, self.write('round', 'N ' * 5 + 'E ' * 14 + 'S ' * 5))

    def test_convert(self):
        self.cli('convert', MARSH, '--output-format', 'grid', status=2)
        self.assertIn('costs would be lost', self.errors)
        self.assertEqual(self.cli('convert', MARSH, '--output-format', 'costs'), MARSH.read_text())

    def test_generate(self):
        self.cli('generate', '--costs', '--seed', 1, '--loops', 100, '-o', 'maze')
        found = self.rows('solve', 'maze')[0]
        self.assertGreater(found['cost'], found['moves'])


main()
