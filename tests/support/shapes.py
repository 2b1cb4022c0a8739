"""Shapes as the manual describes them. Cells touch here because their outlines do, and by no rule of the program's."""
import heapq
import itertools
import math
from fractions import Fraction


def count_rings(rings):
    """A ring is split in two where a cell would be a quarter of a circle of radius 1 wide."""
    counts = [1, 6][:rings]
    for ring in range(2, rings):
        counts.append(counts[-1] * (2 if 2 * ring / counts[-1] >= 1 / 2 else 1))
    return counts


def find_corners(shape, row, column):
    """In whole numbers: x in halves of a cell or a side, and y in whatever makes it whole."""
    if shape == 'hexagon':
        x, y = 2 * column + row % 2, 3 * row
        return {(x, y - 2), (x + 1, y - 1), (x + 1, y + 1), (x, y + 2), (x - 1, y + 1), (x - 1, y - 1)}
    tip, base = (row, row + 1) if (row + column) % 2 == 0 else (row + 1, row)
    return {(column + 1, tip), (column, base), (column + 2, base)}


class Maze:
    def __init__(self, data):
        self.shape, self.data = data['shape'], data
        self.counts = count_rings(data['rings']) if self.shape == 'round' else [data['columns']] * data['rows']
        self.cells = [(row, column) for row, count in enumerate(self.counts) for column in range(count)
                      if 'mask' not in data or data['mask'][row][column] == '#']
        self.start, self.goals = tuple(data['start']), [tuple(goal) for goal in data['goals']]
        self.ways = {cell: [] for cell in self.cells}
        for one, other in data['passages']:
            self.ways[tuple(one)].append(tuple(other))
            self.ways[tuple(other)].append(tuple(one))

    def touch(self, one, other):
        if self.shape != 'round':
            return len(find_corners(self.shape, *one) & find_corners(self.shape, *other)) == 2
        if one[0] == other[0]:
            return one[0] > 0 and (one[1] - other[1]) % self.counts[one[0]] in (1, self.counts[one[0]] - 1)
        (a, b), (c, d) = ([Fraction(place + i, self.counts[ring]) for i in (0, 1)] for ring, place in (one, other))
        return abs(one[0] - other[0]) == 1 and max(a, c) < min(b, d)

    def list_walls(self):
        return [pair for pair in itertools.combinations(self.cells, 2) if self.touch(*pair)]

    def find_centre(self, cell):
        corners = find_corners(self.shape, *cell)
        height = 1 / math.sqrt(3) if self.shape == 'hexagon' else math.sqrt(3)
        return complex(sum(x for x, y in corners), height * sum(y for x, y in corners)) / len(corners)

    def measure_turn(self, before, cell, after):
        """In right angles."""
        if before is None or before == after:
            return 0 if before is None else 2
        if self.shape != 'round':
            a, b, c = map(self.find_centre, (before, cell, after))
            turn = (c - b) / (b - a)
            return abs(math.atan2(turn.imag, turn.real)) / (math.pi / 2)
        if cell[0] == 0:
            return abs(3 - abs(before[1] - after[1])) * 2 / 3
        if (before[0] == cell[0]) != (after[0] == cell[0]):
            return 1
        return 2 if before[0] == after[0] != cell[0] else 0

    def get_cost(self, cell):
        return self.data['costs'][cell[0]][cell[1]] if 'costs' in self.data else 1

    def measure(self, start, counts_costs=False, turn_cost=0):
        """The least that it takes to get to each cell that can be reached."""
        least, done, waiting = {}, set(), [(0, start, ())]
        while waiting:
            cost, cell, before = heapq.heappop(waiting)
            if (cell, before if turn_cost else ()) in done:
                continue
            done.add((cell, before if turn_cost else ()))
            least.setdefault(cell, cost)
            for after in self.ways[cell]:
                turn = turn_cost * self.measure_turn(before or None, cell, after) if turn_cost else 0
                heapq.heappush(waiting, (cost + turn + (self.get_cost(after) if counts_costs else 1), after, cell))
        return least
