"""--as, against searches that are written here: any fixed order and any ties are right, and nothing else is."""
import heapq
import itertools
import random

import styles
from harness import main
from verifying import Verifying

FOUR = [(-1, 0), (0, 1), (1, 0), (0, -1)]
EIGHT = list(styles.COMPASS)


def trace_back(parents, cell):
    path = [cell]
    while parents[path[-1]] is not None:
        path.append(parents[path[-1]])
    return path[::-1]


class Demands(Verifying):
    def make_field(self, seed):
        """An open field has many shortest paths."""
        chance, self.side = random.Random(seed), 7
        self.goal = (self.side - 1, self.side - 1)
        self.grid = [['#' if chance.random() < 0.15 and 0 < c < self.side - 1 and r > 0 else '.'
                      for c in range(self.side)] for r in range(self.side)]
        self.grid[0][0], self.grid[-1][-1] = 'S', 'G'
        self.write('maze', ''.join(''.join(row) + '\n' for row in self.grid))
        return chance

    def neighbours(self, cell, steps):
        cells = [(cell[0] + down, cell[1] + across) for down, across in steps]
        return [(r, c) for r, c in cells if 0 <= r < self.side and 0 <= c < self.side and self.grid[r][c] != '#']

    def search_breadth_first(self, steps):
        """Returns the path and the visits."""
        parents, queue = {(0, 0): None}, [(0, 0)]
        for place, cell in enumerate(queue):
            if cell == self.goal:
                return trace_back(parents, cell), queue[:place + 1]
            for way in self.neighbours(cell, steps):
                if way not in parents:
                    parents[way] = cell
                    queue.append(way)

    def search_best_first(self, chance, weight):
        parents, visits, heap = {}, [], [(0, 0, 0, (0, 0), None)]
        while self.goal not in parents:
            _, _, g, cell, parent = heapq.heappop(heap)
            if cell not in parents:
                parents[cell] = parent
                visits.append(cell)
                for way in self.neighbours(cell, FOUR):
                    h = weight * (sum(self.goal) - sum(way))
                    heapq.heappush(heap, (g + 1 + h, chance.random(), g + 1, way, cell))
        return trace_back(parents, self.goal), visits

    def show(self, path, visits):
        return [str(path), str(visits), styles.draw(self.grid, styles.mark(path, '*')),
                styles.draw(self.grid, styles.mark(visits, 'o'))]

    def test_any_fixed_order_is_breadth_first(self):
        for seed in range(6):
            chance = self.make_field(seed)
            for rule, steps in (('4', FOUR), ('8', EIGHT)):
                runs = [self.search_breadth_first(chance.sample(steps, len(steps))) for _ in range(12)]
                self.expect([(text, 'valid', None) for run in runs for text in self.show(*run)],
                            '--as', 'bfs', '--rule', rule)

    def test_nothing_else_is(self):
        n_wrong = 0
        for seed in range(6):
            chance = self.make_field(seed)
            right = [cells for steps in itertools.permutations(FOUR) for cells in self.search_breadth_first(steps)]
            tried = [cells for _ in range(20) for cells in self.search_best_first(chance, 0)]
            self.expect([(str(cells), 'valid' if cells in right else 'wrong', None) for cells in tried], '--as', 'bfs')
            n_wrong += sum(cells not in right for cells in tried)
        self.assertGreater(n_wrong, 100)

    def test_a_given_order_is_the_only_one(self):
        self.make_field(1)
        wanted = self.search_breadth_first([(1, 0), (0, -1), (-1, 0), (0, 1)])
        self.expect([(str(cells), 'valid' if cells in wanted else 'wrong', None)
                     for steps in itertools.permutations(FOUR) for cells in self.search_breadth_first(steps)],
                    '--as', 'bfs', '--order', 'S,W,N,E')

    def test_any_ties(self):
        for seed in range(6):
            chance = self.make_field(seed)
            for weight, solver in enumerate(('dijkstra', 'astar')):
                runs = [self.search_best_first(chance, weight) for _ in range(10)]
                path, visits = runs[0]
                detour = path[:2] + path
                self.expect([(text, 'valid', None) for run in runs for text in self.show(*run)]
                            + [(str(detour), 'wrong', 'shortest')], '--as', solver)
            _, visits = self.search_best_first(chance, 0)
            early = max(visits[:-1], key=lambda cell: visits.index(cell) * (sum(cell) == 3))
            hasty = [cell for cell in visits
                     if sum(cell) < 2 or cell in self.neighbours(early, FOUR) and sum(cell) == 2]
            hasty += [early] + [cell for cell in visits if cell not in hasty and cell != early]
            self.expect([(str(hasty), 'wrong', None)], '--as', 'dijkstra')

    def follow_wall(self, grid, path, hand):
        (r, c), heading, walk = path[0], 1, [path[0]]
        while (r, c) != path[-1]:
            heading = next(way for turn in (hand, 0, -hand, 2) if 0 <= c + FOUR[way := (heading + turn) % 4][1]
                           and grid[r + FOUR[way][0]][c + FOUR[way][1]] != '#')
            walk.append((r := r + FOUR[heading][0], c := c + FOUR[heading][1]))
        return walk

    def test_the_other_hand_is_told_its_first_move(self):
        n_parted = 0
        for seed in range(20):
            grid, path = self.make_maze(seed), self.find_path('--solver', 'bfs')
            right, left = self.follow_wall(grid, path, 1), self.follow_wall(grid, path, -1)
            parting = next((i for i, (a, b) in enumerate(zip(right, left)) if a != b), None)
            if parting and left != self.find_path('--solver', 'right-hand'):
                n_parted += 1
                way = styles.WORDS[styles.directions(right)[parting - 1]]
                self.expect([(str(right), 'valid', len(right) - 1), (str(left), 'wrong', parting),
                             (str(left), 'wrong', f'right-hand goes {way}')], '--as', 'right-hand')
        self.assertGreater(n_parted, 10)

    def test_an_endless_walk_is_told_where_its_loop_begins(self):
        self.write('maze', 'S....\n##.#.\n##...\n####G\n')
        self.expect([('EE' + 'EESSWWNN' * 30, 'wrong',
                      'at move 3, from row 0, column 2, it begins an endless loop of 8'),
                     ('EEEWEE' + 'SN' * 50, 'wrong', 7)])


main()
